"""Rows from a Parquet file, read a few at a time."""

from collections.abc import Iterator
from importlib.util import find_spec

from ... import limits
from ...errors import InputError, MissingExtraError
from .rows import Row, TableFile, plain_cells

_BATCH_ROWS = 64
_BUFFER_BYTES = 1 << 20


def read_parquet(table: TableFile) -> Iterator[Row]:
    """Yield the rows, numbered from 1."""
    if not find_spec("pyarrow"):
        raise MissingExtraError("Reading Parquet", "parquet")
    import pyarrow
    from pyarrow.parquet import ParquetFile

    try:
        with ParquetFile(table.path, buffer_size=_BUFFER_BYTES, pre_buffer=False) as file:
            for group in map(file.metadata.row_group, range(file.num_row_groups)):
                mean_row = group.total_byte_size // max(group.num_rows, 1)
                limits.check(f"A row of {table.path}", mean_row, limits.RECORD_CHARACTERS)
            # pandas stores an index of evenly spaced ids as its start and step, and not as a column.
            indexes = (file.schema_arrow.pandas_metadata or {}).get("index_columns", ())
            ranges = [each for each in indexes if isinstance(each, dict) and each["name"]]
            rows = (cells for batch in file.iter_batches(_BATCH_ROWS) for cells in batch.to_pylist())
            for number, cells in enumerate(rows, start=1):
                counted = {each["name"]: each["start"] + each["step"] * (number - 1) for each in ranges}
                yield Row(number, counted | plain_cells(cells))
    except (pyarrow.ArrowException, OSError, ValueError):
        raise InputError(f"{table.path} cannot be opened. Save it again as Parquet, unencrypted.") from None
