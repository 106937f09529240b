"""What a reflecting model is told about the right answer: the paper's three kinds of guidance."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args

import dspy
from pydantic_core import to_jsonable_python

from ..data import InputError
from ..models import UNUSABLE_REPLY, describe_reply, last_output, signature_of
from ..programs.rules import quoted
from ..signatures.reflection import explaining
from .evaluator import UNLABELLED, Attempt, same_label
from .ledger import Ledger

Guidance = Literal["gtr", "cota", "coto"]
"""The ground truth; a chain of thought with the answer; or a chain of thought only."""

REFLECTING_TEMPERATURE = 0.8
_TRIES = 3
_NOT_LABELS = "id", "patient", "options"


@dataclass(frozen=True)
class Guide:
    """Writes guidance. `teacher` writes the chains of thought; without one, the program's own model does."""

    kind: Guidance = "gtr"
    teacher: dspy.BaseLM | None = None

    def __post_init__(self) -> None:
        if self.kind not in get_args(Guidance):
            raise InputError(f"Unknown guidance {self.kind!r}. Choose from {', '.join(get_args(Guidance))}.")

    def metered_by(self, ledger: Ledger) -> Self:
        """Return the guide with its teacher's calls going through a ledger."""
        return replace(self, teacher=self.teacher and ledger.meter(self.teacher))

    def on(self, attempt: Attempt, name: str, predictor: dspy.Predict) -> str | None:
        """Return guidance for the step `name`, or None if no chain of thought reached the right answer."""
        truth = _truth(attempt, name)
        if self.kind == "gtr":
            return f"The right answer: {truth}"
        if (reasoning := self._reasoning(attempt, name, predictor)) is None:
            return None
        if self.kind == "cota":
            return f"Sound reasoning: {reasoning}\nThe right answer: {truth}"
        return f"Sound reasoning, with its answer hidden: {_masked(reasoning, attempt, name)}"

    def _reasoning(self, attempt: Attempt, name: str, predictor: dspy.Predict) -> str | None:
        step, explain = attempt.steps[name], dspy.Predict(explaining(signature_of(predictor)))
        explain.lm = self.teacher
        for tried in range(_TRIES):
            config = sampling(self.teacher, tried) if tried else {}
            try:
                reply = explain(**step.inputs, right_answer=_truth(attempt, name), config=config)
            except UNUSABLE_REPLY:
                continue
            if step.gold is UNLABELLED or same_label(
                reply[last_output(signature_of(predictor))[0]], step.gold
            ):
                return reply.reasoning
        return None


def sampling(lm: dspy.BaseLM | None, rollout: int) -> dict[str, Any]:
    """Return the settings for a reflection: the paper's temperature, unless a hosted model sets its own."""
    settable = (lm or dspy.settings.lm).kwargs.get("temperature") is not None
    return {"rollout_id": rollout, **({"temperature": REFLECTING_TEMPERATURE} if settable else {})}


def describe_task(predictor: dspy.Predict) -> str:
    """Return a predictor's instructions and outputs, for a model that is to reflect on them."""
    _, *outputs = describe_reply(signature_of(predictor)).split("\n")
    return "\n".join([signature_of(predictor).instructions, "The answer has:", *outputs])


def describe_fields(fields: Any) -> str:
    """Return a step's inputs or outputs as text."""
    shown = {name: value for name, value in fields.items() if name != "logprobs"}
    if len(shown) == 1 and isinstance(text := next(iter(shown.values())), str):
        return text
    return "\n".join(
        f"{name}: {value if isinstance(value, str) else quoted(to_jsonable_python(value, fallback=str))}"
        for name, value in shown.items()
    )


def _labels(attempt: Attempt) -> dict[str, Any]:
    return {name: label for name, label in attempt.example.labels().items() if name not in _NOT_LABELS}


def _truth(attempt: Attempt, name: str) -> str:
    if (gold := attempt.steps[name].gold) is not UNLABELLED:
        return quoted(gold)
    return f"{describe_fields(_labels(attempt))}\n{attempt.feedback}".strip()


def _masked(reasoning: str, attempt: Attempt, name: str) -> str:
    gold = attempt.steps[name].gold
    labels = _labels(attempt).values() if gold is UNLABELLED else [gold]
    answers = [item for label in labels for item in (label if isinstance(label, list) else [label])]
    for answer in filter(None, map(str, answers)):
        reasoning = re.sub(
            rf"(?<![a-z0-9]){re.escape(answer)}s?(?![a-z0-9])", "[hidden]", reasoning, flags=re.I
        )
    return reasoning
