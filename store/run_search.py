"""Going through the notes or values of a run that match a search, from any place and in either direction."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .run_folder import RunFolder

_LARGEST_PAGE = 500
_LISTED = "IN (SELECT value FROM json_each(?))"
_HOLDS_ITEM = "EXISTS (SELECT 1 FROM json_each(findings.value) AS item WHERE item.value = ?)"

_Test = tuple[str, list[Any]]


@dataclass(frozen=True)
class Search:
    """What to look for. Every part that is given must hold.

    Attributes:
        words: Found anywhere in the id, the patient or the text. Case is ignored for A to Z.
        values: By variable, a value of the program's or one item of it. Any of them will do.
        among: The ids of the only notes to look at.
        besides: The ids of notes that match whatever the program's values and states are.
    """

    words: str = ""
    variable: str = ""
    values: Mapping[str, Any] = field(default_factory=dict)
    state: str = ""
    among: Sequence[str] | None = None
    besides: Sequence[str] = ()


def position_of(run: RunFolder, note: str) -> int:
    """Return a note's place in the run's order."""
    return run.index.column("SELECT position FROM results WHERE id = ?", note)[0]


def note_at(run: RunFolder, position: int) -> str | None:
    """Return the id of the note at a place in the run's order, if there is one."""
    return next(iter(run.index.column("SELECT id FROM results WHERE position = ?", position)), None)


def in_run_order(run: RunFolder, search: Search, after: str | None, backwards: bool = False) -> Iterator[str]:
    """Yield the ids of the matching notes that follow the note `after`."""
    tests = _note_tests(search)
    if search.values or search.state:
        sql, parameters = _joined(_value_tests(search))
        found = f"EXISTS (SELECT 1 FROM findings WHERE findings.id = results.id AND {sql})"
        if search.state == "failed":
            found, parameters = "status = 'failed'", []
        tests.append((f"({found} OR id {_LISTED})", [*parameters, json.dumps(search.besides)]))
    start = None if after is None else (position_of(run, after), after)
    return (row[1] for row in _rows(run, "results", "position, id", tests, start, backwards))


def least_confident_first(
    run: RunFolder, search: Search, after: tuple[str, str] | None, backwards: bool = False
) -> Iterator[tuple[str, str]]:
    """Yield the note and variable of each matching value that follows `after`.

    The notes that failed come first, each once and with no variable. Values with no confidence come last.
    """
    tests, besides = _note_tests(search), json.dumps(search.besides)
    if search.variable:
        tests.append(("variable = ?", [search.variable]))
    if search.values or search.state:
        sql, parameters = _joined(_value_tests(search))
        tests.append((f"({sql} OR id {_LISTED})", [*parameters, besides]))
    order = "confidence, id, variable"
    stages = [
        ("results", "position, id", [*_note_tests(search), ("status = 'failed'", [])]),
        ("findings", order, [*tests, ("confidence > 0", [])]),
        ("findings", order, [*tests, ("confidence = 0 AND state != 'failed'", [])]),
    ]
    first, start = _place_in_queue(run, *after) if after else (len(stages) - 1 if backwards else 0, None)
    for stage in range(first, -1, -1) if backwards else range(first, len(stages)):
        for _, note, *variable in _rows(run, *stages[stage], start if stage == first else None, backwards):
            yield note, "".join(variable)


def _place_in_queue(run: RunFolder, note: str, variable: str) -> tuple[int, tuple[Any, ...]]:
    rows = run.index.query("SELECT confidence FROM findings WHERE id = ? AND variable = ?", [note, variable])
    if not rows:
        return 0, (position_of(run, note), note)
    return 1 if rows[0][0] else 2, (rows[0][0], note, variable)


def _note_tests(search: Search) -> list[_Test]:
    tests: list[_Test] = [] if search.among is None else [(f"id {_LISTED}", [json.dumps(search.among)])]
    if search.words:
        pattern = "%{}%".format(search.words.translate({ord(mark): f"\\{mark}" for mark in "\\%_"}))
        anywhere = (f"{each} LIKE ? ESCAPE '\\'" for each in ("id", "patient", "CAST(text AS TEXT)"))
        tests.append((f"({' OR '.join(anywhere)})", [pattern] * 3))
    return tests


def _value_tests(search: Search) -> list[_Test]:
    tests: list[_Test] = [("variable = ?", [search.variable])] if search.variable else []
    if search.state:
        tests.append(("state = ?", [search.state]))
    if search.values:
        either: list[_Test] = [
            ("(variable = ? AND findings.value = ?)", [name, json.dumps(value)])
            if value in (None, [])
            else (f"(variable = ? AND {_HOLDS_ITEM})", [name, value])
            for name, value in search.values.items()
        ]
        tests.append(_joined(either, " OR "))
    return tests


def _joined(tests: Sequence[_Test], by: str = " AND ") -> _Test:
    return f"({by.join(sql for sql, _ in tests) or 1})", [each for _, some in tests for each in some]


def _rows(
    run: RunFolder, table: str, key: str, tests: list[_Test], last: Sequence[Any] | None, backwards: bool
) -> Iterator[Any]:
    """Yield the rows after `last`. The first page has one row, so that finding the next match is cheap."""
    order = ", ".join(f"{column} {'DESC' if backwards else ''}" for column in key.split(", "))
    size = 1
    while True:
        beyond = f"({key}) {'<' if backwards else '>'} ({', '.join('?' * len(last or ()))})"
        where, parameters = _joined([(beyond, list(last)), *tests] if last else tests)
        # CROSS JOIN keeps SQLite to the index that gives the order.
        source = f"{table} CROSS JOIN records USING (id)"
        rows = run.index.query(
            f"SELECT {key} FROM {source} WHERE {where} ORDER BY {order} LIMIT {size}", parameters
        )
        yield from rows
        if len(rows) < size:
            return
        last, size = rows[-1], min(4 * size, _LARGEST_PAGE)
