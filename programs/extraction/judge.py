"""The second step of extraction: the model chooses among the candidates, or reads the whole note."""

import logging
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any
from weakref import WeakSet

import dspy
from scipy.special import softmax

from ...data import Categorical, Date, Number, RecordError, SeveralOf, Time, Value, Variable
from ...data.text import Document
from ...models import Choice
from ...signatures.extraction import Counted, Span, choosing_among
from ..advised import AdvisedPredict
from ..clues import SHORT_NOTE, Clues
from .finder import Wording, find, is_count, passages_text

logger = logging.getLogger(__name__)

_LEAST_PROBABILITY = 1e-3
_OPENING = 1000
_warned_of: WeakSet[dspy.BaseLM] = WeakSet()


@dataclass(frozen=True)
class Verdict:
    """The judge's answer, before code has checked it.

    Attributes:
        probabilities: Of each value that could be chosen. None without a closed set or log-probabilities.
        choice: The reader's own answer. None if the model was not asked.
        passages: What the model was shown, or the part of the note that it read.
        quote: The words that a model which read the whole note gave for its answer.
        counts: The terms that it listed for a count.
    """

    value: Value
    confidence: float | None = None
    probabilities: dict[Value, float] | None = None
    choice: Choice | None = None
    passages: tuple[Span, ...] = ()
    quote: str = ""
    counts: tuple[Counted, ...] = ()
    decided_by: str = "model"


@dataclass(frozen=True)
class ReaderInput:
    """What a reader is asked: the text that it is shown, its signature for that text, and its examples."""

    text: str
    signature: Any
    demos: Sequence[Any]


def question_on(reader: AdvisedPredict, clues: Clues) -> ReaderInput | None:
    """Return the question on a note's passages, or None if there is nothing to choose between."""
    variable, values = clues.variable, _options(clues)
    text = dated(clues, passages_text(clues))
    demos = [{**demo, "text": _abridged(Wording.of(variable), demo.get("text", ""))} for demo in reader.demos]
    if isinstance(variable, Categorical):
        return ReaderInput(text, reader.signature, demos) if len(values) > 1 else None
    if not isinstance(variable, SeveralOf | Number | Date | Time) or (variable.required and not values):
        shown = text or (clues.text_to_read()[:_OPENING] if variable.required else "")
        return ReaderInput(shown, reader.signature, demos) if shown else None
    if len(values) < (1 if isinstance(variable, SeveralOf) else 2):
        return None
    return ReaderInput(text, choosing_among(reader.signature, variable, values), demos)


@lru_cache(maxsize=1024)
def _abridged(wording: Wording, example: str) -> str:
    """A long example is cut to its passages too. DSPy's optimisers keep up to 16 whole notes as examples."""
    if len(example) <= _OPENING:
        return example
    return passages_text(find(wording.variable, Document(example))) or example[:SHORT_NOTE]


def judge_passages(reader: AdvisedPredict, clues: Clues, *, is_student: bool = False) -> Verdict:
    """Have the model choose among the candidates, and weigh its probabilities with the finder's scores.

    Args:
        is_student: The model was fine-tuned on labels, which the finder's scores must not overrule.
    """
    if not (question := question_on(reader, clues)):
        only = [] if isinstance(clues.variable, SeveralOf) else next(iter(_options(clues)), None)
        return Verdict(only, passages=clues.passages, decided_by="finder")
    choice = ask_reader(reader, clues.variable, question)
    if not choice.probabilities or is_student or reader.calibration.ignores_finder:
        return Verdict(choice.value, choice.confidence, choice.probabilities, choice, clues.passages)
    scores = {candidate.value: candidate.score for candidate in clues.candidates}
    odds = [
        math.log(p + _LEAST_PROBABILITY) + scores.get(value, 0.0) for value, p in choice.probabilities.items()
    ]
    probabilities = dict(zip(choice.probabilities, softmax(odds).tolist(), strict=True))
    value = max(probabilities, key=probabilities.__getitem__)
    decided_by = "model" if value == choice.value else "finder"
    return Verdict(value, probabilities[value], probabilities, choice, clues.passages, decided_by=decided_by)


def dated(clues: Clues, text: str) -> str:
    """Return the text under the note's own date, if it has one and a date is asked for."""
    is_wanted = isinstance(clues.variable, Date) and clues.note.written
    return f"Written on {clues.note.written}.\n{text}" if is_wanted else text


def ask_reader(reader: AdvisedPredict, variable: Variable, question: ReaderInput) -> Choice:
    """Return a reader's answer to a question, with each value as the codebook has it."""
    choice = reader(text=question.text, signature=question.signature, demos=question.demos).choice
    lm = reader.lm or dspy.settings.lm
    if choice.confidence is None and choice.prediction.get("logprobs") is None and lm not in _warned_of:
        _warned_of.add(lm)  # once for a model, however many copies of the program an optimiser makes
        logger.warning("This model reports no log-probabilities, so its values have no confidence.")
    probabilities = choice.probabilities and {_legal(variable, v): p for v, p in choice.probabilities.items()}
    return replace(choice, value=_legal(variable, choice.value), probabilities=probabilities)


def _legal(variable: Variable, answer: Any) -> Value:
    """Return a reply as a legal value. DSPy's own adapters enforce no bounds."""
    try:
        return variable.parse(answer)
    except ValueError as error:
        raise RecordError(f"The model gave no legal {variable.name}.") from error


def _options(clues: Clues) -> list[Value]:
    """Return the values to choose among. A small model cannot add, so it has no say on a sum of specimens."""
    best = max(clues.offered, key=lambda candidate: candidate.score, default=None)
    if best and any(m.route == "summed" for m in best.mentions) and is_count(Wording.of(clues.variable)):
        return [best.value]
    return [c.value for c in clues.offered if c.value is not None or not clues.variable.required]
