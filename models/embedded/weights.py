"""Finding a model's files and putting its weights on the best device."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import huggingface_hub.constants
import torch
import transformers

from ...data import ModelError, announce_download, describe_error
from . import int8
from .budget import require_memory
from .converted import ConvertedWeights
from .machine import cpu_quota
from .products import Product, best_product
from .runtime import supports_packing

T = TypeVar("T")
logger = logging.getLogger(__name__)

# Its usage reporting calls the Hub even for a file that is on disk.
huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY = True


def load_weights(name: str, *, full_precision: bool, adapter: Path | None = None) -> tuple[Any, Any]:
    """Load a model and its tokenizer: on an accelerator if there is one, or else in int8 if it can be."""
    # Threads beyond a container's quota use it up early, and then all of them wait for the next period.
    torch.set_num_threads(min(torch.get_num_threads(), cpu_quota() or torch.get_num_threads()))
    device = torch.accelerator.current_accelerator(check_available=True)
    if not device:
        empty = _from_disk_or_hub(name, _empty_model)
        in_int8 = not full_precision and supports_packing(empty.config)
        require_memory(name, empty.num_parameters() * (1 if in_int8 else 4))
        if in_int8:
            return _load_in_int8(name, empty, adapter)
    model, tokenizer = read_weights(name)
    if adapter:
        model = merged(model, adapter)
    return (model if device and not full_precision else model.float()).to(device), tokenizer


def read_weights(name: str) -> tuple[Any, Any]:
    """Read a model as it was saved, and its tokenizer, from a folder, the download cache or the Hub."""
    return _from_disk_or_hub(name, _saved_model)


def with_adapter(model: Any, adapter: Path, *, trainable: bool = False) -> Any:
    """Wrap a model in the LoRA adapter that a folder holds."""
    import peft  # slow to import, and most runs do not need it

    try:
        return peft.PeftModel.from_pretrained(model, adapter, is_trainable=trainable, torch_device="cpu")
    except Exception as error:  # PEFT, torch and safetensors each have their own
        raise ModelError(
            f"The adapter in {adapter} is damaged, or was trained on another model than "
            f"{model.name_or_path}. Check --model. ({describe_error(error)[:200]})"
        ) from error


def merged(model: Any, adapter: Path) -> Any:
    """Add an adapter into a model's weights. A CPU does it in fp32, which rounds nothing away."""
    precise = model if torch.accelerator.is_available() else model.float()
    return with_adapter(precise, adapter).merge_and_unload().requires_grad_(False)


def _load_in_int8(name: str, empty: Any, adapter: Path | None) -> tuple[Any, Any]:
    converted = ConvertedWeights(name, best_product())
    if not adapter and converted.load_into(empty):
        return _in_fp32(empty), _from_disk_or_hub(name, _tokenizer)
    model, tokenizer = read_weights(name)
    if adapter:  # what it learned from patients' notes stays out of the download cache
        return _in_fp32(_quantised_with(model, adapter, converted.product)), tokenizer
    logger.info("Converting the model for this CPU. This is needed only once.")
    int8.quantise(model, converted.product)
    converted.save(model)
    # Mapped weights are shared between processes, and the system can take their memory back.
    mapped = _empty_model(name, local_files_only=True)
    return _in_fp32(mapped if converted.load_into(mapped) else model), tokenizer


def _quantised_with(model: Any, adapter: Path, product: Product) -> Any:
    """Merge each layer just before it is quantised, since the whole model may not fit in fp32."""
    from peft.tuners.lora import Linear

    adapted = with_adapter(model, adapter)
    changes = {name: layer for name, layer in model.named_modules() if isinstance(layer, Linear)}
    for name, layer in changes.items():
        model.set_submodule(name, layer.get_base_layer())
    model = adapted.merge_and_unload()  # whatever else was adapted, such as an embedding

    def merge(name: str) -> None:
        if name in changes:
            changes.pop(name).float().merge()

    int8.quantise(model.requires_grad_(False), product, prepare=merge)
    return model


def _from_disk_or_hub(name: str, read: Callable[..., T]) -> T:
    """A model that is on disk is used without asking the Hub whether it has changed."""
    transformers.logging.disable_progress_bar()
    try:
        try:
            return read(name, local_files_only=True)
        except OSError:
            if Path(name).exists():
                raise
            announce_download(name, has_own_bar=True)
            transformers.logging.enable_progress_bar()
            return read(name, local_files_only=False)
    except (OSError, ValueError) as error:
        raise ModelError(
            f"Cannot load the model hf:{name}. Give a folder that holds a chat model, or a name on the "
            f"Hugging Face Hub that this machine can download. ({describe_error(error)[:200]})"
        ) from error


def _empty_model(name: str, **where: Any) -> Any:
    config = transformers.AutoConfig.from_pretrained(name, **where)
    with torch.device("meta"):
        return transformers.AutoModelForCausalLM.from_config(config).eval()


def _saved_model(name: str, **where: Any) -> tuple[Any, Any]:
    # Its search for an adapter has to be told apart.
    model = transformers.AutoModelForCausalLM.from_pretrained(name, **where, adapter_kwargs=dict(where))
    return model.requires_grad_(False), _tokenizer(name, **where)


def _tokenizer(name: str, **where: Any) -> Any:
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, **where)
    if not tokenizer.chat_template:
        raise ModelError(f"hf:{name} has no chat template. Choose its instruction-tuned version.")
    return tokenizer


def _in_fp32(model: Any) -> Any:
    """Compute in fp32 between the int8 layers. Only the rows of the embedding that are read get widened."""
    embedding = model.get_input_embeddings()
    table, embedding.weight = embedding.weight, None
    model.float()
    embedding.weight = table
    embedding.register_forward_hook(lambda _, __, rows: rows.float())
    return model
