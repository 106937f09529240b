"""A small embedding model, which finds texts that mean the same in other words."""

import logging
import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Self

import numpy as np

from ..data import ModelError, announce_download, describe_error

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_BATCH = 64
_MOST_TOKENS = 256
_loading = threading.Lock()
logger = logging.getLogger(__name__)


class Encoder:
    """A sentence embedding model that runs in this process.

    Args:
        name: A folder, or a name on the Hugging Face Hub.
    """

    def __init__(self, name: str) -> None:
        self._model, self._tokenizer = read_model("AutoModel", name)
        self._kept: dict[str, np.ndarray] = {}
        self._lock = threading.RLock()

    @staticmethod
    def default() -> "Encoder | None":
        """Return the encoder that MEDROUNDS_ENCODER names, or else the usual one. `none` turns it off."""
        with _loading:
            return _encoder(os.environ.get("MEDROUNDS_ENCODER", ""))

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """Return one unit vector a text. Nothing is kept."""
        import torch

        with self._lock, torch.inference_mode():
            model, tokenizer = self._model, self._tokenizer
            vectors = np.zeros((len(texts), model.config.hidden_size), dtype=np.float32)
            by_length = np.argsort([len(text) for text in texts], kind="stable")
            for start in range(0, len(texts), _BATCH):
                places = by_length[start : start + _BATCH]
                batch = tokenizer(
                    [texts[place] for place in places],
                    padding=True,
                    truncation=True,
                    max_length=_MOST_TOKENS,
                    return_tensors="pt",
                )
                summed = (model(**batch)[0] * batch["attention_mask"][..., None]).sum(dim=1)
                vectors[places] = torch.nn.functional.normalize(summed).numpy()
        return vectors

    def encode_and_keep(self, texts: Sequence[str]) -> np.ndarray:
        """Like `encode`, but keep the vectors in memory. Use it for texts that recur."""
        with self._lock:
            new = [text for text in dict.fromkeys(texts) if text not in self._kept]
            self._kept.update(zip(new, self.encode(new), strict=True))
            return np.array([self._kept[text] for text in texts])


def read_model(kind: str, name: str) -> tuple[Any, Any]:
    """Return a small model of one of transformers' kinds, and its tokenizer. A copy on disk is preferred."""
    import huggingface_hub.constants
    import transformers

    huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY = True
    transformers.logging.disable_progress_bar()

    def read(**where: bool) -> tuple[Any, Any]:
        model = getattr(transformers, kind).from_pretrained(name, **where, adapter_kwargs=dict(where))
        return model.float().eval(), transformers.AutoTokenizer.from_pretrained(name, **where)

    try:
        with suppress(OSError):
            return read(local_files_only=True)
        announce_download(name)
        return read(local_files_only=False)
    except (OSError, ValueError) as error:
        raise ModelError(
            f"Cannot load {name}. Give a folder that holds it, or download it from the Hugging Face Hub. "
            f"({describe_error(error)[:200]})"
        ) from error


@cache
def _encoder(name: str) -> Encoder | None:
    """A hospital's machine may have no way to download the usual one, and words alone rank nearly as well."""
    if name:
        return None if name == "none" else Encoder(name)
    try:
        return Encoder(DEFAULT_ENCODER)
    except ModelError:
        logger.warning(
            "Matching findings by their words alone, since %s cannot be loaded. Set MEDROUNDS_ENCODER to a "
            "folder that holds it, or to none.",
            DEFAULT_ENCODER,
        )
        return None
