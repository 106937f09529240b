"""What the finder hands to the judge: one variable's candidate values and passages in one note."""

from dataclasses import dataclass
from typing import Literal

from ..data import Value, Variable
from ..data.text import Assertion, Document
from ..signatures.extraction import Span

Route = Literal["stated", "converted", "summed", "worked out"]

Place = tuple[int, int]
"""Where some words start and end in a note."""

SHORT_NOTE = 600
"""A note of up to this many characters is shown whole to any model."""


@dataclass(frozen=True)
class Mention:
    """Words of the note that point to a value.

    Attributes:
        score: How strongly they do, in log-odds. Below 0, they are probably about something else.
        signs: The reasons for the score, in plain words, such as `follows its name`.
        route: How code gets from the words to the value.
        assertions: Whether they are negated, a relative's, past or hypothetical.
    """

    start: int
    end: int
    score: float = 0.0
    signs: frozenset[str] = frozenset()
    route: Route = "stated"
    assertions: frozenset[Assertion] = frozenset()


@dataclass(frozen=True)
class Candidate:
    """A value that the variable could have. None stands for "not stated".

    Attributes:
        mentions: The best first. For a sum, they are its terms.
        score: What the finder adds to the model's log-probability of the value.
        offered: Whether a model that sees only passages may choose it.
        problem: Why it cannot be taken as the answer, if it is chosen. An ambiguous date has one.
    """

    value: Value
    mentions: tuple[Mention, ...] = ()
    score: float = 0.0
    offered: bool = True
    problem: str = ""


@dataclass(frozen=True)
class Clues:
    """All that code found for one variable in one note.

    Attributes:
        candidates: Every listed value, or every number or date that code can reach from the note.
        passages: The parts of the note that concern the variable, the most telling first.
    """

    variable: Variable
    note: Document
    candidates: tuple[Candidate, ...]
    passages: tuple[Span, ...]

    @property
    def offered(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.offered]

    def candidate(self, value: Value) -> Candidate | None:
        return next((candidate for candidate in self.candidates if candidate.value == value), None)
