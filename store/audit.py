"""An audit's files in a run folder: the random sample, what may be accepted, and the notes compiled on.

They know a note by a digest of its text, so they hold no text or id, and an amended note is another note.
"""

from datetime import datetime
from pathlib import Path
from typing import ClassVar, Self

import pydantic

from .files import write_json
from .formats import AUDIT, short_digest
from .journal import Entry
from .manifest import Setup
from .rulings import Ruling
from .sharing import share

SAMPLE_FILE, AUDIT_FILE, COMPILED_ON_FILE = AUDIT_FILES = "sample.json", "audit.json", "compiled-on.json"


class _Stored(pydantic.BaseModel):
    file: ClassVar[str]

    format: int = AUDIT.version

    @classmethod
    def read(cls, run: Path) -> Self | None:
        """Read the file from a run folder, or return None if the run has none."""
        return AUDIT.read(cls, run / cls.file) if (run / cls.file).is_file() else None

    def write(self, run: Path) -> None:
        """Write the file into a run folder, for everyone who may review that run."""
        is_new = not (run / self.file).exists()
        write_json(run / self.file, self)
        if is_new:
            share(run / self.file)


class Sample(_Stored):
    """`sample.json`: the notes that were drawn for review. Each note is a `note_key`.

    Attributes:
        seed: Gives every note its lot. It is chosen once, so nobody can draw again for a better sample.
        drawn: The notes with the lowest lots, lowest first.
        frame: The notes that they were drawn from.
    """

    file: ClassVar[str] = SAMPLE_FILE

    seed: str
    who: str
    when: datetime
    drawn: list[str]
    frame: frozenset[str]


class Promise(pydantic.BaseModel, frozen=True):
    """Which of one variable's values may be accepted unread.

    Attributes:
        method: The `method_key` of the values that were audited. No other value is accepted.
        n: The labels that counted, of which `right` matched.
        threshold: The lowest confidence that is accepted. A value that has none counts as 0.
        by_code: Whether the values that code decided, with no model and no confidence, are accepted too.
        rests_on: The `decision_key` of each decision that gave a label. It lapses if one is changed.
    """

    method: str
    n: int
    right: int
    threshold: float | None
    by_code: bool = False
    rests_on: frozenset[str] = frozenset()

    def accepts(self, finding: Entry) -> bool:
        """Return whether an entry of a result's `values` is sure enough."""
        if finding.get("state") == "failed":
            return False
        sure = self.threshold is not None and (finding.get("confidence") or 0.0) >= self.threshold
        return sure or (self.by_code and is_decided_by_code(finding))


class Audit(_Stored):
    """`audit.json`: the latest audit.

    Attributes:
        gold: The file that gave the labels. None if they came from the reviewed sample.
        frame: The `note_key` of each note that the promises cover.
    """

    file: ClassVar[str] = AUDIT_FILE

    when: datetime
    target: float
    gold: str | None
    promises: dict[str, Promise]
    frame: frozenset[str]


class CompiledOn(_Stored):
    """`compiled-on.json`: digests of the texts and patients that the run's programs were compiled on."""

    file: ClassVar[str] = COMPILED_ON_FILE

    digests: frozenset[str] = frozenset()


def note_key(record: str, text_digest: str) -> str:
    """Identify one version of a note, from its id and the `short_digest` of its text."""
    return short_digest(record, text_digest)


def decision_key(ruling: Ruling) -> str:
    """Identify the value that is in force for a subject, whoever gave it. Empty if none is."""
    if not (decision := ruling.standing):
        return ""
    return short_digest(ruling.id, decision.content, decision.basis and decision.basis.note)


def method_key(setup: Setup | None, variable: str) -> str:
    """Identify all that decides a variable's answers: the version, model, settings, program and wording."""
    if not setup:
        return ""
    learned = (setup.learned or {}).get(variable)
    settings = setup.settings | {"codebook": setup.definitions.get(variable)}
    return short_digest(setup.medrounds, setup.model, settings, learned)


def is_decided_by_code(finding: Entry) -> bool:
    """Return whether code gave an entry of a result's `values`, with no model and no confidence."""
    return finding.get("confidence") is None and finding.get("decided_by", "model") != "model"
