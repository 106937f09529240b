"""`medrounds audit`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from pydantic_core import to_jsonable_python

from . import options
from .console import estimate_cells, out, print_heading, print_json, print_table, printable

if TYPE_CHECKING:
    from ..tasks.extract.auditing.outcome import VariableAudit


@click.command()
@click.argument("run", type=options.PATH)
@click.option(
    "--target",
    type=float,
    metavar="SHARE",
    default=0.95,
    help="How often accepted values must be right (0.95).",
)
@click.option(
    "--gold",
    type=options.PATH,
    metavar="FILE",
    help="Labels of a random sample, in place of the reviewed one.",
)
@click.option(
    "--compiled-on",
    type=options.PATH,
    metavar="FILE",
    help="More notes that were learned from, to leave out.",
)
@options.reading
@options.as_json
def audit(run: Path, target: float, as_json: bool, **flags: Any) -> None:
    """Measure each variable on a random sample, and say which values may be accepted unread."""
    from ..tasks.extract.auditing.audit import audit_run

    audits = audit_run(run, target, flags["gold"], options.read_options(flags), flags["compiled_on"])
    if as_json:
        for each in audits:
            print_json(to_jsonable_python(each.as_json()))
        return
    print_heading(f"{run}: what may be accepted unread, to be {100 * target:g}% right with 95% assurance")
    print_table(
        ["Variable", "Labels", "Accuracy", "95% interval", "Threshold", "Accepted"], list(map(_cells, audits))
    )
    by_advice: dict[str, list[str]] = {}
    for each in audits:
        by_advice.setdefault(each.advice, []).append(each.variable)
    for advice, names in by_advice.items():
        out.print(printable(f"\n{', '.join(names)}: {advice}"), soft_wrap=True)


def _cells(each: "VariableAudit") -> list[str]:
    threshold = "none" if each.threshold is None else f"{each.threshold:.6g}"
    return [each.variable, f"{each.n:,}", *estimate_cells(each.accuracy), threshold, f"{each.accepted:.0%}"]
