"""Keeping a prompt inside the model's context."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import dspy
from dspy import lm15
from dspy.utils.exceptions import ContextWindowExceededError

from ..data import RecordError
from .messages import request_text

T = TypeVar("T")

REPLY_RESERVE = 768
"""The tokens of context that a prompt must leave free for the reply."""


def context_size(lm: dspy.BaseLM) -> int | None:
    """Return how many tokens `lm` can hold, if that is known."""
    return getattr(lm, "context_size", None) or getattr(lm.engine, "context_size", None)


def estimate_tokens(text: str) -> int:
    """Estimate a text's tokens from its bytes. This is high for English and about right for Chinese."""
    return len(text.encode(errors="replace")) // 3


def prompt_tokens(request: lm15.Request) -> int:
    """Estimate the tokens of a request's messages."""
    return estimate_tokens(request_text(request))


def fit_evidence(
    ask: Callable[[list[T]], dspy.Prediction], evidence: Sequence[T] = (), *, keep: int = 0
) -> tuple[dspy.Prediction, list[T]]:
    """Call `ask` with as much of `evidence` as the context holds.

    Args:
        ask: Runs a predictor on the evidence that it is given.
        evidence: Most useful first. Items are dropped from the end; nothing else is ever cut.
        keep: The fewest items with which the question still makes sense.

    Returns:
        The prediction and the evidence that it saw.
    """
    shown = list(evidence)
    while True:
        try:
            return ask(shown), shown
        except ContextWindowExceededError as error:
            if len(shown) <= keep:
                raise RecordError(
                    "The text is too long for the model's context, and is never cut. Shorten it, or "
                    f"use a model with a larger context. ({error.message})"
                ) from error
            shown = shown[: max(keep, len(shown) * 3 // 4)]
