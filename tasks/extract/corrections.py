"""An extraction with its reviewers' corrections, as labels and as a spreadsheet that follow the decisions."""

import os
import threading
import time
from itertools import chain
from pathlib import Path

from ...data import MedroundsError, Value, as_words, describe_error
from ...signatures.extraction import NOT_STATED
from ...store import (
    Cell,
    OwnFiles,
    RunFolder,
    RunWriter,
    json_line,
    private_folder,
    replacing,
    shared_lock,
    unique_names,
    write_workbook,
)
from ...store.decisions import DECISIONS_FILE
from ...store.results import RESULTS_FILE
from ...store.run_search import Search, in_run_order
from ...store.run_writer import EARLIER_TABLES
from .form import CONFIRMED, CORRECTED, Field, NoteForm, form_of
from .tables import as_cell, header

REVIEWED = "reviewed"
"""The folder, inside the one under review, for what the decisions add up to."""
LABELS, VALUES = "labels.jsonl", "values.xlsx"

MOST_NOTES_FOLLOWED = 5000
"""A larger run's spreadsheet is slow to write. A decision removes it, and it returns when the review ends."""
_REST_FOR_EACH_SECOND_OF_WORK = 4


class Exports:
    """Keeps a run's exported files true to its decisions, from a thread. Use it in a `with` block.

    Attributes:
        problems: By file, why it is out of date, such as an edit by hand that must not be destroyed.
    """

    def __init__(self, run: RunFolder) -> None:
        self.run, self.folder = run, run.path / REVIEWED
        self.problems: dict[str, str] = {}
        self._changed, self._closing = threading.Event(), threading.Event()
        self._behind, self._owes_values = True, False
        self._thread = threading.Thread(target=self._follow, daemon=True)

    def __enter__(self) -> "Exports":
        own, files = OwnFiles(self.run.path, "review"), (self.folder / LABELS, self.folder / VALUES)
        if self.run.manifest.format == 1 and any(file.exists() and not own.holds(file) for file in files):
            with RunWriter.open(self.run.path) as writer:
                writer.upgrade()  # which sets them aside, since nothing tells whether they were edited
            self.export()
        self._thread.start()
        self.decisions_changed()  # the run may have grown, or the last session may have been killed
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._changed.set()
        self._thread.join()
        self.catch_up()
        if self._owes_values and not (self.folder / VALUES).exists():
            _write(self.run, VALUES)

    def export(self) -> tuple[Path, Path]:
        """Write the reviewed values as labels for `compile`, and all the values as a spreadsheet."""
        written = _write(self.run, LABELS), _write(self.run, VALUES)
        self.problems = {}
        return written

    def decisions_changed(self) -> None:
        """Have the thread bring the files up to date."""
        self._behind = True
        self._changed.set()

    def _follow(self) -> None:
        while self._changed.wait() and not self._closing.is_set():
            self._changed.clear()
            start = time.monotonic()
            self.catch_up()
            if self._closing.wait(_REST_FOR_EACH_SECOND_OF_WORK * (time.monotonic() - start)):
                return

    def catch_up(self) -> dict[str, str]:
        """Bring the files that have been exported up to date, and return the `problems`."""
        behind, self._behind, problems = self._behind, False, {}
        if not behind:
            return self.problems
        for name in (LABELS, VALUES):
            path, is_slow = self.folder / name, name == VALUES and len(self.run) > MOST_NOTES_FOLLOWED
            was_set_aside = (self.run.path / EARLIER_TABLES / name).exists()
            if not path.exists() and (is_slow or not was_set_aside):
                continue
            try:
                if path.exists() and not OwnFiles(self.run.path, "review").holds(path):
                    problems[name] = (
                        "It has been edited by hand, so it is left alone. Rename it, and export again."
                    )
                elif is_slow:
                    self._remove_if_stale(path)
                else:
                    _write(self.run, name)
            except (MedroundsError, OSError) as error:
                problems[name] = describe_error(error)
        self.problems = problems
        return problems

    def _remove_if_stale(self, path: Path) -> None:
        sources = (self.run.path / name for name in (DECISIONS_FILE, RESULTS_FILE))
        if any(each.exists() and each.stat().st_mtime >= path.stat().st_mtime for each in sources):
            path.unlink()
            self._owes_values = True


def _write(run: RunFolder, name: str) -> Path:
    folder = private_folder(run.path / REVIEWED)
    # Under the lock, the last of several reviewers' processes to write has read every decision.
    with shared_lock(run.path / ".reviewed.lock"):
        began = time.time()
        run.refresh()
        with OwnFiles(run.path, "review").writing(folder) as draft:
            (_write_labels if name == LABELS else _write_values)(run, draft / name)
            os.utime(draft / name, (began, began))  # a decision made since then may not be in it
    return folder / name


def _write_labels(run: RunFolder, path: Path) -> None:
    names = unique_names(run.codebook, ["id", "patient", "text"], "_value")
    columns = dict(zip(run.codebook, names, strict=True))
    with replacing(path) as file:
        for note in in_run_order(run, Search(among=run.decisions.records()), None):
            form = form_of(run, run.result(note))
            if values := {columns[f.name]: _as_label(f.value) for f in form.fields.values() if _is_label(f)}:
                patient = {"patient": form.record.patient} if form.record.patient else {}
                file.write(json_line({"id": note, **patient, "text": form.record.text, **values}))


def _write_values(run: RunFolder, path: Path) -> None:
    names = header(["id"], run.codebook, ["reviewed_by", "decisions"], ["status"])
    write_workbook(path, chain([names], (_row(form_of(run, result)) for _, result in run)))


def _row(form: NoteForm) -> list[Cell]:
    cells = list[Cell]()
    for field in form.fields.values():
        history = " | ".join(f"{each.who}: {as_words(each.content)}" for each in field.ruling.decisions)
        if _is_label(field):
            label = "none" if field.value == [] else as_cell(_as_label(field.value))
            cells += [label, field.ruling.credited, history]
        else:
            cells += [as_cell(field.value), None, history]
    return [form.id, *cells, form.result["status"]]


def _is_label(field: Field) -> bool:
    return field.review in (CONFIRMED, CORRECTED)


def _as_label(value: Value) -> Value:
    """An empty cell would be read back as no label at all."""
    return NOT_STATED if value is None else value
