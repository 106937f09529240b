"""Finding the numbers in a note, each with its unit and its place among its neighbours."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from typing import Literal

from .dates import date_spans
from .units import convert, unit_at
from .word_lists import any_of, word_list

Joint = Literal["", "range", "ratio", "size", "sum"]

_DIGITS = (
    r"[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?"
    r"|[1-9]\d{0,2}(?:[\u00a0\u2009\u202f]\d{3})+(?!\d)"
    # With a plain space, "104 118" is more likely two cells of a row.
    r"|(?<!\d )[1-9]\d{0,2}(?: \d{3})* \d00(?![\d.,]\d| \d|\d)"
    r"|\d{1,15}(?:[.·]\d+|,\d{1,2}(?![\d,]\d|\d)|(?<=\b0),\d+)?(?!\d)|(?<![\w.])\.\d+"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[,\s]\d{3})+(?:\.\d+)?")
_JOINTS: dict[Joint, re.Pattern[str]] = {
    "range": re.compile(r"\s?[-–—~]\s?|\.?\s+to\.?\s+"),
    "ratio": re.compile(r"\s?/\s?|\s+over\s+|\)?\.?\s+(?:out\.?\s+)?of\.?\s+(?:the\s+|a total of\s+)?", re.I),
    "size": re.compile(r"\.?\s*(?:[x×*]|by)\.?\s*", re.IGNORECASE),
    "sum": re.compile(r"\s?\+\s?"),
}
_FEET_AND_INCHES = re.compile(r"\s?['′’]\s?(\d{1,2})(?!\d)\s?(?:\"|″|”|'')?")
_FRACTIONS = {"1/2": 1 / 2, "1/3": 1 / 3, "2/3": 2 / 3, "1/4": 1 / 4, "3/4": 3 / 4}
_FRACTIONS |= {"½": 1 / 2, "⅓": 1 / 3, "⅔": 2 / 3, "¼": 1 / 4, "¾": 3 / 4, "half": 1 / 2}
_FRACTION = re.compile(
    rf"(?:[- ]and[- ](?:a[- ]|one[- ])?|[- ](?!half)|(?=[½⅓⅔¼¾]))({'|'.join(_FRACTIONS)})(?![\d/])", re.I
)
_SAID_AGAIN = re.compile(r"\s?\((\d+)\)")
_MINUS = re.compile(r"(?:[\w:=] |[:=(])[-−]")


@dataclass(frozen=True)
class Quantity:
    """A number as a note writes it.

    Attributes:
        end: After its unit, if one follows it.
        unit: An expression for Pint, which may be that of its group's last number. Empty if there is none.
        joint: How it is joined to its neighbours: "35-40" is a `range`, "120/80" and "2 of 13" are
            `ratio`s, "3 x 2" is a `size` and "3+4" is a `sum`.
        place: Its place in that group, from 0.
        group: Where the group starts and ends. A number on its own is its own group.
        spelled: Whether it is written in words.
    """

    start: int
    end: int
    number: float
    unit: str = ""
    joint: Joint = ""
    place: int = 0
    group: tuple[int, int] = (0, 0)
    spelled: bool = False


def find_quantities(text: str) -> list[Quantity]:
    """Return the text's numbers in order. Parts of dates, and of names such as SpO2, are left out."""
    quantities: list[Quantity] = []
    for quantity in _numbers(text):
        previous = quantities[-1] if quantities else None
        if previous and (whole := _compound(text, previous, quantity)):
            quantities[-1] = whole
        elif previous and (joint := _joint(text, previous, quantity)):
            quantities[-1] = replace(previous, joint=joint)
            quantities.append(replace(quantity, joint=joint, place=previous.place + 1, group=previous.group))
        else:
            quantities.append(quantity)
    groups = [list(group) for _, group in groupby(quantities, key=lambda quantity: quantity.group)]
    return [
        replace(quantity, unit=quantity.unit or group[-1].unit, group=(group[0].start, group[-1].end))
        for group in groups
        for quantity in group
    ]


def _numbers(text: str) -> Iterator[Quantity]:
    dates = {offset for start, end in date_spans(text) for offset in range(start, end)}
    position = 0
    while found := _number_pattern().search(text, position):
        start, end = found.span()
        number = _from_words(found["words"]) if found["words"] else _from_digits(found[0])
        if found["words"] and (again := _SAID_AGAIN.match(text, end)) and int(again[1]) == number:
            end = again.end()
        # Only a unit tells "2 1/2 hours" from "in part 2 1/2 nodes".
        if (part := _FRACTION.match(text, end)) and number.is_integer() and unit_at(text, part.end())[0]:
            number, end = number + _FRACTIONS[part[1].lower()], part.end()
        if start >= 3 and _MINUS.search(text[start - 3 : start]) and not text[start - 3].isdigit():
            start, number = (start - 1, -number) if text[start - 1] in "-−" else (start, number)
        if inches := _FEET_AND_INCHES.match(text, end):
            number, unit, position = 12 * number + int(inches[1]), "inch", inches.end()
        else:
            unit, position = unit_at(text, end)
        if start not in dates:
            yield Quantity(
                start, position, number, unit, group=(start, position), spelled=bool(found["words"])
            )


def _compound(text: str, large: Quantity, small: Quantity) -> Quantity | None:
    """Two quantities as one: "7 lb 8 oz", "2 hours and 15 minutes"."""
    if [large.unit, small.unit] not in word_list("units")["compounds"]:
        return None
    if not re.fullmatch(r",?\s*(?:and\s+)?", text[large.end : small.start]):
        return None
    number = (convert(large.number, large.unit, small.unit) or 0) + small.number
    return replace(large, end=small.end, number=round(number, 6), unit=small.unit)


def _joint(text: str, first: Quantity, second: Quantity) -> Joint:
    between = text[first.end : second.start]
    for joint, pattern in _JOINTS.items():
        if pattern.fullmatch(between) and first.joint in ("", joint) and first.unit in ("", second.unit):
            return joint
    return ""


def _from_digits(digits: str) -> float:
    if _GROUPED.fullmatch(digits):
        return float(re.sub(r"[,\s]", "", digits))
    return float(re.sub("[,·]", ".", digits))


def _from_words(words: str) -> float:
    numbers, total = word_list("units")["numbers"], 0
    for word in re.findall("[a-z]+", words.lower()):
        total = total * 100 if word == "hundred" else total + int(numbers.get(word, 0))
    return float(total)


@cache
def _number_pattern() -> re.Pattern[str]:
    numbers = word_list("units")["numbers"]
    tens = any_of(word for word, number in numbers.items() if int(number) >= 20)
    ones = any_of(word for word, number in numbers.items() if 0 < int(number) < 10)
    small = rf"(?:{tens}(?:-\.?\s*|\s+){ones}|{any_of(numbers)})"
    words = rf"{small}(?:\s+hundred(?:\s+(?:and\s+)?{small})?)?"
    # A digit after a letter belongs to a name, but for the x of "3x2".
    return re.compile(rf"(?:(?<![A-Za-z\d#])|(?<=[\d ]x))(?:{_DIGITS})|(?P<words>{words})", re.IGNORECASE)
