"""How large an input may be. Each limit is far above real use, and refuses before memory is at risk."""

from .errors import InputError

NOTE_CHARACTERS = 1_000_000
RECORD_CHARACTERS = 10_000_000
"""The most in a line or cell of a table, and in a text, HTML, RTF or YAML file."""

JSON_FILE_CHARACTERS = 250_000_000
"""A `.json` file is read whole. JSON Lines is read a line at a time, and may be of any size."""

NESTING = 50
UNPACKED_WORKBOOK_BYTES = 1_000_000_000

DOCUMENT_BYTES = 200_000_000
UNPACKED_DOCUMENT_BYTES = 30_000_000
"""The most that a Word document's XML may unpack to. Its pictures do not count."""

PDF_PAGES = 2_000


def check(place: object, size: int, limit: int, unit: str = "characters", remedy: str = "Split it.") -> None:
    """Refuse a file, line or cell whose `size` is over a limit."""
    if size > limit:
        raise InputError(f"{place} is over the limit of {limit:,} {unit}. {remedy}")
