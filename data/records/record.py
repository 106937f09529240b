"""One case or note."""

import datetime
from dataclasses import dataclass, field
from typing import Any

from ..decoding import as_text
from .columns import find_column

_PATIENT_COLUMNS = "patient", "patient_id", "mrn"


@dataclass(frozen=True)
class Record:
    """One case or note. A program sees `text` alone.

    Attributes:
        place: Its file, and its row if the file is a table, for messages.
        diagnoses: The gold diagnoses, if the file has any.
        reasoning: The gold reasoning, if the file has any.
        cells: The whole row, by column.
        patient: Whose note it is, if a patient column was named or each patient has a folder.
        options: A multiple-choice question's answers, by letter.
        file: The path of the file that holds it. Empty for standard input and a data frame.
        row: Its row in a table, as a spreadsheet numbers it, or its line in JSON Lines.
        date: The day on which it was written, if a date column was named and its cell is filled.
        time: The time on that day, if the cell gives one other than midnight.
        error: Why its file could not be read. The text is then empty.
        not_labels: The columns of its id and text, which are no labels even if a variable has their name.
    """

    id: str
    text: str
    place: str = ""
    diagnoses: tuple[str, ...] = ()
    reasoning: str = ""
    cells: dict[str, Any] = field(default_factory=dict)
    patient: str = ""
    options: dict[str, str] = field(default_factory=dict)
    file: str = ""
    row: int | None = None
    date: datetime.date | None = None
    time: datetime.time | None = None
    error: str = ""
    not_labels: frozenset[str] = frozenset()


def patient_of(record: Record) -> str:
    """Return whose note it is. For keeping a patient's notes together, a column's usual name is enough."""
    column = find_column(_PATIENT_COLUMNS, record.cells)
    return record.patient or (as_text(record.cells[column]).strip() if column else "")
