"""Writing a table as Parquet."""

from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..data import MissingExtraError, as_text
from .files import replacing


def write_parquet(path: Path, rows: Iterable[Sequence[Any]]) -> None:
    """Write the rows below a header row. A column keeps its cells' type, or is text if they differ."""
    if not find_spec("pyarrow"):
        raise MissingExtraError("Writing Parquet", "parquet")
    import pyarrow
    from pyarrow.parquet import write_table

    def column(cells: list[Any]) -> Any:
        try:
            typed = pyarrow.array([None if cell == "" else cell for cell in cells])
        except (pyarrow.ArrowException, OverflowError, TypeError, UnicodeError):
            typed = pyarrow.array([as_text(cell).encode(errors="replace").decode() or None for cell in cells])
        return typed.cast(pyarrow.string()) if pyarrow.types.is_null(typed.type) else typed

    header, *body = rows
    columns = [column([row[index] for row in body]) for index in range(len(header))]
    with replacing(path) as file:
        write_table(pyarrow.table(columns, names=list(header)), file)
