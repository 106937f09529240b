"""Ending a text in which the model says one thing over and over, as small models do."""

import json

import llguidance

_LONGEST_TURN = 100
_FEWEST_TURNS = 3
_FEWEST_TOKENS = 48


class Loops:
    """Watches the JSON reply to one prompt."""

    def __init__(self, vocabulary: llguidance.LLTokenizer, prompt: list[int]) -> None:
        self._vocabulary, self._prompt = vocabulary, prompt

    def ended(self, tokens: list[int], matcher: llguidance.LLMatcher) -> list[int] | None:
        """The reply with its loop's text closed after one turn, and `matcher` moved to match."""
        if (place := self._second_turn(tokens)) is None:
            return None
        closing = self._vocabulary.tokenize_bytes(b'"')
        matcher.rollback(len(tokens) - place)
        if matcher.try_consume_tokens(closing):
            return tokens[:place] + closing
        matcher.consume_tokens(tokens[place:])  # it is no text, or may not end yet
        return None

    def _second_turn(self, tokens: list[int]) -> int | None:
        for turn in range(1, _LONGEST_TURN + 1):
            tail = tokens[-(length := max(_FEWEST_TURNS * turn, _FEWEST_TOKENS)) :]
            if len(tail) == length and tail[turn:] == tail[:-turn]:
                return len(tokens) - length + turn if self._is_aimless(tail) else None
        return None

    def _is_aimless(self, tail: list[int]) -> bool:
        """A list's items may be alike, and a note that is being copied may repeat itself."""
        text, prompt = self._vocabulary.decode_str(tail), self._vocabulary.decode_str(self._prompt)
        return '"' not in text and text not in json.dumps(prompt, ensure_ascii=False)
