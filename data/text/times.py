"""Reading times of day, on their own and in a note."""

import re
from dataclasses import dataclass
from datetime import time

# dateutil reads 1430 as a year, 14.30 as a day and a bare date as midnight.
_TIME = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.h]?(?P<minute>[0-5]\d)(?::[0-5]\d(?:\.\d+)?)?)?"
    r"\s?(?:(?P<half>[ap])\.?m\.?|h|hrs?|hours)?"
)
_IN_WORDS = {"noon": "12:00", "midday": "12:00", "midnight": "00:00"}
# In a note, 14.30 and 1430 are times only if the words beside them say so.
_IN_A_NOTE = re.compile(
    r"(?<![\d:./])(?:\d\d?(?:[:h]\d\d(?::\d\d)?|(?:\.\d\d)?(?=\s?[ap]\.?m\b))"
    r"|(?:(?<=\bat )|(?<=@)|(?<=@ )|(?<=: )|(?<=\btime )|(?=\d{4} ?h(?:rs?|ours)?\b))\d{4})"
    rf"(?![\d/]|[.,]\d)(?:\s?[ap]\.?m\b)?|\b(?:{'|'.join(_IN_WORDS)})\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class WrittenTime:
    """A time of day in a note."""

    start: int
    end: int
    time: time


def read_time(words: str) -> time | None:
    """Return the time of day that some words are, or None if they are not one."""
    words = words.strip().lower()
    if not (found := _TIME.fullmatch(_IN_WORDS.get(words, words))):
        return None
    hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
    if half and hour <= 12:
        return time(hour % 12 + 12 * (half == "p"), minute)
    is_on_the_clock = found["minute"] and half != "a" and (hour, minute) <= (24, 0)
    return time(hour % 24, minute) if is_on_the_clock else None


def find_times(text: str) -> list[WrittenTime]:
    """Return the times of day of a text in order."""
    readings = ((found.span(), read_time(found[0])) for found in _IN_A_NOTE.finditer(text))
    return [WrittenTime(*place, clock) for place, clock in readings if clock is not None]
