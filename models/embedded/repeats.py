"""Finding where a reply names again what its schema marks as `Distinct`, which no grammar can forbid."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import llguidance

from ...data import Distinct

_MEMBER = re.compile(rb'("[^"\\]*"): "((?:[^"\\]|\\.)+)"')


class Repeats:
    """Watches the JSON replies to one schema."""

    def __init__(self, vocabulary: llguidance.LLTokenizer, schema: dict[str, Any]) -> None:
        self._vocabulary = vocabulary
        self._keys = {json.dumps(key, ensure_ascii=False).encode() for key in _distinct_keys(schema)}

    def first(self, tokens: list[int]) -> int | None:
        """The place of the token that opens a text which an earlier item has under the same key."""
        if not self._keys:
            return None
        pieces = [self._vocabulary.decode_bytes([token]) for token in tokens]
        seen: set[tuple[bytes, bytes]] = set()
        for member in _MEMBER.finditer(b"".join(pieces)):
            named = member[1], member[2].strip().lower()
            if named in seen and member[1] in self._keys:
                return bisect_right(list(accumulate(map(len, pieces))), member.start(2))
            seen.add(named)
        return None


def _distinct_keys(schema: dict[str, Any]) -> Iterator[str]:
    for item in schema.get("$defs", {}).values():
        yield from (
            k for k, field in item.get("properties", {}).items() if field.get("title") == Distinct.TITLE
        )
