"""The notes that a run's programs and students have learned from, which cannot show how good they are."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ...data import Record, patient_of
from ...store import Student, short_digest
from ...store.audit import CompiledOn
from .provenance import Provenance


class KnownNotes:
    """The notes that were compiled on, their copies under any id, and their patients' other notes.

    Args:
        others: Notes to add to those that the run records.
        by_id: Know `others` by their ids too, for another tool's run, which keeps no text.
    """

    def __init__(self, run: Path, others: Sequence[Record] = (), *, by_id: bool = False) -> None:
        self.digests = _recorded(run).union(*map(digests_of, others))
        self._ids = {record.id for record in others if by_id}

    def __contains__(self, record: Record) -> bool:
        return record.id in self._ids or bool(self.digests and self.digests & digests_of(record))


def remember_learned_from(folder: Path, sources: Iterable[Path | None], digests: Iterable[str] = ()) -> None:
    """Keep in a folder which notes these programs and students learned from, since they may be moved."""
    known = _recorded(folder).union(digests)
    for source in (path.parent if path.is_file() else path for path in sources if path):
        if Provenance.exists(source):
            known = known.union(*map(digests_of, Provenance.read(source).records))
        elif Student.read(source):
            known |= _recorded(source)
    if known:
        CompiledOn(digests=known).write(folder)


def digests_of(record: Record) -> set[str]:
    """Return the digests by which a note is known again: those of its text and of its patient."""
    marks = {"text": " ".join(record.text.casefold().split()), "patient": patient_of(record)}
    return {short_digest(kind, mark) for kind, mark in marks.items() if mark}


def _recorded(folder: Path) -> frozenset[str]:
    return (CompiledOn.read(folder) or CompiledOn()).digests
