"""A predictor that applies rules and learned weights."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Self

import dspy
from pydantic import TypeAdapter, ValidationError

from ..models import Choice, ask, last_output
from .clues import Clues
from .learned import STATE_KEYS, Calibration, Decision, Judge, Learned, Question, decide, matches
from .rules import Rule

_judging: ContextVar[tuple[Any, Question] | None] = ContextVar("judging", default=None)
_decisions: ContextVar[list[tuple[Any, Decision]] | None] = ContextVar("decisions", default=None)


class Answer(dspy.Prediction):
    """An `AdvisedPredict`'s outputs. What lies behind them is kept out of the fields, and so out of demos.

    Attributes:
        choice: The last output and its probabilities, after the rules and the learned weights.
    """

    choice: Choice = Choice(None, None, dspy.Prediction())


class AdvisedPredict(dspy.Predict):
    """A `dspy.Predict` whose last output is decided by the model, rules and learned weights together.

    Use it in place of `dspy.Predict` to get all that `Consolidate` can learn. It is all saved with the
    program. An optimiser can add to its instructions, and can never remove a line of them.

    Example:
        >>> side = AdvisedPredict("note -> side: Literal['left', 'right']")
        >>> side.rules = [Rule(when=("OD",), advice="OD is the right eye.")]
        >>> side(note="Corneal abrasion OD.").choice.confidence
    """

    def __init__(self, signature: str | type[dspy.Signature], **config: Any) -> None:
        self._fixed_lines: list[str] = []
        super().__init__(signature, **config)
        self._fixed_lines = self.signature.instructions.splitlines()
        self.learned = Learned()

    @property
    def signature(self) -> Any:
        return self._signature

    @signature.setter
    def signature(self, signature: Any) -> None:  # pyright: ignore[reportIncompatibleVariableOverride]
        """GEPA and MIPROv2 replace the instructions, which hold the user's own definitions."""
        proposed = signature.instructions.splitlines()
        if not set(self._fixed_lines) <= set(proposed):
            added = [line for line in proposed if line not in self._fixed_lines]
            signature = signature.with_instructions("\n".join([*self._fixed_lines, *added]))
        self._signature = signature

    @property
    def has_added_instructions(self) -> bool:
        return self.signature.instructions.splitlines() != self._fixed_lines

    @property
    def rules(self) -> list[Rule]:
        return list(self.learned.rules)

    @rules.setter
    def rules(self, rules: Sequence[Rule]) -> None:
        self.learned = replace(self.learned, rules=tuple(rules))

    @property
    def calibration(self) -> Calibration:
        return self.learned.weights.calibration

    def decide(self, clues: Clues, judge: Judge) -> Decision:
        """Choose among the candidates that the finder has found.

        `judge` runs only if the model is needed. Where it calls this predictor, it gets the model's own
        reply, given with any advice and examples that concern the note in view.
        """
        return self._decide(Question.of(clues), judge, may_skip=True)

    def forward(self, **inputs: Any) -> Answer:
        return self._answer(inputs)

    async def aforward(self, **inputs: Any) -> Answer:
        return await asyncio.to_thread(self._answer, inputs)

    def _answer(self, inputs: dict[str, Any]) -> Answer:
        signature, given = inputs.pop("signature", self.signature), inputs.pop("demos", self.demos)
        with_demos = {
            **inputs,
            "demos": [legal for demo in given if (legal := _as_legal(self.signature, demo))],
        }
        *earlier, last = signature.output_fields
        if (judging := _judging.get()) and judging[0] is self:
            choice = self._ask(signature, with_demos, judging[1])
        else:
            text = "\n".join(value for value in inputs.values() if isinstance(value, str))
            question = Question.about(text, last_output(signature)[1])
            decision = self._decide(
                question, lambda asked: self._ask(signature, with_demos, asked), may_skip=not earlier
            )
            choice = replace(
                decision.choice or Choice(None, None, dspy.Prediction()),
                value=decision.value,
                probabilities=decision.probabilities,
                confidence=decision.confidence,
            )
        answer = Answer(**{name: choice.prediction.get(name) for name in earlier}, **{last: choice.value})
        answer.choice = choice
        if dspy.settings.trace is not None and (limit := dspy.settings.max_trace_size):
            dspy.settings.trace.append((self, inputs, answer))
            del dspy.settings.trace[:-limit]
        return answer

    def _decide(self, question: Question, judge: Judge, *, may_skip: bool) -> Decision:
        def judge_with_advice(asked: Question) -> Choice:
            token = _judging.set((self, asked))
            try:
                return judge(asked)
            finally:
                _judging.reset(token)

        weights = self.learned.weights_for(getattr(self.lm or dspy.settings.lm, "model", ""))
        weights = weights if may_skip else weights.without("shortcut")
        decision = decide(question, judge_with_advice, self.learned.rules, weights)
        if (decisions := _decisions.get()) is not None:
            decisions.append((self, decision))
        return decision

    def _ask(self, signature: Any, inputs: dict[str, Any], question: Question) -> Choice:
        told = (rule for rule in self.learned.rules if rule.kind in ("advice", "example"))
        shown = [str(rule) for rule in told if matches(rule, question.note)]
        plain = dspy.Predict(_with_rules(signature) if shown else signature, **self.config)
        plain.lm = self.lm
        with dspy.context(trace=None):
            return ask(plain, **inputs, **({"rules": shown} if shown else {}))

    def dump_state(self, json_mode: bool = True) -> dict[str, Any]:
        return super().dump_state(json_mode) | self.learned.to_state()

    def load_state(self, state: dict[str, Any], *, allow_unsafe_lm_state: bool = False) -> Self:
        dspys = {key: value for key, value in state.items() if key not in STATE_KEYS}
        super().load_state(dspys, allow_unsafe_lm_state=allow_unsafe_lm_state)
        self._signature = self._signature.with_instructions(state["signature"]["instructions"])
        self.learned = Learned.from_state(state)
        return self


@contextmanager
def recording_decisions() -> Iterator[list[tuple[AdvisedPredict, Decision]]]:
    """Collect every decision made in the block. DSPy's trace would lack those made without the model."""
    decisions: list[tuple[AdvisedPredict, Decision]] = []
    token = _decisions.set(decisions)
    try:
        yield decisions
    finally:
        _decisions.reset(token)


def _as_legal(signature: Any, demo: Any) -> dict[str, Any] | None:
    """Return a demo with its label as the model must write it, or None if it has no legal label.

    `dspy.LabeledFewShot` makes demos of the user's own rows, in which a null may be typed as "N/A".
    """
    name = list(signature.output_fields)[-1]
    if name not in demo or demo[name] == "":
        return None
    reader = _label_reader(signature)
    try:
        return {**demo, name: reader.dump_python(reader.validate_python(demo[name]), mode="json")}
    except ValidationError:
        return None


# Untyped, because pyright takes a pydantic class for unhashable.
_per_signature: Any = lru_cache(maxsize=256)


@_per_signature
def _label_reader(signature: type[dspy.Signature]) -> TypeAdapter[Any]:
    field: Any = list(signature.output_fields.values())[-1]
    annotated: Any = Annotated
    return TypeAdapter(annotated[field.annotation, None, *field.metadata])


@_per_signature
def _with_rules(signature: type[dspy.Signature]) -> type[dspy.Signature]:
    """The rules follow the text, so that the instructions stay a prefix that all texts share."""
    return signature.append("rules", dspy.InputField(desc="Rules that apply here", default=[]), list[str])
