"""Loading a model by its name."""

import os
from pathlib import Path
from typing import Any

import dspy

from ..data import ModelError
from .adapter import CompactAdapter
from .connection import connect
from .engines import load_engine, runs_here
from .lora import adapter_digest, base_of
from .threaded import ThreadedLM

DEFAULT_MODEL = "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"

_TIMEOUT_SECONDS = 1800
_RETRIES = 4


def resolve_model(
    name: str | None, api_base: str | None, adapter: Path | None = None
) -> tuple[str | None, str | None]:
    """Return the model's name and address after defaults. The name is None if a server is to supply it."""
    if adapter:
        name = base_of(adapter, name or api_base)
    name = name or os.environ.get("MEDROUNDS_MODEL")
    if runs_here(name):
        if api_base:
            raise ModelError(f"{name} runs in this process. Drop --api-base, or name the server's model.")
        return name, None
    api_base = api_base or os.environ.get("MEDROUNDS_API_BASE")
    return (name or None, api_base) if api_base else (name or DEFAULT_MODEL, None)


def load_model(
    name: str | None = None,
    *,
    api_base: str | None = None,
    context_size: int | None = None,
    full_precision: bool = False,
    adapter: str | Path | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    **options: Any,
) -> dspy.LM:
    """Return a model as a `dspy.LM`.

    Args:
        name: `hf:NAME_OR_FOLDER` runs in this process. Anything else is a DSPy model name. Defaults to
            `MEDROUNDS_MODEL`, then to the embedded model.
        api_base: The address of an OpenAI-compatible server. Defaults to `MEDROUNDS_API_BASE`.
        context_size: The tokens that an embedded or served model can hold, if it misreports them.
        full_precision: Run an embedded model in fp32.
        adapter: The folder of a LoRA adapter. Without `name`, it finds its own base.
        timeout: The seconds to wait for a server's reply. Half an hour by default.
        retries: How often to repeat a request that may yet pass. Four times by default.
        **options: Passed to `dspy.LM`, such as `temperature`, `max_tokens` and `seed`. The temperature
            is 0 by default, except for a hosted model, which may refuse any but its own.
    """
    # DSPy would otherwise fetch a price table from GitHub.
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    adapter = Path(adapter) if adapter else None
    name, api_base = resolve_model(name, api_base, adapter)
    # DSPy's cache would keep patient text in the home folder, and cannot tell two engines apart.
    options = {"cache": False, **options}

    if name and runs_here(name):
        engine = load_engine(name, full_precision=full_precision, adapter=adapter)
        if context_size:
            engine.context_size = context_size
        # Every cache of replies goes by the model's name, so a student may not bear its base's.
        name = name.rstrip("/") + (f"+{adapter_digest(adapter)}" if adapter else "")
        return ThreadedLM(name, engine=engine, num_retries=0, **{"temperature": 0.0, **options})

    options = {
        "timeout": timeout or _TIMEOUT_SECONDS,
        "num_retries": _RETRIES if retries is None else retries,
        **options,
    }
    lm = connect(name, api_base, **options)
    lm.context_size = context_size or lm.context_size
    return lm


def use_model(name: str | None = None, **options: Any) -> dspy.LM:
    """Make a model DSPy's default, with the compact adapter. Takes the arguments of `load_model`.

    Example:
        >>> use_model()  # the embedded model
        >>> use_model("my-model", api_base="http://localhost:8000/v1")
    """
    lm = load_model(name, **options)
    dspy.configure(lm=lm, adapter=CompactAdapter())
    return lm
