"""Finding a model's files and putting its weights on the best device."""

from pathlib import Path
from typing import Any

import torch
import transformers

from ...data import ModelError, describe_error
from . import int8
from .runtime import supports_packing


def load_weights(name: str, *, full_precision: bool) -> tuple[Any, Any]:
    """The model and its tokenizer, from a folder, the download cache or the Hugging Face Hub."""
    transformers.logging.disable_progress_bar()
    try:
        try:
            # A model that is on disk is used without asking the Hub whether it has changed.
            model, tokenizer = _read(name, local_files_only=True)
        except OSError:
            if Path(name).exists():
                raise
            transformers.logging.enable_progress_bar()
            model, tokenizer = _read(name, local_files_only=False)
    except (OSError, ValueError) as error:
        raise ModelError(
            f"Cannot load the model hf:{name}. Give a folder that holds a chat model, or a name on the "
            f"Hugging Face Hub that this machine can download. ({describe_error(error)[:200]})"
        ) from error
    if not tokenizer.chat_template:
        raise ModelError(f"hf:{name} has no chat template. Choose its instruction-tuned version.")

    if device := torch.accelerator.current_accelerator(check_available=True):
        return (model.float() if full_precision else model).to(device), tokenizer
    if not full_precision and int8.is_supported() and supports_packing(model.config):
        int8.quantise(model)
    return model.float(), tokenizer


def _read(name: str, *, local_files_only: bool) -> tuple[Any, Any]:
    model = transformers.AutoModelForCausalLM.from_pretrained(name, local_files_only=local_files_only)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, local_files_only=local_files_only)
    return model.requires_grad_(False), tokenizer
