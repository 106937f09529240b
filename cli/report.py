"""`medrounds report`."""

from pathlib import Path
from typing import Any

import click

from . import options
from .console import notices, say, status


@click.command()
@options.runs
@options.path("--out", "FILE", "The HTML file to write.", required=True)
@options.path("--gold", "FILE", "A table with the right answers, which adds scores and errors.")
@options.reading
def report(runs: tuple[Path, ...], out: Path, gold: Path | None, **flags: Any) -> None:
    """Write a report that says how good a run is. A RUN may be a compiled program or a student too."""
    status.show("Writing the report")
    from ..reports import write_report

    with notices.held():
        write_report(runs, out, gold, options.read_options(flags))
    say(f"Wrote {out}, which may hold patient text. Next, open it in a browser.")
