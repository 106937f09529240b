"""Running a program on examples, and finding which of its steps went wrong."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import dspy
from pydantic_core import to_jsonable_python

from ..data import describe_error, find_column, label_key, split_list
from ..metrics.extraction import labels_of
from ..models import in_parallel, last_output, raise_unless_unusable
from ..programs.advised import recording_decisions
from ..programs.learned import Decision

A = TypeVar("A")
B = TypeVar("B")

Metric = Callable[..., Any]
"""A DSPy metric: an example and a prediction in; a number, or a `score` with `feedback`, out. 1 is right.

With the score may come `at_fault`: the start of the names of the predictors to blame.
"""

UNLABELLED: Any = object()


@dataclass(frozen=True)
class Step:
    """A predictor's last call on one example.

    Attributes:
        answer: Its last output.
        gold: The example's label for that output, or `UNLABELLED`.
        decision: How an `AdvisedPredict` came to its answer. It may have done so without the model.
    """

    inputs: dict[str, Any]
    outputs: dspy.Prediction
    answer: Any
    gold: Any
    decision: Decision | None = None

    @property
    def is_wrong(self) -> bool:
        return self.gold is not UNLABELLED and not same_label(self.answer, self.gold)


@dataclass(frozen=True)
class Attempt:
    """A program's try at one example. One that failed has no prediction, and scores 0.

    Attributes:
        steps: By predictor's name, in the order in which they last ran.
    """

    example: dspy.Example
    prediction: dspy.Prediction | None
    score: float
    feedback: str
    steps: dict[str, Step]
    at_fault: str = ""

    def blames(self, name: str) -> bool:
        """Return whether a step is at fault.

        Steps that contradict their labels are. Failing those, any that the metric allows is.
        """
        if self.score >= 1 or name not in self.steps:
            return False
        if any(step.is_wrong for step in self.steps.values()):
            return self.steps[name].is_wrong
        return self.steps[name].gold is UNLABELLED and name.startswith(self.at_fault)

    def as_result(self) -> dict[str, Any]:
        if self.prediction is None:
            return {"status": "failed"}
        return {"status": "ok", **to_jsonable_python(dict(self.prediction.items()))}


@dataclass(frozen=True)
class Evaluator:
    """Scores a program on examples. Unlike `dspy.Evaluate`, it waits for a slow model.

    Only an unusable reply is scored as a wrong answer. Any other error is raised at once.
    """

    metric: Metric
    num_threads: int = 8

    def run(self, program: dspy.Module, examples: Iterable[dspy.Example]) -> list[Attempt]:
        """Return the program's attempt at each example, in their order."""
        return self.each(lambda example: self.attempt(program, example), examples)

    def each(self, work: Callable[[A], B], items: Iterable[A]) -> list[B]:
        return in_parallel(work, items, self.num_threads)

    def attempt(self, program: dspy.Module, example: dspy.Example) -> Attempt:
        trace: list[Any] = []
        try:
            with dspy.context(trace=trace, disable_history=True), recording_decisions() as decisions:
                prediction = program(**example.inputs())
        except Exception as error:
            raise_unless_unusable(error)
            return Attempt(example, None, 0.0, describe_error(error), {})
        verdict = self.metric(example, prediction, *[None] * _further_arguments(self.metric))
        score, feedback = getattr(verdict, "score", verdict), getattr(verdict, "feedback", None)
        steps, at_fault = _steps(program, example, trace, decisions), getattr(verdict, "at_fault", "")
        return Attempt(example, prediction, float(score or 0), feedback or "", steps, at_fault)


def same_label(first: Any, second: Any) -> bool:
    """Return whether two labels differ only in spelling or, for lists, in order."""
    if isinstance(first, list) or isinstance(second, list):
        first, second = split_list(first or []), split_list(second or [])
        return set(map(label_key, first)) == set(map(label_key, second))
    return label_key(first) == label_key(second)


def text_of(example: dspy.Example) -> str:
    """Return what makes two examples copies of one note: their inputs, but for the note's date."""
    return repr({name: given for name, given in example.inputs().items() if name != "written"})


def row_ids(examples: Sequence[dspy.Example]) -> list[str]:
    """Return each example's `id`, or else its place, from 1."""
    return [str(example.get("id", place)) for place, example in enumerate(examples, start=1)]


def _further_arguments(metric: Metric) -> int:
    """A metric written for GEPA demands a trace and a predictor too."""
    parameters = inspect.signature(metric).parameters.values()
    return sum(p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD for p in parameters) - 2


def _steps(
    program: dspy.Module, example: dspy.Example, trace: list[Any], decisions: list[tuple[Any, Decision]]
) -> dict[str, Step]:
    names = {id(predictor): name for name, predictor in program.named_predictors()}
    steps: dict[str, Step] = {}
    for predictor, inputs, outputs in trace:
        if name := names.get(id(predictor)):
            field, values = last_output(predictor.signature)
            given = {key: inputs[key] for key in predictor.signature.input_fields if key in inputs}
            steps.pop(name, None)
            steps[name] = Step(given, outputs, outputs.get(field), _gold(example, field, values))
    for predictor, decision in decisions:
        if name := names.get(id(predictor)):
            steps[name] = _decided(steps.get(name), decision, example, last_output(predictor.signature)[0])
    return steps


def _decided(call: Step | None, decision: Decision, example: dspy.Example, field: str) -> Step:
    """The step as its decision ended it. `call` is the model's part in it, if it had one."""
    question = decision.question
    gold = _gold(example, field, question.values)
    if variable := question.variable:
        gold = gold if (named := _gold(example, variable.name, [])) is UNLABELLED else named
        try:
            gold = gold if gold is UNLABELLED else variable.parse(gold)
        except ValueError:
            gold = UNLABELLED
    inputs = call.inputs if call else {"text": question.note.text}
    outputs = dspy.Prediction({**dict(call.outputs.items() if call else ()), field: decision.value})
    return Step(inputs, outputs, decision.value, gold, decision)


def _gold(example: dspy.Example, field: str, values: list[Any]) -> Any:
    """Return the label that bears an output's name, spelled as one of `values` if it can be."""
    labels = labels_of(example)
    if (key := find_column([field], labels)) is None or labels[key] == "":
        return UNLABELLED
    return next((value for value in values if same_label(value, labels[key])), labels[key])
