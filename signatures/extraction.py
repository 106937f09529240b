"""What the steps of extraction are given and return. A variable's signature comes from the codebook."""

import keyword
import re
from collections.abc import Sequence
from datetime import date
from typing import Annotated, Any, Literal

import dspy
from pydantic import BaseModel, BeforeValidator, Field, WithJsonSchema, model_validator

from ..data import (
    Brief,
    Categorical,
    Date,
    Distinct,
    Integer,
    Items,
    Number,
    SeveralOf,
    Shared,
    Text,
    Value,
    Variable,
    YesNo,
)
from .reflection import Reasoning

# Past this length, reading the note once for all variables saves more than sharing each one's instructions.
Note = Annotated[str, Shared(over=1000)]
State = Literal["stated", "inferred", "not stated", "not applicable", "failed"]

NOT_STATED = "not stated"
"""What a model writes, and a table of scores shows, for a category that the note does not state."""

# Without a bound, a weak model can write digits until its reply is cut off.
_HUGE = 10**15
_JSON_TYPES = {str: "string", int: "number", float: "number", type(None): "null"}
_RESERVED = {
    *("text", "reasoning", "quote", "counts", "rules"),
    *("signature", "config", "demos", "logprobs", "augmented"),
    *(name for kind in (dspy.Signature, type(dspy.Signature), dspy.Prediction) for name in dir(kind)),
}


class Span(BaseModel, frozen=True):
    """Evidence: `text` is `note[start:end]`."""

    start: int
    end: int
    text: str


class Finding(BaseModel):
    """One variable's value in one note. Its fields can be read as keys too, as in `results.jsonl`.

    Attributes:
        confidence: The probability of the value. None when no model gave one.
        evidence: The passages that show a `stated` value, or that an `inferred` one rests on.
        state: Whether the note states the value, or why there is none.
        error: Why a `failed` variable has no value.
        decided_by: What gave the answer, such as the `model`, or the `finder` where there was nothing to ask.
    """

    value: Value
    confidence: float | None = None
    evidence: list[Span] = []
    state: State = "not stated"
    error: str | None = None
    decided_by: str = "model"

    @model_validator(mode="after")
    def _fill_in_state(self) -> "Finding":
        if "state" not in self.model_fields_set and self.value is not None:
            self.state = "stated" if self.evidence else "inferred"
        return self

    def __getitem__(self, key: str) -> Any:
        return self.model_dump()[key]


class Counted(BaseModel, frozen=True):
    """One term of a count: a specimen, an event or a group, and how many it adds."""

    quote: Annotated[str, Brief(160)]
    count: Annotated[int, Field(ge=0, le=_HUGE)]


class WriteCues(dspy.Signature):
    """A registry asks the question below of clinical notes. Give other words, abbreviations and short \
phrases that doctors write in a note where they answer it."""

    question: str = dspy.InputField()
    cues: Annotated[list[Annotated[str, Brief(24), Distinct()]], Items(2, 5)] = dspy.OutputField()


# Without these, a small model repeats the question.
CUE_EXAMPLES = (
    {
        "question": "smoker: Whether the patient smokes.",
        "cues": ["tobacco", "cigarettes", "pack-years", "vaping"],
    },
    {"question": "pef: The peak expiratory flow.", "cues": ["PEF", "PEFR", "peak flow"]},
)


def variable_signature(variable: Variable, *, reasoning: bool) -> type[dspy.Signature]:
    """Return the signature that reads a variable. With `reasoning`, a chain of thought precedes the value."""
    fields: dict[str, Any] = {"text": (Note, dspy.InputField(desc="Note"))}
    if reasoning:
        fields["reasoning"] = Reasoning, dspy.OutputField(desc="what the note says on this, step by step")
    annotation = Annotated[_value_type(variable), BeforeValidator(variable.parse)]
    fields[field_name(variable)] = annotation, dspy.OutputField(desc=_shape(variable))
    return dspy.make_signature(fields, variable_instructions(variable), "ExtractVariable")


def variable_instructions(variable: Variable) -> str:
    """Return the codebook's words on a variable, as a model is given them."""
    meanings = variable.values if isinstance(variable, Categorical | SeveralOf) else {}
    subject = variable.name.replace("_", " ")
    lines = [f"- {value}: {meaning}" for value, meaning in meanings.items() if meaning]
    return "\n".join(
        [f"Read the clinical note and give its {subject}. {variable.description}".strip(), *lines]
    )


