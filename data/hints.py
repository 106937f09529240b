"""Annotations by which a signature tells the prompt adapter about a field.

They live on the lowest floor because signatures and models may not import each other.
"""

from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema


@dataclass(frozen=True)
class Shared:
    """Marks an input that is the same in several steps of one record.

    The adapter puts it ahead of the step's instructions, so that the model reads it only once.

    Attributes:
        over: Do so only for a text of more characters than this, and a step without examples. Otherwise
            it is cheaper to keep the instructions first, where all records share them.
    """

    over: int | None = None

    def leads(self, text: Any, has_examples: bool) -> bool:
        """Return whether this text goes ahead of the instructions."""
        return self.over is None or (len(text or "") > self.over and not has_examples)


@dataclass(frozen=True)
class Items:
    """How many items to ask for. It steers decoding; a reply outside the bounds is still accepted."""

    least: int
    most: int

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        return {**handler(schema), "minItems": self.least, "maxItems": self.most}


@dataclass(frozen=True)
class Distinct:
    """Marks a free text that should differ in each item of a list.

    It steers the embedded model, and repeats are accepted.
    It travels as the field's title, since a strict server refuses a keyword that it does not know.
    """

    TITLE: ClassVar[str] = "Different in each item"

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        return {**handler(schema), "title": self.TITLE}


@dataclass(frozen=True)
class Brief:
    """Limits a text to between `least` and `characters` characters while it is decoded.

    A reply of another length is still accepted.
    """

    characters: int
    least: int = 1

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        return {**handler(schema), "minLength": self.least, "maxLength": self.characters}

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._end_cleanly, handler(source))

    def _end_cleanly(self, text: str) -> str:
        """Take a text that the limit stopped in mid-word back to its last sentence or word."""
        if len(text) != self.characters or text.endswith((".", "。", "…")):
            return text.strip()
        sentences, full_stop, _ = text.rpartition(". ")
        return sentences + "." if full_stop else text.rsplit(" ", 1)[0].rstrip(",;: ") + "…"
