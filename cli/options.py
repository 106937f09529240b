"""How a flag is declared, and the flags that several commands share."""

from collections.abc import Callable
from dataclasses import fields
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

import click

from ..data import ReadOptions

F = TypeVar("F", bound=Callable[..., Any])
Flags = dict[str, Any]
"""A command's options, by the names that click gives them."""

PATH = click.Path(path_type=Path)
SHARE = click.FloatRange(0, 0.9)
INPUT_HELP = (
    "INPUT is a table (CSV, TSV, XLSX, Parquet, JSON or JSON Lines), a document (text, PDF, DOCX, RTF or "
    "HTML), a folder of documents, or - for standard input."
)


class _Option(click.Option):
    """An option whose help leaves out its range, which click writes as `x>=1`."""

    def get_help_extra(self, ctx: click.Context) -> Any:
        return {key: each for key, each in super().get_help_extra(ctx).items() if key != "range"}


def text(flag: str, metavar: str | None, help: str, **more: Any) -> Callable[[F], F]:
    """Declare a flag that takes a value. Further arguments are those of `click.option`."""
    return click.option(*flag.split(), cls=_Option, metavar=metavar, help=help, **more)


def path(flag: str, metavar: str, help: str, **more: Any) -> Callable[[F], F]:
    """Declare a flag that takes a file or a folder."""
    return text(flag, metavar, help, type=PATH, **more)


def count(flag: str, help: str, least: int = 1, **more: Any) -> Callable[[F], F]:
    """Declare a flag that takes a whole number."""
    return text(flag, "N", help, type=click.IntRange(least), **more)


def choice(flag: str, values: list[str], help: str, **more: Any) -> Callable[[F], F]:
    """Declare a flag that takes one of some words."""
    return text(flag, None, help, type=click.Choice(values, case_sensitive=False), **more)


def switch(flag: str, help: str) -> Callable[[F], F]:
    """Declare a flag that takes no value."""
    return text(flag, None, help, is_flag=True)


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


as_json = switch("--json as_json", "Print the results as JSON Lines.")
limit = count("--limit", "Take only the first N records.")
choices = switch("--choices", "Show the model a multiple-choice question's options too.")
kb = path("--kb", "PATH", "A knowledge base to use in place of the bundled one.")
patient = text("--patient-column", "NAME", "The column that says whose note each is.")
program = path("--program", "DIR", "Use what `compile` learned. DIR is its --out folder.")
runs = click.argument("runs", metavar="RUN...", nargs=-1, required=True, type=PATH)

opening = _together(
    text("--sheet", "NAME", "The sheet of a workbook to read."),
    text(
        "--encoding", "NAME", "How text files are encoded. Excel's plain CSV needs cp1252.", default="utf-8"
    ),
)

reading = _together(
    text("--text-column", "NAME", "The column that holds the notes, if it is not found by its name."),
    text("--id-column", "NAME", "The column that holds each note's id, if it is not found by its name."),
    opening,
)

naming_a_model = _together(
    text(
        "--model",
        "NAME",
        "hf:NAME_OR_FOLDER runs on this machine. Any other name is a DSPy model, which is sent the notes. "
        "By default it is MEDROUNDS_MODEL, or else the embedded model.",
    ),
    text("--api-base", "URL", "Send the notes to this OpenAI-compatible server. Or set MEDROUNDS_API_BASE."),
    path("--adapter", "DIR", "Use the model that `finetune` trained. DIR is its --out folder."),
    text("--seed", "N", "Makes the model's random choices repeatable.", type=int),
    text("--temperature", "T", "By default 0, or a hosted model's own.", type=click.FloatRange(0)),
    count("--max-tokens", "The most tokens that one reply may take."),
    count("--context-size", "The most tokens that the model can hold, if it reports that wrongly."),
    switch("--full-precision", "Run an hf: model in 32 bits, which is slower and takes more memory."),
    text(
        "--timeout",
        "SECONDS",
        "How long to wait for a server's reply. By default, half an hour.",
        type=click.FloatRange(0, 10**6, min_open=True),
    ),
    count("--retries", "How often to repeat a request after a server's error. By default, 4 times.", 0),
)

