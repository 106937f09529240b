"""What the weights are fitted to: labelled questions, with the model's replies."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ....models import Choice
from ....programs.learned import Question
from ....programs.learned.weights import ANY_OTHER, value_key
from ....programs.learned.words import context_of, terms_of
from ...evaluator import same_label

_COMMON = 5


@dataclass(frozen=True)
class Allowed:
    """Which parts may be learned."""

    calibration: bool = True
    words: bool = True
    hidden_state: bool = True
    shortcut: bool = True


@dataclass(frozen=True, eq=False)
class Row:
    """One example, as the weights are fitted to it.

    Attributes:
        patient: Rows with the same one are never on both sides of a split.
    """

    id: str
    patient: str
    question: Question
    choice: Choice
    gold: Any

    @property
    def is_written(self) -> bool:
        """Whether the model's answer is one that only the model could have come up with."""
        given = (each for each in self.question.candidates if each.value == self.choice.value)
        return not self.question.is_listed and any(e.value is not None and not e.mentions for e in given)

    @cached_property
    def items(self) -> list[Any]:
        return list(self.gold or ()) if self.question.takes_several else [self.gold]

    @cached_property
    def hits(self) -> np.ndarray:
        """For each candidate, whether it is right. None is, if the finder missed the value."""
        return np.array([any(same_label(v, item) for item in self.items) for v in self.question.values], bool)

    @cached_property
    def terms(self) -> dict[str, str]:
        return terms_of(self.question)

    @cached_property
    def mentions(self) -> list[tuple[dict[str, float], bool]]:
        """Each mention's features, and whether its value is right."""
        return [
            (context_of(self.question.note, mention, candidate.value), bool(hit))
            for candidate, hit in zip(self.question.candidates, self.hits, strict=True)
            for mention in candidate.mentions
        ]


def classes_of(rows: Sequence[Row]) -> tuple[list[str], np.ndarray]:
    """Return the keys of the values that get weights of their own, and which of them each row has.

    A number or a date gets its own only if several patients have it, so that none is given away.
    """
    patients: dict[str, set[str]] = defaultdict(set)
    for row in rows:
        for item in row.items:
            patients[value_key(item)].add(row.patient)
    least = 1 if rows[0].question.is_listed else max(_COMMON, len(rows) // 10)
    own = {key for key, having in patients.items() if len(having) >= least or key == value_key(None)}
    labels = [{key if key in own else ANY_OTHER for key in map(value_key, row.items)} for row in rows]
    keys = sorted(set().union(*labels))
    return keys, np.array([[key in label for key in keys] for label in labels], dtype=float)


def balancing(classes: np.ndarray) -> np.ndarray:
    """Return row weights halfway between all rows counting alike and all values counting alike."""
    sizes = np.where(classes.any(axis=1), classes @ classes.sum(axis=0), len(classes))
    return sizes**-0.5 / np.mean(sizes**-0.5)
