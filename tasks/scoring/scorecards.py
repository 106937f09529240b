"""A run's answers beside their gold labels, from which its scores and comparisons come."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from ...data import Record
from ...metrics import Difference, ValueScore, compare_paired, estimate_mean
from ...store import Result
from ..model_settings import ModelSettings

Pairs = Sequence[tuple[Result, Record]]


@dataclass(frozen=True)
class Scoring:
    """What more to score, for the tasks that take it.

    Attributes:
        judge: Rules on the names that the matcher refuses, and on each step of the gold reasoning.
        control: Also score each case's gold steps against another case's reasoning, and against themselves.
        bank: Tells the diagnoses that it holds from those that it does not.
    """

    judge: ModelSettings | None = None
    control: bool = False
    bank: Path | None = None
    concurrency: int = 8


class Scorecard(Protocol):
    """One run's answers and labels.

    Attributes:
        ids: The records that have a label.
        judge: The model whose verdicts are in the scores.
        mistakes: For each record whose answer is wrong as a whole, its label and that answer, in words.
    """

    ids: list[str]
    judge: str | None = None
    mistakes: Mapping[str, tuple[str, str]] = {}

    def metrics(self, seed: int) -> dict[str, Any]:
        """Return an `Estimate` for each metric, or a dict of them for each variable."""
        ...

    def counts(self) -> dict[str, int]:
        """Return how many labelled records are behind each entry of `metrics`."""
        ...

    def compare(self, other: Any, seed: int) -> dict[str, Any]:
        """Compare with a scorecard of the same kind, on the records that both have."""
        ...

    def by_value(self) -> dict[str, dict[str, ValueScore]]:
        """Return the scores of each value of each variable, if the task has variables."""
        return {}

    def errors(self) -> dict[str, dict[str, Any]]:
        """Return the invented and missed values of each variable, if the task has variables."""
        return {}


class RecordScorecard(Scorecard):
    """Scores answers one record at a time. A metric may cover only some of the records."""

    def __init__(self, scores: Mapping[str, Mapping[str, float]], judge: str | None = None) -> None:
        self._scores, self.judge = scores, judge
        self.ids = list(scores)

    def metrics(self, seed: int) -> dict[str, Any]:
        return {name: estimate_mean(column, seed) for name, column in self._columns(self.ids).items()}

    def counts(self) -> dict[str, int]:
        return {name: len(column) for name, column in self._columns(self.ids).items()}

    def compare(self, other: "RecordScorecard", seed: int) -> dict[str, Any]:
        shared = [identifier for identifier in self.ids if identifier in other._scores]
        theirs = other._columns(shared)
        return {
            name: compare_paired(column, theirs[name], seed)
            if isinstance(column[0], bool)
            else Difference(estimate_mean([a - b for a, b in zip(column, theirs[name], strict=True)], seed))
            for name, column in self._columns(shared).items()
        }

    def _columns(self, identifiers: Iterable[str]) -> dict[str, list[Any]]:
        columns: dict[str, list[Any]] = {}
        for identifier in identifiers:
            for name, score in self._scores[identifier].items():
                columns.setdefault(name, []).append(score)
        return columns
