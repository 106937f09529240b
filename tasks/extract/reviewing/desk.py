"""A run under review, with all that decides what a reviewer is shown of it."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar

import pydantic

from ....store import RunFolder, short_digest, subject
from ....store.audit import AUDIT_FILE, SAMPLE_FILE
from ..auditing.acceptance import Acceptance
from ..auditing.sample import sample_ids
from ..form import HIDDEN, Blinding, NoteForm, form_of
from .presence import Presence

T = TypeVar("T")

DOUBLE_REVIEW = subject("plan", "double review")
BLIND_SAMPLE = subject("plan", "blind sample")
"""Its content says whether the program's answers are hidden on the notes of the random sample."""


class DoubleReview(pydantic.BaseModel, frozen=True):
    """Which notes two reviewers read, each blind to the other. It is kept as a decision.

    Attributes:
        share: Of all notes, and of those that are added later. A larger share includes a smaller one's notes.
        hides_answers: They are blind to the program's answers too.
    """

    share: float = pydantic.Field(0, ge=0, le=1)
    hides_answers: bool = False

    def covers(self, note: str) -> bool:
        return self.share > 0 and int(short_digest("double review", note), 16) < self.share * 16**16


class Desk:
    """What all the reviewers of one process share. Call `refresh` at each request."""

    def __init__(self, run: RunFolder) -> None:
        self.run, self.presence = run, Presence(run.path)
        self._kept: dict[str, tuple[Any, Any]] = {}
        self._lock = threading.Lock()
        self.refresh()

    def refresh(self) -> None:
        """Take in what other processes have changed."""
        with self._lock:
            self.run.refresh()
            self.double = DoubleReview.model_validate(self.run.decisions[DOUBLE_REVIEW].edited or {})
            self.sample_is_blind = bool(self.run.decisions[BLIND_SAMPLE].edited)
            self.sample = self._until_changed(SAMPLE_FILE, lambda: dict.fromkeys(sample_ids(self.run)))

    @property
    def acceptance(self) -> Acceptance:
        """The latest audit. A promise lapses when a label behind it is changed or undone."""
        return self._until_changed(AUDIT_FILE, lambda: Acceptance(self.run), self.run.decisions.revised)

    def form(self, note: str, who: str, *, settling: bool = False) -> NoteForm:
        """Return a note's form. What is hidden in it stays so until this reviewer has finished it."""
        result, twice, drawn = self.run.result(note), self.double.covers(note), note in self.sample
        hides_answers = (twice and self.double.hides_answers) or (drawn and self.sample_is_blind)
        if twice or hides_answers:
            form = form_of(self.run, result, blinding=Blinding(who, twice, hides_answers, settling))
            if any(f.is_open and (f.blind or f.state == HIDDEN) for f in form.fields.values()):
                return form
        return form_of(self.run, result, () if twice or drawn else self.acceptance.accepted(result))

    def _until_changed(self, name: str, read: Callable[[], T], version: int = 0) -> T:
        path = self.run.path / name
        stamp = (path.stat().st_mtime_ns, version) if path.exists() else None
        if name not in self._kept or self._kept[name][0] != stamp:
            self._kept[name] = stamp, read()
        return self._kept[name][1]
