"""What the finder found, as the rules and the learned weights work on it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from ...data import Categorical, SeveralOf
from ...data.text import Document
from ..clues import Candidate, Clues, Mention, Place


@dataclass(frozen=True)
class Question(Clues):
    """One variable of one note, as a choice among candidate values.

    Attributes:
        variable: None for a predictor that has no codebook.
        unread: Spans that a rule has ruled out, and whose words therefore count for nothing.
    """

    variable: Any
    unread: tuple[Place, ...] = ()

    @classmethod
    def of(cls, clues: Clues) -> Self:
        return cls(clues.variable, clues.note, clues.candidates, clues.passages)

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

    def keeping(self, keep: Callable[[Mention], bool]) -> Self:
        """Return the question with only some mentions. A number or date that loses its ground is dropped."""
        candidates = []
        for each in self.candidates:
            mentions = tuple(filter(keep, each.mentions))
            if mentions == each.mentions:
                candidates.append(each)
            elif mentions and all(mention.route != "summed" for mention in each.mentions):
                candidates.append(replace(each, mentions=mentions, score=min(each.score, mentions[0].score)))
            elif self.is_listed or each.value is None:
                candidates.append(replace(each, mentions=(), score=min(each.score, 0.0)))
        return replace(self, candidates=tuple(candidates))
