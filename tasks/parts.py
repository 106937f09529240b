"""What a task hands to an optimiser, and how its examples are split."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import dspy
import numpy as np
from scipy import sparse

from ..metrics import Estimate
from ..optimizers import Attempt, Metric

T = TypeVar("T")
Examples = list[dspy.Example]
Kin = dict[str, Any]


@dataclass(frozen=True)
class Part:
    """A program, or a piece of one that is compiled on its own.

    Attributes:
        program: Its predictors bear the names that they have in the whole program.
        examples: Each has an `id`, and a `patient` that may be empty.
        scores: The figures to report for a set of attempts.
        idle: Steps that the program holds but seldom runs.
    """

    name: str
    program: dspy.Module
    examples: Examples
    metric: Metric
    scores: Callable[[Sequence[Attempt]], dict[str, Estimate | None]]
    idle: Sequence[dspy.Predict] = ()

    def left_alone(self) -> list[dspy.Predict]:
        """The steps that run, and that no optimiser changes."""
        steps: Any = (step for _, step in self.program.named_sub_modules(dspy.Predict))
        return [step for step in steps if step not in [*self.program.predictors(), *self.idle]]


def split(examples: Examples, share: float, seed: int) -> tuple[Examples, Examples]:
    """The examples to keep, and about `share` of them to set aside.

    One patient's notes stay together, and so do copies of one text.
    """
    kin = [{"id": e.id, "patient": e.get("patient"), "text": repr(e.inputs().toDict())} for e in examples]
    return split_by(examples, kin, share, seed)


def split_by(items: Sequence[T], kin: Sequence[Kin], share: float, seed: int) -> tuple[list[T], list[T]]:
    """Items that share a value under any key of their `kin` stay together. At least one group is kept."""

    def lot(rows: list[int]) -> bytes:
        return hashlib.sha256(f"{seed} {kin[rows[0]]['id'] or rows[0]}".encode()).digest()

    order = sorted(_groups(kin), key=lot)
    wanted, aside = max(1, round(share * len(items))) if share else 0, set[int]()
    for rows in order[:-1]:
        # A group is taken if that brings the count nearer to the share.
        if len(aside) + len(rows) / 2 <= wanted:
            aside.update(rows)
    if wanted and not aside and len(order) > 1:
        aside.update(min(order, key=len))
    return [item for row, item in enumerate(items) if row not in aside], [items[row] for row in sorted(aside)]


def _groups(kin: Sequence[Kin]) -> list[list[int]]:
    first: dict[tuple[str, Any], int] = {}
    links = [
        (row, first.setdefault(tie, row)) for row, ties in enumerate(kin) for tie in ties.items() if tie[1]
    ]
    graph = sparse.coo_array((np.ones(len(links)), tuple(zip(*links, strict=True))), (len(kin),) * 2)
    groups: dict[int, list[int]] = {}
    for row, group in enumerate(sparse.csgraph.connected_components(graph, directed=False)[1]):
        groups.setdefault(group, []).append(row)
    return list(groups.values())
