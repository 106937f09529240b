"""Noticing that a server has cut a prompt, from the number of prompt tokens that it reports.

We do not have the server's tokenizer, so a low count proves nothing. The proof is that the count stays
the same when the prompt is made longer. That takes a second request, so only a suspicious count gets one.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from dspy import lm15

from .messages import request_text

_SMALLEST_CONTEXT = 250
_PADDING = lm15.TextPart("\n\n" + "and so on, " * 10)
# A tokenizer needs about one token for each of these. The best for Chinese take two characters at a time.
_PIECE = re.compile(r"[\u3040-\ud7ff]{1,2}|\d{1,3}|[^\W\d\u3040-\ud7ff]+|[^\w\s]+")


def was_cut(request: lm15.Request, count: int | None, send: Callable[[lm15.Request], lm15.Response]) -> bool:
    """Return whether the server, which says that it read `count` tokens of `request`, left out some of it."""
    if not count or not is_suspicious(request_text(request), count):
        return False
    # The first message is padded, because Ollama drops whole messages from the front before it cuts one.
    first, *rest = request.messages
    longer = replace(request, messages=(replace(first, parts=(*first.parts, _PADDING)), *rest))
    return send(longer).usage.input_tokens == count


def is_suspicious(text: str, count: int) -> bool:
    """Return whether `count` tokens are too few for `text`, or are a round number like a context size."""
    # Ollama cuts to the size, to one less, or to half of it and two or three more.
    is_round = any((count + 2) % step <= 5 for step in (512, 1000))
    return count >= _SMALLEST_CONTEXT and (is_round or count < len(_PIECE.findall(text)))
