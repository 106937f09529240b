"""A note's words with their places, as rules match them and as weights count them."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from ...data.text import Document, assertions_worded
from ...knowledge import HAN, plain_word, split_words
from ..clues import SHORT_NOTE, Mention, Place
from .question import Question

_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:['’][sS]\b)?")
_NEIGHBOUR = re.compile(r"[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+|\d+(?:\.\d+)?|[^\w\s.,]")
_STEM = 4
_NEIGHBOURS = 8
_NEIGHBOURHOOD = 90
_FADING = 0.8


class Words:
    """The words of one text, whatever their case, number or spelling."""

    def __init__(self, text: str) -> None:
        found = list(_WORD.finditer(text))
        self.spans = [word.span() for word in found]
        self.written = [word[0].casefold() for word in found]
        self.plain = list(map(_plain, self.written))

    def find(self, phrase: str) -> Iterator[Place]:
        """Yield each place at which the text holds `phrase`."""
        wanted = phrase_key(phrase).split()
        for place, word in enumerate(self.plain):
            if wanted and word == wanted[0] and self.plain[place : place + len(wanted)] == wanted:
                yield self.spans[place][0], self.spans[place + len(wanted) - 1][1]

    def places(self, spans: Iterable[Place]) -> set[int]:
        """Return the numbers of the words that start inside any of `spans`."""
        return {
            place
            for start, end in spans
            for place in range(bisect_left(self.spans, (start, 0)), bisect_left(self.spans, (end, 0)))
        }


@lru_cache(maxsize=256)
def words_of(text: str) -> Words:
    return Words(text)


def phrase_key(phrase: str) -> str:
    """Return a key that is the same for all spellings of a phrase."""
    return " ".join(map(_plain, _WORD.findall(phrase.casefold())))


def terms_of(question: Question) -> dict[str, str]:
    """Return the note's words and their first letters, such as "frac*", each with the word behind it.

    In a short note, all the words of one assertion, such as "prior" and "h/o", are also one term.
    """
    text, terms = question.note.text, {}
    words = words_of(text)
    unread = words.places(question.unread)
    for place, (plain, written) in enumerate(zip(words.plain, words.written, strict=True)):
        if place not in unread and not plain.isdigit():
            terms[plain] = written
            if len(plain) >= _STEM:
                terms[f"{plain[:_STEM]}*"] = written
    if question.is_listed and len(text) <= SHORT_NOTE and not unread:
        terms |= {f"any word for {assertion}": "" for assertion in sorted(assertions_worded(text))}
    return terms


def context_of(document: Document, mention: Mention, value: Any) -> dict[str, float]:
    """Return the features of a mention, named in plain words. A word of the note is in quotation marks."""
    text, start, end = document.text, mention.start, mention.end
    features = {f"marked as: {sign}": 1.0 for sign in (*sorted(mention.signs), mention.route)}
    features["scored high by the finder"] = mention.score / 4
    features["late in the note"] = start / len(text)
    features |= dict.fromkeys(map(str, mention.assertions), 0.5)
    if kind := document.sentence_at(start).section.kind:
        features[f"in a section of the kind {kind}"] = 0.5
    if isinstance(value, int | float):
        features[f"about {math.exp(round(2 * math.log(abs(value) + 0.5)) / 2):.2g} in size"] = 0.5
    before = _neighbours(text, max(0, start - _NEIGHBOURHOOD), start)[::-1]
    for side, words in ("after", before), ("before", _neighbours(text, end, end + _NEIGHBOURHOOD)):
        for distance, word in reversed(list(enumerate(words[:_NEIGHBOURS]))):
            features[f"{side} {word}"] = _FADING**distance
        features |= {f"just {side} {word}": 0.5 for word in words[:1]}
    return features


def _neighbours(text: str, start: int, end: int) -> list[str]:
    """Without a word that the edge of the window has cut."""
    cut = {start * text[start - 1 : start + 1].isalpha(), end * text[end - 1 : end + 1].isalpha()} - {0}
    found = (word for word in _NEIGHBOUR.finditer(text, start, end) if cut.isdisjoint(word.span()))
    return ["a number" if word[0][0].isdigit() else f'"{word[0].casefold()}"' for word in found]


@lru_cache(maxsize=2**16)
def _plain(word: str) -> str:
    return plain_word("".join(split_words(word)))
