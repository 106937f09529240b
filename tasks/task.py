"""What a task must provide for every verb to work on it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, ClassVar, Protocol, Self

import dspy
import pydantic

from ..data import Record, Variable
from ..programs.base import Program, step_mark
from ..runner import Job
from ..store import WHOLE, FinishedRun, Prompting, RunFolder, short_digest
from .compiling.parts import Part
from .scoring.scorecards import Pairs, Scorecard, Scoring
from .teaching.choice import Candidate, ExportSettings, Taught

FileWriter = Callable[[RunFolder, Path], None]


class Task(Protocol):
    """A program's settings, and how its answers are learned, scored and taught.

    A task is a frozen dataclass that subclasses this and is listed in `registry.TASKS`. It can be pickled,
    and equal tasks make equal jobs on any machine. Only `set_up` may call a model.

    Attributes:
        name: As in `run.json`, and as its program's `task`.
        answer: The key of a result that holds the answer. No other task has it.
        produces: What it makes of a record, as a report words it.
        review_step: What a person is to do with a finished run in `medrounds review`, if anything.
        setting_files: The files that `set_up` keeps in a run folder. They hold nothing of any record.
        gold_columns: The roles for which a gold file must have a column.
        program: The compiled program to run, if any.
    """

    name: ClassVar[str]
    answer: ClassVar[str]
    produces: ClassVar[str] = "An answer"
    review_step: ClassVar[str] = ""
    setting_files: ClassVar[tuple[str, ...]] = ()
    gold_columns: ClassVar[tuple[str, ...]] = ()
    program: Path | None = None

    def prepare(self, out: Path | None) -> Job:
        """Build the job, whose program is a `Program`. `out` is the run folder, which may keep an index."""
        ...

    def parts(self, records: Sequence[Record]) -> list[Part]:
        """Return the pieces to compile, whose predictors bear the names that they have in the job."""
        ...

    @classmethod
    def scorecard(cls, run: FinishedRun, pairs: Pairs, scoring: Scoring) -> Scorecard:
        """Score results against their gold records. A failed answer is wrong, and no label is no score."""
        ...

    @classmethod
    def teacher(cls, run: FinishedRun, settings: ExportSettings) -> Callable[[Candidate], Iterable[Taught]]:
        """Return what turns one record into training examples, or into the reasons why it gives none."""
        ...

    def set_up(self, load_model: Callable[[], dspy.BaseLM], out: Path | None) -> Self:
        """Do what needs the model once, before the records. It is called only if there is work to do.

        It may keep a file in `out` for people to edit. The task that it returns is the one that runs, on
        other machines too, so that task must hold what was made.
        """
        return self

    def for_student(self, prompting: Prompting) -> Self:
        """Return the task that asks in the way that a student was trained to be asked."""
        return self

    @classmethod
    def files(cls, by_patient: bool) -> dict[str, FileWriter]:
        """Return the files for people that are made from a finished run, by name."""
        return {}

    @classmethod
    def run_changed(cls, run: RunFolder) -> None:
        """Bring up to date whatever else has been made from a run, once a command has changed it."""

    def as_stored(self) -> dict[str, Any]:
        """Return what `from_stored` takes. It holds no address of a server."""
        return pydantic.TypeAdapter(type(self)).dump_python(self, mode="json")

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> Self:
        """Return the task that `as_stored` described."""
        return pydantic.TypeAdapter(cls).validate_python(stored)

    @classmethod
    def step_variables(cls, stored: dict[str, Any]) -> dict[str, Variable]:
        """Return the variable that each predictor of a stored task answers, if its predictors have any."""
        return {}


def load_compiled(
    program: Program, path: Path | None, variables: Collection[str] = (), without: Collection[str] = ()
) -> dict[str, str]:
    """Load a compiled program, if one is named, and return the job's `learned`.

    Args:
        variables: Those that the program answers one by one, if it does.
        without: Those of them that are to run uncompiled.
    """
    if not path:
        return {}
    before = program.dump_state()
    program.load(path, without=without)
    changed = {step: state for step, state in program.dump_state().items() if state != before.get(step)}
    marks = {name: step_mark(name) for name in variables} or {WHOLE: ""}
    states = {part: {step: s for step, s in changed.items() if mark in step} for part, mark in marks.items()}
    return {part: short_digest(each) for part, each in states.items() if each}
