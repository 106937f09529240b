"""Continuous batching with reuse of shared prefixes.

On a CPU in int8, a reply is the same whatever ran before it or beside it. That rests on two rules. Only a
prompt's tokens are reused or cut between passes, and a reply's tokens are always read in the blocks in which
its job asked for them.
"""

import atexit
import threading
from collections.abc import Generator
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, TypeVar

import torch

from ..priority import RequestGroup
from .feeds import Feed, Memory, Output
from .guessing import guess_next
from .runtime import Runtime

T = TypeVar("T")
Job = Generator[list[int], Output, T]
"""Yields a whole token sequence, is sent the model's output at its last token, and returns its result."""

# A longer pass is no faster, and the system has to map its temporaries again for every layer.
_READ_PER_STEP = 256
_REPLY_ALLOWANCE = 128
# Beyond this many tokens a pass is bound by arithmetic, and a guess costs as much as a real token.
_CHEAP_PASS = 16
_THREAD_NAME = "medrounds-model"
_exiting = threading.Event()


@atexit.register
def _finish_the_pass() -> None:
    """Python would end a thread that is inside torch by force, which aborts the process."""
    _exiting.set()
    for thread in threading.enumerate():
        if thread.name == _THREAD_NAME:
            thread.join()


@dataclass(eq=False)
class _Sequence:
    job: Job[Any]
    prompt: list[int]
    wanted: list[int]
    work: RequestGroup
    reused: int = 0
    memory: Memory = field(default_factory=Memory)
    result: Future[Any] = field(default_factory=Future)

    @property
    def size(self) -> int:
        return max(len(self.prompt) + _REPLY_ALLOWANCE, self.memory.size)

    def shared_with(self, other: "_Sequence") -> int:
        """Count the tokens that open both prompts. The last token is always read anew."""
        return min(_common_length(self.prompt, other.prompt), len(self.prompt) - 1)

    def next_feed(self, room: int) -> Feed:
        """Take as much of the prompt as there is room for, and once that is read, the rest in one block."""
        start = len(self.memory.tokens)
        prompt = self.prompt[start : start + max(room, 0)]
        if start + len(prompt) < len(self.prompt):
            return Feed(self.memory, prompt, outputs=0)
        reply = self.wanted[start + len(prompt) :]
        return Feed(self.memory, prompt, [reply] if reply else [])


def _common_length(first: list[int], second: list[int]) -> int:
    differences = (place for place, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))


