"""The tasks that the verbs know."""

from ..data import InputError
from ..store import FinishedRun, Result
from .cases.diagnose import DiagnoseTask
from .cases.note import NoteTask
from .extract.task import ExtractTask
from .task import Task

TASKS: list[type[Task]] = [DiagnoseTask, NoteTask, ExtractTask]


def task_named(name: str) -> type[Task]:
    """Return the task that a stored file names."""
    for task in TASKS:
        if task.name == name:
            return task
    raise InputError(f"This medrounds has no task {name!r}. Name a run of {_names()}.")


def task_of(*runs: FinishedRun) -> type[Task]:
    """Return the one task that the runs are of. Another tool's run shows it by the key of its answers."""
    tasks = {run.path: task for run in runs if (task := _task(run))}
    if len(set(tasks.values())) > 1:
        listed = ", ".join(f"{path} is of {task.name}" for path, task in tasks.items())
        raise InputError(f"These runs are of different tasks: {listed}. Name each task's runs apart.")
    return next(iter(tasks.values()), TASKS[0])


def _task(run: FinishedRun) -> type[Task] | None:
    """None for another tool's run in which every record failed."""
    if run.task:
        return task_named(run.task)
    for holds_answer in (Result.get, Result.__contains__):
        for task in TASKS:
            if any(holds_answer(result, task.answer) for result in run.results.values()):
                return task
    if any(result["status"] == "ok" for result in run.results.values()):
        keys = " or ".join(f'"{task.answer}"' for task in TASKS)
        raise InputError(f"No result in {run.path} has a {keys}. Name a run of {_names()}.")
    return None


def _names() -> str:
    return " or ".join(task.name for task in TASKS)
