"""`medrounds trace`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..data import as_words
from . import options
from .console import print_heading, print_json, print_table, status

if TYPE_CHECKING:
    from ..tasks import Trace

_UNRECORDED = "not recorded"


@click.command()
@click.argument("run", type=options.PATH)
@click.argument("ids", metavar="[ID]...", nargs=-1)
@options.as_json
def trace(run: Path, ids: tuple[str, ...], as_json: bool) -> None:
    """Show where each answer came from, and who has decided on it.

    Without an ID, it shows every record.
    """
    status.show(f"Reading {run}")
    from ..tasks import trace_run

    for each in trace_run(run, ids):
        if as_json:
            print_json(asdict(each))
        else:
            _show(each)


def _show(answer: "Trace") -> None:
    print_heading(", ".join(filter(None, [answer.id, answer.variable])))
    uncompiled = "uncompiled" if answer.time else _UNRECORDED
    rows = [
        ["Note", answer.place or _UNRECORDED],
        ["Answered", f"{answer.time or _UNRECORDED}, by medrounds {answer.medrounds}"],
        ["Model", answer.model],
        ["Program", f"{answer.program} ({answer.learned})" if answer.program else uncompiled],
        *[["Wording", json.dumps(answer.wording, ensure_ascii=False)]] * bool(answer.wording),
        *(["Decision", _decision(**each)] for each in answer.decisions),
    ]
    print_table(
        ["Answer", answer.state if answer.value is None else f"{as_words(answer.value)} ({answer.state})"],
        rows,
    )


def _decision(action: str, content: Any, who: str, when: str, outdated: bool, **_: Any) -> str:
    done = {"accept": "Confirmed", "edit": "Changed", "reject": "Rejected"}[action]
    value = f" to {as_words(content)}" if action == "edit" and not isinstance(content, dict) else ""
    return f"{done}{value} by {who}, {when}{', on an earlier note or wording' * outdated}"
