"""The word lists in `lists/`, and patterns made from them."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from ..yaml_files import read_yaml

_LISTS = Path(__file__).parent / "lists"


@cache
def word_list(name: str) -> Any:
    """Return the content of `lists/NAME.yaml`. Every scalar in it is text."""
    return read_yaml(_LISTS / f"{name}.yaml")


def any_of(phrases: Iterable[str]) -> str:
    """Return a pattern for the longest of `phrases` that stands as whole words, however it is spaced."""

    def pattern(phrase: str) -> str:
        opening = r"(?<![A-Za-z])" if re.match("[A-Za-z]", phrase) else ""
        closing = r"(?![A-Za-z])" if re.search("[A-Za-z]$", phrase) else ""
        # A scanned report has a full stop wherever a line ended.
        return opening + r"\.?\s+".join(map(re.escape, phrase.split())) + closing

    return f"(?:{'|'.join(map(pattern, sorted(phrases, key=len, reverse=True)))})"
