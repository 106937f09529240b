"""What a text says is present, as terms by which a case is matched with a disease's key points."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from ..data import LEXICON
from .lexicon import Lexicon
from .names import plain_word
from .negation import read_words
from .words import search_terms, sentences, word_lists

_STEM = 6


def finding_terms(text: str) -> list[str]:
    """The stems of its words and the concepts that they name, but for what is denied.

    Numbers are left out: a key point's is a threshold and a case's a measurement, so they meet by chance.
    """
    terms = [term for term in search_terms(text) if not term.isascii()]
    for sentence in sentences(text):
        affirmed = [word.key for word in read_words(sentence) if not word.negated]
        terms += [
            key[:_STEM] for key in affirmed if key.isascii() and key[0].isalpha() and key not in _empty()
        ]
        terms += [
            f"#{mention.concept}"
            for mention in Lexicon.default().mentions(sentence)
            if plain_word(mention.words.split()[-1]) in affirmed
        ]
    return terms


def measured_findings(case: str) -> Iterator[str]:
    """A key point says "tachycardia" where a case gives a pulse of 120."""
    for pattern, findings in _measurements():
        for found in pattern.finditer(case):
            value = float(found[1].replace(",", ""))
            yield from (name for name, ranges in findings.items() if any(a <= value <= b for a, b in ranges))


@cache
def _measurements() -> list[tuple[re.Pattern[str], dict[str, Any]]]:
    """Each name, then a few words of the same clause, then a number."""
    number = r"[^\d.,;\n]{0,16}?(?<!\w)(\d+(?:,\d{3})*(?:\.\d+)?)"
    return [
        (re.compile(rf"\b(?:{'|'.join(map(re.escape, each['names']))}){number}", re.I), each["findings"])
        for each in yaml.safe_load((LEXICON / "measurements.yaml").read_text(encoding="utf-8"))
    ]


@cache
def _empty() -> frozenset[str]:
    return frozenset(map(plain_word, word_lists()["stop_words"] | word_lists()["note_words"]))
