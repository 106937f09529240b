"""Cutting a word to the stem that its other endings share."""

import threading
from collections.abc import Container

import Stemmer

_stemmer, _stemming = Stemmer.Stemmer("english"), threading.Lock()


def stem_of(word: str, unstemmed: Container[str]) -> str:
    """Return the stem of a `plain_word`.

    The stemmer would take pancreatitis for "pancreatic", and "position" for "positive". So a word that ends
    in "itis", or is in `unstemmed`, stays whole. Its full stop keeps it from any stem of the same spelling.
    """
    if word.endswith("itis") or word in unstemmed:
        return f"{word}."
    with _stemming:  # the stemmer keeps its word between calls
        return _stemmer.stemWord(word)
