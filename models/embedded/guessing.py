"""Guessing a reply's next tokens from the text before them.

Replies quote the case and repeat their own keys, and a pass over four tokens costs little more than a pass
over one. A guess is kept only where the model then writes that very token, so it never changes a reply.
"""

_SHORTEST_MATCH = 2
_LONGEST_MATCH = 5


def guess_next(tokens: list[int]) -> list[int]:
    """What followed the latest earlier occurrence of the ending. A longer match earns a longer guess."""
    ends = [end for end in range(1, len(tokens)) if tokens[end - 1] == tokens[-1]]
    for length in range(_LONGEST_MATCH, _SHORTEST_MATCH - 1, -1):
        for end in reversed(ends):
            if end >= length and tokens[end - length : end] == tokens[-length:]:
                return tokens[end : end + length]
    return []
