"""A run folder of any size, read a page at a time while it grows and is reviewed."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from ..data import InputError, Record
from .decisions import Decisions
from .journal import Entry
from .manifest import FIRST_SETUP, WHOLE, Manifest, Setup, definition_digest
from .results import Result, stored_record
from .rulings import Basis
from .run_index import RunIndex

_PAGE = 500
_JOINED = "FROM results JOIN records USING (id)"


class RunFolder:
    """The records, results and decisions of a run, finished or not. Use it in a `with` block.

    It takes no lock, so any number of processes may have it open while one `RunWriter` adds to it.

    Example:
        >>> with RunFolder(Path("run")) as run:
        ...     for record, result in run:
        ...         print(record.patient, result["values"])
    """

    def __init__(self, path: Path, manifest: Manifest | None = None) -> None:
        if not (found := manifest or Manifest.read(path)):
            raise InputError(f"{path} holds no medrounds run. Name the folder that was given as --out.")
        self.path = path
        self._take(found)
        self.decisions, self.index = Decisions(path), RunIndex(path)
        self.index.refresh()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.index.close()

    def refresh(self) -> None:
        """Take in what other processes have added since. It costs next to nothing if they have not."""
        if (manifest := Manifest.read(self.path)) and manifest != self.manifest:
            self._take(manifest)
        self.index.refresh()
        self.decisions.refresh()

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        # Positions have no gaps, and to count the rows would read them all.
        return self.index.column("SELECT coalesce(max(position) + 1, 0) FROM results")[0]

    def __contains__(self, name: str) -> bool:
        return bool(self.index.query(f"SELECT 1 {_JOINED} WHERE id = ?", [name]))

    def record(self, name: str) -> Record:
        """Return a record by its id. Its `cells` are the input's other columns."""
        return _record(*self._row("rest, text", name))

    def result(self, name: str) -> Result:
        """Return a record's line of `results.jsonl`."""
        return json.loads(self._row("line", name)[0])

    def basis(self, record: str, part: str = WHOLE) -> Basis:
        """Return what a decision on this variable, or on the whole answer, would now be made on."""
        return Basis(note=self._row("records.note", record)[0], definition=self._definitions.get(part, ""))

    def bases(self, record: str) -> dict[str, Basis]:
        """Return the `basis` of each of a record's variables."""
        (note,) = self._row("records.note", record)
        return {name: Basis(note=note, definition=each) for name, each in self._definitions.items()}

    def setup_of(self, result: Result, part: str = WHOLE) -> Setup | None:
        """Return the setup under which a part of a result was asked for. None if it never was."""
        key = result["origin"]["setups"].get(part) if "origin" in result else FIRST_SETUP
        return self.manifest.setups.get(key or "")

    def was_asked(self, result: Result, variable: str) -> bool:
        """Return whether a result is for the present definition of a variable."""
        setup = self.setup_of(result, variable)
        return bool(setup and setup.definitions.get(variable) == self._definitions[variable])

    def finding(self, result: Result, variable: str) -> Entry | None:
        """Return a result's entry for a variable. None if it has none under the present definition."""
        return result["values"].get(variable) if self.was_asked(result, variable) else None

    def __iter__(self) -> Iterator[tuple[Record, Result]]:
        """Yield every record with its result, in the run's order."""
        last, page = -1, f"SELECT position, rest, text, line {_JOINED} WHERE position > ? ORDER BY position"
        while rows := self.index.query(f"{page} LIMIT {_PAGE}", [last]):
            yield from ((_record(rest, text), json.loads(line)) for _, rest, text, line in rows)
            last = rows[-1][0]

    def patients(self) -> list[str]:
        """Return the patients, in the order of their first notes."""
        sql = f"SELECT patient {_JOINED} WHERE patient > '' GROUP BY patient ORDER BY min(position)"
        return self.index.column(sql)

    def notes_of(self, patient: str) -> list[str]:
        """Return the ids of a patient's notes, in the run's order. The empty name gives those with none."""
        return self.index.column(f"SELECT id {_JOINED} WHERE patient = ? ORDER BY position", patient)

    @property
    def has_patients(self) -> bool:
        return bool(self.index.query("SELECT 1 FROM records WHERE patient > '' LIMIT 1"))

    @property
    def has_dates(self) -> bool:
        return bool(self.index.query("SELECT 1 FROM records WHERE json_extract(rest, '$.date') LIMIT 1"))

    @property
    def has_answers(self) -> bool:
        """Whether any record or variable has been answered."""
        return bool(
            self.index.query("SELECT 1 FROM results WHERE status = 'ok' LIMIT 1")
            or self.index.query("SELECT 1 FROM findings WHERE state != 'failed' LIMIT 1")
        )

    def columns(self) -> list[str]:
        """Return the names of the input's other columns, over all the inputs that the run has taken in."""
        return self.index.column("SELECT DISTINCT key FROM records, json_each(rest, '$.cells')")

    def _take(self, manifest: Manifest) -> None:
        self.manifest, self.codebook = manifest, manifest.codebook
        self._definitions = {name: definition_digest(each) for name, each in self.codebook.items()}

    def _row(self, columns: str, name: str) -> Any:
        if not (rows := self.index.query(f"SELECT {columns} {_JOINED} WHERE id = ?", [name])):
            raise InputError(f"{self.path} has no record {name!r}.")
        return rows[0]


def _record(rest: str, text: bytes) -> Record:
    entry: Entry = json.loads(rest)
    return stored_record(entry | {"text": text.decode(errors="surrogatepass")})
