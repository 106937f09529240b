"""`medrounds evaluate`."""

from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import options
from .console import estimate_cells, print_heading, print_json, print_table, print_text, say_next, status

if TYPE_CHECKING:
    from ..tasks import Evaluation

_VALUES_SHOWN = 30


@click.command()
@options.runs
@options.path("--gold", "FILE", "A table with the right answers.", required=True)
@options.text("--judge", "MODEL", "A model to judge diagnoses and reasoning. `entailment` is a local one.")
@options.text("--api-base", "URL", "The judge's server, which is sent the answers.")
@options.path("--adapter", "DIR", "An adapter for the judge.")
@options.switch("--control", "Test the judge, on the gold reasoning and on other cases'.")
@options.path("--bank", "FILE", "Score the diagnoses that this bank holds apart from the others.")
@options.text("--seed", "N", "Makes the intervals repeatable.", type=int, default=0)
@options.reading
@options.as_json
def evaluate(runs: tuple[Path, ...], gold: Path, seed: int, as_json: bool, **flags: Any) -> None:
    """Score runs against the right answers, and compare them. A failed record counts as wrong."""
    status.show("Scoring")
    from ..tasks import ModelSettings, Scoring, evaluate_runs

    if flags["control"] and not flags["judge"]:
        raise click.UsageError("--control needs --judge.")
    judge = (
        ModelSettings(flags["judge"], flags["api_base"], adapter=flags["adapter"]) if flags["judge"] else None
    )
    scoring = Scoring(judge, flags["control"], flags["bank"])
    evaluations = evaluate_runs(runs, gold, options.read_options(flags), seed, scoring)
    for evaluation in evaluations:
        if as_json:
            print_json(asdict(evaluation))
        else:
            _show(evaluation)
    say_next("read the errors", "report", *runs, "--gold", gold, "--out", "report.html")


def _show(evaluation: "Evaluation") -> None:
    from ..tasks import flattened

    judged = f", judged by {evaluation.judge}" if evaluation.judge else ""
    print_heading(f"{evaluation.run}: {evaluation.n:,} records, {evaluation.failed:,} failed{judged}")
    print_table(
        ["Metric", "Value", "95% interval", "Labelled rows"],
        [
            [name, *estimate_cells(estimate), f"{evaluation.counts[key]:,}"]
            for key, entry in evaluation.metrics.items()
            for name, estimate in flattened({key: entry})
            if estimate
        ],
    )
    if evaluation.errors:
        print_heading("Errors")
        print_table(
            ["Variable", "Invented, of not stated", "Missed, of stated", "Wrong numbers are off by"],
            [[name, *_error_cells(**errors)] for name, errors in evaluation.errors.items()],
        )
    for name, values in evaluation.values.items():
        if not values:
            continue
        print_heading(f"{name}, by value")
        print_table(
            ["Value", "Gold rows", "Sensitivity", "95% interval", "PPV", "95% interval"],
            [
                [value, str(score.n), *estimate_cells(score.sensitivity), *estimate_cells(score.ppv)]
                for value, score in islice(values.items(), _VALUES_SHOWN)
            ],
        )
        if len(values) > _VALUES_SHOWN:
            print_text(f"{len(values) - _VALUES_SHOWN:,} rarer values are in the output of --json.")
    _show_figures("A record's cost", "Stage", evaluation.stages, ",.1f")
    _show_figures("Over the runs that differ only in their seed", "Metric", evaluation.repeats, ".3g")
    for pair in evaluation.comparisons:
        print_heading(f"{evaluation.run} against {pair.against}: {pair.n:,} records in common")
        print_table(
            ["Metric", "Difference", "95% interval", "Wins", "Losses", "p (McNemar)"],
            [
                [name, *estimate_cells(test.difference, "+"), *_counts(test)]
                for name, test in flattened(pair.metrics)
            ],
        )


def _show_figures(heading: str, subject: str, rows: dict[str, dict[str, float]], spelling: str) -> None:
    if rows:
        print_heading(heading)
        print_table(
            [subject, *(name.replace("_", " ").capitalize() for name in next(iter(rows.values())))],
            [[name, *(format(figure, spelling) for figure in row.values())] for name, row in rows.items()],
        )


def _error_cells(invented: Any, missed: Any, sizes: Any) -> list[str]:
    off = f"{sizes.median:g} (median), {sizes.largest:g} at most" if sizes else ""
    return [*(f"{each.count:,} of {each.of:,}" for each in (invented, missed)), off]


def _counts(test: Any) -> list[str]:
    return [str(test.wins), str(test.losses), f"{test.p_value:.3g}"] if hasattr(test, "wins") else []
