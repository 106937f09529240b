"""Scoring finished runs against a gold file, and comparing them."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import dspy

from ..data import InputError, ReadOptions, Record, Records
from ..knowledge import Lexicon
from ..metrics import ValueScore, argument_of
from ..models import CompactAdapter, in_parallel
from ..runner import Result, read_manifest, read_results
from .cases import CaseScorer, answer_in
from .costs import stage_costs
from .extract import codebook_of
from .model_settings import ModelSettings
from .scorecards import Pairs, RecordScorecard, Scorecard, VariableScorecard
from .verdicts import recorded_judge

logger = logging.getLogger(__name__)

_ANSWER_KEYS = {"diagnose": "differential", "note": "note", "extract": "values"}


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
        comparisons: With each run that was named before this one.
        values: For each variable of an extraction, each value's sensitivity and predictive value.
        judge: The model whose verdicts are in the scores.
        stages: What a record cost in each stage.
        repeats: Where runs differ only in their seed, each metric's `mean` and `sd` over those `runs`.
    """

    run: str
    n: int
    failed: int
    metrics: dict[str, Any]
    comparisons: list[RunComparison]
    values: dict[str, dict[str, ValueScore]] = field(default_factory=dict)
    judge: str | None = None
    stages: dict[str, dict[str, float]] = field(default_factory=dict)
    repeats: dict[str, dict[str, float]] = field(default_factory=dict)


@dataclass(frozen=True)
class Scoring:
    """What more to score in runs of `diagnose` and `note`.

    Attributes:
        judge: Rules on the names that the matcher refuses, and on each step of the gold reasoning.
        control: Also score each case's gold steps against another case's reasoning, and against themselves.
        bank: Tells the diagnoses that it holds from those that it does not.
    """

    judge: ModelSettings | None = None
    control: bool = False
    bank: Path | None = None
    concurrency: int = 8


def evaluate_runs(
    runs: Sequence[Path],
    gold: Path,
    options: ReadOptions | None = None,
    seed: int = 0,
    scoring: Scoring | None = None,
) -> list[Evaluation]:
    """Score each run. It may be another tool's, and may cover only part of the gold file."""
    return [evaluation for evaluation, _ in score_runs(runs, gold, options, seed, scoring)]


def score_runs(
    runs: Sequence[Path],
    gold: Path,
    options: ReadOptions | None = None,
    seed: int = 0,
    scoring: Scoring | None = None,
) -> list[tuple[Evaluation, Scorecard]]:
    """As `evaluate_runs`, with the answers and labels behind each evaluation."""
    scoring, all_results = scoring or Scoring(), [read_results(run) for run in runs]
    task = common_task(runs, all_results)
    needs = () if task == "extract" else ("diagnosis",)
    labels = {record.id: record for record in Records(gold, options, needs)}
    evaluations: list[Evaluation] = []
    earlier: dict[str, Scorecard] = {}
    for run, results in zip(runs, all_results, strict=True):
        card = _scorecard(task, run, _paired(run, results, gold, labels), gold, scoring)
        failed = sum(results[identifier]["status"] == "failed" for identifier in card.ids)
        comparisons = [
            RunComparison(name, len(set(card.ids) & set(other.ids)), card.compare(other, seed))
            for name, other in earlier.items()
        ]
        judge = scoring.judge.resolved_name if scoring.judge and task != "extract" else None
        scores = card.metrics(seed), comparisons, card.by_value()
        evaluations.append(Evaluation(str(run), len(card.ids), failed, *scores, judge, stage_costs(run)))
        earlier[str(run)] = card
    return [(replace(each, repeats=_repeats(each, evaluations)), earlier[each.run]) for each in evaluations]


