"""What the readers of tables share: finding the header, and naming the cells below it."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from ... import limits
from ...decoding import as_text
from ...errors import InputError
from ..columns import looks_like_names

ROWS_BEFORE_HEADER = 20

IsHeader = Callable[[list[str]], int]
"""Says how strongly a row's cells look like the header: 0 or False if not at all."""


@dataclass(frozen=True)
class TableFile:
    """A file of rows, and how to read it.

    Attributes:
        is_header: Recognises the header among titles, and the sheet that holds the data.
    """

    path: Path
    is_header: IsHeader
    encoding: str = "utf-8"
    sheet: str | None = None


@dataclass(frozen=True)
class Row:
    """One record's cells, by column.

    Attributes:
        number: The row that a spreadsheet shows, or the line or item of a JSON file.
        file: Its own file, if it is not a row of a table.
        error: Why that file could not be read.
    """

    number: int
    cells: dict[str, Any]
    file: Path | None = None
    error: str = ""


class GridRow(NamedTuple):
    """Cells by position."""

    number: int
    cells: list[str]

    @property
    def width(self) -> int:
        """How many of its cells are filled."""
        return sum(bool(cell.strip()) for cell in self.cells)


def header_merit(row: GridRow, is_header: IsHeader) -> tuple[int, ...]:
    """Return a key by which the header outranks a title above it and the data below it."""
    strength = is_header(row.cells)
    return (row.width > 1, looks_like_names(row.cells), strength, row.width) if strength else ()


def find_header(top: Iterable[GridRow], is_header: IsHeader) -> GridRow:
    """Return the row that looks most like the header, or else the first that is not empty."""
    filled = (row for row in top if row.width)
    return max(filled, key=partial(header_merit, is_header=is_header), default=GridRow(0, []))


def under_header(grid: Iterator[GridRow], is_header: IsHeader, path: Path) -> Iterator[Row]:
    """Yield the rows below the header. Empty rows are left out, and so are repeats of the header."""
    top = list(islice(grid, ROWS_BEFORE_HEADER))
    header = find_header(top, is_header)
    names = [name.strip() for name in header.cells]
    first_use: dict[str, int] = {}
    for column, name in enumerate(names, start=1):
        if name and (first := first_use.setdefault(name, column)) != column:
            raise InputError(
                f"{path}, row {header.number} is taken as the header, but its columns {first} and {column} "
                "have the same name. Rename one, or add a header row."
            )
    repeat = header.cells if header.width > 1 else None
    for row in chain(top, grid):
        if row.number <= header.number or row.cells == repeat or not any(map(str.strip, row.cells)):
            continue
        if any(map(str.strip, row.cells[len(names) :])):
            raise InputError(
                f"{path}, row {row.number} has more cells than the header, row {header.number}. Put "
                "quotation marks around text that holds the separator, or check the header."
            )
        padded = chain(row.cells, [""] * len(names))
        yield Row(row.number, {name: cell for name, cell in zip(names, padded, strict=False) if name})


def limited_lines(file: TextIO, path: Path) -> Iterator[str]:
    """Yield a file's lines, and refuse one past the limit without reading all of it."""
    for number, line in enumerate(iter(partial(file.readline, limits.RECORD_CHARACTERS + 1), ""), start=1):
        remedy = "Put each record on a line of its own."
        limits.check(f"{path}, line {number}", len(line), limits.RECORD_CHARACTERS, remedy=remedy)
        yield line


def plain_cells(cells: dict[str, Any]) -> dict[str, Any]:
    """Return typed cells as JSON could hold them, with dates and exact decimals as text."""
    return {name: _plain(cell) for name, cell in cells.items()}


def _plain(cell: Any) -> Any:
    if hasattr(cell, "tolist"):  # NumPy's numbers and arrays
        cell = cell.tolist()
    match cell:
        case dict():
            return plain_cells(cell)
        case list() | tuple() | set():
            return list(map(_plain, cell))
        case bytes():
            return cell.decode(errors="replace")
        case float() if math.isnan(cell):
            return None
        case None | str() | int() | float():
            return cell
    return as_text(cell)
