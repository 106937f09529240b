"""What reviewers have decided, kept in the folder that they reviewed."""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from ..data import InputError
from .formats import DECISIONS
from .journal import Entry, append_entry, line_at, parse_entry, rewrite_entries, whole_lines
from .rulings import Action, Basis, Decision, Ruling, subject
from .sharing import shared_file, shared_lock

DECISIONS_FILE = "decisions.jsonl"

_Change = Callable[[tuple[Decision, ...]], tuple[Decision, ...]]


class StaleDecisionError(InputError):
    """The subject has changed since the reviewer saw it."""


@dataclass(frozen=True)
class Proposal:
    """A decision that is yet to be recorded. Its fields are the arguments of `Decisions.decide`."""

    about: str
    revision: int | None
    action: Action
    content: Any = None
    basis: Basis | None = None
    details: dict[str, Any] = field(default_factory=dict)


class Decisions:
    """A folder's decisions, which any number of threads and processes may read and add to at once.

    Each is on disk before `decide` returns. Reading shows those that were there at the last `refresh`.

    Attributes:
        revised: How many changes were to a subject that had been decided on before.
    """

    def __init__(self, folder: Path) -> None:
        self._path, self._lock = folder / DECISIONS_FILE, threading.RLock()
        self._start_again()
        self.refresh()

    def refresh(self) -> None:
        """Take in what other processes have decided since."""
        with self._lock:
            place, line = self._last
            if line and line_at(self._path, place) != line:  # it has been rewritten
                self._start_again()
            for place, line in whole_lines(self._path, self._last[0] + len(self._last[1])):
                entry = parse_entry(self._path, place, line)
                self._take(DECISIONS.validate(Ruling, entry, f"{self._path}, at byte {place},"))
                self._last = place, line

    def __getitem__(self, about: str) -> Ruling:
        return self._rulings.get(about) or Ruling(id=about)

    def rulings(self, kind: str) -> list[Ruling]:
        """Return the ruling on each subject of this kind that has ever been decided on."""
        opening = subject(kind).removesuffix("]")
        return [ruling for ruling in list(self._rulings.values()) if ruling.id.startswith(opening)]

    def subjects(self, kind: str) -> list[list[Any]]:
        """Return the other parts of each subject of this kind that has ever been decided on."""
        return [ruling.subject[1:] for ruling in self.rulings(kind)]

    def count(self, kind: str) -> int:
        """Return how many subjects of this kind have a decision that has not been undone."""
        return self._counts[kind]

    def reviewers(self) -> list[str]:
        """Return everyone who has a decision that has not been undone."""
        return sorted(who for who, made in list(self._made.items()) if made)

    def records(self) -> list[str]:
        """Return the id of each record of which a value has ever been decided on."""
        return list(self._records)

    def latest(self, who: str) -> Iterator[Ruling]:
        """Yield the ruling on each decision that a reviewer could undo, the newest first."""
        return (self[about] for about in reversed(self._made.get(who, [])))

    def undone(self, about: str, who: str) -> Decision | None:
        """Return the decision that a reviewer has just taken back, unless they have made another since."""
        return self._undone.get((about, who))

    def decide(
        self,
        about: str,
        revision: int | None,
        who: str,
        action: Action,
        content: Any = None,
        *,
        basis: Basis | None = None,
        details: dict[str, Any] | None = None,
    ) -> Ruling:
        """Record a decision. One that only repeats the reviewer's last is not recorded again.

        Args:
            revision: The one that the reviewer had in view. None for a reviewer who is blind to the others.

        Raises:
            StaleDecisionError: Someone else has changed the subject since that revision.
        """
        self.decide_all(who, [Proposal(about, revision, action, content, basis, details or {})])
        return self[about]

    def decide_all(self, who: str, proposals: Sequence[Proposal]) -> None:
        """Record decisions on several subjects. If one is stale, none is recorded."""

        def adding(each: Proposal) -> _Change:
            facts = {"basis": each.basis, "blind": each.revision is None, "details": each.details}
            new = Decision(action=each.action, content=each.content, who=who, when=_now(), **facts)
            return lambda earlier: earlier if earlier and _repeats(new, earlier[-1]) else (*earlier, new)

        self._change(who, [(each.about, each.revision, adding(each)) for each in proposals])

    def undo(self, about: str, revision: int | None, who: str) -> Ruling:
        """Take back the reviewer's own last decision. The file keeps the line that recorded it."""

        def without_own(earlier: tuple[Decision, ...]) -> tuple[Decision, ...]:
            if not (own := [place for place, decision in enumerate(earlier) if decision.who == who]):
                raise InputError("You have no decision here to undo. To overrule another's, make your own.")
            return earlier[: own[-1]] + earlier[own[-1] + 1 :]

        self._change(who, [(about, revision, without_own)])
        return self[about]

    def redo(self, about: str, revision: int | None, who: str) -> Ruling:
        """Make the decision again that the reviewer has just taken back."""
        if not (old := self.undone(about, who)):
            raise InputError("You have undone nothing here.")
        return self.decide(
            about, revision, who, old.action, old.content, basis=old.basis, details=old.details
        )

    def rewrite(self, change: Callable[[Entry], Entry | None]) -> None:
        """Change or drop lines of the file, for an upgrade or to delete a patient's data."""
        with self._sole_access():
            rewrite_entries(self._path, change)
            self._start_again()
            self.refresh()

    def _start_again(self) -> None:
        self._rulings: dict[str, Ruling] = {}
        self._counts, self._records = Counter[str](), dict[str, None]()
        self._made: dict[str, list[str]] = defaultdict(list)
        self._undone: dict[tuple[str, str], Decision] = {}
        self._last: tuple[int, bytes] = 0, b""
        self.revised = 0

    def _take(self, ruling: Ruling) -> None:
        about, (kind, *parts) = ruling.id, ruling.subject
        before, after = self[about].decisions, ruling.decisions
        if len(after) > len(before):
            self._made[after[-1].who].append(about)
            self._undone.pop((about, after[-1].who), None)
        elif len(after) < len(before):
            gone = next((old for old, new in zip(before, after, strict=False) if old != new), before[-1])
            self._undone[about, gone.who], made = gone, self._made[gone.who]
            with suppress(ValueError):  # a line has been deleted by hand
                del made[-1 - made[::-1].index(about)]
        if kind == "value":
            self._records[parts[0]] = None
        self._counts[kind] += bool(after) - bool(before)
        self.revised += about in self._rulings
        self._rulings[about] = ruling

    def _change(self, who: str, changes: Sequence[tuple[str, int | None, _Change]]) -> None:
        with self._sole_access():
            self.refresh()
            lines = []
            for about, revision, change in changes:
                if (decisions := change((last := self[about]).decisions)) == last.decisions:
                    continue
                if revision not in (None, last.revision):
                    raise StaleDecisionError(
                        f"{last.who} changed this after you opened it, so yours was not saved. "
                        "Look at it again."
                    )
                made = {"revision": last.revision + 1, "who": who, "when": _now(), "decisions": decisions}
                lines.append(Ruling(id=about, **made).model_dump(mode="json"))
            for line in lines:
                append_entry(shared_file(self._path), line, durably=line is lines[-1])
            self.refresh()

    @contextmanager
    def _sole_access(self) -> Iterator[None]:
        with self._lock, shared_lock(self._path.with_name(".decisions.lock")):
            yield


def _repeats(new: Decision, last: Decision) -> bool:
    def said(each: Decision) -> tuple[Any, ...]:
        return each.who, each.action, each.content, each.basis, each.blind, each.details.get("evidence")

    return said(new) == said(last)


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)
