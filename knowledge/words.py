"""Splitting clinical text into search terms, and cutting it short."""

import re
import unicodedata
from functools import cache
from itertools import pairwise
from typing import Any

import yaml

from ..data import LEXICON
from ..data.text import sentence_bounds

HAN = "\u3400-\u9fff"
"""The range of the Chinese characters, for use inside a regular expression's brackets."""
WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
"""A run of letters and digits, or one Chinese character."""

_SEARCH_TERM = re.compile(rf"[{HAN}]+|\d+(?:\.\d+)+|[^\W_{HAN}]+")
_HAS_HAN = re.compile(f"[{HAN}]")


@cache
def word_lists() -> dict[str, Any]:
    lists = yaml.safe_load((LEXICON / "words.yaml").read_text(encoding="utf-8"))
    return {name: frozenset(words) if isinstance(words, list) else words for name, words in lists.items()}


def search_terms(text: str) -> list[str]:
    """Return the terms that retrieval matches on.

    Negations, single letters and digits stay, because "no fever", "hepatitis B" and "type 1" need them.
    Chinese has no spaces, so it gives every character and every pair of neighbours.
    """
    text = unicodedata.normalize("NFKC", text).casefold()
    stop_words = word_lists()["stop_words"]
    words = [word for word in _SEARCH_TERM.findall(text) if word not in stop_words]
    if not _HAS_HAN.search(text):
        return words
    return [
        term
        for word in words
        for term in ([*word, *map("".join, pairwise(word))] if _HAS_HAN.match(word) else [word])
    ]


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_bounds(text)]


def excerpt(text: str, query: str, characters: int) -> str:
    """Return the sentences of `text` that share the most with `query`, in order and within a length."""
    if len(text) <= characters:
        return text
    wanted = set(search_terms(query))
    parts = sentences(text)

    def relevance(index: int) -> float:
        terms = set(search_terms(parts[index]))
        # Long words are the rare ones, so their length stands in for their weight.
        return sum(len(term) for term in terms & wanted) / (len(terms) + 5)

    ranked = sorted(range(len(parts)), key=relevance, reverse=True)
    chosen, room = [], characters
    for index in ranked:
        if len(parts[index]) <= room or not chosen:
            chosen.append(index)
            room -= len(parts[index]) + 1
    return shorten(" ".join(parts[index] for index in sorted(chosen)), characters)


def shorten(text: str, characters: int) -> str:
    """Cut at a space if there is one, which Chinese lacks, and mark the cut."""
    return text if len(text) <= characters else text[: characters - 1].rsplit(" ", 1)[0] + "…"
