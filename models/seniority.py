"""Which requests belong to the oldest piece of work.

An engine that cannot take every request at once serves those first. One record's steps then run close
together, while the prefix that they share is still in memory, and results arrive steadily rather than all
at the end.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_began: ContextVar[float] = ContextVar("began")


@contextmanager
def one_piece_of_work() -> Iterator[None]:
    """Every request made inside counts as having been made now."""
    token = _began.set(time.monotonic())
    try:
        yield
    finally:
        _began.reset(token)


def waiting_since() -> float:
    return _began.get(time.monotonic())
