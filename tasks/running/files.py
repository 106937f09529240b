"""The tables and notes that a run keeps for people, which never replace a file that a person has touched."""

import logging
from pathlib import Path

from ...data import InputError, Records
from ...runner import Plan
from ...store import OwnFiles, RunWriter
from ..task import Task

logger = logging.getLogger(__name__)

ALWAYS_UP_TO = 10_000
"""A larger run's files are not rewritten by a command that adds less than a tenth to it."""


class RunFiles:
    """The task's files in a run folder. Making one checks that writing them would destroy nothing."""

    def __init__(self, task: Task, records: Records, folder: RunWriter) -> None:
        self._task, self._folder, self._own = task, folder, OwnFiles(folder.path, "run")
        self._writers = task.files("patient" in records.columns or folder.has_patients)
        self._paths = [folder.path / name for name in self._writers]
        self._own.check(self._paths, [Path(records.source)])

    @staticmethod
    def check_new(task: Task, records: Records, out: Path) -> None:
        """Check a folder that holds no run yet, before anything is put in it."""
        source = Path(records.source)
        if source.is_dir() and out.resolve() == source.resolve():
            raise InputError(f"{out} is the input. Choose another --out, such as {out / 'run'}.")
        OwnFiles(out, "run").check(
            (out / name for name in task.files("patient" in records.columns)), [source]
        )

    def finish(self, plan: Plan) -> tuple[str, ...]:
        """Put the run in order, bring the files up to date, and mark it as finished. Returns their names."""
        folder = self._folder
        changed = folder.index.sort_results(plan.order) or not folder.manifest.finished
        written: tuple[str, ...] = ()
        is_cheap = len(folder) <= max(ALWAYS_UP_TO, 10 * len(plan.due))
        if is_cheap or not (changed or all(path.exists() for path in self._paths)):
            if changed and len(folder):
                folder.index.sort_records_and_traces()
            with self._own.writing(folder.path) as draft:
                for name, write in self._writers.items():
                    write(folder, draft / name)
            written = tuple(self._writers)
        elif changed and (stale := [path for path in self._paths if self._own.holds(path)]):
            for path in stale:
                path.unlink()
            logger.warning(
                "In a run of this size, %s are written only on request. To get them, repeat this command.",
                ", ".join(path.name for path in stale),
            )
        folder.describe(folder.manifest.model_copy(update={"finished": True}))
        if changed:
            self._task.run_changed(folder)
        return written
