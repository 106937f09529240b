"""`medrounds diagnose`."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..data import Records
from . import options
from .console import out, print_table, printable
from .running import run_task


@click.command()
@click.argument("source", metavar="INPUT")
@click.option(
    "--bank", type=options.PATH, metavar="FILE", help="Solved cases: text, diagnosis and reasoning."
)
@click.option("--index", type=options.PATH, metavar="DIR", help="Keeps the bank's index between runs.")
@click.option("--sources", metavar="A,B", help="From soap, cases, traces and web. All but web by default.")
@click.option("--k", type=options.POSITIVE, metavar="N", default=10, help="Cases and steps to retrieve (10).")
@click.option(
    "--method", type=click.Choice(["multidx", "vote", "direct"]), default="multidx", show_default=True
)
@click.option("--preset", type=click.Choice(["paper"]), help="Follow the paper exactly, at more tokens.")
@click.option("--search-url", metavar="URL", help="A SearXNG server for the web source, in place of ddgs.")
@click.option("--allow-host", metavar="HOST", multiple=True, help="A private host whose pages may be read.")
@options.choices
@options.limit
@options.reading
@options.running
def diagnose(source: str, **flags: Any) -> int:
    """Rank a differential diagnosis for each case.

    INPUT is a text file, -, a folder of text files, or a CSV, TSV, JSON, JSONL or XLSX table.
    """
    records = Records(source, options.read_options(flags))
    from ..tasks import DiagnoseTask

    named = flags["sources"]
    bank_sheet = flags["sheet"] if flags["bank"] == Path(source) else None
    task = DiagnoseTask(
        method=flags["method"],
        sources=DiagnoseTask.sources if named is None else re.findall(r"[^,\s]+", named.lower()),
        bank=flags["bank"],
        bank_options=replace(records.options, sheet=bank_sheet, choices=False, or_usual=True),
        index=flags["index"],
        k=flags["k"],
        paper=flags["preset"] == "paper",
        search_url=flags["search_url"],
        allowed_hosts=flags["allow_host"],
    )
    return run_task(task, records, flags, show_differential)


def show_differential(result: dict[str, Any]) -> None:
    out.print(printable(f"\nDifferential diagnosis: {result['id']}\n"), style="bold")
    print_table(
        ["#", "Diagnosis", "Why", "Sources"],
        [
            [str(rank), line["diagnosis"], line["justification"], ", ".join(line["sources"])]
            for rank, line in enumerate(result["differential"], start=1)
        ],
    )
    out.print(printable(f"\n{result['reasoning']}\n"))
