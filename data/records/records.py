"""Records from whatever a user gives as input: a table, a document, a folder or standard input."""

import codecs
import datetime
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

from .. import limits
from ..dates import DateOrder, order_shown_by, parse_datetime
from ..decoding import as_text, quoted
from ..errors import InputError
from .columns import ReadOptions
from .documents.document import DOCUMENT_READERS, IsTableError, read_document, read_standard_input
from .folder import Folder
from .layouts import is_sectioned, with_usual_columns
from .record import Record
from .roles import choose_columns, header_strength, unlabelled_columns
from .tables.frame import Frame
from .tables.rows import Row
from .tables.table import TABLE_READERS, Table

if TYPE_CHECKING:
    import pandas

OPTIONS_HEADING = "\n\nOptions:\n"
_ROWS_SAMPLED = 100
_CHINESE_BREAK = re.compile(r"[、，,\n](?![^（(]*[)）])")


def is_chinese(text: str) -> bool:
    """Return whether a text is mostly Chinese. A character says about as much as three letters."""
    return 3 * len(re.findall("[\u3400-\u9fff]", text)) > len(re.findall("[A-Za-z]", text))


class Records:
    """The records of one input, which can be iterated any number of times.

    Args:
        source: A path, `-` for standard input, or a pandas data frame.
        options: How to read it.
        needs: The roles that must have a column. A gold file can do without text.

    Attributes:
        columns: The column taken for each role that has one.
        header: Every column's name.
        is_table: Whether the columns are the user's own. Documents are given `id`, `text` and `patient`.
        skipped: How many files of other types a folder holds, by suffix.
        sectioned: Whether the notes are DiReCT's, and so already in sections.
    """

    def __init__(
        self,
        source: "str | Path | pandas.DataFrame",
        options: ReadOptions | None = None,
        needs: tuple[str, ...] = ("text",),
    ) -> None:
        is_path = isinstance(source, str | os.PathLike)
        self.source = os.fspath(source) if is_path else "The data frame"
        self.options = options or ReadOptions()
        self._rows = rows = self._open(Path(source), needs) if is_path else Frame(source)
        self.is_table = isinstance(rows, Table | Frame)
        self.skipped: dict[str, int] = rows.skipped if isinstance(rows, Folder) else {}
        sampled = 1 if isinstance(rows, Folder) and rows.holds_documents else _ROWS_SAMPLED
        sample = [with_usual_columns(row.cells) for row in islice(rows, sampled)]
        self.header = list({name: None for cells in sample for name in cells})
        if not self.header:
            raise InputError(f"{self.source} holds no records. A table needs a header and a row below it.")
        self.sectioned = is_sectioned(self.header)
        naming = self.options if self.is_table else self._naming_of_files()
        self.columns = choose_columns(sample, naming, needs, self.source)
        self._not_labels = unlabelled_columns(self.columns, needs)

    def __iter__(self) -> Iterator[Record]:
        seen: dict[str, int] = {}
        for position, row in enumerate(self._rows, start=1):
            record = self._record(row, position)
            if (first := seen.setdefault(record.id, row.number)) != row.number:
                raise InputError(
                    f"{self.source}: rows {first} and {row.number} have the same id, {quoted(record.id)}. "
                    "Make the ids unique, or choose another column with --id-column."
                )
            yield record

    def _open(self, path: Path, needs: tuple[str, ...]) -> Iterable[Row]:
        options = self.options
        try:
            codecs.lookup(options.encoding)
        except LookupError as error:
            raise InputError(f"Unknown --encoding {options.encoding!r}. Try cp1252 or utf-16.") from error
        if self.source == "-":
            return [Row(1, {"id": "stdin", "text": read_standard_input(options)})]
        if not path.exists():
            raise InputError(f"{path} does not exist. Check the path.")
        if path.is_dir():
            return Folder(path, options)
        is_header = partial(header_strength, options=options, needs=needs)
        table = Table(path, is_header, options.encoding, options.sheet)
        suffix = path.suffix.lower()
        if suffix in TABLE_READERS and suffix not in DOCUMENT_READERS:
            return table
        try:
            return [Row(1, {"id": path.stem, "text": read_document(path, options)}, path)]
        except IsTableError:
            if suffix in TABLE_READERS:  # Excel saves tab-delimited text as .txt
                return table
            raise

    def _naming_of_files(self) -> ReadOptions:
        """Return the options for documents, to which a user's names for columns do not apply."""
        by_folder = isinstance(self._rows, Folder) and self._rows.has_patients
        if self.options.patient_column and not by_folder:
            raise InputError(
                f"{self.source} has no columns, so --patient-column does not apply. "
                "Put each patient's notes in a folder of their own, and name the folder above those."
            )
        if self.options.date_column:
            raise InputError(f"{self.source} has no columns, so --date-column does not apply. Leave it out.")
        return ReadOptions(choices=self.options.choices, patient_column="patient" if by_folder else None)

    def _record(self, row: Row, position: int) -> Record:
        cells = with_usual_columns(row.cells)
        cell = {role: cells.get(column) for role, column in self.columns.items()}
        place = f"{self.source}, row {row.number}" if self.is_table else str(row.file or self.source)
        identifier = as_text(cell.get("id", position)).strip()
        if not identifier:
            raise InputError(f"{place} has no id. Fill it in, or choose another column with --id-column.")
        patient = as_text(cell.get("patient")).strip()
        if "patient" in cell and not patient:
            raise InputError(f"{place} names no patient in {self.columns['patient']!r}. Fill it in.")
        written = self._written(cell.get("date"), place)
        return Record(
            id=identifier,
            text=self._text(cell, place),
            place=place,
            diagnoses=_diagnoses(cell.get("diagnosis")),
            reasoning=_listed(cell.get("reasoning")),
            cells=cells,
            patient=patient,
            options=_lettered(cell.get("options")),
            file=str(self._rows.path if isinstance(self._rows, Table) else row.file or ""),
            row=row.number if self.is_table else None,
            date=written.date() if written else None,
            time=written.time() if written and written.time() != datetime.time() else None,
            error=row.error,
            not_labels=self._not_labels,
        )

    def _text(self, cell: dict[str, Any], place: str) -> str:
        if isinstance(cell.get("text"), dict | list):
            raise InputError(f"{place}: {self.columns['text']!r} is not text. Check --text-column.")
        text = as_text(cell.get("text")).strip()
        remedy = "Split it, or check the quotation marks there."
        limits.check(place, len(text), limits.NOTE_CHARACTERS, remedy=remedy)
        if self.options.choices and text and cell["options"]:
            text += OPTIONS_HEADING + _listed(cell["options"])
        return text

    def _written(self, cell: Any, place: str) -> datetime.datetime | None:
        if not as_text(cell).strip():
            return None
        with suppress(ValueError):  # most dates need no search of the column for its order
            return parse_datetime(cell, self.options.date_order)
        try:
            return parse_datetime(cell, self._date_order, "give --date-order dmy or mdy")
        except ValueError as error:
            raise InputError(f"{place}, {self.columns['date']}: {error}.") from None

    @cached_property
    def _date_order(self) -> DateOrder | None:
        dates = (row.cells.get(self.columns["date"]) for row in self._rows)
        return self.options.date_order or order_shown_by(dates)


def _listed(value: Any) -> str:
    if isinstance(value, dict):
        return "\n".join(f"{label}. {item}" for label, item in value.items())
    return "\n".join(map(as_text, value)) if isinstance(value, list) else as_text(value).strip()


def _lettered(options: Any) -> dict[str, str]:
    if isinstance(options, list):
        options = dict(zip(ascii_uppercase, options, strict=False))
    return {letter: as_text(text) for letter, text in options.items()} if isinstance(options, dict) else {}


def _diagnoses(value: Any) -> tuple[str, ...]:
    """Read a list, or names set apart by `、`. Commas and line breaks set them apart in Chinese alone."""
    if isinstance(value, list):
        names = map(as_text, value)
    else:
        names = _CHINESE_BREAK.split(text) if is_chinese(text := as_text(value)) else text.split("、")
    return tuple(filter(None, map(str.strip, names)))
