"""The program's own answers as spreadsheets: a row for each note, and a row for each patient."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ...data import Codebook, Record, Value
from ...store import Cell, Result, RunFolder, unique_names, write_csv, write_workbook
from .final_values import patient_values, unreviewed_values

Rows = Iterator[list[Cell]]


def run_tables(by_patient: bool) -> dict[str, Callable[[RunFolder, Path], None]]:
    """Return what writes each table of a run folder, by the file's name."""
    tables = {"results": _note_rows, **({"patients": _patient_rows} if by_patient else {})}
    return {
        f"{stem}{suffix}": lambda run, path, write=write, rows=rows: write(path, rows(run))
        for stem, rows in tables.items()
        for suffix, write in ((".csv", write_csv), (".xlsx", write_workbook))
    }


def header(
    first: Sequence[str], codebook: Codebook, details: Sequence[str], last: Sequence[str]
) -> list[Any]:
    """Return a table's column names, all different. A variable named `id` is headed `id_value`."""
    values = unique_names(codebook, [*first, *last], "_value")
    wanted = [f"{name}_{detail}" for name in codebook for detail in details]
    others = iter(unique_names(wanted, [*first, *last, *values], "_2"))
    return [*first, *(name for value in values for name in (value, *(next(others) for _ in details))), *last]


def notes_by_patient(run: RunFolder) -> Iterator[tuple[str, list[tuple[Record, Result]]]]:
    """Yield each patient's notes, by date if they have one and else in the run's order."""
    for patient in run.patients():
        notes = [(run.record(name), run.result(name)) for name in run.notes_of(patient)]
        yield patient, sorted(notes, key=lambda note: _written(note[0]))


def as_cell(value: Value) -> Cell:
    """Return a value as one cell. The items of a list are set apart by semicolons."""
    return "; ".join(value) if isinstance(value, list) else value


def rounded(confidence: float | None) -> float | None:
    """Return a confidence as a table shows it."""
    return None if confidence is None else round(confidence, 3)


def _written(record: Record) -> tuple[datetime.date, datetime.time]:
    return record.date or datetime.date.min, record.time or datetime.time.min


def _note_rows(run: RunFolder) -> Rows:
    by_patient = run.has_patients
    yield header(
        ["id", *["patient"] * by_patient], run.codebook, ["confidence", "evidence"], ["status", "error"]
    )
    for record, result in run:
        row: list[Cell] = [record.id, *[record.patient] * by_patient]
        for name in run.codebook:
            finding = result["values"].get(name, {})
            evidence = " … ".join(span["text"] for span in finding.get("evidence", ()))
            row += [as_cell(finding.get("value")), rounded(finding.get("confidence")), evidence]
        yield [*row, result["status"], result["error"]]


def _patient_rows(run: RunFolder) -> Rows:
    yield header(["patient"], run.codebook, ["confidence", "notes", "disputed"], ["notes", "failed_notes"])
    for patient, notes in notes_by_patient(run):
        row: list[Cell] = [patient]
        answers = {
            record.id: unreviewed_values({name: run.finding(result, name) for name in run.codebook})
            for record, result in notes
        }
        for rolled in map(patient_values(run.codebook, answers).__getitem__, run.codebook):
            disputed = "Yes" if rolled.conflicting else "No"
            row += [as_cell(rolled.value), rounded(rolled.confidence), "; ".join(rolled.notes), disputed]
        yield [*row, len(notes), sum(result["status"] == "failed" for _, result in notes)]
