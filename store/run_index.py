"""`search.sqlite`: a run's records and results in SQLite, so that a large run is quick to look into.

The JSON Lines files are the truth. The index reads what has been appended to them, starts again if they
were changed in any other way, and can be deleted at any time.
"""

import json
import os
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ..data import Record
from .files import private_file, replacing
from .formats import short_digest
from .journal import Entry, line_at, parse_entry, whole_lines
from .results import (
    RECORDS_FILE,
    RESULTS_FILE,
    TRACES_FILE,
    current_lines,
    record_entry,
    state_of,
    stored_record,
)

INDEX_FILE = "search.sqlite"

_VERSION = 2
# Long columns come last, so that SQLite need not read past them.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS files (name TEXT PRIMARY KEY, stamp, lines, place, line);
CREATE TABLE IF NOT EXISTS records (id TEXT PRIMARY KEY, patient, note, details, rest, text);
CREATE TABLE IF NOT EXISTS results (id TEXT PRIMARY KEY, position, status, note, date, setups, line);
CREATE TABLE IF NOT EXISTS findings (
    id TEXT, variable, value, state, confidence, PRIMARY KEY (id, variable)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS by_patient ON records (patient, id);
CREATE INDEX IF NOT EXISTS by_note ON records (note, patient, id);
CREATE INDEX IF NOT EXISTS by_position ON results (position, id, status);
CREATE INDEX IF NOT EXISTS by_setups ON results (setups);
CREATE INDEX IF NOT EXISTS by_confidence ON findings (confidence, id, variable);
PRAGMA user_version = {_VERSION};
COMMIT;
"""
_TABLES = {RECORDS_FILE: ("records",), RESULTS_FILE: ("results", "findings")}


class Stored(NamedTuple):
    """What the index knows of a record that has a result.

    Attributes:
        details: The `details_digest` of the record.
        note: The digest of the text that the result was made from. None if the record now has another text.
        date: The note's date when the result was made.
        setups: The key of each part's setup, as JSON, by which results that were made alike are grouped.
    """

    patient: str
    details: str
    status: str
    note: str | None
    date: str | None
    setups: str


class RunIndex:
    """A run's index. Threads share its connection, and other processes may use the file at the same time."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, threading.RLock()
        path = folder / INDEX_FILE
        if not os.access(path if path.exists() else folder, os.W_OK):
            self._db = _connect(":memory:")
            return
        with _as_os_error(path):
            try:
                self._db = _connect(private_file(path))
            except sqlite3.OperationalError:
                raise
            except sqlite3.DatabaseError:
                path.unlink()
                self._db = _connect(private_file(path))

    def close(self) -> None:
        self._db.close()

    def query(self, sql: str, parameters: Sequence[Any] | dict[str, Any] = ()) -> list[Any]:
        """Return the rows of an SQL query."""
        with self._lock, _as_os_error(self._folder / INDEX_FILE):
            return self._db.execute(sql, parameters).fetchall()

    def column(self, sql: str, *parameters: Any) -> list[Any]:
        """Return the values of an SQL query that selects one column."""
        return [value for (value,) in self.query(sql, parameters)]

    def look_up(self, names: Sequence[str]) -> dict[str, Stored]:
        """Return what is known of each of these ids that the run has."""
        # A kill can leave a new text beside the old text's result.
        sql = f"""SELECT id, patient, details, status,
            CASE WHEN results.note = records.note THEN results.note END, date, setups
            FROM results JOIN records USING (id) WHERE id IN ({",".join("?" * len(names))})"""
        return {name: Stored(*known) for name, *known in self.query(sql, names)}

    def refresh(self) -> None:
        """Take in whatever has changed in the run's files."""
        if any(self._state(name)[0] != self._stamp(name) for name in _TABLES):
            with self._transaction():
                for name in _TABLES:
                    self._catch_up(name)

    def sort_results(self, order: Sequence[str]) -> bool:
        """Leave one line for each result, with the records of `order` in that order.

        They swap places among themselves, so the run's other records stay. Returns whether any has moved.
        """
        with self._transaction():
            for name in _TABLES:
                self._catch_up(name)
            find = "SELECT position FROM results WHERE id = ?"
            held = [(name, row[0]) for name in order for row in self._db.execute(find, [name])]
            wanted = zip(held, sorted(position for _, position in held), strict=True)
            moves = [(new, name) for (name, old), new in wanted if new != old]
            self._db.executemany("UPDATE results SET position = ? WHERE id = ?", moves)
            if moves or self._state(RESULTS_FILE)[1] > self.column("SELECT count(*) FROM results")[0]:
                lines = self._db.execute("SELECT line FROM results ORDER BY position")
                self._rewrite(RESULTS_FILE, (line for (line,) in lines))
        return bool(moves)

    def sort_records_and_traces(self) -> None:
        """Put the records and traces in the results' order, without the lines that later ones replace."""

        def in_order(name: str) -> Iterator[bytes]:
            places = current_lines(path := self._folder / name)
            for record in self.column("SELECT id FROM results ORDER BY position"):
                yield from (line_at(path, place) for place in places.get(record, ()))

        with self._transaction():
            with replacing(self._folder / TRACES_FILE) as file:  # the index must keep no line of these
                file.writelines(in_order(TRACES_FILE))
            self._rewrite(RECORDS_FILE, in_order(RECORDS_FILE))
            self._db.execute("DELETE FROM records WHERE id NOT IN (SELECT id FROM results)")

    def _catch_up(self, name: str) -> None:
        path, stamp = self._folder / name, self._stamp(name)
        old_stamp, count, place, line = self._state(name)
        if stamp == old_stamp:
            return
        # The same file, longer than before and with the last line that was read in its place, has grown.
        (inode, size, _), (old_inode, old_size, _) = json.loads(stamp), json.loads(old_stamp)
        if not (inode == old_inode and size > old_size and line_at(path, place) == line):
            count, place, line = 0, 0, b""
            for table in _TABLES[name]:
                self._db.execute(f"DELETE FROM {table}")
        add = self._add_record if name == RECORDS_FILE else self._add_result
        for place, line in whole_lines(path, place + len(line)):  # noqa: B020
            add(parse_entry(path, place, line), line)
            count += 1
        self._db.execute("REPLACE INTO files VALUES (?, ?, ?, ?, ?)", [name, stamp, count, place, line])

    def _add_record(self, entry: Entry, line: bytes) -> None:
        record, text = stored_record(entry), entry.pop("text")
        keys = record.id, record.patient, short_digest(text), details_digest(record)
        # As bytes, since a text may hold half of a surrogate pair.
        content = json.dumps(entry), text.encode(errors="surrogatepass")
        self._db.execute("REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)", [*keys, *content])

    def _add_result(self, result: Entry, line: bytes) -> None:
        name, origin = result["id"], result.get("origin", {})
        self._db.execute(
            """REPLACE INTO results VALUES (:id, coalesce((SELECT position FROM results WHERE id = :id),
            (SELECT max(position) + 1 FROM results), 0), :status, :note, :date, :setups, :line)""",
            {"id": name, "status": result["status"], "line": line}
            | {"note": origin.get("note"), "date": origin.get("date")}
            | {"setups": json.dumps(origin.get("setups", {}))},
        )
        self._db.execute("DELETE FROM findings WHERE id = ?", [name])
        self._db.executemany(
            "INSERT INTO findings VALUES (?, ?, ?, ?, ?)",
            [
                (name, variable, json.dumps(each["value"]), state_of(each), each.get("confidence") or 0.0)
                for variable, each in result.get("values", {}).items()
            ],
        )

    def _rewrite(self, name: str, lines: Iterable[bytes]) -> None:
        count, place, last = 0, 0, b""
        with replacing(self._folder / name) as file:
            for line in lines:
                count, place, last = count + 1, place + len(last), line
                file.write(line)
        self._db.execute(
            "REPLACE INTO files VALUES (?,?,?,?,?)", [name, self._stamp(name), count, place, last]
        )

    def _state(self, name: str) -> tuple[str, int, int, bytes]:
        """Return a file's stamp when it was last read, its number of lines, and its last place and line."""
        rows = self.query("SELECT stamp, lines, place, line FROM files WHERE name = ?", [name])
        return rows[0] if rows else ("[0, 0, 0]", 0, 0, b"")

    def _stamp(self, name: str) -> str:
        found = (self._folder / name).stat() if (self._folder / name).exists() else None
        return json.dumps([found.st_ino, found.st_size, found.st_mtime_ns] if found else [0, 0, 0])

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._lock, _as_os_error(self._folder / INDEX_FILE), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield


def details_digest(record: Record) -> str:
    """Return a digest of a record's patient, date and other columns."""
    entry = record_entry(record)
    return short_digest([entry.get(name) for name in ("patient", "date", "time", "cells")])


def _connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=600, isolation_level=None, check_same_thread=False)
    # Patient text must neither spill into a temporary folder nor outlive its deletion.
    db.executescript("PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON")
    if not (version := db.execute("PRAGMA user_version").fetchone()[0]):
        db.executescript(_SCHEMA)
    elif version != _VERSION:
        db.close()
        raise sqlite3.DatabaseError("Another release made the index.")
    return db


@contextmanager
def _as_os_error(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise OSError(f"{path}: {error}. This file is only an index, and can be deleted") from error
