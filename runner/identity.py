"""Telling which of a run's notes a row of a later input is, so that no note replaces another by mistake."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count

from ..data import Record
from ..store import RunFolder, short_digest
from ..store.run_index import details_digest

_SAME_TEXT = """
    SELECT id, details = ?3 AS is_same FROM records WHERE note = ?1 AND (?2 = '' OR patient IN ('', ?2))
    ORDER BY is_same DESC, length(id), id"""


def with_ids(read: Callable[[], Iterator[Record]], run: RunFolder) -> Iterator[Record]:
    """Yield the rows of a table that has no ids, each under the id of the run's same note, or a new one.

    A note is known by its text, its patient and its other columns, since many say only "No change".
    In an input that mostly repeats the run, a row whose other columns differ is a correction of them.

    Args:
        read: Reads the table from its start.
    """
    taken = set(run.index.column("SELECT id FROM results"))
    free, unclaimed = (name for name in map(str, count(1)) if name not in taken), set(taken)

    @cache
    def repeats_the_run() -> bool:
        given = {short_digest(record.text) for record in read()}
        held = set(run.index.column("SELECT note FROM records"))
        return 2 * len(given & held) > min(len(given), len(held))

    for record in read():
        rows = run.index.query(
            _SAME_TEXT, [short_digest(record.text), record.patient, details_digest(record)]
        )
        same = (name for name, is_same in rows if name in unclaimed and (is_same or repeats_the_run()))
        name = next(same, None) or next(free)
        unclaimed.discard(name)
        yield replace(record, id=name)


def are_amendments(pairs: Sequence[tuple[str, str]]) -> bool:
    """Return whether each later text is a version of the earlier one, and not another note under its id.

    Notes from one template share most words, so only those count that set a note apart from the rest.
    """
    words = [[set(re.findall(r"\w+", text.casefold())) for text in pair] for pair in pairs]
    uses = Counter(word for earlier, _ in words for word in earlier)
    kept = [word in later for earlier, later in words for word in earlier if uses[word] == 1]
    return 2 * sum(kept) >= len(kept)
