"""Pairing the rows of a gold file with the notes that they label."""

import logging
from collections import defaultdict
from dataclasses import replace

from ..data import OPTIONS_HEADING, InputError, Record, Records
from ..runner.identity import are_amendments
from ..store import FinishedRun

logger = logging.getLogger(__name__)


def gold_for(run: FinishedRun, gold: Records) -> dict[str, Record]:
    """Return the gold row of each record that has one, by the run's ids and in its order.

    Where both sides hold the text, a label goes to the note with that text, whatever the rows' numbers are.
    """
    rows, named = list(gold), "id" in gold.columns
    if run.records and "text" in gold.columns:
        found = _by_text(run, rows, named)
    elif named or len(rows) >= len(run.results):
        if not named:
            logger.warning(
                "%s has no id or text column, so its rows are taken to be in the run's order. If they may "
                "have been sorted since, add an id column.",
                gold.source,
            )
        found = {row.id: row for row in rows if row.id in run.results}
    else:
        raise InputError(f"{gold.source} does not say which notes its rows label. Add an id or text column.")
    if not found:
        raise InputError(
            f"{gold.source} has none of the records in {run.path}. Check --gold and --id-column."
        )
    if len(found) < len(rows):
        logger.warning("%s covers %d of the %d records in %s.", run.path, len(found), len(rows), gold.source)
    return {name: replace(found[name], id=name) for name in run.results if name in found}


def _by_text(run: FinishedRun, rows: list[Record], named: bool) -> dict[str, Record]:
    texts = {name: _words(record.text) for name, record in run.records.items()}
    holders: dict[str, list[str]] = defaultdict(list)
    for name, text in reversed(texts.items()):
        holders[text].append(name)
    # Ids that merely count the rows say nothing about a note whose text differs.
    trusted = named and set(texts) != {str(number + 1) for number in range(len(texts))}
    found = {r.id: r for r in rows if named and r.id in texts and _words(r.text) in ("", texts[r.id])}
    differing: dict[str, Record] = {}
    for row in (row for row in rows if found.get(row.id) is not row):
        free = holders[_words(row.text)]
        while free and free[-1] in found:
            free.pop()
        if trusted and row.id in texts:
            differing[row.id] = row
        elif free and not trusted:
            found[free.pop()] = row
    if are_amendments([(texts[name], _words(row.text)) for name, row in differing.items()]):
        return found | differing
    logger.warning(
        "Left out %d gold rows, which hold another note than the run has under their id. If their text "
        "column is not the notes, rename it.",
        len(differing),
    )
    return found


def _words(text: str) -> str:
    return " ".join(text.partition(OPTIONS_HEADING)[0].split())
