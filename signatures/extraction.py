"""What the steps of extraction are given and return. A variable's signature comes from the codebook."""

import keyword
import re
from datetime import date
from typing import Annotated, Any, Literal

import dspy
from pydantic import BaseModel, BeforeValidator, Field

from ..data import Brief, Categorical, Date, Integer, Number, SeveralOf, Shared, Value, Variable
from .reflection import Reasoning

# Past this length, reading the note once for all variables saves more than sharing each one's instructions.
Note = Annotated[str, Shared(over=600)]
# Without a bound, a weak model can write digits until its reply is cut off.
_HUGE = 10**15


class Span(BaseModel, frozen=True):
    """Evidence: `text` is `note[start:end]`."""

    start: int
    end: int
    text: str


class Finding(BaseModel):
    """One variable's value in one note. Its fields can be read as keys too, as in `results.jsonl`.

    Attributes:
        confidence: The probability of the value. None when the model reports no log-probabilities.
        evidence: Empty when no words of the note could be tied to the value.
    """

    value: Value
    confidence: float | None = None
    evidence: list[Span] = []

    def __getitem__(self, key: str) -> Any:
        return self.model_dump()[key]


class QuoteEvidence(dspy.Signature):
    """Copy, word for word, the part of the note that shows this answer to be right."""

    text: Note = dspy.InputField(desc="Note")
    answer: str = dspy.InputField()
    quote: Annotated[str, Brief(160)] = dspy.OutputField(desc="a few words of the note")


def variable_signature(variable: Variable, *, reasoning: bool) -> type[dspy.Signature]:
    """The note in, the variable's value out. With `reasoning`, a chain of thought comes before the value."""
    fields: dict[str, Any] = {"text": (Note, dspy.InputField(desc="Note"))}
    if reasoning:
        fields["reasoning"] = Reasoning, dspy.OutputField(desc="what the note says on this, step by step")
    annotation = Annotated[_value_type(variable), BeforeValidator(variable.parse)]
    fields[field_name(variable)] = annotation, dspy.OutputField(desc=_shape(variable))
    meanings = variable.values if isinstance(variable, Categorical | SeveralOf) else {}
    subject = variable.name.replace("_", " ")
    instructions = [
        f"Read the clinical note and give its {subject}. {variable.description}".strip(),
        *(f"- {value}: {meaning}" for value, meaning in meanings.items() if meaning),
    ]
    return dspy.make_signature(fields, "\n".join(instructions), "ExtractVariable")


def field_name(variable: Variable) -> str:
    """The variable's own name, which helps a model, unless Python or DSPy has another use for it."""
    name = re.sub(r"\W+", "_", variable.name).strip("_").lower()
    taken = name in {"text", "reasoning", "rules", "logprobs", "augmented"} or name.startswith("model_")
    taken = taken or keyword.iskeyword(name) or any(name in dir(kind) for kind in _DSPY_CLASSES)
    return name if name.isidentifier() and not taken else "value"


_DSPY_CLASSES = dspy.Signature, type(dspy.Signature), dspy.Prediction


def _value_type(variable: Variable) -> Any:
    match variable:
        case Categorical():
            return Literal[tuple(variable.values)]
        case SeveralOf():
            one: Any = Literal[tuple(variable.values)]
            return Annotated[list[one], Field(max_length=len(variable.values))]
        case Number():
            kind = int if isinstance(variable, Integer) else float
            least = -_HUGE if variable.min is None and kind is int else variable.min
            most = _HUGE if variable.max is None and kind is int else variable.max
            number: Any = Annotated[kind, Field(ge=least, le=most)]
            return number if variable.required else number | None
        case Date():
            return date if variable.required else date | None
    raise TypeError(f"Unknown kind of variable: {type(variable).__name__}")


def _shape(variable: Variable) -> str:
    parts = []
    if isinstance(variable, Number):
        parts += [f"in {variable.unit}"] * bool(variable.unit)
        parts += [f"at least {variable.min:g}"] if variable.min is not None else []
        parts += [f"at most {variable.max:g}"] if variable.max is not None else []
    if isinstance(variable, Number | Date) and not variable.required:
        parts.append("null only if the note does not say")
    return ", ".join(parts)
