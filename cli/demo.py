"""`medrounds demo` and `medrounds tutorial`."""

from pathlib import Path
from typing import Any

import click

from ..data import EXAMPLES, Codebook, InputError, Records
from ..store import write_csv, write_text
from . import options
from .console import print_text, say, say_next, status
from .diagnose import show_differential
from .extract import run_extraction
from .note import run_notes
from .running import run_task


@click.command()
@click.argument("example", type=click.Choice(["extract", "diagnose", "note"]), default="extract")
@options.running
def demo(example: str, **flags: Any) -> int:
    """Run a bundled example. A model wrote its note, and no patient is in it."""
    records = Records(EXAMPLES / ("operation.txt" if example == "extract" else "case.txt"))
    if not flags["as_json"]:
        print_text(f"{next(iter(records)).text}\n")
    status.show("Starting")
    from ..tasks import DiagnoseTask, ExtractTask, NoteTask

    if example == "note":
        return run_notes(NoteTask(), records, flags)
    if example == "diagnose":
        # The bank is so small that only a few of its cases can be like this one.
        return run_task(DiagnoseTask(bank=EXAMPLES / "bank.jsonl", k=4), records, flags, show_differential)
    failed = run_extraction(ExtractTask(Codebook.read(EXAMPLES / "operations.yaml")), records, flags)
    say(f"The codebook is {EXAMPLES / 'operations.yaml'}.")
    if not flags["out"]:
        say_next("get a small registry to practise on", "tutorial")
    return failed


@click.command()
@click.argument("folder", metavar="[DIR]", type=options.PATH, default="tutorial")
def tutorial(folder: Path) -> None:
    """Write the tutorial's files into a new folder. A model wrote its notes."""
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder} already exists, and is left alone. Name a new folder.")
    source = EXAMPLES / "tutorial"
    for name in ("codebook.yaml", "answers.csv"):
        write_text(folder / name, (source / name).read_text(encoding="utf-8"))
    notes = list(Records(source / "answers.csv"))
    for month in ("january", "february"):
        rows = [[note.id, note.cells["date"], note.text] for note in notes if note.id.startswith(month[:3])]
        write_csv(folder / f"{month}.csv", [["id", "date", "text"], *rows])
    say(f"Wrote codebook.yaml, january.csv, february.csv and answers.csv to {folder}.")
    say("Next, in that folder: medrounds extract january.csv --codebook codebook.yaml --out run")
