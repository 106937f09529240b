"""The figures as Markdown, with 95% intervals from a bootstrap over the dev rows."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

import numpy as np

from medrounds.metrics import NO_ANSWER, Estimate, VariableScores, estimate

from ..bench import Figures, markdown, points
from .setting import SETS

Gold = dict[str, list[str]]


def tables(figures: Figures, gold: Gold) -> Iterator[str]:
    methods = {name: runs for name, runs in figures.items() if any("answers" in run for run in runs.values())}
    scores = {
        name: {variable: _scores(run["answers"], gold[variable]) for variable, run in runs.items()}
        for name, runs in methods.items()
    }
    columns = {**{f"`{variable}`": [variable] for variable in SETS}, "Mean": list(SETS)}

    def row(name: str, *signed: tuple[int, dict[str, VariableScores]]) -> list[str]:
        return [
            name,
            *(points(_mean(signed, variables), "+" * (len(signed) > 1)) for variables in columns.values()),
        ]

    yield markdown(["Macro-F1", *columns], [row(name, (1, ours)) for name, ours in scores.items()])
    if ours := scores.get("consolidate"):
        rows = [row(name, (1, ours), (-1, theirs)) for name, theirs in scores.items() if theirs is not ours]
        yield markdown(["`consolidate` less", *columns], rows)
    yield markdown(
        [
            "Method",
            "Variable",
            "Accuracy",
            "Common macro-F1",
            "Calibration error",
            "Rules",
            "Tokens to compile",
            "Tokens a note",
        ],
        [
            [name, f"`{variable}`", *_details(scores[name][variable], run)]
            for name, runs in methods.items()
            for variable, run in runs.items()
        ],
    )
    if rows := [
        [name, f"`{variable}`", *(_number(run[key], kind) for key, kind in _CORRECTION.items())]
        for name, runs in figures.items()
        for variable, run in runs.items()
        if "corrected_after_one" in run
    ]:
        yield markdown(
            ["Reflection", "Variable", "Errors", "Unguided", "Corrected after one round", "After five"], rows
        )


_CORRECTION = {
    "errors_reflected_on": "",
    "errors_without_guidance": "",
    "corrected_after_one": ".0%",
    "corrected_after_five": ".0%",
}


def _scores(answers: str, gold: list[str]) -> VariableScores:
    return VariableScores(gold, [answer or NO_ANSWER for answer in answers.split("|")])


def _mean(signed: Sequence[tuple[int, dict[str, VariableScores]]], variables: list[str]) -> Estimate | None:
    """A signed sum of methods' mean scores. Variables of one set are resampled by the same rows."""
    if not all(variable in scores for _, scores in signed for variable in variables):
        return None
    sizes = {SETS[variable]: len(signed[0][1][variable].right) for variable in variables}
    starts = dict(zip(sizes, np.cumsum([0, *sizes.values()]), strict=False))

    def of(variable: str, scores: VariableScores) -> Callable[[np.ndarray], float]:
        start, size = starts[SETS[variable]], sizes[SETS[variable]]
        # The dev file has two hypothetical rows, too few to score.
        common = variable == "temporality"
        return lambda rows: scores.macro_f1(
            rows[(start <= rows) & (rows < start + size)] - start, common=common
        )

    terms = [(sign, of(variable, scores[variable])) for sign, scores in signed for variable in variables]
    return estimate(
        lambda rows: sum(sign * term(rows) for sign, term in terms) / len(variables), sum(sizes.values())
    )


def _details(scores: VariableScores, run: Figures) -> list[str]:
    shares = fmean(scores.right), scores.macro_f1(common=True), run.get("calibration_error")
    counts = run.get("rules"), run["compile_tokens"], run["tokens_a_note"]
    return [*(_number(share, ".3f") for share in shares), *(_number(count, ",") for count in counts)]


def _number(value: float | None, kind: str) -> str:
    return "–" if value is None else format(value, kind)
