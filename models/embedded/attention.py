"""Attention for many sequences in one pass, each over its own keys and values.

Rounding to int8 magnifies differences in the last bit, and a matrix product rounds by its shape. So a
token's attention always has the same shape, whatever else is in the pass. A prompt's token is computed in
the tile of 32 positions that it falls in, padded if need be. A reply's token is computed with its block.
"""

import math
import mmap
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any

import torch

from .feeds import PAGE, Feed, Memory

_TILE = 32
_SPARE_PAGES = 4
_NUMBERS_IN_CPU_CACHE = 2**21


@dataclass(frozen=True)
class Attention:
    """transformers' attention hook.

    Attributes:
        narrow: Keep keys and values in bf16, whatever the model computes in.
        multiply_narrow: Also multiply them in bf16, which is three times as fast on a CPU that can.
    """

    narrow: bool
    multiply_narrow: bool

    def __call__(
        self,
        module: Any,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        attention_mask: None,
        *,
        feeds: list[Feed],
        scaling: float,
        sliding_window: int | None = None,
        **unused: Any,
    ) -> tuple[torch.Tensor, None]:
        _, heads, count, width = query.shape
        dtype = torch.bfloat16 if self.narrow else key.dtype
        attend = _by_products if self.multiply_narrow else _fused
        queries = (query[0] * scaling).to(dtype if self.multiply_narrow else query.dtype)
        output, row = query.new_empty(count, heads, width), 0
        for feed in feeds:
            rows = slice(row, row + len(feed.tokens))
            cache = _store(feed.memory, module.layer_idx, key[0, :, rows], value[0, :, rows], dtype)
            attend(queries[:, rows], cache, _tiles(feed, sliding_window), output[rows].transpose(0, 1))
            row = rows.stop
        return output[None], None


