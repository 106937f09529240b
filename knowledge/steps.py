"""The steps of diagnostic reasoning, and finding those that share entities with a case."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from scipy import sparse

from .words import sentences


def split_steps(reasoning: str) -> list[str]:
    """Split at "1.", "2." and so on, or else at sentences.

    Only the next number in turn opens a step, so "hemoglobin fell to 7. He" stays in one piece.
    """
    steps, rest, number = [], reasoning, 1
    while marker := _marker(number, rest):
        steps.append(rest[: marker.start()])
        rest, number = rest[marker.end() :], number + 1
    if number == 1:
        return sentences(reasoning)
    return [step.strip() for step in [*steps, rest] if step.strip()]


def _marker(number: int, text: str) -> re.Match[str] | None:
    """A number that follows the end of a sentence or line, and so is not a value within one."""
    return re.search(
        rf"(?:^\s*|(?<=[.!?:;”\"’')\]])\s+|(?<=[。；])){number}(?:[.)]\s+|、)", text, re.MULTILINE
    )


@dataclass(frozen=True)
class StepIndex:
    """Which entities each step mentions, as a sparse matrix of steps by entities."""

    entities: dict[str, int]
    matrix: sparse.csc_array
    sizes: np.ndarray

    @classmethod
    def build(cls, steps: Iterable[set[str]]) -> Self:
        entities: dict[str, int] = {}
        columns, starts = [], [0]
        for step in steps:
            columns += [entities.setdefault(entity, len(entities)) for entity in sorted(step)]
            starts.append(len(columns))
        shape = len(starts) - 1, len(entities)
        matrix = sparse.csr_array((np.ones(len(columns), dtype=bool), columns, starts), shape=shape)
        return cls(entities, matrix.tocsc(), np.diff(starts))

    def overlap(self, entities: set[str]) -> np.ndarray:
        """The Jaccard similarity of every step to `entities`."""
        known = [self.entities[entity] for entity in entities if entity in self.entities]
        shared = np.bincount(self.matrix[:, known].indices, minlength=len(self.sizes))
        return shared / np.maximum(self.sizes + len(entities) - shared, 1)

    def save(self, folder: Path) -> None:
        sparse.save_npz(folder / "steps.npz", self.matrix)
        (folder / "entities.json").write_text(json.dumps(list(self.entities)))

    @classmethod
    def load(cls, folder: Path) -> Self:
        matrix = sparse.csc_array(sparse.load_npz(folder / "steps.npz"))
        entities = json.loads((folder / "entities.json").read_text())
        return cls({entity: column for column, entity in enumerate(entities)}, matrix, matrix.sum(axis=1))
