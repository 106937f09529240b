"""What every type of variable has in common.

A new type subclasses the nearest one, such as `Number` or `Text`, and joins `codebook.TYPES`. It is then
asked for, found in a note and checked as that one is.
"""

from abc import abstractmethod
from typing import Any, ClassVar, Literal, Self

import pydantic

from ..decoding import as_text, quoted
from .conditions import When
from .labels import means_nothing

Value = str | int | float | list[str] | None
"""A legal value. A date or a time is its ISO text, and None means that the note does not say."""

RollUp = Literal["vote", "first", "last", "highest", "lowest", "all"]


class WorkedExample(pydantic.BaseModel, frozen=True, extra="forbid", str_strip_whitespace=True):
    """A passage and its value, which a codebook gives to show the model what is meant."""

    text: str
    reasoning: str = ""
    value: Any


class RedcapField(pydantic.BaseModel, frozen=True, extra="forbid"):
    """What an import into REDCap needs: the project's first field, and this field's text validation."""

    record_id: str = "record_id"
    validation: str = ""


class Variable(pydantic.BaseModel, frozen=True, extra="forbid", str_strip_whitespace=True):
    """One question that a registry asks of every note.

    Attributes:
        kind: The name of the type in a codebook.
        aliases: Other names for the type.
        reply_hint: Tells a model how to write a value.
        roll_up: How the values of one patient's notes become the patient's.
        required: The variable always gets a value, even where the note does not state one.
        cues: Words or phrases that help to find the passage that answers the question.
        when: The variable applies only if one of these alternatives holds. Without any, it always applies.
        redcap: How REDCap stores it, if it came from a data dictionary.
    """

    kind: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    reply_hint: ClassVar[str] = ""

    name: str
    description: str = ""
    examples: tuple[WorkedExample, ...] = ()
    roll_up: RollUp = "vote"
    required: bool = False
    cues: tuple[str, ...] = ()
    when: When = ()
    redcap: RedcapField | None = None

    def parse(self, label: Any) -> Value:
        """Return the legal value that a person or a model means by `label`, or raise `ValueError`."""
        return self._no_value(label) if means_nothing(label) else self._parse(label)

    @abstractmethod
    def _parse(self, label: Any) -> Value:
        """Read a label that claims to be a value."""

    def _no_value(self, label: Any) -> None:
        if self.required:
            raise ValueError(f"{quoted(label)} gives no value, and the variable is required")

    def is_silent(self, value: Value) -> bool:
        """Return whether a legal value means that the note does not say."""
        return value is None

    def rank(self, value: Value) -> Any:
        """Return a key that sorts stated values from lowest to highest."""
        return value

    @property
    def depends_on(self) -> tuple[str, ...]:
        """The names of the variables that `when` tests."""
        return tuple(dict.fromkeys(name for alternative in self.when for name in alternative))

    @pydantic.field_validator("cues", mode="before")
    @classmethod
    def _split_cues(cls, cues: Any) -> Any:
        return [cue for cue in cues.split(",") if cue.strip()] if isinstance(cues, str) else cues

    @pydantic.model_validator(mode="after")
    def _check_examples_and_roll_up(self) -> Self:
        for example in self.examples:
            self.parse(example.value)
        if (self.roll_up == "all") != (type(self).model_fields["roll_up"].default == "all"):
            raise ValueError("roll_up is 'all' for type: multiple, and for no other type")
        return self


class Bounded(Variable, frozen=True):
    """A variable whose values may be held between a `min` and a `max`."""

    min: Any = None
    max: Any = None

    @pydantic.model_validator(mode="after")
    def _check_range(self) -> Self:
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("min is above max")
        return self

    def parse(self, label: Any) -> Any:
        if (value := super().parse(label)) is None:
            return None
        if self.min is not None and value < self.min:
            raise ValueError(f"{quoted(label)} is below the minimum, {as_text(self.min)}")
        if self.max is not None and value > self.max:
            raise ValueError(f"{quoted(label)} is above the maximum, {as_text(self.max)}")
        return value
