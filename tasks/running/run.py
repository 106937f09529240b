"""From a task, an input and a model to a run."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ...data import Codebook, InputError, Records, find_column
from ...models import as_finished
from ...runner import Backend, Job, Plan, RayBackend, run_plan
from ...store import Manifest, Result, RunWriter, Setup, digest_of
from ..compiling.compiled_on import remember_learned_from
from ..model_settings import ModelSettings
from ..task import Task
from .files import RunFiles
from .workers import WorkerSetup, identity

_MOST_HELD = 1000


@dataclass
class Run:
    """A run whose input and settings have been checked.

    Attributes:
        manifest: What the folder is to say of the run, once it begins.
        plan: What is left to do, and why.
        written: The tables or notes that were written for people once the last record was done.
    """

    task: Task
    job: Job
    model: ModelSettings
    plan: Plan
    manifest: Manifest
    files: RunFiles | None
    ray: bool | str = False
    written: tuple[str, ...] = ()

    @property
    def folder(self) -> RunWriter | None:
        return self.plan.folder

    @property
    def total(self) -> int:
        """How many records it covers."""
        return len(self.plan.ids)

    @property
    def resumed(self) -> int:
        """How many of them need no work."""
        return self.total - len(self.plan.due)

    def results(
        self,
        concurrency: int = 8,
        on_finished: Callable[[Result], None] | None = None,
        *,
        only_new: bool = False,
    ) -> Iterator[Result]:
        """Yield every record's result, in order. The model is loaded only if there is work for it.

        Args:
            concurrency: How many records are under way at once.
            on_finished: Hears of each new result as it arrives.
            only_new: Leave out the records that needed no work.
        """
        plan, folder = self.plan, self.folder
        unreported = deque(name for name in plan.ids if name in plan.due or not only_new)
        # Behind one slow record, many can be waiting. The folder has their results, where there is one.
        ready: dict[str, Result | None] = {}

        def next_in_order() -> Iterator[Result]:
            while unreported and ((name := unreported[0]) in ready or name not in plan.due):
                if result := ready.pop(unreported.popleft(), None):
                    yield result
                elif folder:
                    if name in plan.due:
                        folder.index.refresh()
                    yield folder.result(name)

        backend = self._backend()
        if folder and (plan.changes_anything or self.manifest != folder.manifest):
            setups = ({plan.setup.key: plan.setup} if plan.due else {}) | self.manifest.setups
            folder.describe(self.manifest.model_copy(update={"finished": False, "setups": setups}))
        for result in run_plan(plan, backend, concurrency):
            if on_finished:
                on_finished(result)
            ready[result["id"]] = None if folder and len(ready) > _MOST_HELD else result
            yield from next_in_order()
        yield from next_in_order()
        if self.files:
            self.written = self.files.finish(plan)

    def _backend(self) -> Backend:
        out = self.folder.path if self.folder else None
        if not self.plan.due:
            return lambda work, _: map(self.job.attempt, work)
        if out:
            remember_learned_from(out, [self.task.program, self.model.folder])
        if (task := self.task.set_up(self.model.load, out)) is not self.task:
            self.task, self.job = task, task.prepare(out)
            self.plan.setup = _setup(task, self.job, self.model)
        if self.ray:
            set_up = WorkerSetup(task, self.model.pinned(), Path.cwd(), out, identity(self.job, self.model))
            return RayBackend(set_up, self.ray if isinstance(self.ray, str) else None)
        attempt = self.model.attempting(self.job)
        return lambda work, concurrency: as_finished(attempt, work, concurrency)


@contextmanager
def open_run(
    task: Task,
    records: Records,
    model: ModelSettings,
    out: Path | None = None,
    limit: int | None = None,
    *,
    ray: bool | str = False,
    redo: bool = False,
) -> Iterator[Run]:
    """Check everything that can be checked before the model loads, and hold the run folder.

    If `out` holds a run already, that run grows: only new and changed notes and variables are asked for.

    Args:
        ray: Run on this machine's Ray cluster, or on the one at this address.
        redo: Accept another model or setting, and ask again for what nobody has reviewed.

    Example:
        >>> with open_run(DiagnoseTask(), Records("cases.csv"), ModelSettings(), Path("run")) as run:
        ...     failed = [result["id"] for result in run.results() if result["status"] == "failed"]
    """
    task, blank = model.fitted(task), Manifest(task=task.name, settings={}, model=model.resolved_name)
    if out and not Manifest.read(out):
        RunFiles.check_new(task, records, out)
    with RunWriter.open(out, blank) if out else nullcontext() as folder:
        job = task.prepare(out)
        setup = _setup(task, job, model)
        if folder:
            fixed = blank.model_copy(update={"settings": job.settings | model.affecting_answers})
            if not redo:
                _require_same_settings(folder, fixed)
            if folder.upgrade():
                task.run_changed(folder)
        files = None if folder is None else RunFiles(task, records, folder)
        plan = Plan(records, setup, folder, limit, redo)
        yield Run(task, job, model, plan, _grown(folder, setup, job) if folder else blank, files, ray)


def _setup(task: Task, job: Job, model: ModelSettings) -> Setup:
    return Setup(
        medrounds=version("medrounds"),
        model=model.resolved_name,
        settings=job.materials | job.settings | model.affecting_answers,
        program=task.program and str(task.program),
        learned=job.learned,
    )


def _require_same_settings(folder: RunWriter, new: Manifest) -> None:
    if (changed := folder.manifest.differences(new)) and folder.has_answers:
        raise InputError(
            f"{folder.path} holds a different run: {'; '.join(changed)}. Repeat its settings, choose another "
            "--out, or add --redo to ask again for all of this input that nobody has reviewed."
        )


def _united(earlier: Codebook, new: Codebook) -> dict[str, Any]:
    """A variable that the new codebook lacks stays in the run, unless it has only been respelled."""
    ours, theirs = earlier.to_dict()["variables"], new.to_dict()["variables"]
    kept = {name: entry for name, entry in ours.items() if name in new or not find_column([name], new)}
    try:
        return Codebook.from_dict({"variables": kept | theirs}).to_dict()
    except InputError as error:
        raise InputError(
            f"{error} The run still holds that variable. Put it back in the codebook, and correct it there."
        ) from error


def _grown(folder: RunWriter, setup: Setup, job: Job) -> Manifest:
    """The run's manifest under the new setup."""
    settings = dict(setup.settings)
    if "codebook" in settings and folder.has_answers:
        settings["codebook"] = _united(folder.codebook, setup.codebook)
    program = digest_of([job.program.dump_state()])
    return folder.manifest.model_copy(
        update={"settings": settings, "model": setup.model, "program_digest": program, "sources": job.sources}
    )
