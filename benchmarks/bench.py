"""What the accuracy benchmarks share: their flags, resumable runs, kept figures and tables."""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass, replace
from functools import cached_property, partial, wraps
from multiprocessing import get_context
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import dspy
from pydantic_core import to_jsonable_python

from medrounds.data import ReadOptions, Records
from medrounds.optimizers import Ledger
from medrounds.store import PROGRAM_FILE, TrainingSettings, write_json
from medrounds.tasks import (
    CompileSettings,
    ExportSettings,
    ExtractTask,
    Finetuning,
    ModelSettings,
    Task,
    export_runs,
    open_compilation,
    open_run,
)

from .page.cells import RESULTS

if TYPE_CHECKING:
    from medrounds.training import Progress

Figures = dict[str, Any]

LABELS = 115
"""How many training rows an optimiser sees."""


@dataclass(frozen=True, kw_only=True)
class _Sharing(ModelSettings):
    lm: Callable[[], dspy.LM]

    def load(self) -> dspy.LM:
        return self.lm()


@dataclass(frozen=True)
class Bench:
    """`limit` cuts every set short, for a check."""

    data: Path
    work: Path
    model: ModelSettings
    limit: int | None = None

    @cached_property
    def sharing(self) -> ModelSettings:
        """The model, asked only once for a reply that several runs need. Each is still charged."""
        ledger = Ledger(path=self.work / "replies.jsonl")
        return _Sharing(**asdict(self.model), lm=lambda: ledger.meter(self.model.load()))

    def cut(self, size: int | None) -> int | None:
        return min(filter(None, [size, self.limit]), default=None)

    def run(
        self,
        name: str,
        task: Task,
        file: Path,
        size: int | None = None,
        model: ModelSettings | None = None,
        *,
        choices: bool = False,
    ) -> Path:
        """The run folder. What is done in it is not run again."""
        records, out = Records(file, ReadOptions(choices=choices)), self.work / name
        with open_run(task, records, model or self.model, out, self.cut(size)) as run:
            click.echo(f"{name}: {run.resumed} of {run.total} done.", err=True)
            for _ in run.results():
                pass
        return out

    def compiled(self, name: str, task: ExtractTask, file: Path) -> ExtractTask:
        """The task with the program that `compile` learns from the first labels of `file`."""
        out, labels = self.work / name, self.cut(LABELS)
        if not (out / PROGRAM_FILE).exists():
            with open_compilation(task, Records(file), self.model, CompileSettings(), out, labels) as job:
                replace(job, ledger=Ledger(path=self.work / "replies.jsonl")).run()
        return replace(task, program=out)

    def taught(
        self,
        name: str,
        run: Path,
        export: ExportSettings,
        base: str,
        training: TrainingSettings | None = None,
    ) -> ModelSettings:
        """A student of `base` that has learned the run's export."""
        examples, adapter = self.work / f"{name}.jsonl", self.work / f"{name}-adapter"
        export_runs([run], examples, export)
        finetuning = Finetuning(examples, adapter, base, training=training or TrainingSettings())
        # In this process, training would leave OpenMP threads behind that slow the engine.
        with ProcessPoolExecutor(1, get_context("spawn")) as apart:
            apart.submit(finetuning.run, partial(_say_step, name)).result()
        return ModelSettings(adapter=adapter)

    def kept(self, file: str, name: str, measure: Callable[[], Any]) -> Any:
        """What `WORK/file.json` has under `name`, measured first if need be."""
        path, setting = self.work / f"{file}.json", {"model": self.model.resolved_name, "limit": self.limit}
        stored = json.loads(path.read_text()) if path.exists() else {"setting": setting}
        if stored["setting"] != setting:
            raise click.UsageError(f"{path} comes from another model or --limit. Choose another --work.")
        if name not in stored:
            stored[name] = to_jsonable_python(measure())
            write_json(path, stored)
        return stored[name]


def _say_step(name: str, progress: "Progress") -> None:
    click.echo(f"{name}: step {progress.step} of {progress.steps}.", err=True)


def with_bench(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a click command the common flags, as a `Bench`."""

    @click.option(
        "--data", type=click.Path(exists=True, path_type=Path), required=True, help="The data sets."
    )
    @click.option("--work", type=click.Path(path_type=Path), required=True, help="Keeps runs and figures.")
    @click.option("--model", metavar="NAME", help="As for any command. The embedded model by default.")
    @click.option("--api-base", metavar="URL")
    @click.option("--limit", type=int, metavar="N", help="Check it on the first N records of each set.")
    @wraps(command)
    def run(
        data: Path, work: Path, model: str | None, api_base: str | None, limit: int | None, **flags: Any
    ) -> None:
        work.mkdir(parents=True, exist_ok=True)
        command(Bench(data, work, ModelSettings(model, api_base, seed=0), limit), **flags)

    return run


def publish(name: str, figures: Figures) -> None:
    """Print figures that need no model, and write them to `results/NAME.json`."""
    click.echo(text := json.dumps(figures, indent=2))
    (RESULTS / f"{name}.json").write_text(f"{text}\n", encoding="utf-8")


def markdown(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, cells))} |" for cells in [header, ["---"] * len(header), *rows])


def points(estimate: Any, sign: str = "") -> str:
    """An estimate out of 100, with its interval."""
    if not (figures := to_jsonable_python(estimate)):
        return "–"
    value, low, high = (format(100 * figures[name], f"{sign}.1f") for name in ("value", "low", "high"))
    return f"{value} ({low} to {high})"
