"""A LoRA adapter on disk: its base model and its digest."""

import hashlib
from pathlib import Path

import pydantic

from ..data import ModelError

_CONFIG = "adapter_config.json"
_WEIGHTS = "adapter_model.safetensors"


class _Config(pydantic.BaseModel):
    base_model_name_or_path: str


def is_adapter(folder: Path) -> bool:
    """Return whether `folder` holds a PEFT adapter."""
    return (folder / _CONFIG).is_file() and (folder / _WEIGHTS).is_file()


def base_of(adapter: Path, named: str | None = None) -> str:
    """Return the `hf:` name of an adapter's base. The user may have `named` it, or a folder with a copy."""
    if not is_adapter(adapter):
        raise ModelError(f"{adapter} holds no adapter. Name the --out folder of a finished finetune.")
    try:
        base = _Config.model_validate_json((adapter / _CONFIG).read_bytes()).base_model_name_or_path
    except pydantic.ValidationError as error:
        raise ModelError(f"{adapter / _CONFIG} is damaged. Copy the adapter again.") from error
    if not named:
        return f"hf:{base}"
    if not named.startswith("hf:"):
        raise ModelError(
            f"An adapter runs in this process. To serve it, first run: medrounds merge {adapter}"
        )
    name = named.removeprefix("hf:")
    if name.casefold() != base.casefold() and not Path(name).is_dir() and not Path(base).is_absolute():
        raise ModelError(f"{adapter} was trained on hf:{base}, not {named}. Drop --model.")
    return named


def adapter_digest(adapter: Path) -> str:
    """Return a short hash of an adapter's weights, which tells it from any other."""
    with (adapter / _WEIGHTS).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]
