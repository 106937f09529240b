"""Working out which records, and which of their variables, a run has still to ask for."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from pydantic_core import to_jsonable_python

from ..data import Date, InputError, Record, Records, patient_of
from ..store import WHOLE, Result, RunWriter, Setup, answer_subject, short_digest, state_of
from ..store.run_index import Stored, details_digest
from .identity import are_amendments, with_ids
from .job import Work

_BATCH = 500
_MOST_HELD = 1000
_FEWEST_COMPARED, _MOST_COMPARED = 3, 30


class Plan:
    """What is left to do, found in one read of the input. It changes nothing, and holds little but ids.

    A part of a record is a variable, or else its whole answer. A part is asked for if the note is new or has
    changed, if the variable is new or has changed, if it failed, or if a compiled program has learned more
    of it and nobody has reviewed it. New and changed variables are asked of the run's other notes too.

    Args:
        redo: Also ask for what nobody has reviewed, if it was made with another model, setting or version.
            Accept an input that gives most of the run's ids to other texts.

    Attributes:
        ids: Of the input's records in order, and then of the run's others that need work.
        due: The ids of the records that need work.
        reasons: How many are due as `new`, `changed`, `variables`, `failed` and `better`.
        variables: The new and changed variables.
        others: How many of the run's records the input does not hold.
    """

    def __init__(
        self, records: Records, setup: Setup, folder: RunWriter | None, limit: int | None, redo: bool = False
    ) -> None:
        self.setup, self.folder = setup, folder
        self.ids: list[str] = []
        self.due: set[str] = set()
        self.reasons: Counter[str] = Counter()
        self.variables: set[str] = set()
        self._records, self._limit, self._redo = records, limit, redo
        self._has_ids = "id" in records.columns and records.source != "-"
        self._compared: Callable[[str], tuple[set[str], set[str]]] = cache(self._compare)
        self._touched: set[str] = set()
        self._held: list[Record] = []
        self._changed_texts: list[tuple[str, str]] = []
        self._survey()
        self._in_input = len(self.ids)
        self._refuse_reused_ids()
        self.others = len(folder) - self._in_input + self.reasons["new"] if folder else 0
        if self.others and not limit:
            self._survey_the_others()

    @property
    def order(self) -> list[str]:
        """The ids of the input's records."""
        return self.ids[: self._in_input]

    @property
    def changes_anything(self) -> bool:
        """Whether any record needs work, or has other columns than the run has for it."""
        return bool(self.due or self._touched)

    def work(self) -> Iterator[tuple[Work, dict[str, str]]]:
        """Yield each piece of work with the setups of its earlier result, and store changed columns."""
        for record in map(self._over_earlier, self.records()):
            if self.folder and record.id not in self.due:
                self.folder.update(record)
            else:
                yield self._work(record)
        if self.folder:
            yield from (self._work(self.folder.record(name)) for name in self.ids[self._in_input :])

    def records(self) -> Iterator[Record]:
        """Yield the input's records that are due, or whose other columns have changed."""
        if len(self._touched) <= _MOST_HELD:
            return iter(self._held)
        records = self._read()
        if not self._has_ids:
            records = (replace(record, id=name) for name, record in zip(self.order, records, strict=False))
        return (record for record in records if record.id in self._touched)

    def _survey(self) -> None:
        """Find what each of the input's records needs."""
        records, has_text = self._read(), False
        if self.folder and len(self.folder) and not self._has_ids:
            records = with_ids(self._read, self.folder)
        while batch := list(islice(records, _BATCH)):
            rows = self.folder.index.look_up([record.id for record in batch]) if self.folder else {}
            for record in batch:
                has_text |= bool(record.text or record.error)
                self._enter(record, rows.get(record.id))
        if not has_text and not self._limit:
            raise InputError(
                f"{self._records.source} holds no text. See how it is read with: medrounds inspect"
            )

    def _enter(self, record: Record, stored: Stored | None) -> None:
        self.ids.append(record.id)
        if reason := self._asked(record, stored)[0]:
            self.due.add(record.id)
            self.reasons[reason] += 1
        if reason == "changed":
            self._check_patient(record)
        if reason or (stored and self._has_new_details(record, stored)):
            self._touched.add(record.id)
            if len(self._held) < _MOST_HELD:
                self._held.append(record)

    def _check_patient(self, record: Record) -> None:
        """Refuse a changed text that is another patient's, and keep a few for `_refuse_reused_ids`."""
        assert self.folder
        earlier = self.folder.record(record.id)
        if len({patient_of(earlier), patient_of(self._over_earlier(record))} - {""}) > 1:
            raise InputError(
                f"{record.place}: the run already has the id {record.id!r}, for another patient's note. "
                "Give every note an id of its own, or choose another column with --id-column."
            )
        if len(self._changed_texts) < _MOST_COMPARED:
            self._changed_texts.append((earlier.text, record.text))

    def _refuse_reused_ids(self) -> None:
        """Refuse an input such as next month's export, whose ids start again at 1."""
        changed = self.reasons["changed"]
        if self._redo or not self.folder or changed < _FEWEST_COMPARED:
            return
        if 2 * changed > min(self._in_input, len(self.folder)) and not are_amendments(self._changed_texts):
            raise InputError(
                f"{self._records.source} gives {changed:,} of the run's ids to other notes, which would "
                "replace the earlier ones. Give every note an id of its own, or choose another column with "
                "--id-column. If they are the same notes, rewritten, add --redo."
            )

    def _survey_the_others(self) -> None:
        """Add the run's other records, if they lack a variable as it is now defined."""
        assert self.folder
        column, given = self.folder.index.column, set(self.ids)
        for setups in column("SELECT DISTINCT setups FROM results"):
            if redefined := self._compared(setups)[0]:
                names = column("SELECT id FROM results WHERE setups = ? ORDER BY position", setups)
                names = [name for name in names if name not in given]
                self.ids += names
                self.due.update(names)
                self.reasons["variables"] += len(names)
                self.variables |= redefined if names else set()

    def _read(self) -> Iterator[Record]:
        """Yield each record as the folder keeps it. A gold answer is then only one of its other columns."""
        own = {name for role, name in self._records.columns.items() if role in ("text", name)}
        own -= {"diagnosis", "reasoning", "options"}
        for record in islice(self._records, self._limit):
            cells = {name: cell for name, cell in record.cells.items() if name not in own}
            cells = to_jsonable_python(cells, inf_nan_mode="null", fallback=str) if cells else {}
            yield replace(record, diagnoses=(), reasoning="", options={}, cells=cells)

    def _asked(self, record: Record, stored: Stored | None) -> tuple[str, set[str]]:
        """Return why the record is due, if it is, and the parts to ask for."""
        parts = set(self.setup.definitions)
        if not (stored and self.folder):
            return "new", parts
        if not record.text:
            return "failed", parts
        if stored.note != short_digest(record.text):
            return "changed", parts
        redefined, better = self._compared(stored.setups)
        if record.date and record.date.isoformat() != stored.date:
            better = better | {name for name, each in self.setup.codebook.items() if isinstance(each, Date)}
        decisions = self.folder.decisions
        better = {part for part in better if not decisions[answer_subject(record.id, part)].decisions}
        failed = parts - _answered(self.folder.result(record.id)) if stored.status == "failed" else set()
        self.variables |= redefined
        reason = "variables" if redefined else "failed" if failed else "better" if better else ""
        return reason, redefined | failed | better

    def _compare(self, setups: str) -> tuple[set[str], set[str]]:
        """Return the parts that are new or redefined since a result's setups, and those to improve."""
        assert self.folder
        now, redefined, better = self.setup, set[str](), set[str]()
        earlier = {part: self.folder.manifest.setups.get(key) for part, key in json.loads(setups).items()}
        for part, definition in now.definitions.items():
            if not (then := earlier.get(part)) or then.definitions.get(part) != definition:
                redefined.add(part)
            elif now.improves_on(then, part) or (self._redo and not now.asks_as(then, part)):
                better.add(part)
        return redefined, better

    def _has_new_details(self, record: Record, stored: Stored) -> bool:
        return stored.details != details_digest(record) and stored.details != details_digest(
            self._over_earlier(record)
        )

    def _over_earlier(self, record: Record) -> Record:
        """Return the record with the columns that an earlier input had for it, and this one lacks."""
        if not self.folder or record.id not in self.folder:
            return record
        old = self.folder.record(record.id)
        return replace(
            record,
            patient=record.patient or old.patient,
            date=record.date or old.date,
            time=record.time if record.date else old.time,
            cells=old.cells | record.cells,
            place=old.place if old.place and old.text == record.text else record.place,
        )

    def _work(self, record: Record) -> tuple[Work, dict[str, str]]:
        stored = self.folder.index.look_up([record.id]).get(record.id) if self.folder else None
        reason, asked = self._asked(record, stored)
        if not (stored and self.folder) or reason == "changed" or not record.text:
            return Work(record), {}
        result, redefined = self.folder.result(record.id), self._compared(stored.setups)[0]
        kept = {name: each for name, each in result.get("values", {}).items() if name not in redefined}
        known = {
            name: each
            for name, each in kept.items()
            # Whether a variable applies costs nothing to work out, and may change with another's answer.
            if name in self.setup.definitions and name not in asked and state_of(each) != "not applicable"
        }
        holding = kept.keys() if "values" in result else _answered(result)
        setups = {part: key for part, key in json.loads(stored.setups).items() if part in holding}
        return Work(record, kept, known), setups


def _answered(result: Result) -> set[str]:
    """Return the parts of a result that did not fail."""
    if "values" in result:
        return {name for name, each in result["values"].items() if state_of(each) != "failed"}
    return {WHOLE} if result["status"] == "ok" else set()
