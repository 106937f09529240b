"""Linear layers in int8 on x86 CPUs, multiplied by FBGEMM, which ships inside PyTorch.

PyTorch's own dynamic quantisation gives a whole batch one scale. A language model has a few
activations that are hundreds of times larger than the rest, so everything else rounds to zero. Here
each row of inputs and weights first goes through a unitary Fourier transform. That leaves every dot
product as it was and spreads an outlier over hundreds of places. Each token then gets its own scale, which
also makes its result independent of the other tokens in the batch.
"""

import platform
import warnings
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import torch

# Without VNNI, x86 adds pairs of products in 16 bits and clips them. After the transform both factors
# are bell-shaped, so clipping is rare and costs less than giving up a bit of the weights would.
_LIMIT = 127
_INPUT_ZERO = 128
# A longer transform is split between threads when it runs alone, and then rounds differently.
_LONGEST_TRANSFORM = 1024
_ROWS_IN_CPU_CACHE = 64
_ops: Any = torch.ops.quantized
_as_quantised = torch._make_per_channel_quantized_tensor  # pyright: ignore[reportPrivateImportUsage]


def is_supported() -> bool:
    return platform.machine().lower() in {"x86_64", "amd64"} and (
        "fbgemm" in torch.backends.quantized.supported_engines
    )


def is_quantised(model: torch.nn.Module) -> bool:
    return any(isinstance(layer, Int8Linear) for layer in model.modules())


def quantise(model: torch.nn.Module) -> None:
    """Replace every linear layer of `model` with its int8 twin."""
    inputs = _Inputs()

    def replace(name: str) -> None:
        model.set_submodule(name, Int8Linear(model.get_submodule(name), inputs))

    names = [
        name
        for name, layer in model.named_modules()
        if isinstance(layer, torch.nn.Linear) and layer.in_features % 2 == 0
    ]
    # FBGEMM packs a layer on one thread, so the threads take a layer each.
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with warnings.catch_warnings(), ThreadPoolExecutor(threads) as pool:
            warnings.filterwarnings("ignore", message=".*quantized tensor creation.*")
            list(pool.map(replace, reversed(names)))
    finally:
        torch.set_num_threads(threads)


@cache
def _transform_length(width: int) -> int:
    return next(length for length in range(_LONGEST_TRANSFORM, 0, -2) if width % length == 0)


def _spread(rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """The transformed rows, scaled to fill the int8 range, and the scale of each."""
    pieces = rows.reshape(-1, _transform_length(rows.shape[-1])).view(torch.complex64)
    spread = torch.fft.fft(pieces, norm="ortho").view(torch.float32).view(rows.shape)
    scales = spread.abs().amax(-1, keepdim=True).clamp_min_(1e-20).div_(_LIMIT)
    return spread.div_(scales), scales


class _Inputs:
    """Prepares a layer's input, once for neighbours that read the same tensor (query, key and value)."""

    def __init__(self) -> None:
        self._last: tuple[torch.Tensor, tuple[torch.Tensor, torch.Tensor]] | None = None

    def prepare(self, rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        if self._last is None or self._last[0] is not rows:
            self._last = rows, _spread(rows)
        return self._last[1]


class Int8Linear(torch.nn.Module):
    def __init__(self, linear: Any, inputs: _Inputs) -> None:
        super().__init__()
        weight = linear.weight.detach()
        integers = torch.empty(weight.shape, dtype=torch.int8)
        scales = torch.empty(len(weight), 1, dtype=torch.float64)
        for start in range(0, len(weight), _ROWS_IN_CPU_CACHE):
            rows = slice(start, start + _ROWS_IN_CPU_CACHE)
            scaled, scales[rows] = _spread(weight[rows].float())
            integers[rows] = scaled.round_()
        zeros = torch.zeros(len(weight), dtype=torch.long)
        self.packed = _ops.linear_prepack(_as_quantised(integers, scales.flatten(), zeros, 0), None)
        self.bias = linear.bias
        self.inputs = inputs

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        scaled, scales = self.inputs.prepare(rows)
        product = _ops.linear_with_input_q_dq_qweight_dq_output_fp32(scaled, 1.0, _INPUT_ZERO, self.packed)
        product.mul_(scales)
        return product if self.bias is None else product.add_(self.bias)
