"""Carrying out a plan: many records at once, each kept as it arrives."""

from collections.abc import Callable, Iterator
from dataclasses import asdict

from ..data import Record
from ..store import Result, RunFolder, short_digest
from .job import Outcome, Work
from .plan import Plan

Backend = Callable[[Iterator[Work], int], Iterator[Outcome]]
"""Attempts each piece of work once, so many at a time, and gives each outcome as it arrives."""


def run_plan(plan: Plan, backend: Backend, concurrency: int) -> Iterator[Result]:
    """Yield each new result as it arrives, once the plan's folder has it."""
    under_way: dict[str, tuple[Work, dict[str, str]]] = {}

    def work() -> Iterator[Work]:
        for piece, setups in plan.work():
            under_way[piece.record.id] = piece, setups
            yield piece

    for outcome in backend(work(), concurrency):
        piece, earlier = under_way.pop(outcome.result["id"])
        record, parts = piece.record, plan.setup.definitions
        asked = [part for part in parts if part not in piece.known]
        # Where the attempt gave nothing, an earlier answer still stands, and keeps its setup.
        standing = [part for part in asked if part in earlier and part not in outcome.answered]
        setups = earlier | {part: plan.setup.key for part in asked if part not in standing}
        date = {"date": record.date.isoformat()} if record.date else {}
        result = outcome.result | {"origin": {"note": short_digest(record.text), **date, "setups": setups}}
        if plan.folder and standing != asked and not _would_erase(record, plan.folder):
            calls = [asdict(call) for call in outcome.calls]
            plan.folder.add(record, result, calls, [p for p in asked if p not in standing], bool(piece.kept))
        yield result


def _would_erase(record: Record, run: RunFolder) -> bool:
    """Return whether a record is blank or unreadable, and the run has its text from an earlier input."""
    return not record.text and record.id in run and bool(run.record(record.id).text)