modelling = _together(
    naming_a_model, count("--concurrency", "How many records are worked on at once.", default=8), as_json
)

running = _together(
    limit,
    path("--out", "DIR", "Keep the run in this folder. Repeat the command to resume it or add to it."),
    switch("--redo", "Ask again, with this model and these settings, for all that nobody has reviewed."),
    choice("--backend", ["local", "ray"], "Run on this machine, or on a Ray cluster.", default="local"),
    text("--ray-address", "HOST:PORT", "The cluster. By default it is RAY_ADDRESS, or else this machine's."),
    modelling,
)

_on_cases = _together(
    path("--bank", "FILE", "A table of solved cases, with their text, diagnosis and reasoning."),
    path("--index", "DIR", "Keep the bank's search index here, so that other runs can use it too."),
    kb,
    choice("--steps", ["all", "few"], "Which steps the model writes. By default, few for a small model."),
    choice("--preset", ["paper"], "Follow the paper's method exactly, which takes more tokens."),
    choices,
)

diagnosing = _together(
    _on_cases,
    text("--sources", "A,B", "Any of soap, cases, traces, kb and web. By default, all but web."),
    count("--k", "How many cases or entries each source looks up.", default=10),
    choice(
        "--method",
        ["multidx", "vote", "direct", "self-refine", "medagents", "web-research"],
        "The others are baselines to compare multidx with.",
        default="multidx",
    ),
    text("--search-url", "URL", "Send the web source's searches to this SearXNG server, and not to ddgs."),
    text("--allow-host", "HOST", "Let the web source read pages of this private host.", multiple=True),
)

noting = _together(
    _on_cases,
    choice("--reflection", ["full", "no-coordinator", "none"], "Who checks the drafts.", default="full"),
    count("--max-rounds", "The most drafts of each part of a note.", default=2),
)

extracting = _together(
    path("--codebook", "FILE", "The variables, as YAML or a REDCap data dictionary.", required=True),
    text("--form", "NAME", "Take only this form of a REDCap data dictionary."),
    text("--variables", "A,B", "Take only these variables of the codebook."),
    patient,
    text("--date-column", "NAME", "The column that says when each note was written."),
    choice("--date-order", ["dmy", "mdy"], "How to read a date such as 03/04/2024 in that column."),
    choice("--mode", ["answer", "reasoning"], "Ask for the value alone (the default), or for reasons first."),
    choice("--preset", ["paper"], "Ask as the paper does: for reasons first, with two examples."),
    choice(
        "--read",
        ["auto", "passages", "whole"],
        "What the model is shown. With auto, a small model gets passages and a strong one the whole note.",
        default="auto",
    ),
    count("--chunk-size", "Read a longer note in parts of N characters. By default, 12,000."),
)

compiling = _together(
    path("--out", "DIR", "Keep the program here. Repeat the command to resume or add labels.", required=True),
    choice(
        "--optimizer",
        ["consolidate", "summarize", "bootstrap", "mipro", "gepa"],
        "How to learn. Only consolidate keeps the notes' text out of program.json.",
        default="consolidate",
    ),
    choice(
        "--guidance",
        ["gtr", "cota", "coto"],
        "What the model sees of an error: the right answer, that with its reasons, or the reasons alone.",
        default="gtr",
    ),
    text("--teacher", "MODEL", "A stronger model, which is sent the notes and writes the rules."),
    text("--teacher-api-base", "URL", "The teacher's server, if it is not --api-base."),
    text("--budget", "TOKENS", "The most tokens to spend in all.", type=click.IntRange(1)),
    text("--held-out", "SHARE", "The share of the rows that is kept for scoring.", type=SHARE, default=0.2),
    limit,
    reading,
    modelling,
)


def read_options(flags: Flags) -> ReadOptions:
    """Return how to read a file, from whichever of its flags the command has."""
    return ReadOptions(**{each.name: flags[each.name] for each in fields(ReadOptions) if each.name in flags})
