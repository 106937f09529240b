"""What the finder hands to the judge: one variable's candidate values and passages in one note."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, Self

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
        unread: What rules have ruled out. Nothing in it counts, and no model is shown it.
        find_again: Searches the note again, with some places ruled out.
    """

    variable: Variable
    note: Document
    candidates: tuple[Candidate, ...]
    passages: tuple[Span, ...]
    unread: tuple[Place, ...] = ()
    find_again: Callable[[tuple[Place, ...]], "Clues"] | None = field(default=None, compare=False, repr=False)

    @property
    def offered(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.offered]

    def candidate(self, value: Value) -> Candidate | None:
        return next((candidate for candidate in self.candidates if candidate.value == value), None)

    def ruling_out(self, places: Iterable[Place]) -> Self:
        """Return the clues that the note gives without some of its words."""
        if (unread := tuple(sorted({*self.unread, *places}))) == self.unread:
            return self
        found = self.find_again(unread) if self.find_again else self
        return replace(self, candidates=found.candidates, passages=found.passages, unread=unread)

    def text_to_read(self, start: int = 0, end: int | None = None) -> str:
        """Return the note, or a range of it, without what is ruled out."""
        text = self.note.text
        parts = outside((start, len(text) if end is None else end), self.unread)
        return "\n".join(part for first, last in parts if (part := text[first:last]).strip())


def is_inside(offset: int, places: Iterable[Place]) -> bool:
    """Return whether any of the places holds a character of the note."""
    return any(start <= offset < end for start, end in places)


def outside(whole: Place, places: Iterable[Place]) -> Iterator[Place]:
    """Yield the parts of `whole` that none of the places covers."""
    reached, last = whole
    for start, end in [*sorted(places), (last, last)]:
        if reached < (stop := min(start, last)):
            yield reached, stop
        reached = max(reached, end)
