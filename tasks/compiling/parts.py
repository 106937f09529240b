"""What a task hands to an optimiser, and how its examples are split."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import dspy

from ...metrics import Estimate
from ...optimizers import Attempt, Metric
from ...optimizers.evaluator import text_of
from ...programs.base import Program
from ..splitting import split_by

Examples = list[dspy.Example]

FEWEST = 3
"""A part with fewer examples is left as it is."""


@dataclass(frozen=True)
class Part:
    """A program, or a piece of one that is compiled on its own.

    Attributes:
        program: Its predictors bear the names that they have in the whole program.
        examples: Each has an `id`, and a `patient` that may be empty.
        scores: The figures to report for a set of attempts.
        idle: Steps that the program holds but seldom runs.
        fit: Fits whatever the program learns apart from its prompts. It runs after the optimiser.
    """

    name: str
    program: Program
    examples: Examples
    metric: Metric
    scores: Callable[[Sequence[Attempt]], dict[str, Estimate | None]]
    idle: Sequence[dspy.Predict] = ()
    fit: Callable[[Any, Examples], Program] | None = None

    def left_alone(self) -> list[dspy.Predict]:
        """Return the steps that run, and that no optimiser changes."""
        steps: Any = (step for _, step in self.program.named_sub_modules(dspy.Predict))
        return [step for step in steps if step not in [*self.program.predictors(), *self.idle]]


def learnable(parts: Sequence[Part]) -> list[Part]:
    """Return the parts that have enough examples to be compiled."""
    return [part for part in parts if len(part.examples) >= FEWEST]


def split(examples: Examples, share: float, seed: int) -> tuple[Examples, Examples]:
    """Return the examples to keep, and about `share` of them to set aside.

    One patient's notes stay together, and so do copies of one text.
    """
    ties = [{"id": e.id, "patient": e.get("patient"), "text": text_of(e)} for e in examples]
    return split_by(examples, ties, share, seed)