@dataclass(frozen=True)
class _Tile:
    """Neighbouring positions whose attention is computed together.

    Attributes:
        positions: The positions, padding included.
        tokens: Those of them that hold tokens of the feed.
        row: The place of the first such token in the feed.
        window: How many positions each can see, or None for all the earlier ones.
    """

    positions: range
    tokens: range
    row: int
    window: int | None

    @property
    def pages(self) -> slice:
        """The pages of the cache that it can see."""
        first = max(0, self.positions.start - self.window + 1) if self.window else 0
        return slice(first // PAGE, math.ceil(self.positions.stop / PAGE))

    def read(self, queries: torch.Tensor) -> torch.Tensor:
        """Return its rows of the feed's queries, padded."""
        own = queries[:, self.row : self.row + len(self.tokens)]
        before, after = self.tokens.start - self.positions.start, self.positions.stop - self.tokens.stop
        return torch.nn.functional.pad(own, (0, 0, before, after)) if before or after else own

    def write(self, result: torch.Tensor, output: torch.Tensor) -> None:
        """Put its result, without the padding, into its rows of the feed's output."""
        own = result.narrow(1, self.tokens.start - self.positions.start, len(self.tokens))
        output.narrow(1, self.row, len(self.tokens)).copy_(own)


def copy_cache(cache: torch.Tensor, tokens: int, room: int = 0) -> torch.Tensor:
    """Copy the first `tokens` of a layer's cache, shaped (key or value, page, head, token, dimension)."""
    filled = math.ceil(tokens / PAGE)
    shape = 2, math.ceil(max(tokens, room) * 1.5 / PAGE) + _SPARE_PAGES, *cache.shape[2:]
    if cache.is_cpu:
        # Mapped memory costs nothing until it is written, and goes back to the system with the cache.
        # The heap would keep it, in holes too small for the next, larger one.
        memory = mmap.mmap(-1, math.prod(shape) * cache.itemsize, access=mmap.ACCESS_COPY)
        copied = torch.frombuffer(memory, dtype=cache.dtype).view(shape)
    else:
        copied = cache.new_zeros(shape)
    copied[:, :filled] = cache[:, :filled]
    return copied


def _store(
    memory: Memory, layer: int, keys: torch.Tensor, values: torch.Tensor, dtype: torch.dtype
) -> torch.Tensor:
    heads, count, width = keys.shape
    start = len(memory.tokens)
    end = start + count
    cache = memory.state.get(layer)
    if cache is None:
        cache = keys.new_empty(2, 0, heads, PAGE, width, dtype=dtype)
    if cache.shape[1] * PAGE < end:
        cache = memory.state[layer] = copy_cache(cache, start, room=end)
    for page in range(start // PAGE, math.ceil(end / PAGE)):
        low, high = max(start, page * PAGE), min(end, (page + 1) * PAGE)
        places, rows = slice(low - page * PAGE, high - page * PAGE), slice(low - start, high - start)
        cache[0, page, :, places] = keys[:, rows]
        cache[1, page, :, places] = values[:, rows]
    return cache


def _tiles(feed: Feed, window: int | None) -> list[_Tile]:
    start = len(feed.memory.tokens)
    end = start + len(feed.prompt)
    firsts = range(start - start % _TILE, end, _TILE) if feed.prompt else ()
    spans = [(range(p, p + _TILE), range(max(p, start), min(p + _TILE, end))) for p in firsts]
    for first, last in pairwise(accumulate(map(len, feed.blocks), initial=end)):
        spans.append((range(first, last), range(first, last)))
    return [_Tile(positions, tokens, tokens.start - start, window) for positions, tokens in spans]


@lru_cache(maxsize=64)  # every layer asks for the same ones
def _mask(tile: _Tile, end: int, dtype: torch.dtype, device: torch.device) -> torch.Tensor:
    """Return what to add to a tile's scores for its pages as far as position `end`."""
    seen = torch.arange(tile.pages.start * PAGE, end, device=device)
    distance = torch.tensor(tile.positions, device=device)[:, None] - seen
    hidden = (distance < 0) | (distance >= (tile.window or math.inf))
    return torch.zeros_like(hidden, dtype=dtype).masked_fill_(hidden, -math.inf)


def _by_products(
    queries: torch.Tensor, cache: torch.Tensor, tiles: list[_Tile], output: torch.Tensor
) -> None:
    """Attend in bf16. PyTorch's fused attention does not use a CPU's bf16 instructions, but `@` does."""
    for tile in tiles:
        keys, values = cache[:, tile.pages]
        pages, heads, _, width = keys.shape
        own, mask = tile.read(queries), _mask(tile, tile.pages.stop * PAGE, cache.dtype, cache.device)
        grouped = own.reshape(1, heads, -1, width).expand(pages, -1, -1, -1).contiguous()
        by_page = (grouped @ keys.mT).view(pages, len(own), len(mask), PAGE)
        scores = own.new_empty(len(own), len(mask), pages, PAGE)
        torch.add(by_page.permute(1, 2, 0, 3), mask.view(-1, pages, PAGE), out=scores)
        by_page.copy_(scores.flatten(2).softmax(-1).view_as(scores).permute(2, 0, 1, 3))
        tile.write((by_page.view(pages, heads, -1, PAGE) @ values).sum(0).view(own.shape), output)


def _fused(queries: torch.Tensor, cache: torch.Tensor, tiles: list[_Tile], output: torch.Tensor) -> None:
    """Attend in the queries' format, a few heads at a time, so that their keys stay in the CPU's cache."""
    seen = cache[:, tiles[0].pages.start : tiles[-1].pages.stop]
    offset, (_, pages, heads, _, width) = tiles[0].pages.start * PAGE, seen.shape
    # Query heads that share a key head go in as more rows, so that the keys are read once for them all.
    sharing = len(queries) // heads
    fitting = _NUMBERS_IN_CPU_CACHE // (2 * pages * PAGE * width) if cache.is_cpu else heads
    # Every thread gets a head of its own. One head that was shared between threads would round differently.
    fewest = min(heads, max(fitting, torch.get_num_threads()))
    at_once = next(count for count in range(fewest, heads + 1) if heads % count == 0)
    for first in range(0, heads, at_once):
        paged = seen[:, :, first : first + at_once].transpose(1, 2)
        joined = queries.new_empty(paged.shape).copy_(paged).flatten(2, 3)
        asking = slice(first * sharing, (first + at_once) * sharing)
        for tile in tiles:
            keys, values = joined[:, None, :, tile.pages.start * PAGE - offset : tile.positions.stop - offset]
            own = tile.read(queries[asking])
            mask = (
                _mask(tile, tile.positions.stop, own.dtype, own.device).expand(sharing, -1, -1).flatten(0, 1)
            )
            grouped = own.reshape(1, keys.shape[1], -1, width)
            attended = torch.nn.functional.scaled_dot_product_attention(
                grouped, keys, values, mask, scale=1.0
            )
            tile.write(attended.reshape(own.shape), output[asking])
