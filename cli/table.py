"""`medrounds table`."""

from pathlib import Path
from typing import Any

import click

from . import options
from .console import counted, print_json, say, say_next, status

_SETTLED = {
    "accepted": "Accepted unread, by the audit",
    "notes accepted": "Taken from notes that the audit accepted",
}
_OPEN = {
    "not reviewed": "Not reviewed yet, so they are the program's own answers",
    "partly reviewed": "Reviewed in only some of the patient's notes",
    "must be read": "Neither reviewed nor accepted by the audit",
    "check again": "To be checked again, since the note or a variable changed after the review",
    "disputed": "Disputed between reviewers, and empty until that is settled",
    "failed": "Empty because the program failed",
    "not asked": "Empty because they were never asked for",
}


@click.command()
@click.argument("run", type=options.PATH)
@options.path("--out", "FILE", "The file to write, which ends in .csv, .xlsx or .parquet.", required=True)
@options.choice("--per", ["note", "patient"], "What each row is.", default="note")
@options.choice("--format layout", ["redcap"], "Write a CSV file that REDCap imports.")
@options.as_json
def table(run: Path, out: Path, per: Any, layout: str | None, as_json: bool) -> None:
    """Write the final table, with the reviewers' corrections."""
    status.show("Writing the table")
    from ..tasks import write_table

    counts = write_table(run, out, per, redcap=layout == "redcap")
    if as_json:
        print_json(counts)
    say(f"Wrote {counted(counts['rows'], 'row')} to {out}.")
    for word, meaning in (_SETTLED | _OPEN).items():
        if counts[word]:
            say(f"{meaning}: {counted(counts[word], 'value')}.")
    if any(counts[word] for word in _OPEN):
        say_next("read those, and then write the table again", "review", run)
    else:
        say("Every value has been reviewed or accepted, so the table is final.")
