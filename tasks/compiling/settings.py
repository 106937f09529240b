"""Which optimiser to compile with, and roughly what it will cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import dspy

from ...models import describe_reply, estimate_tokens, signature_of
from ...optimizers import Bootstrap, Consolidate, Gepa, Guidance, Metric, Mipro, SummarizeReflections
from ..model_settings import ModelSettings
from .parts import Part

OptimizerName = Literal["consolidate", "summarize", "bootstrap", "mipro", "gepa"]


class CostModel(NamedTuple):
    """Roughly what an optimiser costs, in runs of the uncompiled program.

    Attributes:
        learning: For each example that it learns from.
        compiled: For each example that the compiled program answers.
    """

    learning: float
    compiled: float


_COSTS: dict[OptimizerName, CostModel] = {
    "consolidate": CostModel(3, 1.5),
    "summarize": CostModel(8, 2.5),
    "bootstrap": CostModel(1, 7),
    "mipro": CostModel(18, 4),
    "gepa": CostModel(20, 3),
}


@dataclass(frozen=True)
class CompileSettings:
    """How to compile.

    Attributes:
        teacher: A stronger model, for the chains of thought, rules, examples or instructions.
        budget: The most tokens to spend, held-out scoring and the teacher included.
        held_out: The share of the examples that no optimiser sees.
    """

    optimizer: OptimizerName = "consolidate"
    guidance: Guidance = "gtr"
    teacher: ModelSettings | None = None
    budget: int | None = None
    held_out: float = 0.2
    seed: int = 0
    concurrency: int = 8

    def optimizer_for(self, metric: Metric, teacher: dspy.BaseLM | None) -> Any:
        """Build the optimiser."""
        options: dict[str, Any] = {"teacher": teacher, "num_threads": self.concurrency}
        if self.optimizer == "consolidate":
            return Consolidate(metric, guidance=self.guidance, **options)
        if self.optimizer == "summarize":
            return SummarizeReflections(metric, guidance=self.guidance, seed=self.seed, **options)
        kind = {"bootstrap": Bootstrap, "mipro": Mipro, "gepa": Gepa}[self.optimizer]
        return kind(metric, seed=self.seed, **options)

    @property
    def cost(self) -> CostModel:
        return _COSTS[self.optimizer]

    def estimate(self, parts: Sequence[Part]) -> int:
        """Return roughly the tokens that it would take with no budget."""
        runs = (1 - self.held_out) * self.cost.learning + self.held_out * (1 + self.cost.compiled)
        learning = sum(_tokens_to_answer(part, part.program.predictors()) for part in parts)
        # The other steps run only once, since their replies are kept.
        return round(runs * learning + sum(_tokens_to_answer(part, part.left_alone()) for part in parts))


def _tokens_to_answer(part: Part, predictors: Sequence[dspy.Predict]) -> int:
    """Return the tokens of one call to each predictor, for every example."""
    prompts = ((signature_of(predictor), predictor.demos) for predictor in predictors)
    fixed = [estimate_tokens(f"{each.instructions}{describe_reply(each)}{demos}") for each, demos in prompts]
    texts = sum(estimate_tokens(" ".join(map(str, example.inputs().values()))) for example in part.examples)
    return sum(fixed) * len(part.examples) + texts * len(fixed)
