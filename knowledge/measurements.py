"""The findings that a case's measurements amount to: a pulse of 120 is tachycardia."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from ..data import LEXICON

_ADULT_LIMITS_FROM = 12
# A few words of the same clause may stand between a name and its number, but not another test's name.
_VALUE = (
    r"(?![a-z])(?!\W*(?:a1c|clearance|pressure|kinase|oximetry))(?:\s*\([^()\n]{1,12}\))?[^\d.,;，。\n]{0,22}?"
    r"(?<![a-z\d])(?P<number>\d+(?:,\d{3})*(?:\.\d+)?)(?![\d-]|\s*(?:years?|months?|weeks?|days?|hours?)\b)"
    r"(?:/\d+)?\s?(?P<unit>(?:[°%℃]|[a-zµμ]*/)[^\s,;.，。()]*)?"
)
_OTHER_FLUID = re.compile(r"urin|csf|cerebrospinal|fluid|fetal|aspirat|尿(?!酸)", re.IGNORECASE)
_FLUID_REACH = 30
_NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
_WITH_ITS_RANGE = re.compile(
    rf"(?<![\w:.,/^])(?P<value>{_NUMBER})(?: ?[×x] ?10\S*)?(?: ?[^\s\d(.,;][^\s(]*){{0,2}} ?"
    r"(?P<range>[(\[](?:N|normal|ref(?:erence)?)\b[a-z .,:=]{0,16}"
    rf"(?:(?P<least>{_NUMBER})%? ?(?:[-–]|to) ?(?P<most>{_NUMBER})"
    rf"|[<≤] ?(?P<under>{_NUMBER})|[>≥] ?(?P<over>{_NUMBER}))(?![\d:])[^()\[\]]*[)\]])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Measured:
    """A finding that the measurement at `case[start:end]` shows to be present or absent."""

    finding: str
    present: bool
    start: int
    end: int


def measured_findings(case: str, age: float | None = None) -> Iterator[Measured]:
    """Read vital signs and common blood tests. A borderline value gives nothing."""
    is_child = age is not None and age < _ADULT_LIMITS_FROM
    for pattern, limits in _measurements():
        if is_child and limits.get("adult"):
            continue
        for found in pattern.finditer(case):
            if _OTHER_FLUID.search(case, max(0, found.start() - _FLUID_REACH), found.end()):
                continue
            factor = limits.get("units", {}).get((found["unit"] or "").lower(), 1)
            value = factor * _number(found["number"])
            for finding, ranges in limits["findings"].items():
                if (present := _within(value, ranges)) or _within(value, limits.get("normal", ())):
                    yield Measured(finding, present, found.start(), found.start() + len(found[0].rstrip()))


def levels_by_range(text: str) -> Iterator[tuple[str, int, int]]:
    """Yield "low", "normal" or "high" for each value that comes with its range, and where the range is."""
    for found in _WITH_ITS_RANGE.finditer(text):
        least, most = found["least"] or found["over"] or "0", found["most"] or found["under"] or "inf"
        value = _number(found["value"])
        level = "low" if value < _number(least) else "high" if value > _number(most) else "normal"
        yield level, *found.span("range")


def _number(text: str) -> float:
    return float(text.replace(",", ""))


def _within(value: float, ranges: list[list[float]]) -> bool:
    return any(least <= value <= most for least, most in ranges)


@cache
def _measurements() -> list[tuple[re.Pattern[str], dict[str, Any]]]:
    return [
        (re.compile(rf"(?<![a-z])(?:{'|'.join(map(re.escape, each['names']))}){_VALUE}", re.IGNORECASE), each)
        for each in yaml.safe_load((LEXICON / "measurements.yaml").read_text(encoding="utf-8"))
    ]
