"""`medrounds inspect`."""

from itertools import islice
from typing import Any

import click

from . import options
from .console import counted, print_json, print_table, print_text, say, say_next
from .running import read_input, say_skipped

_ROWS_SHOWN = 5
_PREVIEW = 200


@click.command(epilog=options.INPUT_HELP)
@click.argument("source", metavar="INPUT")
@options.choices
@options.limit
@options.reading
@options.as_json
def inspect(source: str, limit: int | None, as_json: bool, **flags: Any) -> None:
    """Show how a file of notes is read, without running a model."""
    records = read_input(source, flags)
    # The whole file is read first, so that a fault in it comes before any output.
    places = [None if record.text else record.error or f"{record.place} has no text." for record in records]
    if empty := [place for place in places if place]:
        say(f"{counted(len(empty), 'record')} would fail. {' '.join(empty[:_ROWS_SHOWN])}")
    say_skipped(records)
    if as_json:
        for record in islice(records, limit):
            print_json({"id": record.id, "text": record.text})
        return
    print_text(f"{source}: {counted(len(places), 'record')}\n")
    roles = {column: role for role, column in records.columns.items()}
    print_table(["Column", "Taken as"], [[column, roles.get(column, "-")] for column in records.header])
    if "id" not in records.columns:
        print_text("\nNo id column was found, so the notes are numbered from 1. --id-column names one.")
    print_text("")
    shown = islice(records, limit or _ROWS_SHOWN)
    print_table(["Id", "What a program sees"], [[record.id, _preview(record.text)] for record in shown])
    say_next("fill in your variables", "extract", source, "--codebook", "CODEBOOK", "--out", "run")


def _preview(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _PREVIEW else f"{line[:_PREVIEW]}…"
