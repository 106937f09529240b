"""Plots, as SVG that a page can hold."""

import io
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Any, ParamSpec

import matplotlib
import numpy as np
from markupsafe import Markup
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

P = ParamSpec("P")

_STYLE: Any = {
    "svg.fonttype": "none",  # text stays text, in the reader's own fonts
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "figure.constrained_layout.use": True,
}
_RIGHT: Any = {"marker": "o", "ms": 3, "color": "#7fa6d6"}
_WRONG: Any = {"marker": "x", "ms": 5, "color": "#a51d2d"}
_WIDEST_RANGE = 30


def _as_svg(draw: Callable[P, Figure]) -> Callable[P, Markup]:
    @wraps(draw)
    def drawn(*arguments: P.args, **options: P.kwargs) -> Markup:
        with matplotlib.rc_context(_STYLE), warnings.catch_warnings(), io.StringIO() as svg:
            warnings.filterwarnings("ignore", "Glyph .* missing")
            blank = dict.fromkeys(["Creator", "Date", "Format", "Type"])
            draw(*arguments, **options).savefig(svg, format="svg", metadata=blank)
            return Markup(svg.getvalue()[svg.getvalue().index("<svg") :])

    return drawn


@_as_svg
def confusion_matrix(values: Sequence[str], counts: np.ndarray) -> Figure:
    """Plot how often each label got each answer. `counts` has a row for each label."""
    order = sorted(range(len(values)), key=values.__getitem__)
    values, counts = [values[place] for place in order], counts[np.ix_(order, order)]
    side = 1.9 + 0.22 * max(len(values), 5)
    figure = Figure((side, side))
    axes, shares = figure.subplots(), counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    # Errors are red, and even one among many right answers shows.
    signed = np.where(np.eye(len(values)), 1, -1) * np.where(counts, 0.2 + 0.7 * shares, 0)
    axes.pcolor(signed, cmap="RdBu", vmin=-1, vmax=1, edgecolors="white")
    for row, column in zip(*counts.nonzero(), strict=True):
        colour = "white" if shares[row, column] > 0.5 else "black"
        count = f"{counts[row, column]:.0f}"
        axes.text(column + 0.5, row + 0.5, count, c=colour, size=8, ha="center", va="center")
    middles = np.arange(len(values)) + 0.5
    axes.set_xticks(middles, _labels(values, 24), rotation=45, ha="right", rotation_mode="anchor")
    axes.set_yticks(middles, _labels(values, 24))
    axes.set(xlabel="The program's answer", ylabel="Label", ylim=(len(values), 0), aspect="equal")
    return figure


@_as_svg
def numbers(pairs: Sequence[tuple[float, float, bool]]) -> Figure:
    """Plot how far each answer is from its label, from triples of label, answer and whether it is right."""
    figure = Figure((3.8, 3.4))
    axes, (labels, answers, right) = figure.subplots(), np.array(pairs, dtype=float).T
    gaps = answers - labels
    # One answer that is off by a unit's thousand would otherwise flatten the other errors.
    if np.abs(gaps).max() > _WIDEST_RANGE * (usual := np.median(np.abs(gaps[right == 0]))) > 0:
        axes.set_yscale("symlog", linthresh=10 ** np.ceil(np.log10(usual)))
        axes.yaxis.set_major_formatter("{x:g}")
    axes.axhline(0, c="#d9dee6", lw=1)
    for rows, name, style in ((right == 1, "Right", _RIGHT), (right == 0, "Wrong", _WRONG)):
        places = np.unique([labels[rows], gaps[rows]], axis=1)
        axes.plot(*places, ls="", label=f"{name} ({rows.sum():,})", **style)
    axes.set(xlabel="Label", ylabel="Answer too low (−) or too high (+) by")
    figure.legend(loc="outside upper right", ncols=2)
    return figure


@_as_svg
def loss_curve(training: Mapping[int, float], validation: Mapping[int, float]) -> Figure:
    """Plot a training's losses, which are by step."""
    figure = Figure((7, 3))
    axes = figure.subplots()
    axes.plot(list(training), list(training.values()), lw=1, alpha=0.7, label="Training")
    if validation:
        axes.plot(list(validation), list(validation.values()), "o-", label="Validation")
    axes.set(xlabel="Step", ylabel="Loss on the answers' tokens", ylim=(0, None))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend()
    return figure


def _labels(texts: Sequence[str], width: int) -> list[str]:
    plain = ("".join(filter(str.isprintable, text)) for text in texts)
    return [text if len(text) <= width else f"{text[: width - 1]}…" for text in plain]
