"""Rows from CSV, TSV and other delimited text."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice

from ... import limits
from ...decoding import POINT_THOUSANDS, DecimalCommaCell, open_text
from ...errors import InputError
from ..columns import ReadOptions, looks_like_names
from .rows import (
    ROWS_BEFORE_HEADER,
    GridRow,
    IsHeader,
    Row,
    TableFile,
    find_header,
    header_merit,
    limited_lines,
    under_header,
)

_ROWS_SAMPLED = 2_000
_ID = re.compile(r"[\w./-]*\d[\w./-]*")
_DECIMAL_MARK = re.compile(r"\s*[+-]?\d+([.,])(?:\d{1,2}|\d{4,})(?![\d.,]).{0,20}")


def read_delimited(table: TableFile) -> Iterator[Row]:
    """Yield the rows of a delimited file, with a mark on each cell in which 1.200 may mean 1200."""
    csv.field_size_limit(limits.RECORD_CHARACTERS)
    top = list(islice(_lines(table), ROWS_BEFORE_HEADER))
    delimiters = ",;\t|" if table.path.suffix.lower() == ".csv" else "\t,;|"
    delimiter, header = _dialect(top, delimiters, table.is_header)
    read = _one_row_a_line if _has_bare_quotes(table, delimiter, header) else _quoted_rows

    def rows() -> Iterator[Row]:
        return under_header(_unbroken(read(table, delimiter), header, table), table.is_header, table.path)

    decimal_commas = cache(lambda: _decimal_comma_columns(rows(), usual=delimiter == ";"))
    for row in rows():
        for name, cell in row.cells.items():
            if POINT_THOUSANDS.fullmatch(cell) and name in decimal_commas():
                row.cells[name] = DecimalCommaCell(cell)
        yield row


def holds_table(text: str, options: ReadOptions) -> bool:
    """Return whether a text file starts as a table does, and so is not a single note."""
    top = text[:50_000].split("\n")[:ROWS_BEFORE_HEADER]
    delimiter, header = _dialect(top, "\t,;|", options.count_known)
    known = options.count_known(header.cells)
    if header.width < 2 or not known or not looks_like_names(header.cells):
        return False
    if known > 1 and not "".join(top[: header.number - 1]).strip():
        return True
    # A note may hold a line such as "Report<tab>CT head", so weaker signs need every row to fit.
    below = [cells for cells in csv.reader(top[header.number :], delimiter=delimiter) if any(cells)]
    fits = bool(below) and all(len(cells) == len(header.cells) for cells in below[:-1] or below)
    return fits and (known > 1 or (delimiter == "\t" and header.number == 1))


def _lines(table: TableFile) -> Iterator[str]:
    with open_text(table.path, table.encoding) as file:
        lines = limited_lines(file, table.path)
        first = next(lines, "")
        yield from lines if first.strip().lower().startswith("sep=") else chain([first], lines)


def _dialect(top: list[str], delimiters: str, is_header: IsHeader) -> tuple[str, GridRow]:
    """Return the delimiter that gives the best header, and that header."""

    def header(delimiter: str) -> GridRow:
        split = (next(csv.reader([line], delimiter=delimiter), []) for line in top)
        return find_header(_numbered(split), is_header)

    found = [(delimiter, header(delimiter)) for delimiter in delimiters]
    return max(found, key=lambda each: (header_merit(each[1], is_header), len(each[1].cells)))


def _numbered(rows: Iterable[list[str]]) -> Iterator[GridRow]:
    return (GridRow(number, cells) for number, cells in enumerate(rows, start=1))


def _has_bare_quotes(table: TableFile, delimiter: str, header: GridRow) -> bool:
    """Return whether each line of a TSV file is a whole row, so that no quotation mark can join two.

    Excel quotes a cell that holds a line break. Databases quote nothing, and write 5'10" as it is.
    """
    if delimiter != "\t" or len(header.cells) < 2:
        return False
    starts_with_number = set()
    for line in filter(str.strip, islice(_lines(table), header.number, None)):
        if line.count("\t") != len(header.cells) - 1:
            return False
        starts_with_number.add(line.partition("\t")[0].isdigit())
    return len(starts_with_number) == 1


def _one_row_a_line(table: TableFile, delimiter: str) -> Iterator[GridRow]:
    return _numbered(list(map(_unquoted, line.rstrip("\n").split(delimiter))) for line in _lines(table))


def _unquoted(cell: str) -> str:
    inner = cell[1:-1]
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in inner.replace('""', "")
    return inner.replace('""', '"') if is_quoted else cell


def _quoted_rows(table: TableFile, delimiter: str) -> Iterator[GridRow]:
    reader = csv.reader(_lines(table), delimiter=delimiter, strict=True)
    try:
        for row in _numbered(reader):
            if any(_holds_next_rows(row, delimiter, cell) for cell in row.cells if "\n" in cell):
                raise csv.Error("one cell holds what look like several rows")
            yield row
    except csv.Error as error:
        raise InputError(
            f"{table.path}, line {reader.line_num}: {error}. Check the quotation marks up to there."
        ) from error


def _holds_next_rows(row: GridRow, delimiter: str, cell: str) -> bool:
    """Return whether a stray quotation mark has drawn the rows numbered after this one into the cell."""
    if not re.fullmatch(r"\d{1,18}", row.cells[0]):
        return False
    starts = (line.partition(delimiter) for line in cell.split("\n")[1:])
    return all(
        found and start.lstrip("0") == str(number)
        for number, (start, found, _) in enumerate(starts, start=int(row.cells[0]) + 1)
    )


def _unbroken(rows: Iterable[GridRow], header: GridRow, table: TableFile) -> Iterator[GridRow]:
    """Yield the rows, and refuse a short one with words in place of an id: it is the rest of a note."""
    follows_id = False
    for row in rows:
        if row.width and row.number > header.number:
            if follows_id and len(row.cells) < len(header.cells) and " " in row.cells[0].strip():
                raise InputError(
                    f"{table.path}, row {row.number} seems to be the rest of the row above. Put quotation "
                    "marks around text that holds a line break, or delete the row if it is no note."
                )
            follows_id = bool(_ID.fullmatch(row.cells[0]))
        yield row


def _decimal_comma_columns(rows: Iterable[Row], usual: bool) -> set[str]:
    """Return the columns that hold a number such as 12,5 and, if that is `usual`, those with no 12.5."""
    marks: dict[str, set[str]] = {}
    for row in islice(rows, _ROWS_SAMPLED):
        for name, cell in row.cells.items():
            found = _DECIMAL_MARK.fullmatch(cell)
            marks.setdefault(name, set()).update(found[1] if found else ())
    return {name for name, seen in marks.items() if "," in seen or (usual and not seen)}
