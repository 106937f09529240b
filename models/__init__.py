"""Engines, the prompt adapter, usage, and what a program may ask of any model."""

from .adapter import CompactAdapter
from .context import context_size, fit_evidence
from .faults import raise_if_fatal
from .loading import DEFAULT_MODEL, load_model, resolve_model, use_model
from .probabilities import Choice, choose
from .seniority import one_piece_of_work
from .usage import Call, CallLog

__all__ = [
    "DEFAULT_MODEL",
    "Call",
    "CallLog",
    "Choice",
    "CompactAdapter",
    "choose",
    "context_size",
    "fit_evidence",
    "load_model",
    "one_piece_of_work",
    "raise_if_fatal",
    "resolve_model",
    "use_model",
]
