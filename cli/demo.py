"""`medrounds demo` and `medrounds tutorial`."""

from itertools import islice
from pathlib import Path
from typing import Any

import click

from ..data import EXAMPLES, Codebook, InputError, Records
from ..store import write_csv, write_text
from . import options
from .console import out, say
from .diagnose import show_differential
from .extract import run_extraction
from .note import run_notes
from .running import run_task


@click.command()
@click.argument("example", type=click.Choice(["extract", "diagnose", "note"]), default="extract")
@options.limit
@options.running
def demo(example: str, **flags: Any) -> int:
    """Run a bundled example. Its cases and notes are synthetic and model-written."""
    return {"diagnose": _diagnose, "note": _note, "extract": _extract}[example](flags)


@click.command()
@click.argument("folder", metavar="[DIR]", type=options.PATH, default="tutorial")
def tutorial(folder: Path) -> None:
    """Write the tutorial's codebook and model-written notes into a new folder."""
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


def _diagnose(flags: dict[str, Any]) -> int:
    records = _shown(Records(EXAMPLES / "case.txt"), flags)
    from ..tasks import DiagnoseTask

    # The bank is so small that only a few of its cases can be like this one.
    return run_task(DiagnoseTask(bank=EXAMPLES / "bank.jsonl", k=4), records, flags, show_differential)


def _note(flags: dict[str, Any]) -> int:
    records = _shown(Records(EXAMPLES / "case.txt"), flags)
    from ..tasks import NoteTask

    return run_notes(NoteTask(), records, flags)


def _extract(flags: dict[str, Any]) -> int:
    records = _shown(Records(EXAMPLES / "operation.txt"), flags)
    from ..tasks import ExtractTask

    status = run_extraction(ExtractTask(Codebook.read(EXAMPLES / "operations.yaml")), records, flags)
    say(f"The codebook is {EXAMPLES / 'operations.yaml'}.")
    return status


def _shown(records: Records, flags: dict[str, Any]) -> Records:
    if not flags["as_json"]:
        for record in islice(records, flags["limit"]):
            out.print(f"{record.text}\n")
    return records
