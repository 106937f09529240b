"""Reading units as notes write them, and converting between them with Pint."""

import re
import threading
from functools import cache, lru_cache
from typing import Any

from .word_lists import word_list

_POWER = r"(?:[x×*]\s*)?10\s?(?:\^|\*\*?|[eE])?(?P<power>1[02]|[3-9]|¹²|[³⁶⁹])(?=\s*(?:/|per\b|cells))\s*"
_SUPERSCRIPTS = str.maketrans("¹²³⁶⁹", "12369")
_PER = r"\s*(?:/|\b(?:per|an?)\b)\s*"
# Pint's registry is built on first use, and its parser's caches are not safe between threads.
_lock = threading.Lock()


def unit_at(text: str, position: int) -> tuple[str, int]:
    """Return the unit written at `position` as an expression for Pint, and where it ends.

    Where there is none, the expression is empty and the end is `position`.
    """
    found = _unit_pattern().match(text, position)
    if not found or not (found["top"] or found["bottom"]):
        return "", position
    power = f"1e{found['power'].translate(_SUPERSCRIPTS)} * " if found["power"] else ""
    parts = [found["top"] or "", *(part[1] for part in _divisor_pattern().finditer(found["bottom"]))]
    names = [_spellings()[_spelling(part)] if part else "1" for part in parts]
    return power + " / ".join(f"({name})" if " " in name else name for name in names), found.end()


@lru_cache(maxsize=1024)
def read_unit(words: str) -> str:
    """Return Pint's expression for a codebook's unit, or nothing if it is not a known unit."""
    unit, end = unit_at(words := words.strip(), 0)
    return unit if end == len(words) else ""


def convert(
    number: float, unit: str, to: str, *, molar_mass: float | None = None, valence: int | None = None
) -> float | None:
    """Return `number` in the unit `to`, or None if the two units measure different things.

    Args:
        molar_mass: The substance's grams a mole, which allows for converting between mass and moles.
        valence: Its charge, which allows for converting between equivalents and moles.
    """
    if unit == to:
        return number
    if (line := _conversion(unit, to, molar_mass, valence)) is None:
        return None
    return line[0] * number + line[1]


@lru_cache(maxsize=4096)
def _conversion(unit: str, to: str, mass: float | None, valence: int | None) -> tuple[float, float] | None:
    """The factor and the offset. Only temperatures have an offset."""
    import pint  # slow to import, and most numbers are in the unit that is asked for

    with _lock:
        units = _registry()
        try:
            if {unit, to} <= {"degC", "degF"}:
                zero, one = (units.Quantity(degrees, unit).m_as(to) for degrees in (0, 1))
                return one - zero, zero
            ratio = units.Quantity(units(unit)) / units.Quantity(units(to))
        except pint.PintError:
            return None
        per_mole = [units("g / mol") * mass] if mass else []
        per_mole += [units("equivalent / mol") * valence] if valence else []
        bridges = [1, *per_mole]
        for bridged in (ratio * over / under for over in bridges for under in bridges):
            if bridged.dimensionless:
                return float(bridged.m_as("")), 0.0
    return None


@cache
def _registry() -> Any:
    import pint

    registry = pint.UnitRegistry()
    for definition in word_list("units")["definitions"]:
        registry.define(definition)
    return registry


def _spelling(written: str) -> str:
    return re.sub(r"[\s-]+", " ", written.lower().replace("μ", "µ"))


@cache
def _spellings() -> dict[str, str]:
    return {
        spelling: name for name, spellings in word_list("units")["units"].items() for spelling in spellings
    }


@cache
def _any_unit() -> str:
    spellings = sorted(_spellings(), key=len, reverse=True)
    patterns = (r"[\s-]+".join(map(re.escape, spelling.split())) for spelling in spellings)
    return f"(?:{'|'.join(patterns)})(?![A-Za-z0-9])"


@cache
def _divisor_pattern() -> re.Pattern[str]:
    return re.compile(rf"{_PER}({_any_unit()})", re.IGNORECASE)


@cache
def _unit_pattern() -> re.Pattern[str]:
    return re.compile(
        r"(?!\.\s+(?-i:[A-Z])[.):])"  # the C of "5. C. Bladder" marks a list's next item
        rf"\.?(?:[^\S\n]?-|\s{{0,4}})(?:{_POWER})?(?P<top>{_any_unit()})?(?P<bottom>(?:{_PER}{_any_unit()})*)",
        re.IGNORECASE,
    )
