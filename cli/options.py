"""The flags that several commands share."""

from collections.abc import Callable
from dataclasses import fields
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

import click

from ..data import ReadOptions

F = TypeVar("F", bound=Callable[..., Any])

PATH = click.Path(path_type=Path)
POSITIVE = click.IntRange(min=1)


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON Lines.")
limit = click.option("--limit", type=POSITIVE, metavar="N", help="Take only the first N records.")
choices = click.option("--choices", is_flag=True, help="Show the model a question's options too.")

reading = _together(
    click.option("--text-column", metavar="NAME", help="The column that holds the text."),
    click.option("--id-column", metavar="NAME", help="The column that holds each record's id."),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook to read."),
    click.option("--encoding", metavar="NAME", default="utf-8", show_default=True, help="Of text files."),
)

running = _together(
    click.option(
        "--model",
        metavar="NAME",
        help="hf:NAME_OR_FOLDER runs in this process; anything else is a DSPy model name. "
        "Defaults to MEDROUNDS_MODEL, then to the embedded model.",
    ),
    click.option(
        "--api-base", metavar="URL", help="An OpenAI-compatible server. Defaults to MEDROUNDS_API_BASE."
    ),
    click.option("--out", type=PATH, metavar="DIR", help="The run folder. Repeat the command to resume."),
    click.option("--seed", type=int, metavar="N", help="Seeds the model's sampling."),
    click.option(
        "--temperature", type=click.FloatRange(min=0), metavar="T", help="0, or a hosted model's own."
    ),
    click.option(
        "--concurrency", type=POSITIVE, metavar="N", default=8, help="Records at once (8 by default)."
    ),
    click.option("--max-tokens", type=POSITIVE, metavar="N", help="The most tokens that one reply may take."),
    click.option(
        "--context-size", type=POSITIVE, metavar="N", help="The model's context, if it misreports it."
    ),
    click.option("--full-precision", is_flag=True, help="Run an hf: model in fp32."),
    as_json,
)


def read_options(flags: dict[str, Any]) -> ReadOptions:
    return ReadOptions(
        **{field.name: flags[field.name] for field in fields(ReadOptions) if field.name in flags}
    )
