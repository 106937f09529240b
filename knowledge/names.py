"""Reducing the ways of writing one clinical term to one form."""

import re
import unicodedata
from functools import lru_cache

from .words import WORD, word_lists

_POSSESSIVE = re.compile(r"['’]s\b", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6", "vii": "7", "viii": "8", "ix": "9"}


def split_words(text: str) -> list[str]:
    """Return the words as written, without accents or possessives. Each Chinese character is a word."""
    if not text.isascii():
        text = "".join(
            char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char)
        )
    return WORD.findall(_POSSESSIVE.sub("", text))


@lru_cache(maxsize=2**17)
def plain_word(word: str) -> str:
    """Return a word in lower case, American spelling, the singular and Arabic numerals."""
    word = word.casefold()
    for british, american in word_lists()["spellings"].items():
        word = word.replace(british, american)
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    return _ROMAN.get(word, word)


def name_words(name: str) -> list[str]:
    """Return a name's words, each as a `plain_word`, with run-together ones set apart."""
    return list(map(plain_word, split_words(_RUN_TOGETHER.sub(" ", name))))


@lru_cache(maxsize=2**14)
def name_key(name: str) -> str:
    """Return a key that is equal for names that differ only in spelling, spacing or punctuation."""
    return "".join(name_words(name))


def is_abbreviation(word: str) -> bool:
    """Whether a word counts only in its own case: ALL is a leukaemia and "all" is not."""
    return word.isascii() and len(word) <= 6 and sum(map(str.isupper, word)) * 2 >= len(word)
