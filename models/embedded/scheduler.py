"""Continuous batching with reuse of shared prefixes.

Rounding to int8 magnifies the last-bit differences that come from cutting a prompt in different
places. So a prompt is always cut into the same blocks, at places that depend only on the tokens
before them, and only whole blocks are reused. On a CPU, a reply is then the same whatever ran before
it or beside it.
"""

import threading
from bisect import bisect_right
from collections import deque
from collections.abc import Container, Generator
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, TypeVar

import torch

from .runtime import Feed, Memory, Runtime

T = TypeVar("T")
Job = Generator[list[int], torch.Tensor, T]
"""Yields a whole token sequence, is sent the logits of the token after it, and returns its result."""

_BLOCK = 64
_READ_PER_STEP = 256
_REPLY_ALLOWANCE = 128


@dataclass(eq=False)
class _Sequence:
    job: Job[Any]
    prompt: list[int]
    cuts: list[int]
    wanted: list[int]
    reused: int = 0
    memory: Memory = field(default_factory=Memory)
    result: Future[Any] = field(default_factory=Future)

    @property
    def size(self) -> int:
        return max(len(self.prompt) + _REPLY_ALLOWANCE, len(self.memory.tokens))

    def shared_with(self, other: "_Sequence") -> int:
        """The length of the whole blocks that open both prompts. The last token is always read anew."""
        common = min(_common_length(self.prompt, other.prompt), len(self.prompt) - 1)
        return self.cuts[bisect_right(self.cuts, common) - 1]

    def next_blocks(self, room: int) -> list[list[int]]:
        start, end = len(self.memory.tokens), len(self.wanted)
        edges = [start, *(cut for cut in self.cuts if start < cut < end), end]
        return [self.wanted[a:b] for a, b in pairwise(edges) if a - start < room]


def _common_length(first: list[int], second: list[int]) -> int:
    differences = (place for place, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))


class Scheduler:
    """Runs the jobs of many threads in shared forward passes.

    Args:
        runtime: Does the passes.
        line_ends: The tokens that end a line. Prompts tend to part after one, so blocks end there.
        capacity: How many tokens of key-value cache may be held, finished sequences included.
    """

    def __init__(self, runtime: Runtime, line_ends: Container[int], capacity: int) -> None:
        self.runtime = runtime
        self.line_ends = line_ends
        self.capacity = capacity
        self._waiting: deque[_Sequence] = deque()
        self._active: list[_Sequence] = []
        self._finished: list[_Sequence] = []
        self._lock = threading.Lock()
        self._working = False

    def run(self, job: Job[T]) -> tuple[T, int]:
        """Block until `job` ends. Returns its result and how many prompt tokens were reused."""
        try:
            prompt = next(job)
        except StopIteration as stop:  # the grammar left nothing to decide
            return stop.value, 0
        sequence = _Sequence(job, prompt, self._cuts(prompt), wanted=prompt)
        with self._lock:
            self._waiting.append(sequence)
            if not self._working:
                self._working = True
                threading.Thread(target=self._work, name="medrounds-model", daemon=True).start()
        return sequence.result.result(), sequence.reused

    def _cuts(self, prompt: list[int]) -> list[int]:
        cuts = [0]
        for end, token in enumerate(prompt, start=1):
            if token in self.line_ends or end - cuts[-1] == _BLOCK:
                cuts.append(end)
        return cuts

    @torch.inference_mode()
    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting and not self._active:
                    self._working = False
                    return
            try:
                while self._waiting and self._admit(self._waiting[0]):
                    self._active.append(self._waiting.popleft())
                self._step()
            except Exception as error:  # such as running out of memory: the callers must hear of it
                for sequence in self._active or [self._waiting.popleft()]:
                    sequence.result.set_exception(error)
                self._active, self._finished = [], []

    def _admit(self, sequence: _Sequence) -> bool:
        """Give `sequence` the longest prefix already read, unless it does better to wait."""
        if self._active and sum(other.size for other in [*self._active, sequence]) > self.capacity:
            return False
        donors = self._finished + self._active if self.runtime.shares_prefixes else []
        donor = max(donors, key=sequence.shared_with, default=None)
        if donor and (shared := sequence.shared_with(donor)):
            if len(donor.memory.tokens) < shared:
                return False
            spent = donor in self._finished and 2 * shared > len(donor.prompt)
            sequence.memory = self.runtime.prefix(donor.memory, shared, copy=not spent)
            sequence.reused = shared
            if spent:
                self._finished.remove(donor)
        while self._finished and (
            sum(other.size for other in [*self._finished, *self._active, sequence]) > self.capacity
        ):
            self._finished.pop(0)
        return True

    def _step(self) -> None:
        batch: dict[_Sequence, Feed] = {}
        room = _READ_PER_STEP
        for sequence in self._active:
            replying = len(sequence.memory.tokens) >= len(sequence.prompt)
            if blocks := sequence.next_blocks(1 if replying else room):
                batch[sequence] = Feed(sequence.memory, blocks)
                room -= sum(map(len, blocks))
        for sequence, logits in zip(batch, self.runtime.step(list(batch.values())), strict=True):
            if len(sequence.memory.tokens) == len(sequence.wanted):
                self._advance(sequence, logits)

    def _advance(self, sequence: _Sequence, logits: torch.Tensor) -> None:
        try:
            sequence.wanted = sequence.job.send(logits)
        except StopIteration as stop:
            self._active.remove(sequence)
            if self.runtime.shares_prefixes:
                self._finished.append(sequence)
            sequence.result.set_result(stop.value)
        except Exception as error:
            self._active.remove(sequence)
            sequence.result.set_exception(error)
        else:
            keep = min(_common_length(sequence.memory.tokens, sequence.wanted), len(sequence.wanted) - 1)
            if keep < len(sequence.memory.tokens):
                sequence.memory = self.runtime.prefix(sequence.memory, keep, copy=False)
