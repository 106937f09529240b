"""The engines that run a model in this process, each under the prefix of its models' names."""

from collections.abc import Callable
from typing import Any


def _embedded(name: str, **options: Any) -> Any:
    from .embedded import EmbeddedEngine  # it imports torch

    return EmbeddedEngine.load(name, **options)


ENGINES: dict[str, Callable[..., Any]] = {"hf:": _embedded}
"""The loader for each prefix. A new engine is one file, and one line here.

A loader takes the rest of the name, `full_precision` and `adapter`. It returns a DSPy engine, which has
`complete(request)`, and may have a `context_size`.
"""


def runs_here(name: str | None) -> bool:
    """Return whether a model's name is that of one which runs in this process."""
    return bool(name and name.startswith(tuple(ENGINES)))


def load_engine(name: str, **options: Any) -> Any:
    """Return the engine for a model that `runs_here`."""
    prefix, colon, rest = name.partition(":")
    return ENGINES[prefix + colon](rest, **options)
