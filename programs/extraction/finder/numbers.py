"""Candidates for a number: every quantity of the note that could be it, in the variable's unit."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import groupby

from ....data import Integer, Number
from ....data.text import Assertion, Quantity, convert, read_unit, word_list
from ....data.text.word_lists import any_of
from ...clues import Candidate, Mention, Place, Route, is_inside
from .counts import count_candidates, is_count
from .labels import LABEL_SIGNS, label_signs
from .number_names import NumberNames
from .ranking import ranked_candidates
from .search import Search

_SIGNS = {
    **LABEL_SIGNS,
    "follows a cue": 1.5,
    "has a cue and the unit": 1.0,
    "has the unit amid its name's words": 2.5,
    "is an age": 6.0,
    "has the unit": 1.5,
    "has a telling unit": 1.5,
    "lacks the unit": -1.0,
    "is in another unit": -0.5,
    "is spelled out": -1.0,
    "is a normal range": -7.0,
    "is the wrong one of a pair": -7.0,
    "is someone else's": -3.5,
    "is earlier or hypothetical": -1.5,
    "lacks the variable's other words": -1.0,
}
_IN_UNIT = re.compile(r"\b(?:in|per) ([^.,;()]+)")
_AGE = re.compile(
    r"[\s-]*old\b|(?<=y/o)|(?<=yo)|(?<=yo[mf])|(?<=y\.o)|(?<=岁)|(?-i:(?<=[MF]))", re.IGNORECASE
)
_AGE_AND_SEX = re.compile(r"\d{1,3} ?[MF]")
_NUMERALS = "I", "II", "III", "IV", "V", "VI"
_ROMAN = re.compile(rf"(?:[\s:]+(?i:class|grade|score|stage))?[\s:]+({'|'.join(_NUMERALS)})[A-Ea-e]?\b")
_AFTER_A_NORMAL_RANGE = re.compile(r"\s*\((?:normal|ref)|(?: {2,}| *[|\t] *)\d", re.IGNORECASE)
_BOUND = re.compile(r"(?:[<>≤≥]|\b(?:(?:less|more|greater) than|at least|up to|under))\s*$", re.IGNORECASE)
_SIGNIFICANT_DIGITS = 4


def number_candidates(variable: Number, search: Search) -> list[Candidate]:
    """Return each legal value that the note states, or that follows from it by a conversion or a sum."""
    reader = _Reader(variable, search, NumberNames(search))
    if is_count(search.wording):
        return count_candidates(search, list(reader.mentions()))
    return ranked_candidates(search, list(reader.mentions()))


@dataclass(frozen=True)
class _Reader:
    variable: Number
    search: Search
    names: NumberNames

    def mentions(self) -> Iterator[tuple[float, Mention]]:
        for _, members in groupby(self._quantities(), key=lambda quantity: quantity.group):
            group = list(members)
            for quantity in group:
                if (value := self._value(quantity.number, quantity.unit)) is not None:
                    route = self._route(quantity, value)
                    signs = self._signs(quantity, group)
                    yield value, self.search.mention((quantity.start, quantity.end), signs, _SIGNS, route)
            total = self._value(sum(quantity.number for quantity in group), group[0].unit)
            if group[0].joint == "sum" and total is not None:
                signs = self._label_signs(group[0].group)
                yield total, self.search.mention(group[0].group, signs, _SIGNS, "summed")

    def _quantities(self) -> Iterator[Quantity]:
        """The note's, and those that are numbers only to this variable: "67M" as an age, and "class III"."""
        note = self.search.note
        for quantity in note.quantities:
            is_age = self._is_age and _AGE_AND_SEX.fullmatch(note.text, quantity.start, quantity.end)
            yield replace(quantity, unit="year") if is_age else quantity
        for _, end in self.names.own if isinstance(self.variable, Integer) and not self._unit else ():
            if numeral := _ROMAN.match(note.text, end):
                yield Quantity(*numeral.span(1), _NUMERALS.index(numeral[1]) + 1.0, group=numeral.span(1))

    @cached_property
    def _is_age(self) -> bool:
        return self.search.wording.is_plain_measurement and "age" in self.names.spellings

    @cached_property
    def _unit(self) -> str:
        """The variable's unit, or else the one in its description or name: "in years", "ebl_ml"."""
        wording = self.search.wording
        described = [re.sub("^in ", "", found[0]) for found in _IN_UNIT.finditer(wording.question)]
        named = [word for word in wording.title.split()[1:][-1:] if len(word) > 1]  # not the D of vitamin_d
        assumed = (
            [wording.measurement.assumed] if wording.measurement and wording.is_plain_measurement else []
        )
        stated = [self.variable.unit] if self.variable.unit else [*described, *named, *assumed]
        return next(filter(None, map(read_unit, stated)), "")

    def _value(self, number: float, unit: str) -> float | None:
        """The legal value that a quantity stands for, if there is one."""
        if unit and self._unit and unit != self._unit:
            known = self.search.wording.measurement
            substance = {"molar_mass": known.mass, "valence": known.valence} if known else {}
            if (converted := convert(number, unit, self._unit, **substance)) is None:
                return None
            number = round(
                converted,
                max(_SIGNIFICANT_DIGITS - len(str(int(abs(converted)))), 0) if converted >= 1 else 6,
            )
        if unit and self._unit and isinstance(self.variable, Integer):
            # Someone of 18 months is 1, and not 2.
            number = math.floor(number) if self._unit == "year" else round(number)
        try:
            value = self.variable.parse(number)
        except ValueError:
            return None
        return value if isinstance(value, int | float) else None

    def _route(self, quantity: Quantity, value: float) -> Route:
        """A bound such as "less than 50" does not state the value."""
        if value != quantity.number:
            return "converted"
        is_bound = _BOUND.search(self.search.note.text[max(0, quantity.start - 16) : quantity.start])
        return "worked out" if is_bound else "stated"

    def _signs(self, quantity: Quantity, group: list[Quantity]) -> list[str]:
        wording, note = self.search.wording, self.search.note
        signs = self._label_signs(quantity.group)
        assertions = note.assertions(*quantity.group)
        earlier = self.search.in_sentence(quantity.group, self.names.earlier)
        has_unit, is_labelled = bool(quantity.unit and self._unit), any(abs(_SIGNS[s]) > 2 for s in signs)
        is_amid_name = not is_labelled and is_inside(quantity.start, self.names.apart)
        flags = {
            "has the unit amid its name's words": has_unit and is_amid_name,
            "is an age": self._is_age and bool(quantity.unit and _AGE.match(note.text, quantity.end)),
            "has the unit": has_unit,
            "has a cue and the unit": has_unit and "follows a cue" in signs,
            "has a telling unit": self._is_telling(quantity),
            "lacks the unit": bool(self._unit and not quantity.unit),
            "is in another unit": has_unit and quantity.unit != self._unit,
            "is spelled out": quantity.spelled,
            "is a normal range": quantity.group in self._normal_ranges,
            "is the wrong one of a pair": not self._is_wanted_part(quantity, group),
            "is someone else's": Assertion.RELATIVE in assertions & wording.cancelling,
            "is earlier or hypothetical": Assertion.HYPOTHETICAL in assertions
            or any(abs(start - quantity.start) < 40 for start, _ in earlier),
            "lacks the variable's other words": bool(wording.measurement and not wording.is_plain_measurement)
            and not self.search.in_sentence(quantity.group, self.names.in_full),
        }
        return [*signs, *filter(flags.get, flags)]

    def _label_signs(self, place: Place) -> list[str]:
        signs = label_signs(self.search, place, self.names.own, self.names.rivals, self._values)
        cued = not signs and label_signs(self.search, place, self.names.cues, self.names.rivals, self._values)
        return ["follows a cue"] if cued and _SIGNS[cued[0]] > 2.5 else signs

    def _is_telling(self, quantity: Quantity) -> bool:
        """Whether the unit and size alone tell the measurement, as 70 kg tells a weight."""
        known = self.search.wording.measurement
        if not (known and known.unit and quantity.unit and self.search.wording.is_plain_measurement):
            return False
        number = convert(quantity.number, quantity.unit, read_unit(known.unit))
        fits = number is not None and known.range[0] <= number <= known.range[1]
        return fits and (quantity.joint == "ratio" if known.pair else not quantity.joint)

    def _is_wanted_part(self, quantity: Quantity, group: list[Quantity]) -> bool:
        wording, known = self.search.wording, self.search.wording.measurement
        match quantity.joint:
            case "ratio":
                return quantity.place == (known.place if known and known.pair else self._slashed_place(group))
            case "range" | "size" if wording.preference in ("highest", "lowest") or quantity.joint == "size":
                pick = min if wording.preference == "lowest" else max
                return quantity.number == pick(each.number for each in group)
        return quantity.joint != "sum"

    def _slashed_place(self, group: list[Quantity]) -> int:
        """Which number of "21/1.9" is the variable's, under a label such as "BUN/creatinine"."""
        text, start = self.search.note.text, group[0].start
        name = max(
            (name for name in self.search.in_sentence(group[0].group, self.names.own) if name[1] <= start),
            default=None,
        )
        is_last = name and "/" in text[max(name[0] - 2, 0) : name[0]] and "/" not in text[name[1] : start]
        return len(group) - 1 if is_last else 0

    @cached_property
    def _values(self) -> list[Place]:
        quantities = self.search.note.quantities
        return sorted({q.group for q in quantities if not q.spelled} - self._normal_ranges)

    @cached_property
    def _normal_ranges(self) -> set[Place]:
        text = self.search.note.text
        return {
            quantity.group
            for quantity in self.search.note.quantities
            if _normal_range(bracketed=quantity.joint == "range").search(
                text[max(0, quantity.group[0] - 30) : quantity.group[0]]
            )
            or (quantity.joint == "range" and _AFTER_A_NORMAL_RANGE.match(text, quantity.group[1]))
        }


@cache
def _normal_range(*, bracketed: bool) -> re.Pattern[str]:
    """What comes just before a normal range. A range in brackets after a number is one too."""
    words = any_of(word_list("measurements")["reference"])
    after_a_word = rf"[(\[;,]\s*{words}(?: values?| range)?[\s:=,.]*(?:up to|of|is|[<>≤≥])?\s*$"
    return re.compile(after_a_word + r"|\d[^\d,;]{0,12}[(\[]\s*$" * bracketed, re.IGNORECASE)
