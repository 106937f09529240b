"""Scoring extracted values against gold labels."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import dspy
import numpy as np
from scipy import sparse

from ..data import InputError, as_text, find_column, label_key, means_nothing, split_list
from ..signatures.extraction import NOT_STATED
from .statistics import (
    Comparison,
    Difference,
    Estimate,
    compare_paired,
    estimate,
    estimate_mean,
    estimate_share,
)

NO_ANSWER: Any = object()
"""Stands for the value of a record that failed. It is wrong, whatever the label."""

_COMMON = 10
_MOST_CONFUSED = 30
_DATE_OR_TIME = re.compile(r"\d{4}-\d\d-\d\d|\d\d:\d\d")


@dataclass(frozen=True)
class ValueScore:
    """The scores of one value, which `n` gold rows have. A share of no rows is None."""

    n: int
    sensitivity: Estimate | None
    ppv: Estimate | None


@dataclass(frozen=True)
class Count:
    """How many rows have a fault, of the rows that could have it."""

    count: int
    of: int


@dataclass(frozen=True)
class ErrorSizes:
    """How far off the `n` wrong numbers are, in the variable's unit, where both label and answer are one."""

    n: int
    median: float
    largest: float


class VariableScores:
    """One variable's answers against its labels, row by row. In a list, each item is scored as a value.

    Args:
        categories: Whether the values are classes, so that F1 means something. By default they are, unless
            they are numbers, dates or times.

    Attributes:
        right: For each row, whether the whole answer matches.
        invented: The rows that got a value, of those whose label is "not stated".
        missed: The rows answered "not stated", of those whose label is a value.
        error_sizes: None unless some number is wrong.
    """

    def __init__(self, gold: Sequence[Any], answers: Sequence[Any], categories: bool | None = None) -> None:
        stated = [value for value in (*gold, *answers) if _is_stated(value)]
        measured = sum(map(_is_measurement, stated)) > len(stated) / 2  # an illegal label stays as typed
        self.categories = not measured if categories is None else categories
        pairs = list(zip(gold, answers, strict=True))
        silent = [answer for label, answer in pairs if not _is_stated(label)]
        telling = [answer for label, answer in pairs if _is_stated(label)]
        self.invented = Count(sum(map(_is_stated, silent)), len(silent))
        self.missed = Count(sum(answer in (None, []) for answer in telling), len(telling))
        gaps = [abs(a - b) for a, b in pairs if _is_number(a) and _is_number(b) and a != b]
        self.error_sizes = ErrorSizes(len(gaps), float(np.median(gaps)), float(max(gaps))) if gaps else None
        self._names: dict[str, str] = {}
        truths, guesses = [self._keys(label) for label in gold], [self._keys(answer) for answer in answers]
        self.right = [
            answer is not NO_ANSWER and (truth == guess or not (_is_stated(label) or _is_stated(answer)))
            for truth, guess, (label, answer) in zip(truths, guesses, pairs, strict=True)
        ]
        self._gold, self._given = self._matrix(truths), self._matrix(guesses)
        self._hits = self._gold.multiply(self._given)
        self._common = self._gold.sum(axis=1) >= _COMMON

    def macro_f1(self, rows: np.ndarray | None = None, *, common: bool = False) -> float:
        """Return the mean F1 of the values present in the gold rows, or over those with ten or more.

        Args:
            rows: A resample of the rows. All of them by default.
        """
        counts = np.ones(len(self.right)) if rows is None else np.bincount(rows, minlength=len(self.right))
        gold, given, hits = (matrix @ counts for matrix in (self._gold, self._given, self._hits))
        counted = (gold > 0) & (self._common | (not common))
        if not counted.any():  # every list is empty, and right is all that an answer can be
            return float(np.average(self.right, weights=counts))
        return float(np.mean(2 * hits[counted] / (gold + given)[counted]))

    def metrics(self, seed: int = 0) -> dict[str, Estimate | None]:
        """Return accuracy and macro-F1 with their intervals.

        Both kinds of macro-F1 are None unless the values are `categories`. `macro_f1_common` is also None
        when no value has ten rows.
        """
        has_common = self.categories and self._common.any()
        return {
            "accuracy": estimate_mean(self.right, seed),
            "macro_f1": self._estimate_f1(seed, common=False) if self.categories else None,
            "macro_f1_common": self._estimate_f1(seed, common=True) if has_common else None,
        }

    def by_value(self) -> dict[str, ValueScore]:
        """Return each value's sensitivity and PPV, the commonest first. Only `categories` have them."""
        if not self.categories:
            return {}
        totals = (matrix.sum(axis=1).astype(int).tolist() for matrix in (self._gold, self._given, self._hits))
        scores = {
            name: ValueScore(gold, estimate_share(hits, gold), estimate_share(hits, given))
            for name, gold, given, hits in zip(self._names.values(), *totals, strict=True)
        }
        return dict(sorted(scores.items(), key=lambda item: -item[1].n))

    def confusions(self) -> tuple[list[str], np.ndarray]:
        """Return the commonest values, and how often each gold one (a row) got each answer (a column)."""
        order = np.argsort(-self._gold.sum(axis=1), kind="stable")[:_MOST_CONFUSED]
        names = list(self._names.values())
        return [names[place] for place in order], (self._gold[order] @ self._given[order].T).toarray()

    def compare(self, other: "VariableScores", seed: int = 0) -> dict[str, Comparison | Difference]:
        """Compare these scores with those of another run's answers on the same rows."""
        accuracy = compare_paired(self.right, other.right, seed)
        if not self.categories:
            return {"accuracy": accuracy}
        gap = estimate(lambda rows: self.macro_f1(rows) - other.macro_f1(rows), len(self.right), seed)
        return {"accuracy": accuracy, "macro_f1": Difference(gap)}

    def _estimate_f1(self, seed: int, *, common: bool) -> Estimate | None:
        """Every resample of a perfect score is perfect too, so that, like 0, gets the interval of a share."""
        size, value = len(self.right), self.macro_f1(common=common)
        if value in (0, 1):
            rows = int((self._gold[self._common].sum(axis=0) > 0).sum()) if common else size
            return estimate_share(round(value * rows), rows)
        return estimate(lambda rows: self.macro_f1(rows, common=common), size, seed)

    def _keys(self, value: Any) -> set[str]:
        items = [] if value is NO_ANSWER else value if isinstance(value, list) else [value]
        names = {label_key(name): name for name in (as_text(item).strip() or NOT_STATED for item in items)}
        for key, name in names.items():
            self._names.setdefault(key, name)
        return set(names)

    def _matrix(self, rows: list[set[str]]) -> Any:
        """Values by rows. Sparse, because a date has nearly as many values as rows."""
        places = {key: place for place, key in enumerate(self._names)}
        cells = np.array([(places[key], row) for row, keys in enumerate(rows) for key in keys], dtype=int)
        return sparse.csr_array(
            (np.ones(len(cells)), tuple(cells.reshape(-1, 2).T)), (len(places), len(rows))
        )


