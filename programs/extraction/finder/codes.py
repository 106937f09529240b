"""Mentions of values that are codes, such as T2, 2b or III, which no search for words would find."""

import re
from collections.abc import Iterator, Sequence

from ...clues import Mention, Place
from .search import Search

_LETTERED = re.compile(r"([A-Za-z]{1,2})(\d)([a-z]?\d?)")
_BARE = re.compile(r"\d{1,2}[a-d+]?|[IVX]{1,4}[A-Ca-c]?|[A-Z]")
# What a scanner reads for a digit.
_LOOKALIKES = {"0": "Oo", "1": "lI"}
_ANOTHER_CODE = r"[a-z]{0,2}[A-Z] ?(?:\d|[Xx](?![A-Za-z]{3}))[a-d]?\d?"
_CODE_BEFORE = re.compile(rf"(?<![A-Za-z])(?:{_ANOTHER_CODE}|[a-z]?[A-Z][lIO][a-d]?)(?:\(\w+\))?[,;.]? ?$")
_CODE_AFTER = re.compile(rf"(?:\(\w+\))?[,;.]? ?(?:{_ANOTHER_CODE}|[a-z]?[A-Z]O\b)")
_SIGNS = {
    "is the code": 1.0,
    "has a prefix": 4.0,
    "is beside another code": 3.0,
    "is beside the subject": 3.0,
    "is one of a series": -4.0,
    "is in the detail": -1.5,
}
_WORDS_AFTER_SUBJECT = 4


def is_code(value: str) -> bool:
    """Return whether a listed value is a letter with a digit, a small number or a Roman numeral."""
    return bool(_LETTERED.fullmatch(value) or _BARE.fullmatch(value))


def code_mentions(search: Search, value: str, values: Sequence[str]) -> list[Mention]:
    """Return where a note writes a code. pT2b is a mention of T2, unless T2b is listed too."""
    if not (parts := _LETTERED.fullmatch(value)):
        return [
            search.mention(place, ["is the code", "is beside the subject"], _SIGNS)
            for place in _bare(search, value)
        ]
    letters, digit, suffix = parts.groups()
    finer = [other[len(value) :] for other in values if other != value and other.startswith(value)]
    ending = f"(?i:{suffix})" + "".join(f"(?!(?i:{re.escape(rest)}))" for rest in finer)
    return list(_lettered(search, letters, f"[{digit}{_LOOKALIKES.get(digit, '')}]{ending}"))


def unlisted_codes(search: Search, values: Sequence[str]) -> list[Mention]:
    """Return where a note writes X for the digit of the listed codes, which says that it is not known."""
    letters = {parts[1] for value in values if (parts := _LETTERED.fullmatch(value))}
    if len(letters) != 1 or f"{min(letters)}x".lower() in map(str.lower, values):
        return []
    return list(_lettered(search, min(letters), "[Xx]"))


def _lettered(search: Search, letters: str, ending: str) -> Iterator[Mention]:
    text = search.note.text
    pattern = rf"(?P<prefix>\b[a-z]{{1,3}}|\bP)?{letters} ?(?P<digit>{ending})(?:[a-d]\d?|[A-D](?![A-Za-z]))?"
    for found in re.finditer(pattern, text):
        start, end = found.span()
        before, after = text[max(0, start - 14) : start], text[end : end + 12]
        code_before, code_after = _CODE_BEFORE.search(before), _CODE_AFTER.match(after)
        is_in_a_word = (before[-1:].isalnum() and not code_before) or (after[:1].isalnum() and not code_after)
        if is_in_a_word or not search.reads(start):
            continue
        signs = {
            "is the code": True,
            "has a prefix": bool(found["prefix"]),
            "is beside another code": any(c and letters not in c[0] for c in (code_before, code_after)),
            "is beside the subject": _follows_subject(search, start),
            "is one of a series": bool(re.match(r"-[A-Z]?\d", after)),
            "is in the detail": search.note.sentence_at(start).section.kind == "detail",
        }
        # Without company, "NO" is a word.
        if found["digit"][0].isdigit() or signs["has a prefix"] or signs["is beside another code"]:
            yield search.mention((start, end), filter(signs.get, signs), _SIGNS)


def _bare(search: Search, value: str) -> list[Place]:
    """A bare number or letter means something only just after the variable's name."""
    places = search.words.find([value.lower()])
    return [place for place in places if search.reads(place[0]) and _follows_subject(search, place[0])]


def _follows_subject(search: Search, start: int) -> bool:
    return any(
        end <= start and len(search.words.between(end, start)) < _WORDS_AFTER_SUBJECT
        for _, end in search.in_sentence((start, start), search.titled)
    )
