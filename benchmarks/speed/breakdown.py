"""Where the embedded model's time goes, and what the CPU could do at best."""

import time
import timeit
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch
import transformers

from medrounds.models.embedded import int8, runtime

from .setting import Figures, Setting

_DECODING_STEP = 32


@contextmanager
def watch_runtime() -> Iterator[dict[str, float]]:
    """Yield running totals of the seconds in each part of a forward pass, and of the work done."""
    totals: dict[str, float] = defaultdict(float)

    def timed(owner: Any, name: str, label: str) -> Any:
        original = getattr(owner, name)

        def wrapper(*args: Any, **kwargs: Any) -> Any:
            start = time.perf_counter()
            result = original(*args, **kwargs)
            totals[label] += time.perf_counter() - start
            return result

        return patch.object(owner, name, wrapper)

    step: Callable[..., Any] = runtime.PackedRuntime.step

    def counted(self: runtime.PackedRuntime, feeds: list[runtime.Feed]) -> Any:
        tokens = sum(len(feed.tokens) for feed in feeds)
        kind = "small_passes" if tokens <= _DECODING_STEP else "large_passes"
        start = time.perf_counter()
        logits = step(self, feeds)
        totals[f"{kind}_seconds"] += time.perf_counter() - start
        totals[f"{kind}_tokens"] += tokens
        totals[kind] += 1
        return logits

    with (
        patch.object(runtime.PackedRuntime, "step", counted),
        timed(int8.Int8Linear, "forward", "linear_seconds"),
        timed(int8, "_spread", "of_which_transform_seconds"),
        timed(runtime, "_attend", "attention_seconds"),
    ):
        yield totals


def limits(setting: Setting, out: Path) -> Figures:
    """The best rates of large matrix products, and the tokens a second that they allow."""
    with torch.device("meta"):
        model = transformers.AutoModelForCausalLM.from_config(
            transformers.AutoConfig.from_pretrained(setting.model)
        )
    operations = 2 * model.num_parameters(exclude_embeddings=True)
    layer, rows = torch.nn.Linear(2048, 8192, bias=False).requires_grad_(False), torch.randn(1024, 2048)
    packed = int8.Int8Linear(layer, int8._Inputs()).packed
    products = {
        "fp32": lambda: layer(rows),
        "int8": lambda: int8._ops.linear_with_input_q_dq_qweight_dq_output_fp32(rows, 1.0, 128, packed),
    }
    figures: Figures = {}
    for name, product in products.items():
        rate = 2 * len(rows) * layer.weight.numel() / min(timeit.repeat(product, number=1, repeat=10))
        figures[f"{name}_giga_operations"] = round(rate / 1e9)
        figures[f"{name}_tokens_a_second"] = round(rate / operations, 1)
    memory = torch.ones(2**28)
    bandwidth = memory.nbytes / min(timeit.repeat(memory.sum, number=1, repeat=10))
    figures["memory_gb_a_second"] = round(bandwidth / 1e9, 1)
    figures["int8_passes_a_second"] = round(bandwidth / model.num_parameters(), 1)
    return figures
