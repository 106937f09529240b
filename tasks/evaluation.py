"""Scoring finished runs against a gold file, and comparing them."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..data import InputError, ReadOptions, Record, Records
from ..metrics import Comparison, Estimate, compare_paired, estimate_mean
from ..runner import Result, read_results
from .diagnose import score_diagnosis

logger = logging.getLogger(__name__)

_Verdicts = dict[str, dict[str, bool]]
"""For each record's id, whether each metric counts it as right."""


@dataclass(frozen=True)
class RunComparison:
    """A run against another, on the `n` records that both cover."""

    against: str
    n: int
    metrics: dict[str, Comparison]


@dataclass(frozen=True)
class Evaluation:
    """One run's scores over its `n` labelled records, the `failed` ones among them.

    Attributes:
        comparisons: With each run that was named before this one.
    """

    run: str
    n: int
    failed: int
    metrics: dict[str, Estimate]
    comparisons: list[RunComparison]


def evaluate_runs(
    runs: Sequence[Path], gold: Path, options: ReadOptions | None = None, seed: int = 0
) -> list[Evaluation]:
    """Score each run. It may be another tool's, and may cover only part of the gold file."""
    all_results = [read_results(run) for run in runs]
    labels = {record.id: record for record in Records(gold, options, needs=("diagnosis",))}
    evaluations: list[Evaluation] = []
    earlier: dict[str, _Verdicts] = {}
    for run, results in zip(runs, all_results, strict=True):
        verdicts = _judge(run, results, gold, labels)
        failed = sum(results[identifier]["status"] == "failed" for identifier in verdicts)
        metrics = {name: estimate_mean(column, seed) for name, column in _columns(verdicts, verdicts).items()}
        comparisons = [_compare(verdicts, name, other, seed) for name, other in earlier.items()]
        evaluations.append(Evaluation(str(run), len(verdicts), failed, metrics, comparisons))
        earlier[str(run)] = verdicts
    return evaluations


def _judge(run: Path, results: dict[str, Result], gold: Path, labels: dict[str, Record]) -> _Verdicts:
    answered = [result for result in results.values() if result["status"] == "ok"]
    if answered and not any("differential" in result for result in answered):
        raise InputError(f'No result in {run} has a "differential". Name a run of diagnose.')
    if unknown := [identifier for identifier in results if identifier not in labels]:
        raise InputError(
            f"{gold} lacks {len(unknown)} of the records in {run}, first {unknown[0]!r}. "
            "Check --gold and --id-column."
        )
    verdicts = {
        identifier: score_diagnosis(result, labels[identifier])
        for identifier, result in results.items()
        if labels[identifier].diagnoses
    }
    if not verdicts:
        raise InputError(f"No record of {run} has a diagnosis in {gold}. Fill them in.")
    if unlabelled := len(results) - len(verdicts):
        logger.warning("%s: left out %d records that have no gold diagnosis.", run, unlabelled)
    if len(results) < len(labels):
        logger.warning("%s covers %d of the %d records in %s.", run, len(results), len(labels), gold)
    return verdicts


def _columns(verdicts: _Verdicts, identifiers: Iterable[str]) -> dict[str, list[bool]]:
    columns: dict[str, list[bool]] = {}
    for identifier in identifiers:
        for name, right in verdicts[identifier].items():
            columns.setdefault(name, []).append(right)
    return columns


def _compare(verdicts: _Verdicts, name: str, other: _Verdicts, seed: int) -> RunComparison:
    shared = [identifier for identifier in verdicts if identifier in other]
    ours, theirs = _columns(verdicts, shared), _columns(other, shared)
    metrics = {metric: compare_paired(ours[metric], theirs[metric], seed) for metric in ours}
    return RunComparison(name, len(shared), metrics)
