"""What each number format does to the model's perplexity on clinical text, and to its speed."""

import math
import time
import timeit
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
import transformers

from medrounds.data import Records
from medrounds.models.embedded import int8

from .setting import Figures, Setting

_CASES = 8
_TOKENS = 256


def _pytorch_dynamic(model: Any) -> None:
    torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear}, dtype=torch.qint8, inplace=True)


FORMATS: dict[str, Callable[[Any], None]] = {
    "fp32": lambda model: None,
    "pytorch-int8": _pytorch_dynamic,
    "product": int8.quantise,
}


@torch.inference_mode()
def measure_format(name: str, setting: Setting, out: Path) -> Figures:
    model: Any = transformers.AutoModelForCausalLM.from_pretrained(setting.model, dtype=torch.float32)
    tokenizer: Any = transformers.AutoTokenizer.from_pretrained(setting.model)
    FORMATS[name](model)
    texts = [
        torch.tensor([tokenizer.encode(r.text)[:_TOKENS]]) for r in islice(Records(setting.cases), _CASES)
    ]
    lengths = [text.shape[1] for text in texts]
    start = time.perf_counter()
    losses = [model(text, labels=text).loss.item() for text in texts]
    figures = {
        "tokens": sum(lengths),
        "perplexity": round(math.exp(fmean(losses, lengths)), 2),
        "prompt_tokens_a_second": round(sum(lengths) / (time.perf_counter() - start), 1),
    }
    for batch in (1, 4, 16):
        tokens = texts[0][0, :batch, None]
        seconds = min(timeit.repeat(lambda tokens=tokens: model(tokens), number=1, repeat=3))
        figures[f"batch_{batch}_tokens_a_second"] = round(batch / seconds, 1)
    return figures