def choosing_among(signature: Any, variable: Variable, values: Sequence[Value]) -> type[dspy.Signature]:
    """Return a variable's signature with only these values, or items of a list, to choose from."""
    name = field_name(variable)
    kind = _list_of(values) if isinstance(variable, SeveralOf) else _one_of(values)
    field = dspy.OutputField(desc=_shape(variable, bounds=False))
    return signature.delete(name).append(name, field, Annotated[kind, BeforeValidator(variable.parse)])


def quoting(signature: Any) -> type[dspy.Signature]:
    """Return a variable's signature with the words that give the answer before the answer."""
    field = dspy.OutputField(desc="the few words of the note that give the answer, copied exactly, if any do")
    return signature.insert(
        len(signature.output_fields) - 1, "quote", field, Annotated[str, Brief(200, least=0)]
    )


def counting(signature: Any) -> type[dspy.Signature]:
    """Return a count's signature with its terms before the answer, for code to add up."""
    field = dspy.OutputField(desc="each specimen or event that adds to it, once, with the note's exact words")
    terms = Annotated[
        list[Counted], Items(0, 40), BeforeValidator(lambda reply: reply if isinstance(reply, list) else [])
    ]
    return signature.insert(len(signature.output_fields) - 1, "counts", field, terms)


def as_reply(variable: Variable, value: Value) -> Value:
    """Return a value as a model is to write it."""
    if value is not None or not isinstance(variable, Categorical | SeveralOf):
        return value
    if isinstance(variable, YesNo):
        return min(variable.values, key=variable.rank)
    return [] if isinstance(variable, SeveralOf) else NOT_STATED


def field_name(variable: Variable) -> str:
    """Return the variable's own name, which helps a model, unless Python or DSPy has another use for it."""
    name = re.sub(r"\W+", "_", variable.name).strip("_").lower()
    taken = name in _RESERVED or name.startswith("model_") or keyword.iskeyword(name)
    return name if name.isidentifier() and not taken else "value"


def _value_type(variable: Variable) -> Any:
    match variable:
        case YesNo():
            return Literal[tuple(variable.values)]
        case Categorical():
            if variable.required or variable.not_stated:
                return Literal[tuple(variable.values)]
            # A small model that means to write a value often begins with the n of null.
            listed: Any = Literal[(*variable.values, NOT_STATED)]
            return Annotated[listed, BeforeValidator(lambda value: value or NOT_STATED)]
        case SeveralOf():
            return _list_of(list(variable.values))
        case Number():
            kind = int if isinstance(variable, Integer) else float
            least = -_HUGE if variable.min is None and kind is int else variable.min
            most = _HUGE if variable.max is None and kind is int else variable.max
            stated: Any = Annotated[kind, Field(ge=least, le=most)]
        case Date():
            stated = date
        case _:
            stated = Annotated[str, Brief(300)] if isinstance(variable, Text) else str
    return stated if variable.required else stated | None


def _one_of(values: Sequence[Value]) -> Any:
    """A closed set that may hold null. A strict server wants its types named, which `Literal` leaves out."""
    listed = [int(value) if isinstance(value, float) and value.is_integer() else value for value in values]
    types = sorted({_JSON_TYPES[type(value)] for value in listed})
    schema = {"type": types if len(types) > 1 else types[0], "enum": listed}
    return Annotated[str | int | float | None, WithJsonSchema(schema)]


def _list_of(items: Sequence[Value]) -> Any:
    item: Any = Annotated[str, WithJsonSchema({"type": "string", "enum": list(items)})]
    return Annotated[list[item], Items(0, len(items))]


def _shape(variable: Variable, *, bounds: bool = True) -> str:
    parts = [variable.reply_hint] if variable.reply_hint else []
    if isinstance(variable, Number):
        parts += [f"in {variable.unit}"] * bool(variable.unit)
        parts += [f"at least {variable.min:g}"] if bounds and variable.min is not None else []
        parts += [f"at most {variable.max:g}"] if bounds and variable.max is not None else []
    if isinstance(variable, Date) and variable.date_order and bounds:
        parts.append(
            f"the note writes dates with the {'day' if variable.date_order == 'dmy' else 'month'} first"
        )
    if not (variable.required or isinstance(variable, Categorical | SeveralOf)):
        parts.append("null only if the note does not say")
    return ", ".join(parts)
