"""`medrounds audit`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from pydantic_core import to_jsonable_python

from ..store.results import RECORDS_FILE
from . import options
from .console import estimate_cells, print_heading, print_json, print_table, print_text, say, say_next, status

if TYPE_CHECKING:
    from ..tasks import VariableAudit


@click.command()
@click.argument("run", type=options.PATH)
@options.text("--target", "SHARE", "How often the accepted values must be right.", type=float, default=0.95)
@options.path(
    "--gold", "FILE", "Labels of notes that were chosen at random, in place of the reviewed sample."
)
@options.path("--compiled-on", "FILE", "Further notes that the program learned from, which must not count.")
@options.reading
@options.as_json
def audit(run: Path, target: float, gold: Path | None, as_json: bool, **flags: Any) -> None:
    """Measure accuracy, and say which values may be accepted unread.

    It needs labels for a random sample. Draw and read one on the Audit tab of `medrounds review RUN`.
    """
    status.show(f"Auditing {run}")
    from ..tasks import audit_run

    audits = audit_run(run, target, gold, options.read_options(flags), flags["compiled_on"])
    if as_json:
        for each in audits:
            print_json(to_jsonable_python(each.as_json()))
    else:
        _show(run, audits)
    if gold:
        say(f"This holds only if the notes in {gold} were chosen at random, and not for being hard or easy.")
    if not (run / RECORDS_FILE).is_file():  # another tool's results cannot be reviewed
        return
    if not any(each.to_read for each in audits):
        say_next("write the final table", "table", run, "--out", "final.xlsx")
    else:
        say_next("read the values that are not accepted", "review", run)


def _show(run: Path, audits: list["VariableAudit"]) -> None:
    target = f"{100 * audits[0].target:g}%"
    print_heading(f"{run}: what may be accepted unread, to be {target} right with 95% assurance")
    header = ["Variable", "Labels", "Accuracy", "95% interval", "Threshold", "Accepted", "To read"]
    print_table(header, [[*_cells(each), f"{each.to_read:,}"] for each in audits])
    by_advice: dict[str, list[str]] = {}
    for each in audits:
        by_advice.setdefault(each.advice, []).append(each.variable)
    for advice, names in by_advice.items():
        print_text(f"\n{', '.join(names)}: {advice}")


def _cells(each: "VariableAudit") -> list[str]:
    threshold = "none" if each.threshold is None else f"{each.threshold:.6g}"
    return [each.variable, f"{each.n:,}", *estimate_cells(each.accuracy), threshold, f"{each.accepted:.0%}"]
