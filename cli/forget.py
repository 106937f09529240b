"""`medrounds forget`."""

from pathlib import Path

import click

from . import options
from .console import counted, say, status


@click.command()
@click.argument("run", type=options.PATH)
@options.text("--patient patients", "NAME", "Delete all of this patient's notes.", multiple=True)
@options.text("--id ids", "ID", "Delete the note with this id.", multiple=True)
def forget(run: Path, patients: tuple[str, ...], ids: tuple[str, ...]) -> int:
    """Delete a patient's data from a run. It cannot be undone.

    The status is 1 if the folder has files of your own, which may still hold the data.
    """
    if not (patients or ids):
        raise click.UsageError("Name a --patient or an --id.")
    status.show("Deleting")
    from ..tasks import forget

    done = forget(run, patients, ids)
    say(f"Deleted {counted(len(done.records), 'record')}, with all results, traces and decisions.")
    if done.removed:
        say(f"Also deleted these copies, which can be written again: {', '.join(map(str, done.removed))}.")
    if done.unchecked:
        files = ", ".join(map(str, done.unchecked))
        say(f"Check these files yourself, since a person may have written or edited them: {files}.")
    say(
        "Next, remove the patient from your input, or the next command adds them again. Then make again any "
        "table, report, export, program or student outside the folder, since those are unchanged."
    )
    return 1 if done.unchecked else 0
