"""JSON Lines files that survive being killed in mid-write."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..data import InputError
from .files import private_file, replacing

Entry = dict[str, Any]


def json_line(entry: Entry) -> bytes:
    """Return an entry as one line of UTF-8 JSON."""
    # Half of a surrogate pair has no UTF-8 form, but its backslash form is a JSON escape.
    return json.dumps(entry, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def append_entry(path: Path, entry: Entry, *, durably: bool = False) -> int:
    """Add a line, and return where it starts. With `durably`, it outlasts a power cut too."""
    with private_file(path).open("a+b") as file:
        file.seek(max(0, file.tell() - 1))
        if file.read(1) not in (b"", b"\n"):  # end the last line, or drop it if it was cut short
            if end := sum(len(line) for _, line in whole_lines(path)):
                file.truncate(end - 1)
                file.write(b"\n")
            else:
                file.truncate(0)
        place = file.seek(0, os.SEEK_END)
        file.write(json_line(entry))
        if durably:
            file.flush()
            os.fsync(file.fileno())
    return place


def whole_lines(path: Path, start: int = 0) -> Iterator[tuple[int, bytes]]:
    """Yield each complete line from the byte `start`, with its place. A file that is absent has none.

    A last line without a line break counts if it is whole JSON, since an editor may save a file like that.
    """
    if path.is_file():
        with path.open("rb") as file:
            file.seek(start)
            for line in file:
                if not line.endswith(b"\n"):
                    with suppress(ValueError):
                        json.loads(line)
                        yield start, line + b"\n"
                    return
                yield start, line
                start += len(line)


def line_at(path: Path, place: int) -> bytes:
    """Return the complete line that starts at the byte `place`, or nothing if there is none."""
    return next((line for _, line in whole_lines(path, place)), b"")


def parse_entry(path: Path, place: int, line: bytes) -> Entry:
    """Read one line, which must be an object with an `id`."""
    try:
        entry = json.loads(line)
        entry["id"]
    except (ValueError, LookupError, TypeError) as error:
        number = sum(start <= place for start, _ in whole_lines(path))
        raise InputError(f"{path}, line {number} is damaged. Delete that line.") from error
    return entry


def read_entries(path: Path) -> Iterator[Entry]:
    """Yield every entry of a file, those that a later one replaces included."""
    return (parse_entry(path, *line) for line in whole_lines(path))


def rewrite_entries(path: Path, change: Callable[[Entry], Entry | None]) -> None:
    """Replace each entry with what `change` returns for it, or drop it if that is None."""
    if path.is_file():
        with replacing(path) as file:
            file.writelines(map(json_line, filter(None, map(change, read_entries(path)))))


class Journal:
    """Entries by `id`, appended as they come. The last entry for an id is the one that counts.

    Only each entry's place in the file is held in memory.
    """

    def __init__(self, path: Path) -> None:
        self.path = private_file(path)
        self._places = {parse_entry(path, place, line)["id"]: place for place, line in whole_lines(path)}

    def __iter__(self) -> Iterator[Entry]:
        return (self[identifier] for identifier in self._places)

    def __contains__(self, identifier: str) -> bool:
        return identifier in self._places

    def __getitem__(self, identifier: str) -> Entry:
        return json.loads(line_at(self.path, self._places[identifier]))

    def append(self, entry: Entry) -> None:
        """Add an entry, which replaces any earlier one with its id."""
        self._places[entry["id"]] = append_entry(self.path, entry)
