"""A Hugging Face chat model run inside the process. Only this package imports torch."""

from .engine import EmbeddedEngine

__all__ = ["EmbeddedEngine"]
