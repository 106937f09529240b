"""Telling which name in a sentence or a table a number or date belongs to."""

import re
from collections.abc import Sequence

from ...clues import Place
from .search import Search
from .words import starting_in, words_of

LABEL_SIGNS = {
    "follows its name": 4.0,
    "is some words after its name": 2.5,
    "precedes its name": 3.0,
    "is under its name": 4.0,
    "is in its name's sentence": 0.5,
    "has another name": -4.0,
}

_NEAR, _FAR, _AFTER = 4, 12, 3
_LONGEST_ROW = 300
_CELL = re.compile(r"[^\t|;]+")
_WORD_CELL = re.compile(r"\S+")
_ASIDE = re.compile(r"\([^()]*\)")
_NEW_CLAUSE = re.compile(r"[,;(]|\b(?:and|with)\b")


def label_signs(
    search: Search, place: Place, names: Sequence[Place], rivals: Sequence[Place], values: Sequence[Place]
) -> list[str]:
    """Return the signs of `LABEL_SIGNS` that tie the value at `place` to the variable, or to something else.

    Args:
        names: Where the note names the variable.
        rivals: Where it names other things that have such values.
        values: Where it has values of this sort. A name does not reach past one.
    """
    if _is_under(search.note.text, place, names):
        return ["is under its name"]
    ours = search.in_sentence(place, names)
    labels = sorted([*ours, *search.in_sentence(place, rivals)])
    others = [value for value in search.in_sentence(place, values) if value != place]
    loose = ["is in its name's sentence"] * bool(ours)
    sentence = search.note.text[slice(*search.sentence_round(place))]
    if "respectively" in sentence.lower() and _is_listed(place, labels, others):
        return ["is some words after its name"] if ours else []

    def words_between(start: int, end: int) -> float:
        blocked = any(start <= other[0] < end for other in others)
        # What stands in brackets, such as a normal range, does not part a name from its value.
        return float("inf") if blocked else len(words_of(_ASIDE.sub("", search.note.text[start:end])))

    before = max((label for label in labels if label[1] <= place[0]), default=None)
    after = min((label for label in labels if label[0] >= place[1]), default=None)
    gap = words_between(before[1], place[0]) if before else float("inf")
    if before and _closes_a_value(search, before, place, others):
        gap = float("inf")
    if before in ours and gap <= _NEAR:
        return ["follows its name"]
    is_next = after and words_between(place[1], after[0]) < _AFTER
    if after and is_next and not _NEW_CLAUSE.search(search.note.text, place[1], after[0]) and gap > 1:
        return ["precedes its name"] if after in ours else ["has another name"]
    if before in ours and gap <= _FAR:
        return ["is some words after its name"]
    return ["has another name"] if gap <= _NEAR else loose


def _closes_a_value(search: Search, label: Place, place: Place, others: Sequence[Place]) -> bool:
    """Whether a name belongs to the value before it: "155 cm in height and 70 kg"."""
    text = search.note.text
    return bool(_NEW_CLAUSE.match(text[label[1] : place[0]].lstrip())) and any(
        end <= label[0] and re.fullmatch(r"\s*(?:in|of)?\s*", text[end : label[0]]) for _, end in others
    )


def _is_listed(place: Place, labels: Sequence[Place], others: Sequence[Place]) -> bool:
    """Whether the names come first and then the values: "height and weight were 160 cm and 57 kg"."""
    earlier = [label for label in labels if label[1] <= place[0]][-2:]
    return len(earlier) == 2 and not any(earlier[0][1] <= other[0] < earlier[1][0] for other in others)


def _is_under(text: str, place: Place, names: Sequence[Place]) -> bool:
    """Whether the value is in a table's row, in the column that one of the names heads."""
    first, last = max(place[0] - 2 * _LONGEST_ROW, 0), min(place[0] + _LONGEST_ROW, len(text))
    start = text.rfind("\n", first, place[0]) + 1
    above, end = text.rfind("\n", first, max(start - 1, 0)) + 1 or first, text.find("\n", place[0], last)
    if not start or not (names := starting_in(names, above, start)):
        return False
    for cells in (_CELL, _WORD_CELL):
        header = [cell.span() for cell in cells.finditer(text, above, start - 1)]
        row = [cell.span() for cell in cells.finditer(text, start, last if end < 0 else end)]
        is_header = not any(text[slice(*title)].strip()[:1].isdigit() for title in header)
        if len(header) == len(row) > 1 and is_header:
            return any(
                cell[0] <= place[0] < cell[1] and title[0] <= name[0] < title[1]
                for title, cell in zip(header, row, strict=True)
                for name in names
            )
    return False