class Scheduler:
    """Runs the jobs of many threads in shared forward passes.

    Args:
        runtime: Does the passes.
        capacity: How many tokens of key-value cache may be held, finished sequences included.
        guess: Fill small passes with guessed tokens. Pays only where reading the weights is the cost.
    """

    def __init__(self, runtime: Runtime, capacity: int, guess: bool = False) -> None:
        self.runtime = runtime
        self.capacity = capacity
        self.guess = guess
        self._arrived: list[_Sequence] = []
        self._waiting: list[_Sequence] = []
        self._active: list[_Sequence] = []
        self._finished: list[_Sequence] = []
        self._lock = threading.Lock()
        self._working = False

    def run(self, job: Job[T], work: RequestGroup) -> tuple[T, int]:
        """Block until `job` ends. Returns its result and how many prompt tokens were reused.

        The jobs of older work start first.
        """
        try:
            prompt = next(job)
        except StopIteration as stop:  # the grammar left nothing to decide
            return stop.value, 0
        sequence = _Sequence(job, prompt, wanted=prompt, work=work)
        with self._lock:
            self._arrived.append(sequence)
            if not self._working:
                self._working = True
                threading.Thread(target=self._work, name=_THREAD_NAME, daemon=True).start()
        return sequence.result.result(), sequence.reused

    @torch.inference_mode()
    def _work(self) -> None:
        while not _exiting.is_set():
            with self._lock:
                self._waiting = sorted(self._waiting + self._arrived, key=lambda job: job.work.since)
                self._arrived = []
                if not self._waiting and not self._active:
                    self._working = False
                    return
            try:
                while self._waiting and self._admit(self._waiting[0]):
                    self._active.append(self._waiting.pop(0))
                    self._make_room()
                self._make_room()
                self._step()
            except Exception as error:  # such as running out of memory: the callers must hear of it
                for sequence in self._active or [self._waiting.pop(0)]:
                    sequence.result.set_exception(error)
                self._active, self._finished = [], []

    def _admit(self, sequence: _Sequence) -> bool:
        """Give `sequence` the longest prefix already read, unless it does better to wait."""
        # Older work keeps its room between two requests. Given away, its note would be read again each time.
        kept = [other for other in self._between_requests() if other.work.since < sequence.work.since]
        if self._active and sum(other.size for other in [*self._active, *kept, sequence]) > self.capacity:
            return False
        donors = self._finished + self._active if self.runtime.shares_prefixes else []
        shared = {donor: sequence.shared_with(donor) for donor in donors}
        ready = {donor: min(length, len(donor.memory.tokens)) for donor, length in shared.items()}
        donor = max(ready, key=ready.__getitem__, default=None)
        if donor and max(shared.values()) - ready[donor] > _CHEAP_PASS:
            return False
        if donor and ready[donor]:
            spent = donor in self._finished and 2 * ready[donor] > len(donor.prompt)
            sequence.memory = self.runtime.prefix(donor.memory, ready[donor], copy=not spent)
            sequence.reused = ready[donor]
            if spent:
                self._finished.remove(donor)
        return True

    def _between_requests(self) -> list[_Sequence]:
        """The last sequence of each piece of work that goes on, and has none running."""
        running = {sequence.work for sequence in self._active}
        last = {sequence.work: sequence for sequence in self._finished}
        return [sequence for work, sequence in last.items() if work.goes_on and work not in running]

    def _make_room(self) -> None:
        """Forget the oldest finished sequences as the active ones grow, and last those still wanted."""
        while self._finished and sum(held.size for held in self._finished + self._active) > self.capacity:
            self._finished.remove(min(self._finished, key=self._between_requests().__contains__))

    def _step(self) -> None:
        batch: dict[_Sequence, Feed] = {}
        room = _READ_PER_STEP
        for sequence in self._active:
            feed = sequence.next_feed(room)
            if feed.tokens:
                batch[sequence] = feed
                room -= len(feed.tokens)
        if self.guess:
            batch = _with_guesses(batch)
        for sequence, outputs in zip(batch, self.runtime.step(list(batch.values())), strict=True):
            if outputs:
                self._advance(sequence, outputs)

    def _advance(self, sequence: _Sequence, outputs: list[Output]) -> None:
        """Give the job the first output, and each further one for as long as the guesses were right."""
        read, length = sequence.memory.tokens, len(sequence.wanted)
        try:
            for output in outputs:
                sequence.wanted = sequence.job.send(output)
                if sequence.wanted != read[: length + 1] or length == len(read):
                    break
                length += 1
        except StopIteration as stop:
            self._active.remove(sequence)
            if self.runtime.shares_prefixes:
                self._finished.append(sequence)
            sequence.result.set_result(stop.value)
        except Exception as error:
            self._active.remove(sequence)
            sequence.result.set_exception(error)
        else:
            keep = min(_common_length(read, sequence.wanted), len(sequence.wanted) - 1, length)
            if keep < len(read):
                sequence.memory = self.runtime.prefix(sequence.memory, keep, copy=False)
                sequence.prompt = sequence.prompt[:keep]


def _with_guesses(batch: dict[_Sequence, Feed]) -> dict[_Sequence, Feed]:
    """Each guess is a block of its own, as the token would be if it had been written."""
    room = _CHEAP_PASS - sum(len(feed.tokens) for feed in batch.values())
    if room <= 0:
        return batch
    guessed = {}
    for sequence, feed in batch.items():
        guesses = guess_next(sequence.wanted)[:room]
        room -= len(guesses)
        blocks = feed.blocks + [[token] for token in guesses]
        guessed[sequence] = Feed(feed.memory, feed.prompt, blocks, 1 + len(guesses))
    return guessed
