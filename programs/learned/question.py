"""What the finder found, as the rules and the learned weights work on it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from ...data import Categorical, SeveralOf
from ...data.text import Document
from ..clues import Candidate, Clues


@dataclass(frozen=True)
class Question(Clues):
    """One variable of one note, as a choice among candidate values.

    Attributes:
        variable: None for a predictor that has no codebook.
    """

    variable: Any

    @classmethod
    def of(cls, clues: Clues) -> Self:
        return cls(**vars(clues))

    @classmethod
    def about(cls, text: str, values: Iterable[Any]) -> Self:
        """Return the question of a predictor that has no codebook, and so no mentions."""
        return cls(None, Document(text), tuple(map(Candidate, values)), ())

    @property
    def values(self) -> list[Any]:
        return [candidate.value for candidate in self.candidates]

    @property
    def takes_several(self) -> bool:
        """Whether the answer is a list of the candidates, and not one of them."""
        return isinstance(self.variable, SeveralOf)

    @property
    def is_listed(self) -> bool:
        """Whether every note has the same candidates."""
        if self.variable is None:
            return len(self.candidates) > 1
        return isinstance(self.variable, Categorical | SeveralOf)

    def including(self, values: Iterable[Any]) -> Self:
        """Return the question with each of `values` among its candidates."""
        candidates = list(self.candidates)
        for value in values:
            if all(value != candidate.value for candidate in candidates):
                candidates.append(Candidate(value))
        return replace(self, candidates=tuple(candidates))
