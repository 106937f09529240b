"""Adding to a run folder, upgrading one, and deleting records from one."""

import json
import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Self

from ..data import InputError, Record
from .audit import AUDIT_FILES
from .decisions import DECISIONS_FILE
from .files import private_folder, sole_writer
from .formats import DECISIONS, RUN, short_digest
from .journal import Entry, append_entry, rewrite_entries
from .manifest import FIRST_SETUP, MANIFEST_FILE, Manifest
from .results import RECORDS_FILE, REPLACED_FILE, RESULTS_FILE, TRACES_FILE, Result, record_entry
from .run_folder import RunFolder
from .run_index import INDEX_FILE

logger = logging.getLogger(__name__)

VERDICTS_FILE = "verdicts.jsonl"
EARLIER_TABLES = "before-upgrade"

_JOURNALS = RESULTS_FILE, RECORDS_FILE, TRACES_FILE, REPLACED_FILE
_FORMAT_1_TABLES = "results.csv", "results.xlsx", "patients.csv", "patients.xlsx", "notes.md"
_FORMAT_1_TABLES += "reviewed/labels.jsonl", "reviewed/values.xlsx"


class RunWriter(RunFolder):
    """A run folder that this process alone adds to. Get one from `RunWriter.open`."""

    @classmethod
    @contextmanager
    def open(cls, path: Path, new: Manifest | None = None) -> Iterator[Self]:
        """Hold the folder. `new` describes the run to begin if the folder holds none."""
        manifest = Manifest.read(path)
        for file in (path / name for name in (*_JOURNALS, DECISIONS_FILE, INDEX_FILE)):
            if not manifest and file.exists() and file.stat().st_size:
                raise InputError(f"{file} exists, and is not part of a run. Choose another --out.")
        if manifest and new and manifest.task != new.task:
            raise InputError(
                f"{path} holds the work of {manifest.task}, not {new.task}. Choose another --out."
            )
        if not (manifest or new):
            raise InputError(f"{path} holds no medrounds run. Name the folder that was given as --out.")
        with sole_writer(path):
            if new and not Manifest.read(path):
                new.write(path)
            with cls(path) as folder:
                yield folder

    def describe(self, manifest: Manifest) -> None:
        """Replace the run's manifest."""
        self._take(manifest)
        manifest.write(self.path)

    def add(self, record: Record, result: Result, calls: list[Entry], asked: list[str], adds: bool) -> None:
        """Keep a record's new result.

        Args:
            asked: The parts that the calls were for.
            adds: Other parts were kept from the earlier result, so the earlier calls still count.
        """
        earlier = (self.record(record.id), self.result(record.id)) if record.id in self else None
        time = datetime.now().astimezone().isoformat(timespec="seconds")
        if earlier:
            replaced = {"id": record.id, "time": time, "result": earlier[1]}
            replaced |= {"record": record_entry(earlier[0])} if earlier[0].text != record.text else {}
            append_entry(self.path / REPLACED_FILE, replaced)
        if not earlier or record_entry(earlier[0]) != record_entry(record):
            self.update(record)
        trace = {"id": record.id, "time": time, "asked": asked, "adds": adds, "calls": calls}
        append_entry(self.path / TRACES_FILE, trace)
        # The result goes last, so that a record which counts as done has its text and trace.
        append_entry(self.path / RESULTS_FILE, result)

    def update(self, record: Record) -> None:
        """Keep a record's text, patient, date and other columns."""
        append_entry(self.path / RECORDS_FILE, record_entry(record))

    def delete(self, names: Collection[str]) -> None:
        """Remove every trace of these records, their earlier versions and the decisions on them."""

        def unless_about_one(ruling: Entry) -> Entry | None:
            kind, name, *_ = json.loads(ruling["id"])
            return None if kind != "disease" and name in names else ruling

        self.decisions.rewrite(unless_about_one)
        # A judge's verdicts quote the answers, but do not say whose they are.
        (self.path / VERDICTS_FILE).unlink(missing_ok=True)
        # The records go last, so that a deletion which was cut short can find them again.
        for name in (REPLACED_FILE, TRACES_FILE, RESULTS_FILE, RECORDS_FILE):
            rewrite_entries(self.path / name, lambda entry: None if entry["id"] in names else entry)
        self.index.refresh()

    def upgrade(self) -> bool:
        """Bring a run of format 1 up to date, and return whether it was one.

        Its notes and codebook never changed, so every answer and decision rests on them.
        """
        if self.manifest.format == RUN.version:
            return False
        parts = self.manifest.setups[FIRST_SETUP].definitions

        def with_origin(result: Result) -> Result:
            note = short_digest(self.record(result["id"]).text)
            return result | {"origin": {"note": note, "setups": dict.fromkeys(parts, FIRST_SETUP)}}

        def with_basis(ruling: Entry) -> Entry:
            kind, *answer = json.loads(ruling["id"])
            basis = self.basis(*answer).model_dump() if kind in ("value", "note") else None
            decisions = [{"basis": basis} | decision for decision in ruling["decisions"]]
            return ruling | {"format": DECISIONS.version, "decisions": decisions}

        self.decisions.rewrite(with_basis)
        rewrite_entries(self.path / RESULTS_FILE, with_origin)
        self.index.refresh()
        # Format 1 kept no checksums, so any of these may have been edited by hand.
        if tables := [self.path / name for name in _FORMAT_1_TABLES if (self.path / name).is_file()]:
            for table in tables:
                table.replace(private_folder(self.path / EARLIER_TABLES) / table.name)
            logger.warning("The run's earlier tables are now in %s.", self.path / EARLIER_TABLES)
        self.describe(self.manifest.model_copy(update={"format": RUN.version}))
        return True


def run_files(folder: Path) -> list[Path]:
    """Return the paths that a run keeps for itself, whether or not they exist yet."""
    names = MANIFEST_FILE, *_JOURNALS, DECISIONS_FILE, INDEX_FILE, VERDICTS_FILE, *AUDIT_FILES
    return [folder / name for name in names]
