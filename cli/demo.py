"""`medrounds demo`."""

from typing import Any

import click

from ..data import EXAMPLES, Records
from . import options
from .console import out
from .diagnose import show_differential
from .running import run_task


@click.command()
@click.argument("example", type=click.Choice(["diagnose"]), default="diagnose")
@options.running
def demo(example: str, **flags: Any) -> int:
    """Run a bundled example. The case and the bank are synthetic and model-written."""
    records = Records(EXAMPLES / "case.txt")
    if not flags["as_json"]:
        for record in records:
            out.print(f"{record.text}\n")
    from ..tasks import DiagnoseTask

    # The bank is so small that only a few of its cases can be like this one.
    return run_task(DiagnoseTask(bank=EXAMPLES / "bank.jsonl", k=4), records, flags, show_differential)
