"""Drawing the random sample of a run's notes that an audit rests on."""

import heapq
import secrets
from datetime import datetime

from ....data import InputError
from ....store import RunFolder, shared_lock, short_digest
from ....store.audit import Sample, note_key
from ...compiling.compiled_on import KnownNotes

USUAL_SIZE = 200


def draw_sample(run: RunFolder, size: int, who: str) -> list[str]:
    """Draw `size` notes from the run as it is now, and return their ids in the order to review them in.

    A note keeps its lot. So a larger sample begins with the smaller one, and once the run has grown, the new
    notes take their fair share of the places. Notes that were compiled on are never drawn. Those that were
    already reviewed can be, since without them the sample would lack the least confident values.
    """
    if size < 1:
        raise InputError("A sample needs at least one note.")
    known = KnownNotes(run.path)
    ids = {note_key(r.id, short_digest(r.text)): r.id for r, _ in run if r not in known}
    if not ids:
        raise InputError("Every note of this run was learned from. Extract other notes first.")
    with shared_lock(run.path / ".sample.lock"):
        seed = earlier.seed if (earlier := Sample.read(run.path)) else secrets.token_hex(16)
        drawn = heapq.nsmallest(size, ids, key=lambda key: short_digest(seed, key))
        when = datetime.now().astimezone().replace(microsecond=0)
        Sample(seed=seed, who=who, when=when, drawn=drawn, frame=frozenset(ids)).write(run.path)
    return [ids[key] for key in drawn]


def sample_ids(run: RunFolder) -> list[str]:
    """Return the ids of the sample in order, less any note that was amended or deleted since the draw."""
    if not (sample := Sample.read(run.path)):
        return []
    ids = {note_key(name, text): name for name, text in run.index.query("SELECT id, note FROM records")}
    return [ids[key] for key in sample.drawn if key in ids]
