"""`medrounds evaluate`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import options
from .console import out, print_json, print_table, printable

if TYPE_CHECKING:
    from ..metrics import Estimate
    from ..tasks import Evaluation


@click.command()
@click.argument("runs", metavar="RUN...", nargs=-1, required=True, type=options.PATH)
@click.option("--gold", type=options.PATH, metavar="FILE", required=True, help="Holds the right answers.")
@click.option("--seed", type=int, metavar="N", default=0, help="Seeds the bootstrap.")
@options.reading
@options.as_json
def evaluate(runs: tuple[Path, ...], gold: Path, seed: int, as_json: bool, **flags: Any) -> None:
    """Score finished runs, and compare them pairwise. A failed record counts as wrong."""
    from ..tasks import evaluate_runs

    evaluations = evaluate_runs(runs, gold, options.read_options(flags), seed)
    for evaluation in evaluations:
        if as_json:
            print_json(asdict(evaluation))
        else:
            _show(evaluation)


def _show(evaluation: "Evaluation") -> None:
    _heading(f"{evaluation.run}: {evaluation.n:,} records, {evaluation.failed:,} failed")
    print_table(
        ["Metric", "Value", "95% interval"], [[name, *_cells(e)] for name, e in evaluation.metrics.items()]
    )
    for pair in evaluation.comparisons:
        _heading(f"{evaluation.run} against {pair.against}: {pair.n:,} records in common")
        print_table(
            ["Metric", "Difference", "95% interval", "Wins", "Losses", "p (McNemar)"],
            [
                [name, *_cells(test.difference, "+"), str(test.wins), str(test.losses), f"{test.p_value:.3g}"]
                for name, test in pair.metrics.items()
            ],
        )


def _heading(text: str) -> None:
    out.print(printable(f"\n{text}\n"), style="bold", soft_wrap=True)


def _cells(estimate: "Estimate", sign: str = "") -> list[str]:
    return [f"{estimate.value:{sign}.3f}", f"{estimate.low:{sign}.3f} to {estimate.high:{sign}.3f}"]
