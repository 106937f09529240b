"""The notes that a run's programs have learned from, which say nothing of how they do on other notes."""

from collections.abc import Sequence
from pathlib import Path

from ...data import Record, patient_of
from ...store import short_digest
from ...store.audit import CompiledOn
from .provenance import Provenance


class KnownNotes:
    """The notes that were compiled on, their copies under any id, and their patients' other notes.

    Args:
        others: Notes to add to those that the run records.
        by_id: Know `others` by their ids too, for another tool's run, which keeps no text.
    """

    def __init__(self, run: Path, others: Sequence[Record] = (), *, by_id: bool = False) -> None:
        self.digests = (CompiledOn.read(run) or CompiledOn()).digests.union(*map(_digests, others))
        self._ids = {record.id for record in others if by_id}

    def __contains__(self, record: Record) -> bool:
        return record.id in self._ids or bool(self.digests and self.digests & _digests(record))


def remember_compiled_on(program: Path, run: Path) -> None:
    """Keep in the run what its program was compiled on, since the program may be moved or compiled again."""
    folder = program.parent if program.is_file() else program
    if Provenance.exists(folder):
        CompiledOn(digests=KnownNotes(run, Provenance.read(folder).records).digests).write(run)


def _digests(record: Record) -> set[str]:
    marks = {"text": " ".join(record.text.casefold().split()), "patient": patient_of(record)}
    return {short_digest(kind, mark) for kind, mark in marks.items() if mark}
