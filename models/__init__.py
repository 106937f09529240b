"""Engines, the prompt adapter, usage, and what a program may ask of any model."""

from .adapter import CompactAdapter, conversation
from .context import estimate_tokens, fit_evidence, prompt_tokens
from .engines import runs_here
from .faults import UNUSABLE_REPLY, raise_if_fatal, raise_unless_unusable
from .loading import DEFAULT_MODEL, load_model, resolve_model, use_model
from .lora import adapter_digest, is_adapter
from .parallel import as_finished, in_parallel
from .priority import request_group
from .probabilities import Choice, ask, choose, confidences, may_give_probabilities
from .schema import describe_reply, last_output, signature_of, with_output
from .size import reads_whole_notes
from .usage import Call, CallLog, ReplyCounter

__all__ = [
    "DEFAULT_MODEL",
    "UNUSABLE_REPLY",
    "Call",
    "CallLog",
    "Choice",
    "CompactAdapter",
    "ReplyCounter",
    "adapter_digest",
    "as_finished",
    "ask",
    "choose",
    "confidences",
    "conversation",
    "describe_reply",
    "estimate_tokens",
    "fit_evidence",
    "in_parallel",
    "is_adapter",
    "last_output",
    "load_model",
    "may_give_probabilities",
    "prompt_tokens",
    "raise_if_fatal",
    "raise_unless_unusable",
    "reads_whole_notes",
    "request_group",
    "resolve_model",
    "runs_here",
    "signature_of",
    "use_model",
    "with_output",
]