def flattened(metrics: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each metric under one name. Extraction has them under each variable's."""
    for name, entry in metrics.items():
        if isinstance(entry, dict):
            yield from ((f"{name} {metric}", score) for metric, score in entry.items())
        else:
            yield name, entry


def _repeats(evaluation: Evaluation, evaluations: list[Evaluation]) -> dict[str, dict[str, float]]:
    def design(of: Evaluation) -> object:
        manifest = read_manifest(Path(of.run))
        return manifest and (of.n, manifest.model_dump(exclude={"settings": {"seed"}}))

    ours = design(evaluation)
    alike = [dict(flattened(other.metrics)) for other in evaluations if ours and design(other) == ours]
    if len(alike) < 2:
        return {}
    values = {name: [run[name].value for run in alike] for name, score in alike[0].items() if score}
    return {
        name: {"mean": fmean(each), "sd": stdev(each), "runs": len(each)} for name, each in values.items()
    }


def common_task(runs: Sequence[Path], all_results: list[dict[str, Result]]) -> str:
    tasks = {
        run: task for run, results in zip(runs, all_results, strict=True) if (task := _task(run, results))
    }
    if len(set(tasks.values())) > 1:
        listed = ", ".join(f"{run} is of {task}" for run, task in tasks.items())
        raise InputError(f"These runs cannot be compared: {listed}. Evaluate each task's runs apart.")
    return next(iter(tasks.values()), "diagnose")


def _task(run: Path, results: dict[str, Result]) -> str | None:
    """By the key that holds the answers. None for another tool's run in which every record failed."""
    for holds_answer in (Result.get, Result.__contains__):
        for task, key in _ANSWER_KEYS.items():
            if any(holds_answer(result, key) for result in results.values()):
                return task
    if any(result["status"] == "ok" for result in results.values()):
        keys = " or ".join(f'"{key}"' for key in _ANSWER_KEYS.values())
        raise InputError(f"No result in {run} has a {keys}. Name a run of {' or '.join(_ANSWER_KEYS)}.")
    return None


def _paired(run: Path, results: dict[str, Result], gold: Path, labels: dict[str, Record]) -> Pairs:
    if unknown := [identifier for identifier in results if identifier not in labels]:
        raise InputError(
            f"{gold} lacks {len(unknown)} of the records in {run}, first {unknown[0]!r}. "
            "Check --gold and --id-column."
        )
    if len(results) < len(labels):
        logger.warning("%s covers %d of the %d records in %s.", run, len(results), len(labels), gold)
    return [(result, labels[identifier]) for identifier, result in results.items()]


def _scorecard(task: str, run: Path, pairs: Pairs, gold: Path, scoring: Scoring) -> Scorecard:
    if task == "extract":
        card = VariableScorecard(pairs, codebook_of(read_manifest(run)))
        wanted = f"label for {', '.join(card.variables) or 'any variable'}"
    else:
        labelled = [(result, record) for result, record in pairs if record.diagnoses]
        card, wanted = RecordScorecard(_case_scores(task, run, labelled, scoring)), "diagnosis"
    if not card.ids:
        raise InputError(f"No record of {run} has a {wanted} in {gold}. Fill them in.")
    if unlabelled := len(pairs) - len(card.ids):
        logger.warning("%s: left out %d records that have no gold %s.", run, unlabelled, wanted)
    return card


def _case_scores(task: str, run: Path, pairs: Pairs, scoring: Scoring) -> dict[str, dict[str, float]]:
    judge = scoring.judge and recorded_judge(scoring.judge, run)
    bank = Records(scoring.bank, needs=("diagnosis",)) if scoring.bank else ()
    seen = frozenset(Lexicon.default().concept(name) for record in bank for name in record.diagnoses)
    scorer = CaseScorer(task, judge, seen if bank else None)

    def score(place: int) -> dict[str, float]:
        result, gold = pairs[place]
        scores = scorer(result, gold)
        if judge and scoring.control and gold.reasoning and len(pairs) > 1:
            another = argument_of(answer_in(pairs[place - 1][0]))
            scores["reasoning_recall_control"] = judge.reasoning_recall(another, gold.reasoning)
            scores["reasoning_recall_ceiling"] = judge.reasoning_recall(gold.reasoning, gold.reasoning)
        return scores

    with dspy.context(adapter=CompactAdapter(), disable_history=True):
        scores = in_parallel(score, range(len(pairs)), scoring.concurrency if judge else 1)
    return {record.id: row for (_, record), row in zip(pairs, scores, strict=True)}
