"""Linear layers in int8 that stay as accurate as fp32.

PyTorch's own dynamic quantisation gives a whole batch one scale. A language model has a few
activations that are hundreds of times larger than the rest, so everything else rounds to zero. Here
each row of inputs and weights first goes through a Fourier transform. That keeps every dot product,
up to a known factor, and spreads an outlier over hundreds of places. Each token then gets its own
scale, which also makes its result independent of the other tokens in the batch.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import torch

from ...data import tracked
from .products import INPUT_ZERO, Product

_LIMIT = 127
# A longer transform is split between threads when it runs alone, and then rounds differently.
_LONGEST_TRANSFORM = 1024
_ROWS_IN_CPU_CACHE = 64
# Added to a small fp32 number, this rounds it to a whole one and leaves that in the lowest byte.
_ROUNDER = 1.5 * 2**23


class Inputs:
    """Rounds a layer's input to bytes, once for neighbours that read the same tensor (query, key, value)."""

    def __init__(self) -> None:
        self._last: tuple[torch.Tensor, tuple[torch.Tensor, torch.Tensor]] | None = None

    def rounded(self, rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Return the transformed rows as bytes, and the scale of each row."""
        if self._last is None or self._last[0] is not rows:
            spread = _spread(rows.reshape(-1, rows.shape[-1]))
            scales = _scales(spread)
            spread.div_(scales).add_(_ROUNDER + INPUT_ZERO)
            self._last = rows, (spread.view(torch.int32).to(torch.uint8), scales)
        return self._last[1]


class Int8Linear(torch.nn.Module):
    """A linear layer whose weights are in int8, packed for `product`."""

    def __init__(
        self, packed: torch.Tensor, scales: torch.Tensor, bias: Any, product: Product, inputs: Inputs
    ) -> None:
        super().__init__()
        self.packed, self.scales, self.bias = packed, scales, bias
        self.product, self.inputs = product, inputs

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        rounded, scales = self.inputs.rounded(rows)
        result = self.product.multiply(rounded, self.packed, self.scales).mul_(scales)
        if self.bias is not None:
            result.add_(self.bias)
        return result.view(*rows.shape[:-1], -1)


def is_quantised(model: torch.nn.Module) -> bool:
    return any(isinstance(layer, Int8Linear) for layer in model.modules())


def quantise(
    model: torch.nn.Module, product: Product, prepare: Callable[[str], None] = lambda _: None
) -> None:
    """Replace every linear layer of `model` with an `Int8Linear`, after calling `prepare` with its name."""
    inputs = Inputs()

    def replace(name: str) -> None:
        prepare(name)
        linear: Any = model.get_submodule(name)
        weights, scales = rounded_weights(linear.weight.detach(), product.clips_pairs)
        packed = product.pack(weights, scales)
        model.set_submodule(name, Int8Linear(packed, scales, linear.bias, product, inputs))

    names = [
        name
        for name, layer in model.named_modules()
        if isinstance(layer, torch.nn.Linear) and layer.in_features % 2 == 0
    ]
    # The steps for one layer are too small to share between threads, so the threads take a layer each.
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with ThreadPoolExecutor(threads) as pool:
            list(tracked(pool.map(replace, reversed(names)), len(names), "Converting the model's layers"))
    finally:
        torch.set_num_threads(threads)


def rounded_weights(weight: torch.Tensor, clips_pairs: bool) -> tuple[torch.Tensor, torch.Tensor]:
    """Return the transformed weights in int8, and the scale of each output."""
    integers, scales = torch.empty(weight.shape, dtype=torch.int8), torch.empty(len(weight), 1)
    for start in range(0, len(weight), _ROWS_IN_CPU_CACHE):
        rows = slice(start, start + _ROWS_IN_CPU_CACHE)
        spread = _spread(weight[rows].float())
        scales[rows] = _scales(spread)
        if clips_pairs:  # two neighbours that sum to at most 128, times a byte, always fit in 16 bits
            scales[rows] = scales[rows].maximum(_scales(spread[:, ::2] + spread[:, 1::2]))
        integers[rows] = spread.div_(scales[rows]).round_()
    # Transforming both factors multiplies their product by the number of complex points.
    return integers, scales.flatten() / (_transform_length(weight.shape[1]) // 2)


@cache
def _transform_length(width: int) -> int:
    return next(length for length in range(_LONGEST_TRANSFORM, 0, -2) if width % length == 0)


def _spread(rows: torch.Tensor) -> torch.Tensor:
    pieces = rows.reshape(-1, _transform_length(rows.shape[-1])).view(torch.complex64)
    return torch.fft.fft(pieces).view(torch.float32).view(rows.shape)


def _scales(rows: torch.Tensor) -> torch.Tensor:
    """The step at which each row just fills the int8 range."""
    largest = torch.maximum(rows.amax(-1, keepdim=True), rows.amin(-1, keepdim=True).neg_())
    return largest.clamp_min_(1e-20).div_(_LIMIT)
