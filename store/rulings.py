"""A reviewer's decision, and what several decisions on one subject add up to."""

import json
from datetime import datetime
from typing import Any, Literal

import pydantic

from ..data import Variable
from .formats import DECISIONS, short_digest
from .manifest import WHOLE, definition_digest

Action = Literal["accept", "edit", "reject"]


class Basis(pydantic.BaseModel, frozen=True):
    """What a decision was made on: digests of the note's text and of the variable's definition."""

    note: str
    definition: str = ""

    @classmethod
    def of(cls, text: str, variable: Variable | None = None) -> "Basis":
        """Return the basis of a decision on this text and variable."""
        return cls(note=short_digest(text), definition=definition_digest(variable) if variable else "")


class Decision(pydantic.BaseModel, frozen=True):
    """One reviewer's word on one subject.

    Attributes:
        content: What an edit put in the subject's place, or the value that was accepted.
        basis: None for a subject that is no note's, such as a rule.
        blind: The reviewer was not shown the earlier decisions, so this one does not overrule them.
        details: Whatever else the page keeps with it, such as the words that the reviewer selected.
    """

    action: Action
    content: Any = None
    who: str
    when: datetime
    basis: Basis | None = None
    blind: bool = False
    details: dict[str, Any] = {}

    def is_outdated(self, now: Basis) -> bool:
        """Return whether the note or the definition has changed since, so that it needs another look."""
        return self.basis not in (None, now)

    def agrees_with(self, other: "Decision") -> bool:
        """Return whether both have the same outcome. Accepting a value agrees with typing it."""
        return (self.action == "reject", self.content) == (other.action == "reject", other.content)


class Ruling(pydantic.BaseModel, frozen=True):
    """All the decisions on one subject. Each change adds it to `decisions.jsonl` as a new line.

    Attributes:
        id: The subject, as the function `subject` writes it.
        revision: How many changes it has had, undoings included.
        who: Made this change, at the time `when`.
        decisions: Every reviewer's decisions that have not been undone, oldest first.
    """

    id: str
    format: int = DECISIONS.version
    revision: int = 0
    who: str = ""
    when: datetime | None = None
    decisions: tuple[Decision, ...] = ()

    @property
    def subject(self) -> list[Any]:
        """The parts of the subject, such as `["value", record, variable]`."""
        return json.loads(self.id)

    @property
    def by_reviewer(self) -> dict[str, Decision]:
        """Each reviewer's latest decision."""
        return {decision.who: decision for decision in self.decisions}

    @property
    def disputed(self) -> bool:
        """Whether reviewers who did not see each other's decisions disagree, and nobody has settled it."""
        if len(self.decisions) < 2:
            return False
        counting: dict[str, Decision] = {}
        for decision in self.decisions:
            beside = {who: d for who, d in counting.items() if decision.blind and d.basis == decision.basis}
            counting = beside | {decision.who: decision}
        return not all(map(self.decisions[-1].agrees_with, counting.values()))

    @property
    def standing(self) -> Decision | None:
        """The decision in force. None if there is none, or while the subject is `disputed`."""
        return self.decisions[-1] if self.decisions and not self.disputed else None

    @property
    def credited(self) -> str:
        """Everyone whose latest decision is the one in force, so that confirming takes nobody's credit."""
        standing = self.standing
        return "; ".join(who for who, d in self.by_reviewer.items() if standing and d.agrees_with(standing))

    @property
    def edited(self) -> Any:
        """The content of the last edit, whatever has been decided since. None if there is none."""
        return next((d.content for d in reversed(self.decisions) if d.action == "edit"), None)

    def on(self, basis: Basis) -> "Ruling":
        """Return the ruling without the decisions that were made on an earlier note or definition."""
        current = tuple(decision for decision in self.decisions if not decision.is_outdated(basis))
        return self if len(current) == len(self.decisions) else self.model_copy(update={"decisions": current})


def subject(*parts: str | int) -> str:
    """Return the id of what is decided on, such as `subject("value", record, variable)`."""
    return json.dumps(parts, ensure_ascii=False)


def answer_subject(record: str, part: str = WHOLE) -> str:
    """Return the subject of one variable of a record, or of its whole answer."""
    return subject("note", record) if part == WHOLE else subject("value", record, part)
