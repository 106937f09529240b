"""Extraction with a pandas DataFrame in and out."""

from pathlib import Path
from typing import Any

from ...data import Codebook, ReadOptions, Records
from ...store import RunFolder
from ..model_settings import ModelSettings
from ..running.run import open_run
from .final_table import Per, as_cells, final_rows, note_row
from .final_values import unreviewed_values
from .tables import Rows
from .task import ExtractTask


def extract_frame(
    notes: Any,
    codebook: Codebook | str | Path,
    out: str | Path | None = None,
    *,
    model: ModelSettings | None = None,
    options: ReadOptions | None = None,
    program: str | Path | None = None,
) -> Any:
    """Extract a codebook's variables, and return the final table as a pandas DataFrame.

    Args:
        notes: A DataFrame, or the path of any input.
        out: A run folder, which grows as it does for the command. The table is then the whole run's, with
            its decisions applied. Without one, nothing is written.

    Example:
        >>> extract_frame(pandas.read_csv("notes.csv"), "codebook.yaml")["anesthesia"].value_counts()
    """
    codebook = codebook if isinstance(codebook, Codebook) else Codebook.read(codebook)
    task, records = ExtractTask(codebook, program=Path(program) if program else None), Records(notes, options)
    with open_run(task, records, model or ModelSettings(), Path(out) if out else None) as run:
        results = list(run.results(only_new=True))
    if out:
        return table_frame(out)
    roles, kept = [role for role in ("patient", "date") if role in records.columns], list(run.plan.records())
    values = (unreviewed_values({name: each["values"].get(name) for name in codebook}) for each in results)
    rows = (note_row(record, own, roles) for record, own in zip(kept, values, strict=True))
    return _frame(as_cells(codebook, rows, list({name: None for record in kept for name in record.cells})))


def table_frame(run: str | Path, per: Per = "note") -> Any:
    """Return what `medrounds table` writes, as a pandas DataFrame."""
    with RunFolder(Path(run)) as folder:
        return _frame(as_cells(folder.codebook, final_rows(folder, per), folder.columns()))


def _frame(cells: Rows) -> Any:
    import pandas  # slow to import, and no command needs it

    header = next(cells, [])
    return pandas.DataFrame(list(cells), columns=pandas.Index(header)).convert_dtypes()
