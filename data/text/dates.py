"""Finding the dates in a note."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

Order = Literal["dmy", "mdy"]

_MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_DAY, _YEAR = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?", r"(?:19|20)\d\d"
_IN_FIGURES = re.compile(
    rf"(?<![\d/.])(?P<first>\d\d?)(?P<mark>[/.-])(?P<second>\d\d?)(?P=mark)(?P<year>{_YEAR}|\d\d)(?![\d/]|\.\d)"
)
_WITHOUT_YEAR = re.compile(r"(?<=\bon )(?P<first>\d\d?)/(?P<second>\d\d?)(?![\d/])(?P<year>)", re.IGNORECASE)
_UNAMBIGUOUS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?<!\d)(?P<year>{_YEAR})[-/.年](?P<month>\d\d?)[-/.月](?P<day>\d\d?)(?!\d)日?",
        rf"(?<![\w.]){_DAY}(?:\s+of)?[\s./-]{{0,2}}(?P<month>{_MONTH})"
        rf"(?:\.?,?\s*(?=\d{{4}})|[/-])(?P<year>{_YEAR}|\d\d)(?!\d)",
        rf"\b(?P<month>{_MONTH})\.?[\s-]+{_DAY}(?:,\s*|[\s-]+)(?P<year>{_YEAR})(?!\d)",
        # Without a year, only its capital tells the month May from the verb.
        rf"(?<![\w.]){_DAY}(?:\s+of)?\s+(?=(?-i:[A-Z]))(?P<month>{_MONTH})(?P<year>)",
        rf"\b(?=(?-i:[A-Z]))(?P<month>{_MONTH})\.?\s+{_DAY}(?!\w)(?P<year>)",
    )
]
_RELATIVE = re.compile(
    r"\b(?:(?P<today>today|tonight|this (?:morning|afternoon|evening))|(?P<tomorrow>tomorrow)"
    r"|(?P<before>day before )?(?P<yesterday>yesterday|last night)|(?P<days>\d{1,3}) days? ago)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class WrittenDate:
    """A date in a note.

    Attributes:
        readings: The day that it means. There are two if nothing says whether its day or month is first.
        anchored: Whether it was worked out from the note's own date.
    """

    start: int
    end: int
    readings: tuple[date, ...]
    anchored: bool = False


def find_dates(text: str, order: Order | None = None, written: date | None = None) -> list[WrittenDate]:
    """Return the whole, possible dates of a text in order. A bare year or month is not one.

    Args:
        order: How to read 03/04/2024. Without it, the text's other dates may show their order.
        written: The text's own date. Without it, "yesterday" and "3 May" are not whole dates.
    """
    figures = [*_IN_FIGURES.finditer(text), *_WITHOUT_YEAR.finditer(text)]
    orders: list[Order] = [order] if order else _possible_orders(figures)
    found = [_written(match, [_parts(match, order) for order in orders], written) for match in figures] + [
        _written(match, [(_month(match["month"]), int(match["day"]))], written)
        for match in _unambiguous(text)
    ]
    found += _relative(text, written) if written else []
    return sorted((each for each in found if each.readings), key=lambda each: each.start)


def date_spans(text: str) -> list[tuple[int, int]]:
    """Return where a text has a date, whose figures are no quantities."""
    figures = (m for m in _IN_FIGURES.finditer(text) if _could_be_a_date(m))
    return [match.span() for match in (*figures, *_unambiguous(text))]


def _unambiguous(text: str) -> Iterator[re.Match[str]]:
    """The fuller forms come first, and hide the shorter ones inside them."""
    taken: set[int] = set()
    for match in (match for pattern in _UNAMBIGUOUS for match in pattern.finditer(text)):
        if taken.isdisjoint(range(*match.span())):
            taken.update(range(*match.span()))
            yield match


def _possible_orders(figures: list[re.Match[str]]) -> list[Order]:
    """One order, if the dates that can be read in only one way agree on it."""
    both: list[Order] = ["dmy", "mdy"]
    fitting: list[Order] = [
        order for order in both if all(_parts(m, order)[0] <= 12 for m in figures if _could_be_a_date(m))
    ]
    return fitting or both


def _could_be_a_date(figures: re.Match[str]) -> bool:
    smaller, larger = sorted(_parts(figures, "mdy"))
    return 1 <= smaller <= 12 and larger <= 31


def _parts(figures: re.Match[str], order: Order) -> tuple[int, int]:
    """The month and the day."""
    first, second = int(figures["first"]), int(figures["second"])
    return (first, second) if order == "mdy" else (second, first)


def _month(written: str) -> int:
    return int(written) if written.isdigit() else _MONTHS.index(written[:3].lower()) + 1


def _written(match: re.Match[str], parts: list[tuple[int, int]], written: date | None) -> WrittenDate:
    readings = (_day(match["year"], month, day, written) for month, day in parts)
    return WrittenDate(
        *match.span(), tuple(dict.fromkeys(filter(None, readings))), anchored=not match["year"]
    )


def _day(year: str, month: int, day: int, written: date | None) -> date | None:
    """A two-digit year is at most a year ahead of the note. A missing one is the nearest to it."""
    if len(year) == 4:
        years = [int(year)]
    elif year:
        latest = (written or date.today()).year + 1
        years = [latest - (latest - int(year)) % 100]
    else:
        years = range(written.year - 1, written.year + 2) if written else []
    days = []
    for each in years:
        with suppress(ValueError):
            days.append(date(each, month, day))
    return min(days, key=lambda each: abs(each - (written or each)), default=None)


def _relative(text: str, written: date) -> Iterator[WrittenDate]:
    for found in _RELATIVE.finditer(text):
        back = (
            int(found["days"] or 0)
            + bool(found["yesterday"])
            + bool(found["before"])
            - bool(found["tomorrow"])
        )
        yield WrittenDate(*found.span(), (written - timedelta(back),), anchored=True)
