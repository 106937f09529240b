"""The terms by which a case and a finding are matched: word stems, each affirmed or denied."""

import json
import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from ..data import LEXICON, read_yaml
from .names import name_words
from .stemming import stem_of
from .wording import name_lists
from .words import HAN, word_lists

DENIED = "-"
"""Put before a term that is denied."""
NORMAL = "="
"""Put before a term that is called normal. Normal reflexes are neither absent ones nor brisk ones."""
SET_ASIDE = "?"
"""Put before a term that is only a possibility or an allergy, so that it matches only another such."""
CONCEPT = "#"
"""Put before one of the lexicon's concepts, which stands for all of its synonyms."""
USUAL_TERMS = LEXICON / "usual_terms.json"
LEAST_USUAL = 0.01
"""A term is usual if this share of the public training cases has it."""


def stems_in(text: str) -> Iterator[tuple[str, int, int]]:
    """Yield the stem of each word that carries meaning, with where the word starts and ends.

    Numbers are left out: a finding's is a threshold and a case's a measurement, so they meet by chance.
    Chinese has no spaces, so each character is a word, and so is each pair of neighbours.
    """
    for found in _tokens().finditer(text):
        if not (stem := " ".join(name_words(found[0])) if found["code"] else _term(found[0])):
            continue
        yield stem, *found.span()
        if found["next"] and _term(found["next"]):
            yield stem + found["next"], found.start(), found.end() + 1


def stems(text: str) -> list[str]:
    """Return the stems of a text's words that carry meaning."""
    return [stem for stem, *_ in stems_in(text)]


def is_affirmed(term: str) -> bool:
    """Whether a term is stated as a plain fact."""
    return not term.startswith((DENIED, NORMAL, SET_ASIDE))


@cache
def finding_words(kind: str) -> frozenset[str]:
    """Return the stems of one list in `finding_words.yaml`."""
    return frozenset(map(_stem, _lists()[kind]))


@cache
def kinds_of() -> dict[str, list[str]]:
    """Return the wider terms that each term implies, as ibuprofen does an NSAID."""
    return {_term(word): stems(kinds) for kinds, words in _lists()["kinds"].items() for word in words}


@cache
def usual_terms() -> dict[str, float]:
    """Return the terms that many cases have whatever their disease, each with its share of the cases."""
    return json.loads(USUAL_TERMS.read_text(encoding="utf-8"))


def rarity(term: str) -> float:
    """Return how much a term says about a case: 0 if every case has it, and 1 if hardly any does."""
    return math.log(usual_terms().get(term, LEAST_USUAL), LEAST_USUAL)


@cache
def _lists() -> dict[str, Any]:
    return read_yaml(LEXICON / "finding_words.yaml")


@cache
def _tokens() -> re.Pattern[str]:
    """A listed phrase is one word. So are t(9;22), "type 2", and the capital of "hepatitis A"."""
    phrases = sorted((word for line in _lists()["same"] for word in line if " " in word), reverse=True)
    return re.compile(
        rf"(?i:{'|'.join(phrase.replace(' ', '[ -]') for phrase in phrases)})s?\b"
        r"|(?P<code>(?:t|inv|del) ?\([\dXY]+(?:[;,:] ?[\dXY]+)?|"
        r"(?:[ST]|(?<=\w )A|[Tt]ype[ -](?:\d|I+V?))\b)"
        rf"|[{HAN}](?=(?P<next>[{HAN}])?)|[^\W\d_{HAN}][^\W_{HAN}]*"
    )


@lru_cache(maxsize=2**16)
def _term(word: str) -> str:
    stem = _stem(word)
    return "" if stem in _fillers() else _usual().get(stem, stem)


def _stem(word: str) -> str:
    return stem_of("".join(name_words(word)), _lists()["unstemmed"])


@cache
def _fillers() -> frozenset[str]:
    return finding_words("fillers") | frozenset(map(_stem, word_lists()["stop_words"]))


@cache
def _usual() -> dict[str, str]:
    lines = [line for line in name_lists()["wordings"] if " " not in line[0]] + _lists()["same"]
    return {_stem(word): _stem(line[0]) for line in lines for word in line}
