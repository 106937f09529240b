"""Text from a user's files and cells."""

import datetime
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from . import limits
from .errors import InputError

_LONGEST_QUOTED = 40
POINT_THOUSANDS = re.compile(r"\s*[+-]?[1-9]\d{0,2}\.\d{3}(?![\d.,]).{0,20}")


class DecimalCommaCell(str):
    """A cell such as 1.200 from a file that may write decimals with a comma, where it means 1200."""


def read_at_most(
    file: TextIO, name: object, limit: int = limits.RECORD_CHARACTERS, remedy: str = "Split it."
) -> str:
    """Return a file's text, and refuse one past the limit without reading all of it."""
    text = file.read(limit + 1)
    limits.check(name, len(text), limit, remedy=remedy)
    return text


def as_text(value: Any) -> str:
    """Return a cell as it was typed: nothing for an empty one, 3 for 3.0, and a date without midnight."""
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value).replace("\r\n", "\n")


def quoted(cell: Any) -> str:
    """Return a cell for a message. One that is long enough to be a note is described instead."""
    text = as_text(cell).strip()
    return repr(text) if len(text) <= _LONGEST_QUOTED else f"a text of {len(text):,} characters"


@contextmanager
def open_text(
    path: Path,
    encoding: str = "utf-8",
    remedy: str = "Name its encoding with --encoding, such as cp1252 or utf-16.",
) -> Iterator[TextIO]:
    """Open a user's text file. Faults of the file, also while it is read, become `InputError`.

    Args:
        remedy: What to do about a file in another encoding.
    """
    try:
        with path.open(encoding="utf-8-sig" if encoding.lower() in {"utf-8", "utf8"} else encoding) as file:
            yield file
    except UnicodeError as error:
        raise InputError(f"{path} is not {encoding} text. {remedy}") from error
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
