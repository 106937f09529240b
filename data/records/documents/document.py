"""The text of a file that holds one note, in any of the formats that have a reader."""

import io
import sys
from collections.abc import Callable
from pathlib import Path

from ... import limits
from ...decoding import open_text, read_at_most
from ...errors import InputError
from ..columns import ReadOptions
from ..tables.delimited import holds_table
from .docx import read_docx
from .html import read_html
from .layout import tidy
from .pdf import read_pdf
from .rtf import read_rtf

_Reader = Callable[[Path, ReadOptions], str]

_SAVE_AS = {
    **dict.fromkeys([".doc", ".odt", ".pages"], "Save it as DOCX or PDF."),
    **dict.fromkeys([".xls", ".ods", ".numbers"], "Save it as XLSX or CSV."),
    **dict.fromkeys([".gz", ".zip"], "Unpack it first."),
    **dict.fromkeys([".jpeg", ".jpg", ".png", ".tif", ".tiff"], "Recognise its text (OCR) first."),
}


class IsTableError(InputError):
    """A text file holds the rows of a table, which must not be read as one patient's note."""


def read_plain(path: Path, options: ReadOptions) -> str:
    """Return a text file's text, or raise `IsTableError` if it holds a table."""
    with open_text(path, options.encoding) as file:
        if holds_table(file.read(50_000), options):
            raise IsTableError(f"{path} is a table. To read its rows, name the file itself, ending in .csv.")
        file.seek(0)
        text = read_at_most(file, path)
        if 4 * text.rstrip("\0").count("\0") > len(text):  # UTF-16 with no byte-order mark passes for UTF-8
            raise UnicodeError
    return text


DOCUMENT_READERS: dict[str, _Reader] = {
    ".txt": read_plain,
    ".text": read_plain,
    ".md": read_plain,
    ".pdf": read_pdf,
    ".docx": read_docx,
    ".rtf": read_rtf,
    ".html": read_html,
    ".htm": read_html,
}
"""The reader for each suffix. A new format of document is one function, and one line here."""


def read_document(path: Path, options: ReadOptions) -> str:
    """Return a document's text, or raise `InputError` with the cause. An unknown suffix is plain text."""
    suffix = path.suffix.lower()
    if suffix in _SAVE_AS:
        raise InputError(f"{path} is in a format that cannot be read. {_SAVE_AS[suffix]}")
    reader = DOCUMENT_READERS.get(suffix, read_plain)
    text = read_plain(path, options) if reader is read_plain else _read_formatted(reader, path, options)
    limits.check(path, len(text.strip()), limits.NOTE_CHARACTERS)
    return text


def _read_formatted(reader: _Reader, path: Path, options: ReadOptions) -> str:
    try:
        limits.check(path, path.stat().st_size, limits.DOCUMENT_BYTES, "bytes")
        text = tidy(reader(path, options))
    except (InputError, ImportError, MemoryError):
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.filename:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from error
        # Each library fails on a damaged file in its own ways, with messages that can quote the note.
        kind = path.suffix[1:].upper()
        raise InputError(f"{path} is damaged, or is not {kind}. Open it, and save it again.") from None
    if not text:
        raise InputError(f"{path} has no text. If it holds a scan, recognise its text (OCR) first.")
    return text


def read_standard_input(options: ReadOptions) -> str:
    """Return the one note on standard input."""
    try:
        stream = io.TextIOWrapper(sys.stdin.buffer, options.encoding)
        text = read_at_most(stream, "Standard input").removeprefix("\ufeff")
    except UnicodeError as error:
        raise InputError(
            f"Standard input is not {options.encoding} text. Name its encoding with --encoding."
        ) from error
    if holds_table(text, options):
        raise InputError("Standard input is read as one note, but holds a table. Name the table's file.")
    return text
