"""The `time` type of variable."""

import unicodedata
from typing import Any, ClassVar

import pydantic

from ..decoding import as_text, quoted
from ..text import read_time
from .variable import Bounded


class Time(Bounded, frozen=True):
    """A time of day, as `HH:MM` on the 24-hour clock."""

    kind: ClassVar[str] = "time"
    reply_hint: ClassVar[str] = "as HH:MM"

    min: str | None = None
    max: str | None = None

    @pydantic.field_validator("min", "max", mode="before")
    @classmethod
    def _as_iso(cls, bound: Any) -> str | None:
        return bound and _parse_time(bound)

    def _parse(self, label: Any) -> str:
        return _parse_time(label)


def _parse_time(label: Any) -> str:
    if (clock := read_time(unicodedata.normalize("NFKC", as_text(label)))) is None:
        raise ValueError(f"{quoted(label)} is not a time of day, such as 14:30")
    return f"{clock:%H:%M}"
