"""The final table of an extraction, computed from the run and its decisions whenever it is asked for."""

import json
import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from ...data import Codebook, InputError, Record, as_text, find_column, redcap_columns, redcap_row
from ...store import (
    Cell,
    OwnFiles,
    Result,
    RunFolder,
    run_files,
    unique_names,
    write_csv,
    write_parquet,
    write_workbook,
)
from .auditing.acceptance import Acceptance
from .final_values import FinalValue, note_values, patient_values
from .form import form_of
from .tables import Rows, as_cell, header, notes_by_patient, rounded

logger = logging.getLogger(__name__)

Per = Literal["note", "patient"]

_WRITERS = {".csv": write_csv, ".xlsx": write_workbook, ".parquet": write_parquet}
_DETAILS = "state", "review", "reviewer", "confidence"


@dataclass(frozen=True)
class FinalRow:
    """One note or one patient.

    Attributes:
        keys: The columns that say whose row it is. The first is its id.
        others: The input's other columns.
    """

    keys: dict[str, Cell]
    others: dict[str, Any]
    values: dict[str, FinalValue]


def write_table(run: Path, out: Path, per: Per = "note", *, redcap: bool = False) -> Counter[str]:
    """Write a run's final table as CSV, XLSX or Parquet, by the suffix of `out`.

    Returns how many `rows` it has, and how many values are in each state and each state of review.
    """
    if not (write := _WRITERS.get(out.suffix.lower())) or (redcap and write is not write_csv):
        raise InputError(
            f"End the name of {out} in {'.csv, as REDCap imports' if redcap else ', '.join(_WRITERS)}."
        )
    counts, own = Counter[str](), OwnFiles(run, "table")

    def counted(rows: Iterable[FinalRow]) -> Iterator[FinalRow]:
        for row in rows:
            counts["rows"] += 1
            counts.update(word for each in row.values.values() for word in {each.state, each.review})
            yield row

    with RunFolder(run) as folder:
        rows = counted(final_rows(folder, per))
        own.check([out], run_files(run))
        cells = (
            _for_redcap(folder.codebook, rows)
            if redcap
            else as_cells(folder.codebook, rows, folder.columns())
        )
        with own.writing(out.parent) as draft:
            write(draft / out.name, cells)
    return counts


def final_rows(run: RunFolder, per: Per = "note") -> Iterator[FinalRow]:
    """Return the row of each note or patient of a finished extraction."""
    if not run.manifest.finished:
        raise InputError(f"The run in {run.path} has not finished. Repeat its command to resume it.")
    if not run.codebook:
        raise InputError(f"{run.path} is a run of {run.manifest.task}. Only an extraction has a table.")
    if (acceptance := Acceptance(run)).lapsed:
        logger.warning(
            "The sample's labels of %s have changed since the audit, so none of those values is accepted "
            "unread. Audit again.",
            ", ".join(acceptance.lapsed),
        )

    def values(result: Result) -> dict[str, FinalValue]:
        form = form_of(run, result, acceptance.accepted(result))
        return note_values(form, is_audited=acceptance.audit is not None)

    if per == "note":
        roles = ["patient"] * run.has_patients + ["date"] * run.has_dates
        return (note_row(record, values(result), roles) for record, result in run)
    if lacking := run.notes_of(""):
        raise InputError(
            f"The note {lacking[0]!r} has no patient. Repeat the extract command with --patient-column. "
            "That costs nothing, since the answers are kept."
        )
    return (_patient_row(run.codebook, patient, notes, values) for patient, notes in notes_by_patient(run))


def note_row(record: Record, values: dict[str, FinalValue], roles: Sequence[str]) -> FinalRow:
    """Return a note's row. `roles` are those of `patient` and `date` that get a column."""
    known = {"patient": record.patient, "date": record.date and record.date.isoformat()}
    return FinalRow({"id": record.id, **{role: known[role] for role in roles}}, record.cells, values)


def as_cells(codebook: Codebook, rows: Iterable[FinalRow], columns: Sequence[str]) -> Rows:
    """Yield a header and the rows. An input column that bears a variable's name is headed `NAME_input`."""
    for number, row in enumerate(rows):
        by_patient = "id" not in row.keys
        if not number:
            own = header(list(row.keys), codebook, [*_DETAILS, *["notes", "conflicting"] * by_patient], [])
            yield [*row.keys, *unique_names(columns, own, "_input"), *own[len(row.keys) :]]
        cells = [*row.keys.values(), *(_plain(row.others.get(name)) for name in columns)]
        for each in map(row.values.__getitem__, codebook):
            cells += [as_cell(each.value), each.state, each.review, each.reviewer, rounded(each.confidence)]
            cells += ["; ".join(each.notes), "Yes" if each.conflicting else "No"] * by_patient
        yield cells


def _patient_row(
    codebook: Codebook,
    patient: str,
    notes: Sequence[tuple[Record, Result]],
    values_of: Callable[[Result], dict[str, FinalValue]],
) -> FinalRow:
    values = patient_values(codebook, {record.id: values_of(result) for record, result in notes})
    seen: dict[str, dict[Cell, None]] = {}
    for record, _ in notes:
        for name, cell in record.cells.items():
            if cell not in (None, ""):
                seen.setdefault(name, {})[_plain(cell)] = None
    others = {
        name: "; ".join(map(as_text, cells)) if len(cells) > 1 else next(iter(cells))
        for name, cells in seen.items()
    }
    failed = sum(result["status"] == "failed" for _, result in notes)
    return FinalRow({"patient": patient, "notes": len(notes), "failed_notes": failed}, others, values)


def _for_redcap(codebook: Codebook, rows: Iterable[FinalRow]) -> Rows:
    """A row's record is named by the input's column of REDCap's id field, if there is one."""
    columns, seen = redcap_columns(codebook), set[str]()
    yield list(columns)
    for row in rows:
        column = find_column(columns[:1], row.others) if "id" in row.keys else None
        record = as_text(row.others[column] if column else None) or as_text(next(iter(row.keys.values())))
        if record in seen:
            raise InputError(f"Several notes have the {columns[0]} {record!r}. Add --per patient.")
        seen.add(record)
        yield list(
            redcap_row(codebook, record, {name: each.value for name, each in row.values.items()}).values()
        )


def _plain(cell: Any) -> Cell:
    return json.dumps(cell, ensure_ascii=False) if isinstance(cell, list | dict | bool) else cell
