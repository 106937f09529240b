"""Scoring finished runs against a gold file, and comparing them."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from ...data import InputError, ReadOptions, Records
from ...metrics import ValueScore
from ...store import FinishedRun
from ..compiling.compiled_on import KnownNotes
from ..gold import gold_for
from ..registry import task_of
from .costs import stage_costs
from .scorecards import Scorecard, Scoring

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class RunComparison:
    """A run against another, on the `n` records that both cover. `metrics` is laid out as a run's is."""

    against: str
    n: int
    metrics: dict[str, Any]


@dataclass(frozen=True)
class Evaluation:
    """One run's scores over its `n` labelled records, the `failed` ones among them.

    Attributes:
        metrics: An `Estimate` for each metric. Extraction has them under each variable's name.
        counts: How many labelled records are behind each entry of `metrics`.
        errors: For each variable, the `invented` and `missed` values, and the `sizes` of wrong numbers.
        comparisons: With each run that was named before this one.
        values: For each variable of an extraction, each value's sensitivity and predictive value.
        compiled_on: How many of the records, or of their patients, the program or model has learned from.
        judge: The model whose verdicts are in the scores.
        stages: What a record cost in each stage.
        repeats: Where runs differ only in their seed, each metric's `mean` and `sd` over those `runs`.
    """

    run: str
    n: int
    failed: int
    metrics: dict[str, Any]
    comparisons: list[RunComparison]
    counts: dict[str, int] = field(default_factory=dict)
    errors: dict[str, dict[str, Any]] = field(default_factory=dict)
    values: dict[str, dict[str, ValueScore]] = field(default_factory=dict)
    compiled_on: int = 0
    judge: str | None = None
    stages: dict[str, dict[str, float]] = field(default_factory=dict)
    repeats: dict[str, dict[str, float]] = field(default_factory=dict)


def evaluate_runs(
    runs: Sequence[Path],
    gold: Path,
    options: ReadOptions | None = None,
    seed: int = 0,
    scoring: Scoring | None = None,
) -> list[Evaluation]:
    """Score each run. It may be another tool's, and the gold file may label only some of its records."""
    finished = [FinishedRun.read(run) for run in runs]
    labels = Records(gold, options, task_of(*finished).gold_columns)
    return [
        scores
        for scores, _ in score_runs(list(zip(map(str, runs), finished, strict=True)), labels, seed, scoring)
    ]


def score_runs(
    runs: Sequence[tuple[str, FinishedRun]], gold: Records, seed: int = 0, scoring: Scoring | None = None
) -> list[tuple[Evaluation, Scorecard]]:
    """Score runs that have been read and named, and also return the answers and labels behind each score."""
    task, scored = task_of(*(run for _, run in runs)), list[tuple[Evaluation, Scorecard]]()
    for name, run in runs:
        pairs = [(run.results[record], row) for record, row in gold_for(run, gold).items()]
        if faults := [result for result, _ in pairs if result.get("machine_fault")]:
            raise InputError(
                f"{len(faults):,} records of {name} failed by a fault of the machine, which is not a wrong "
                f"answer. Repeat the run's command to finish them. ({faults[0]['error']})"
            )
        card = task.scorecard(run, pairs, scoring or Scoring())
        if not card.ids:
            raise InputError(f"No record of {name} has a label in {gold.source}. Fill them in.")
        if unlabelled := len(run.results) - len(card.ids):
            logger.warning("%s: left out %d records that have no gold label.", name, unlabelled)
        known, rows = KnownNotes(run.path), {row.id: row for _, row in pairs}
        compiled_on = sum(rows[n] in known or run.records.get(n, rows[n]) in known for n in card.ids)
        if compiled_on:
            logger.warning(
                "%s learned from %d of these records, or from their patients. To know how it does on new "
                "notes, score it on others.",
                *(name, compiled_on),
            )
        comparisons = [
            RunComparison(earlier.run, len(set(card.ids) & set(other.ids)), card.compare(other, seed))
            for earlier, other in scored
        ]
        evaluation = Evaluation(
            run=name,
            n=len(card.ids),
            failed=sum(run.results[record]["status"] == "failed" for record in card.ids),
            metrics=card.metrics(seed),
            comparisons=comparisons,
            counts=card.counts(),
            errors=card.errors(),
            values=card.by_value(),
            compiled_on=compiled_on,
            judge=card.judge,
            stages=stage_costs(run),
        )
        scored.append((evaluation, card))
    designs = [_design(run) for _, run in runs]

    def alike(design: object) -> list[Evaluation]:
        return [each for (each, _), other in zip(scored, designs, strict=True) if design and other == design]

    return [
        (replace(e, repeats=_repeats(alike(d))), card) for (e, card), d in zip(scored, designs, strict=True)
    ]


def flattened(metrics: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Yield each metric under one name. Extraction has them under each variable's."""
    for name, entry in metrics.items():
        if isinstance(entry, dict):
            yield from ((f"{name} {metric}", score) for metric, score in entry.items())
        else:
            yield name, entry


def _design(run: FinishedRun) -> object:
    """All that was given to a run but its seed."""
    ignored: Any = {"settings": {"seed"}, "setups": True, "sources": True}
    given = run.manifest and run.manifest.model_dump(exclude=ignored)
    return given and (given, [record.text for record in run.records.values()])


def _repeats(evaluations: list[Evaluation]) -> dict[str, dict[str, float]]:
    if len(runs := [dict(flattened(each.metrics)) for each in evaluations]) < 2:
        return {}
    values = {name: [run[name].value for run in runs] for name, score in runs[0].items() if score}
    return {
        name: {"mean": fmean(each), "sd": stdev(each), "runs": len(each)} for name, each in values.items()
    }
