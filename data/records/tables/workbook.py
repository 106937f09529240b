"""Rows from an Excel workbook, with each cell as Excel shows it."""

import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from decimal import Decimal
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from ...decoding import POINT_THOUSANDS, DecimalCommaCell, as_text
from ...errors import InputError
from ..packages import check_office_file
from .rows import ROWS_BEFORE_HEADER, GridRow, Row, TableFile, under_header

_ZERO_PADDED = re.compile("0{2,}")
_LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|[\\_].')


def read_workbook(table: TableFile) -> Iterator[Row]:
    """Yield the rows of the sheet that holds the records."""
    try:
        check_office_file(table.path)
        with _open(table.path, results=True) as workbook:
            sheet = _choose_sheet(table, workbook.worksheets)
            yield from under_header(_checked_rows(table.path, sheet), table.is_header, table.path)
    except (zipfile.BadZipFile, zlib.error, LookupError, OSError, SyntaxError, TypeError, ValueError):
        # The library's message can quote a cell.
        raise InputError(f"{table.path} cannot be opened. Save it again as XLSX.") from None


def _open(path: Path, results: bool) -> closing[Any]:
    import openpyxl  # slow to import, and most runs do not need it

    with warnings.catch_warnings(action="ignore"):  # about styles and drawings, which are not read
        return closing(openpyxl.load_workbook(path, read_only=True, data_only=results))


def _choose_sheet(table: TableFile, sheets: list[Any]) -> Any:
    by_name = {sheet.title: sheet for sheet in sheets}
    if table.sheet is not None:
        if table.sheet not in by_name:
            raise InputError(f"{table.path} has no sheet {table.sheet!r}. It has: {', '.join(by_name)}.")
        return by_name[table.sheet]

    def strength(sheet: Any) -> int:
        top = (list(map(_as_shown, cells)) for cells in islice(_cells(sheet), ROWS_BEFORE_HEADER))
        return max((1 + (sum(map(bool, row)) > 1) for row in top if table.is_header(row)), default=0)

    # A cover sheet may have the lone heading "Notes", so a header of several columns outranks it.
    strengths = {name: strength(sheet) for name, sheet in by_name.items() if sheet.sheet_state == "visible"}
    best = [name for name, each in strengths.items() if each and each == max(strengths.values())]
    if len(best) > 1:
        raise InputError(f"{table.path} has records in {', '.join(best)}. Choose one with --sheet.")
    return by_name[(best or list(strengths))[0]]


def _cells(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # some programs record a wrong size, which would hide rows
    return sheet.iter_rows()


def _checked_rows(path: Path, sheet: Any) -> Iterator[GridRow]:
    """Yield a sheet's rows, and refuse a formula that no spreadsheet has calculated."""
    from openpyxl.cell.read_only import EMPTY_CELL

    # A script that writes formulas stores no result, or stores 0 and asks Excel to calculate on opening.
    with zipfile.ZipFile(path) as archive:
        settings = b"".join(archive.read(name) for name in archive.namelist() if name == "xl/workbook.xml")
    placeholders = (None, 0) if b'fullCalcOnLoad="1"' in settings else (None,)
    formulas = cache(lambda: _formula_cells(path, sheet.title))
    for number, cells in enumerate(_cells(sheet), start=1):
        for cell in cells:
            unset = cell is not EMPTY_CELL and cell.data_type == "n" and cell.value in placeholders
            if unset and cell.coordinate in formulas():
                raise InputError(
                    f"{path}, cell {cell.coordinate} holds a formula with no stored result. Open the file "
                    "in a spreadsheet, and save it again."
                )
        yield GridRow(number, list(map(_as_shown, cells)))


def _formula_cells(path: Path, sheet: str) -> set[str]:
    with _open(path, results=False) as workbook:
        return {cell.coordinate for row in _cells(workbook[sheet]) for cell in row if cell.data_type == "f"}


def _as_shown(cell: Any) -> str:
    """Return a cell's text. A percent sign or an id's leading zeros may be in its format alone."""
    from openpyxl.utils.escape import unescape

    value = cell.value
    if isinstance(value, str):
        # Excel keeps 1.200 as text where it is not a number in the user's own language.
        return DecimalCommaCell(value) if POINT_THOUSANDS.fullmatch(value) else as_text(unescape(value))
    if type(value) not in (int, float):
        return as_text(value)
    layout = _LITERAL_IN_FORMAT.sub("", cell.number_format or "")
    # Excel keeps 15 digits, and what lies beyond them is rounding.
    number = Decimal(f"{value:.15g}") if isinstance(value, float) else Decimal(value)
    if "%" in layout:
        return f"{(number * 100).normalize():f}%"
    return f"{number:f}".zfill(len(layout) if _ZERO_PADDED.fullmatch(layout) else 0)
