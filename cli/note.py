"""`medrounds note`."""

from typing import TYPE_CHECKING, Any

import click

from ..data import Records
from . import options
from .console import print_text
from .diagnose import bank_options
from .options import Flags
from .running import read_input, run_task

if TYPE_CHECKING:
    from ..tasks import NoteTask


@click.command(epilog=options.INPUT_HELP)
@click.argument("source", metavar="INPUT")
@options.noting
@options.program
@options.reading
@options.running
def note(source: str, **flags: Any) -> int:
    """Write a structured clinical note for each case.

    With --bank, each note starts from the diagnoses that `diagnose` suggests.
    """
    records = read_input(source, flags)
    return run_notes(note_task(records, flags), records, flags)


def note_task(records: Records, flags: Flags) -> "NoteTask":
    """Build the task from the flags of `options.noting`."""
    from ..tasks import DiagnoseTask, NoteTask

    shared = {name: flags[name] for name in ("kb", "steps")}
    seed = DiagnoseTask(
        bank=flags["bank"], bank_options=bank_options(records, flags), index=flags["index"], **shared
    )
    return NoteTask(
        reflection=flags["reflection"],
        max_rounds=flags["max_rounds"],
        paper=flags["preset"] == "paper",
        seed=seed if flags["bank"] else None,
        program=flags.get("program"),
        **shared,
    )


def run_notes(task: "NoteTask", records: Records, flags: Flags) -> int:
    """Run the task, and print each note as Markdown."""
    from ..tasks import as_markdown

    return run_task(task, records, flags, lambda result: print_text(as_markdown(result)))
