"""Writing tables that a spreadsheet opens with every text still text."""

import codecs
import csv
import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from ..data import find_column
from .files import replacing, scratch_folder

Cell = str | int | float | None

_FORMULA = re.compile(r"(?!-\d+([.,]\d+)?\Z)[=+\-@\t\r]")  # a negative number is none
_LONGEST_CELL = 32_767
_CUT = " [cut short: a cell holds no more]"
_MOST_ROWS = 1_048_576
_EXACT_BELOW = 10**15  # Excel keeps 15 digits of a number


def unique_names(wanted: Iterable[str], taken: Iterable[str], suffix: str) -> list[str]:
    """Return column names, with `suffix` added to any that would read as a `taken` or an earlier one."""
    names = list(taken)
    first = len(names)
    for name in wanted:
        while find_column([name], names):
            name += suffix
        names.append(name)
    return names[first:]


def write_csv(path: Path, rows: Iterable[Sequence[Cell]]) -> None:
    """Write CSV with the byte-order mark by which Excel knows UTF-8. An apostrophe disarms a formula."""
    with replacing(path) as file:
        csv.writer(codecs.getwriter("utf-8-sig")(file, "replace")).writerows(
            [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
            for row in rows
        )


def write_workbook(path: Path, rows: Iterable[Sequence[Cell]]) -> None:
    """Write an XLSX file. Rows that one sheet cannot hold go on to the next, under the same header."""
    import xlsxwriter  # slow to import, and most commands do not need it
    from xlsxwriter.exceptions import FileCreateError

    # Its temporary files stay beside it, since they hold the same text.
    with scratch_folder(path.parent) as scratch, replacing(path) as file:
        workbook = xlsxwriter.Workbook(file, {"constant_memory": True, "tmpdir": scratch})
        header = list(islice(rows := iter(rows), 1))
        _fill(workbook.add_worksheet(), chain(header, rows))
        for first in rows:
            _fill(workbook.add_worksheet(), chain(header, [first], rows))
        try:
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None


def _fill(sheet: Any, rows: Iterable[Sequence[Cell]]) -> None:
    """Take as many rows as a sheet holds."""
    sheet.freeze_panes(1, 1)
    for number, row in enumerate(islice(rows, _MOST_ROWS)):
        for column, cell in enumerate(row):
            if (isinstance(cell, str) and cell) or (isinstance(cell, int) and abs(cell) >= _EXACT_BELOW):
                sheet.write_string(number, column, _fitted(str(cell)))
            else:
                sheet.write(number, column, cell)


def _fitted(text: str) -> str:
    """Return what a cell can hold of a text, with a mark if that is not all."""
    text = text.encode(errors="replace").decode()
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - len(_CUT)] + _CUT
