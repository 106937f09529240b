"""`medrounds extract`."""

from typing import TYPE_CHECKING, Any

import click

from ..data import Codebook, Records, as_words
from . import options
from .console import print_heading, print_table
from .options import Flags
from .running import read_input, run_task

if TYPE_CHECKING:
    from ..tasks import ExtractTask

_NO_VALUE = "failed", "not applicable"


@click.command(epilog=options.INPUT_HELP)
@click.argument("source", metavar="INPUT")
@options.extracting
@options.program
@options.text("--uncompiled", "A,B", "Do not use --program for these variables.")
@options.switch("--no-evidence", "Leave out the words of the note that show each value.")
@options.reading
@options.running
def extract(source: str, **flags: Any) -> int:
    """Fill in a codebook's variables from each note."""
    records = read_input(source, flags)
    return run_extraction(extract_task(flags), records, flags)


def extract_task(flags: Flags) -> "ExtractTask":
    """Build the task from the flags of `options.extracting`."""
    codebook = Codebook.read(flags["codebook"], flags["form"])
    if flags["variables"] is not None:
        codebook = codebook.select(_names(flags["variables"]))
    from ..tasks import ExtractTask

    return ExtractTask(
        codebook,
        codebook_file=flags["codebook"],
        mode=flags["mode"],
        read=flags["read"],
        paper=flags["preset"] == "paper",
        program=flags.get("program"),
        evidence=not flags.get("no_evidence"),
        chunk_characters=flags["chunk_size"],
        uncompiled=_names(flags.get("uncompiled") or ""),
    )


def run_extraction(task: "ExtractTask", records: Records, flags: Flags) -> int:
    """Run an extraction, and warn of any labels in the input that cannot be read."""
    return run_task(task, records, flags, _show_values, task.check_labels)


def _names(listed: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in listed.split(",") if name.strip())


def _in_words(finding: dict[str, Any]) -> str:
    if (state := finding.get("state")) in _NO_VALUE:
        return f"({state})"
    return as_words(finding["value"]) + " (inferred)" * (state == "inferred")


def _show_values(result: dict[str, Any]) -> None:
    print_heading(f"Values: {result['id']}")
    print_table(
        ["Variable", "Value", "Confidence", "Evidence"],
        [
            [
                name,
                _in_words(finding),
                "-" if finding["confidence"] is None else f"{finding['confidence']:.2f}",
                " … ".join(" ".join(span["text"].split()) for span in finding["evidence"]),
            ]
            for name, finding in result["values"].items()
        ],
    )
