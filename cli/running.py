"""What every command that runs a program does."""

import math
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import fields
from typing import TYPE_CHECKING

import click

from ..data import Record, Records
from ..store import Result
from .console import counted, notices, print_json, say, say_next, status, time_left
from .options import Flags, read_options

if TYPE_CHECKING:
    from ..models import ReplyCounter
    from ..tasks import ModelSettings, Run, Task

_REASONS = {
    "new": "new",
    "changed": "changed",
    "variables": "for new or changed variables",
    "failed": "that failed",
    "better": "for unreviewed answers that can now be improved",
}


class _Progress:
    """Counts a run's results as they arrive. The model's replies show how far the unfinished ones are."""

    def __init__(self, run: "Run", replies: "ReplyCounter") -> None:
        self._run, self._replies, self._began = run, replies, time.monotonic()
        self._new = self._tokens = self._calls = self.failed = 0

    def advance(self, result: Result) -> None:
        usage = result["usage"]
        self._tokens += usage["prompt_tokens"] + usage["completion_tokens"]
        self._calls += usage["calls"]
        self._new += 1
        for warning in result.get("warnings", []):
            say(f"Record {result['id']}: {warning}")
        if result["status"] == "failed":
            self.failed += 1
            say(f"Record {result['id']} failed: {result['error']}")
        status.show(self.describe)

    def describe(self) -> str:
        due, replies = len(self._run.plan.due), self._replies.count
        if self._new == due:
            return "Finishing"
        words = self._counts() + f", {counted(replies, 'answer')} from the model so far" * (not self._run.ray)
        if not self._new:
            return words
        done = min(self._new * max(1, replies / (self._calls or math.inf)), (self._new + due) / 2)
        return f"{words}, {time_left((time.monotonic() - self._began) * (due - done) / done)}"

    def summary(self) -> str:
        if not self._new:
            return self._counts()
        tokens, seconds = self._tokens / self._new, (time.monotonic() - self._began) / self._new
        return f"{self._counts()}, {tokens:,.0f} tokens and {seconds:.1f} s a record"

    def _counts(self) -> str:
        failed = f", {self.failed:,} failed" if self.failed else ""
        return f"{self._run.resumed + self._new - self.failed:,} of {self._run.total:,} done{failed}"


def read_input(source: str, flags: Flags, needs: tuple[str, ...] = ("text",)) -> Records:
    """Open a command's INPUT. `needs` are the roles for which it must have a column."""
    if source != "-":  # where someone may be typing
        status.show(f"Reading {source}")
    records = Records(source, read_options(flags), needs)
    status.show("Starting")
    return records


def model_settings(flags: Flags) -> "ModelSettings":
    """Return the model that the flags of `options.naming_a_model` name."""
    from ..tasks import ModelSettings

    return ModelSettings(
        flags["model"], **{each.name: flags[each.name] for each in fields(ModelSettings)[1:]}
    )


def load(model: "ModelSettings") -> None:
    """Load a model, and say so meanwhile."""
    status.show(f"Loading {model.resolved_name}")
    model.load()


def run_task(
    task: "Task",
    records: Records,
    flags: Flags,
    show: Callable[[Result], None],
    check: Callable[[Iterable[Record]], None] = lambda _: None,
) -> int:
    """Run `task` under the flags of `options.running`, and return the exit status.

    Args:
        show: Prints one result that has an answer, for a reader.
        check: Looks over the records that are about to run.
    """
    from ..models import ReplyCounter
    from ..tasks import open_run

    if flags["ray_address"] and flags["backend"] != "ray":
        raise click.UsageError("--ray-address needs --backend ray.")
    model, ray = model_settings(flags), flags["ray_address"] or flags["backend"] == "ray"
    status.show("Finding what there is to do")
    with ExitStack() as stack:
        with notices.held():
            run = stack.enter_context(
                open_run(task, records, model, flags["out"], flags["limit"], ray=ray, redo=flags["redo"])
            )
            check(run.plan.records())
            if run.plan.due and not ray:
                load(model)
        say_how_it_is_read(records)
        if run.total > 1 and not (run.folder or flags["as_json"]):
            say("The results will only be printed. To keep them, stop with Ctrl-C and add --out DIR.")
        _say_plan(run)
        progress = _Progress(run, replies := ReplyCounter())
        stack.enter_context(replies.counting())
        status.show(progress.describe)
        for result in run.results(flags["concurrency"], progress.advance, only_new=not flags["as_json"]):
            if flags["as_json"]:
                print_json(result)
            elif result["status"] == "ok" or result.get("values"):
                show(result)
            status.show(progress.describe)
    say(f"{progress.summary()}.")
    if run.folder:
        _say_where(run, progress.failed)
    return 1 if progress.failed else 0


def say_how_it_is_read(records: Records) -> None:
    """Name the columns in use, and the files of a folder that are skipped."""
    if records.is_table:
        roles = (role for role in records.columns if role in ("text", "id", "patient", "date"))
        say(f"Columns: {', '.join(f'{role} from {records.columns[role]!r}' for role in roles)}.")
    say_skipped(records)


def say_skipped(records: Records) -> None:
    """Count the files of a folder that cannot be read, by their suffix."""
    if kinds := [f"{count:,} {suffix or 'without a suffix'}" for suffix, count in records.skipped.items()]:
        say(f"Skipped files that are not text, PDF, DOCX, RTF or HTML: {', '.join(kinds)}.")


def _say_plan(run: "Run") -> None:
    plan = run.plan
    if run.resumed:
        say(f"Resuming: {run.resumed:,} of {run.total:,} records are done.")
    if plan.due and (run.resumed or plan.others or plan.reasons["new"] < len(plan.due)):
        counts = (f"{plan.reasons[why]:,} {words}" for why, words in _REASONS.items() if plan.reasons[why])
        say(f"Records to run: {', '.join(counts)}.")
    if plan.variables:
        say(f"New or changed variables ({len(plan.variables):,}): {', '.join(sorted(plan.variables))}.")
    if plan.others:
        say(f"The run keeps {counted(plan.others, 'other record')}.")
    if run.folder and (idle := [name for name in run.folder.codebook if name not in plan.setup.definitions]):
        say(f"The run keeps its values of {', '.join(idle)}, which are not asked for now.")


def _say_where(run: "Run", failed: int) -> None:
    assert run.folder
    files = ", ".join(["results.jsonl", *run.written])
    say(f"The program's own answers, without any corrections, are in {run.folder.path}: {files}.")
    if failed:
        say("Repeat the command to try the failed records again.")
    if run.task.review_step:
        say_next(run.task.review_step, "review", run.folder.path)
    else:
        say_next("read them in a browser", "report", run.folder.path, "--out", "report.html")
