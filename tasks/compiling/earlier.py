"""Compiling again in a folder: what the earlier compilation there had is kept."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...data import InputError, Record, find_column
from ...runner.identity import are_amendments
from .parts import Part
from .provenance import Provenance

logger = logging.getLogger(__name__)


def with_earlier_labels(given: Sequence[Record], earlier: Sequence[Record], *, has_ids: bool) -> list[Record]:
    """Return the given records after those of `earlier` that they do not replace.

    A record replaces one with the same text, or an earlier version of itself under the same id. It inherits
    any label that the input has no column for, so an empty cell takes a label back.
    """
    by_text, ids = {record.text: record for record in earlier}, {record.id: record for record in given}
    texts = {record.text for record in given}
    absent = [record for record in earlier if record.text not in texts]
    # Ids may start again in each month's file, so the same id alone does not make it the same note.
    pairs = {old.id: (old.text, ids[old.id].text) for old in absent if has_ids and old.id in ids}
    amended = pairs if are_amendments(list(pairs.values())) else ()
    kept = [record for record in absent if record.id not in amended]
    if kept:
        logger.warning(
            "Also learning from %d labelled rows that this folder holds and the input does not. To leave "
            "one out, give it with its labels empty.",
            len(kept),
        )
    taken = ids.keys() | {record.id for record in kept}
    for place, record in enumerate(kept):
        if record.id in ids:  # both files may number their rows from 1
            name = record.id
            while name in taken:
                name = f"earlier {name}"
            taken.add(name)
            kept[place] = replace(record, id=name)
    return [*kept, *(_inheriting(record, by_text.get(record.text)) for record in given)]


def require_all_parts(earlier: Provenance, parts: Sequence[Part], out: Path) -> None:
    """Refuse to replace a program with one that lacks some of its variables."""
    if lacking := [part.name for part in earlier.parts if part.name not in {each.name for each in parts}]:
        raise InputError(
            f"{out} also holds what was learned for {', '.join(lacking)}, which this would drop. Include "
            "those variables, whose replies are paid for, or choose another --out."
        )


def _inheriting(record: Record, earlier: Record | None) -> Record:
    if earlier is None:
        return record
    cells = {name: cell for name, cell in earlier.cells.items() if not find_column([name], record.cells)}
    return replace(record, cells=cells | record.cells)
