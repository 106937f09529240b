"""How a form is shown: the note cut at its evidence, and each value's key."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...data import Categorical, SeveralOf, Variable
from ...tasks.extract.form import Field


class Piece(NamedTuple):
    """Part of a note. `fields` are the places in the form of the fields that it is evidence for."""

    start: int
    text: str
    fields: list[int]


def pieces(text: str, fields: Sequence[Field]) -> Iterator[Piece]:
    """Yield all of a note, cut wherever any field's evidence begins or ends."""
    spans = [(span["start"], span["end"], place) for place, f in enumerate(fields) for span in f.evidence]
    # HTML would drop or merge these, and a selection is counted in the characters that the browser holds.
    shown = text.replace("\r\n", " \n").replace("\r", "\n").replace("\0", " ")
    for start, end in pairwise(sorted({0, len(text), *(edge for span in spans for edge in span[:2])})):
        yield Piece(start, shown[start:end], sorted({place for a, b, place in spans if a <= start < b}))


def keys_of(variable: Variable) -> dict[str, str]:
    """Return the digit that chooses each listed value at once. A digit never chooses another number.

    Where the values hold digits, as 0 to 6 and T1 to T4 do, each has its own. If two would share one, as 1
    and 10 would, none has a key, and the value is typed.
    """
    if not isinstance(variable, Categorical | SeveralOf):
        return {}
    keys = {value: digits for value in variable.values if (digits := "".join(re.findall(r"\d", value)))}
    keys = keys or variable.codes or {value: str(place) for place, value in enumerate(variable.values, 1)}
    single = all(re.fullmatch("[0-9]", key) for key in keys.values())
    return keys if single and len(set(keys.values())) == len(keys) else {}
