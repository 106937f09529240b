"""`medrounds diagnose`."""

import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..data import ReadOptions, Records
from . import options
from .console import print_heading, print_table, print_text
from .options import Flags
from .running import read_input, run_task

if TYPE_CHECKING:
    from ..tasks import DiagnoseTask


@click.command(epilog=options.INPUT_HELP)
@click.argument("source", metavar="INPUT")
@options.diagnosing
@options.program
@options.reading
@options.running
def diagnose(source: str, **flags: Any) -> int:
    """Rank a differential diagnosis for each case."""
    records = read_input(source, flags)
    return run_task(diagnose_task(records, flags), records, flags, show_differential)


def diagnose_task(records: Records, flags: Flags) -> "DiagnoseTask":
    """Build the task from the flags of `options.diagnosing`."""
    from ..tasks import DiagnoseTask

    named, as_given = flags["sources"], ("method", "k", "bank", "kb", "index", "search_url", "steps")
    return DiagnoseTask(
        sources=None if named is None else re.findall(r"[^,\s]+", named.lower()),
        bank_options=bank_options(records, flags),
        paper=flags["preset"] == "paper",
        allowed_hosts=flags["allow_host"],
        sectioned=records.sectioned,
        program=flags.get("program"),
        stage=flags.get("stage"),
        **{name: flags[name] for name in as_given},
    )


def bank_options(records: Records, flags: Flags) -> ReadOptions:
    """Return how to read a bank: as the input is read, where it can be."""
    sheet = flags["sheet"] if flags["bank"] == Path(records.source) else None
    return replace(records.options, sheet=sheet, choices=False, patient_column=None, or_usual=True)


def show_differential(result: dict[str, Any]) -> None:
    """Print one case's ranked diagnoses."""
    print_heading(f"Differential diagnosis: {result['id']}")
    print_table(
        ["#", "Diagnosis", "Chance", "Why", "Sources"],
        [
            [str(rank), line["diagnosis"], _chance(line), line["justification"], ", ".join(line["sources"])]
            for rank, line in enumerate(result["differential"], start=1)
        ],
    )
    print_text(f"\n{result['reasoning']}\n")


def _chance(line: dict[str, Any]) -> str:
    return "" if line.get("probability") is None else f"{line['probability']:.0%}"
