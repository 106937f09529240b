"""The `time` type of variable."""

import re
import unicodedata
from typing import Any, ClassVar

import pydantic

from ..decoding import as_text, quoted
from .variable import Bounded

# dateutil reads 1430 as a year, 14.30 as a day and a bare date as midnight.
_TIME = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.h]?(?P<minute>[0-5]\d)(?::[0-5]\d(?:\.\d+)?)?)?"
    r" ?(?:(?P<half>[ap])\.?m\.?|h|hrs?|hours)?"
)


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
    text = unicodedata.normalize("NFKC", as_text(label)).strip().lower()
    if found := _TIME.fullmatch({"noon": "12:00", "midnight": "00:00"}.get(text, text)):
        hour, minute, half = int(found["hour"]), found["minute"], found["half"]
        if half and 1 <= hour <= 12:
            return f"{hour % 12 + (12 if half == 'p' else 0):02}:{minute or '00'}"
        if minute and not half and (hour < 24 or (hour, minute) == (24, "00")):
            return f"{hour % 24:02}:{minute}"
    raise ValueError(f"{quoted(label)} is not a time of day, such as 14:30")