def _is_stated(value: Any) -> bool:
    return value is not NO_ANSWER and value not in (None, [])


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _is_measurement(value: Any) -> bool:
    return _is_number(value) or (isinstance(value, str) and bool(_DATE_OR_TIME.fullmatch(value)))


def extraction_metric(
    example: dspy.Example,
    prediction: dspy.Prediction,
    trace: Any = None,
    pred_name: str | None = None,
    pred_trace: Any = None,
) -> Any:
    """Score an `Extractor`'s prediction as the share of the example's labelled variables that are right.

    It suits any DSPy optimiser. GEPA gets feedback too. An optimiser that is choosing examples, and so
    passes a `trace`, is told whether every variable is right.

    A label bears its variable's name, in the example itself or under its `values`. An empty text is no label.

    Raises:
        InputError: No field of the example is named after a variable.
    """
    labels, findings = labels_of(example), prediction["values"]
    columns = {name: column for name in findings if (column := find_column([name], labels))}
    if not columns:
        raise InputError(
            f"The example has no label for {', '.join(findings)}. Name each label after its variable. "
            f"Its labels are: {', '.join(labels) or 'none'}."
        )
    gold = {name: labels[column] for name, column in columns.items() if labels[column] != ""}
    mistakes = [
        f"The right {name} is {label!r}, not {findings[name].value!r}."
        for name, label in gold.items()
        if not _is_right(findings[name], label)
    ]
    score = 1 - len(mistakes) / len(gold) if gold else 0.0  # with no label, nothing is known to be right
    if pred_name:
        return dspy.Prediction(score=score, feedback=" ".join(mistakes) or "Right.")
    return score if trace is None else score == 1


def labels_of(example: dspy.Example) -> dict[str, Any]:
    """Return an example's labels by name, with those that are under its `values`."""
    labels = dict(example.labels().items())
    return labels | dict(nested) if isinstance(nested := labels.get("values"), Mapping) else labels


def _is_right(finding: Any, label: Any) -> bool:
    """Compare a finding with a label as the user typed it, such as "N/A" for a null."""
    if getattr(finding, "state", None) == "failed":
        return False
    if finding.value in (None, []):
        return label == [] or means_nothing(label)
    if isinstance(finding.value, list):
        return set(map(label_key, split_list(label))) == set(map(label_key, finding.value))
    return label_key(label) == label_key(finding.value)
