"""A file of rows, in any of the formats that have a reader."""

from collections.abc import Callable, Iterator

from ...errors import InputError
from .delimited import read_delimited
from .json_rows import read_json, read_json_lines
from .parquet import read_parquet
from .rows import Row, TableFile
from .workbook import read_workbook


class Table(TableFile):
    """The rows of a file. Each iteration reads it anew, so its size does not matter."""

    def __iter__(self) -> Iterator[Row]:
        if reader := TABLE_READERS.get(self.path.suffix.lower()):
            return reader(self)
        raise InputError(f"{self.path} is not a table. Save it as one of: {', '.join(TABLE_READERS)}.")


TABLE_READERS: dict[str, Callable[[TableFile], Iterator[Row]]] = {
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".tab": read_delimited,
    ".txt": read_delimited,
    ".json": read_json,
    ".jsonl": read_json_lines,
    ".ndjson": read_json_lines,
    ".xlsx": read_workbook,
    ".xlsm": read_workbook,
    ".parquet": read_parquet,
}
"""The reader for each suffix. A new format of table is one function, and one line here."""
