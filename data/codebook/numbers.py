"""Variables that are numbers: `decimal` and `integer`."""

import math
import re
from typing import Any, ClassVar

import pydantic

from ..decoding import DecimalCommaCell, quoted
from .labels import THOUSANDS, compact
from .variable import Bounded

_NUMBER = re.compile(r"[+-]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[+-]?\d+)?")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?")
_EXACT_BELOW = 2**53


class Number(Bounded, frozen=True):
    """A number, in `unit` if it has one."""

    kind: ClassVar[str] = "decimal"
    aliases: ClassVar[tuple[str, ...]] = ("number", "float")

    unit: str = ""
    min: pydantic.FiniteFloat | None = None
    max: pydantic.FiniteFloat | None = None

    def _parse(self, label: Any) -> float:
        text = compact(label).replace("−", "-").removesuffix(compact(self.unit) or "%")
        if THOUSANDS.fullmatch(text) and ("," in text or self._doubts_point(label)):
            whole, decimal = re.sub("[.,]", "", text), f"{float(text.replace(',', '.')):g}"
            if THOUSANDS.fullmatch(decimal):  # a fourth decimal shows what it is
                decimal += "0"
            raise ValueError(f"{quoted(label)} is ambiguous: write {whole} or {decimal}")
        if not THOUSANDS.fullmatch(text) and (grouped := _GROUPED.fullmatch(text)):
            text = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
        if not _NUMBER.fullmatch(text) or math.isinf(number := float(text.replace(",", "."))):
            raise ValueError(f"{quoted(label)} is not a number" + (f" in {self.unit}" if self.unit else ""))
        return number

    def _doubts_point(self, label: Any) -> bool:
        """Return whether the point in a label such as 1.200 may set off thousands."""
        return isinstance(label, DecimalCommaCell)


class Integer(Number, frozen=True):
    """A whole number."""

    kind: ClassVar[str] = "integer"
    aliases: ClassVar[tuple[str, ...]] = ("int",)

    min: int | None = None
    max: int | None = None

    def _parse(self, label: Any) -> int:
        if not (number := super()._parse(label)).is_integer():
            raise ValueError(f"{quoted(label)} is not a whole number")
        if abs(number) >= _EXACT_BELOW:
            raise ValueError(f"{quoted(label)} has too many digits for a number: use type: text")
        return int(number)

    def _doubts_point(self, label: Any) -> bool:
        return isinstance(label, str)
