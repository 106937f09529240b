"""The lines of a run's files, and a finished run read whole."""

import datetime
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from ..data import Codebook, InputError, Record, Table, as_text
from .decisions import Decisions
from .journal import Entry, line_at, parse_entry, read_entries, whole_lines
from .manifest import WHOLE, Manifest
from .rulings import Basis, Ruling, answer_subject

RESULTS_FILE = "results.jsonl"
RECORDS_FILE = "records.jsonl"
TRACES_FILE = "traces.jsonl"
REPLACED_FILE = "replaced.jsonl"

Result = dict[str, Any]
"""One line of `results.jsonl`: `id`, `status`, `error`, `usage`, `origin` and the program's outputs."""


def record_entry(record: Record) -> Entry:
    """Return a record's line of `records.jsonl`."""
    known = {
        "patient": record.patient,
        "date": record.date and record.date.isoformat(),
        "time": record.time and record.time.isoformat(),
        "place": record.place,
        "cells": record.cells,
    }
    return {"id": record.id, "text": record.text, **{name: each for name, each in known.items() if each}}


def stored_record(entry: Entry) -> Record:
    """Return the record that a line of `records.jsonl` holds."""
    date = datetime.date.fromisoformat(entry["date"]) if "date" in entry else None
    time = datetime.time.fromisoformat(entry["time"]) if "time" in entry else None
    known = {name: entry[name] for name in ("patient", "place", "cells") if name in entry}
    return Record(entry["id"], entry["text"], date=date, time=time, **known)


def state_of(finding: Entry) -> str:
    """Return the state of one entry of a result's `values`. A run of format 1 stored none."""
    return finding.get("state") or ("not stated" if finding.get("value") is None else "stated")


@dataclass(frozen=True)
class FinishedRun:
    """A run in memory, for scoring, reports and export. Another tool's run has `results` alone."""

    path: Path
    results: dict[str, Result]
    manifest: Manifest | None

    @classmethod
    def read(cls, path: Path, *, ours: bool = False) -> Self:
        """Read a run folder, or any tool's `results.jsonl`. With `ours`, another tool's is refused."""
        folder, file = (path.parent, path) if path.is_file() else (path, path / RESULTS_FILE)
        if not file.is_file():
            raise InputError(f"{path} holds no {RESULTS_FILE}. Name the folder that was given as --out.")
        manifest = _our_manifest(folder)
        if manifest and not manifest.finished:
            raise InputError(f"The run in {folder} has not finished. Repeat its command to resume it.")
        if ours and not manifest:
            raise InputError(f"{path} lacks the notes and traces of a medrounds run. Name an --out folder.")
        return cls(folder, _read_results(file), manifest)

    @property
    def task(self) -> str:
        """The command that made the run. It is empty for another tool's."""
        return self.manifest.task if self.manifest else ""

    @property
    def settings(self) -> dict[str, Any]:
        return self.manifest.settings if self.manifest else {}

    @cached_property
    def records(self) -> dict[str, Record]:
        """The records by id, in the order of the results."""
        entries = {each["id"]: each for each in read_entries(self.path / RECORDS_FILE)} if self.task else {}
        return {name: stored_record(entries[name]) for name in self.results if name in entries}

    @cached_property
    def codebook(self) -> Codebook:
        """The run's variables. It has none unless it is an extraction of ours."""
        return self.manifest.codebook if self.manifest else Codebook([])

    @cached_property
    def decisions(self) -> Decisions:
        return Decisions(self.path)

    def basis(self, record: str, part: str = WHOLE) -> Basis:
        """Return what a decision on this answer would now be made on."""
        return Basis.of(self.records[record].text, self.codebook.get(part))

    def ruling(self, record: str, part: str = WHOLE) -> Ruling:
        """Return the decisions on an answer, without those made on an earlier note or definition."""
        ruling = self.decisions[answer_subject(record, part)]
        return ruling.on(self.basis(record, part)) if ruling.decisions else ruling

    def traces(self) -> Iterator[tuple[str, list[Entry]]]:
        """Yield each record's id, and the calls behind its present result."""
        path = self.path / TRACES_FILE
        places = current_lines(path) if self.task else {}
        for name in self.records:
            entries = (json.loads(line_at(path, place)) for place in places.get(name, ()))
            yield name, [call for entry in entries for call in entry["calls"]]


def current_lines(path: Path) -> dict[str, list[int]]:
    """Return where each id's current lines start. A line replaces the earlier ones, unless it `adds`."""
    places: dict[str, list[int]] = {}
    for place, line in whole_lines(path):
        entry = parse_entry(path, place, line)
        places[entry["id"]] = [*(places.get(entry["id"], ()) if entry.get("adds") else ()), place]
    return places


def _our_manifest(folder: Path) -> Manifest | None:
    """Another tool may write a `run.json` too, but no `records.jsonl` beside it."""
    try:
        return Manifest.read(folder)
    except InputError:
        if (folder / RECORDS_FILE).exists() and (folder / TRACES_FILE).exists():
            raise
        return None


def _read_results(path: Path) -> dict[str, Result]:
    results: dict[str, Result] = {}
    for row in Table(path, is_header=lambda names: "id" in names):
        name = as_text(row.cells.get("id")).strip()
        if not name or row.cells.get("status") not in {"ok", "failed"}:
            raise InputError(f'{path}, line {row.number} needs an "id", and a "status" of "ok" or "failed".')
        if results.setdefault(name, row.cells) is not row.cells:
            raise InputError(f"{path}, line {row.number} repeats the id {name!r}. Keep one line for it.")
    if not results:
        raise InputError(f"{path} is empty. Name a run that has results.")
    return results
