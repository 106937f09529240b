"""Finding phrases in a note, whatever their case, spelling or ending."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from weakref import WeakKeyDictionary

from ....data.text import Document, word_list
from ....knowledge import WORD, Lexicon, plain_word, stem_of
from ....knowledge.lexicon import Mention
from ...clues import Place

_INSIDE_A_PHRASE = re.compile(r"(?:['’]s)?[\s./-]*")
_LONGEST_ABBREVIATION = 4
_indexes: WeakKeyDictionary[Document, "Words"] = WeakKeyDictionary()


def starting_in(places: Sequence[Place], start: int, end: int) -> Sequence[Place]:
    """Return those of `places`, which are in order, that start in a range of the note."""
    return places[bisect_left(places, (start,)) : bisect_left(places, (end,))]


def words_of(text: str) -> list[str]:
    """Return a text's words as written. Each Chinese character is a word."""
    return WORD.findall(text)


def stems_of(text: str) -> tuple[str, ...]:
    """Return a key for each word of a text, which its other spellings and endings share."""
    return tuple(map(_stem, words_of(text)))


@lru_cache(maxsize=2**16)
def _stem(word: str) -> str:
    return stem_of(plain_word(word), word_list("wording")["unstemmed"])


class Words:
    """An index of one note's words."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._places = [word.span() for word in WORD.finditer(text)]
        self._stems = [_stem(text[start:end]) for start, end in self._places]
        self._numbers: dict[str, list[int]] = defaultdict(list)
        for number, stem in enumerate(self._stems):
            self._numbers[stem].append(number)
        self._has_capitals = not text.islower()

    @classmethod
    def of(cls, note: Document) -> "Words":
        """Return the note's index, which all of its variables share."""
        return _indexes.get(note) or _indexes.setdefault(note, cls(note.text))

    @cached_property
    def clinical_terms(self) -> set[Mention]:
        """The diseases and findings that the lexicon knows in the note."""
        return set(Lexicon.default().mentions(self._text))

    def find(self, phrases: Iterable[str]) -> list[Place]:
        """Return where any of the phrases stands, in order. One inside a longer one is left out.

        A short phrase with a capital is an abbreviation: "Na" is not "na", and "ALL" is not "all".
        """
        places, reached = [], 0
        found = {place for phrase in set(phrases) for place in self._find(phrase)}
        for start, end in sorted(found, key=lambda place: (place[0], -place[1])):
            if end > reached:
                places.append((start, reached := end))
        return places

    def between(self, start: int, end: int) -> list[str]:
        """Return the stems of the words that start in a range of the note."""
        return self._stems[bisect_left(self._places, (start,)) : bisect_left(self._places, (end,))]

    def _find(self, phrase: str) -> Iterable[Place]:
        stems, text = stems_of(phrase), self._text
        abbreviation = len(phrase) <= _LONGEST_ABBREVIATION and phrase != phrase.lower()
        for first in self._numbers.get(stems[0], ()) if stems else ():
            places = self._places[first : first + len(stems)]
            gaps = (text[before[1] : after[0]] for before, after in pairwise(places))
            if tuple(self._stems[first : first + len(stems)]) != stems:
                continue
            start, end = places[0][0], places[-1][1]
            spellings = phrase, phrase.upper(), phrase if self._has_capitals else phrase.lower()
            if all(map(_INSIDE_A_PHRASE.fullmatch, gaps)) and (
                not abbreviation or text[start:end] in spellings
            ):
                yield start, end
