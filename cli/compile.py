"""`medrounds compile`."""

from contextlib import ExitStack
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click
from pydantic_core import to_jsonable_python

from ..data import Records
from . import options
from .console import estimate_cells, notices, print_heading, print_json, print_table, print_text, say, status
from .diagnose import diagnose_task
from .extract import extract_task
from .note import note_task
from .options import Flags
from .running import load, model_settings, read_input, say_how_it_is_read

if TYPE_CHECKING:
    from ..tasks import CompileSettings, PartResult, Task
    from ..tasks.compiling.rulebook import Rulebook


@click.group("compile")
def compile_group() -> None:
    """Learn from your labels, to get better answers."""


@compile_group.command("extract")
@click.argument("source", metavar="TRAIN")
@options.extracting
@options.compiling
def compile_extract(source: str, **flags: Any) -> None:
    """Learn to extract a codebook's variables from labelled notes.

    TRAIN is a table of notes, with each variable's labels in a column of that name. An empty cell is no
    label, and "not stated" means that the note does not say. Review writes such a file for you.
    """
    records = read_input(source, flags)
    _compile(extract_task(flags), records, flags)


@compile_group.command("diagnose")
@click.argument("source", metavar="TRAIN")
@options.diagnosing
@options.text("--stage", "1|2", "Only the sources (1), or their ranking (2).", type=click.IntRange(1, 2))
@options.patient
@options.compiling
def compile_diagnose(source: str, **flags: Any) -> None:
    """Learn to rank the gold diagnosis of each case in TRAIN higher."""
    records = read_input(source, flags, ("text", "diagnosis"))
    _compile(diagnose_task(records, flags), records, flags)


@compile_group.command("note")
@click.argument("source", metavar="TRAIN")
@options.noting
@options.patient
@options.compiling
def compile_note(source: str, **flags: Any) -> None:
    """Learn to end each note in the gold diagnoses of its case in TRAIN."""
    records = read_input(source, flags, ("text", "diagnosis"))
    _compile(note_task(records, flags), records, flags)


def _compile(task: "Task", records: Records, flags: Flags) -> None:
    from ..tasks import open_compilation
    from ..tasks.compiling.rulebook import Rulebook

    model, settings = model_settings(flags), _settings(flags)
    with ExitStack() as stack:
        with notices.held():
            compilation = stack.enter_context(
                open_compilation(task, records, model, settings, flags["out"], flags["limit"])
            )
            load(model)
        say_how_it_is_read(records)
        estimate = round(compilation.estimate(), -2)
        budget = f" The budget is {settings.budget:,}." if settings.budget else " --budget sets a limit."
        say(f"Estimated cost: up to about {estimate:,} tokens, and far less if it errs little.{budget}")
        expected = min(estimate, settings.budget or estimate)
        compilation.ledger.on_spend = lambda spent: status.show(_spending(spent, expected))
        results = compilation.run()
    rulebook = Rulebook(compilation.out)
    for result in results:
        if flags["as_json"]:
            print_json(to_jsonable_python(result))
        else:
            _show(result, rulebook)
    if decided := sum(rulebook.decisions.count(kind) for kind in ("rule", "added rule", "part")):
        say(f"The program keeps the {decided:,} decisions made in review. The scores are without them.")
    say(f"Spent {compilation.ledger.spent:,} tokens. The folder {compilation.out} holds patient text.")
    if compilation.holds_patient_text:
        say(f"With {settings.optimizer}, even program.json may quote the notes. Do not share it.")
    else:
        say("Only its program.json may be shared, once you have read it.")
    say(f"To read what it learned, or to add your own rules: medrounds review {compilation.out}")
    say(f"Next, add --program {compilation.out} to your medrounds {task.name} command.")


def _spending(spent: int, expected: int) -> str:
    if spent > expected:
        return f"{spent:,} tokens spent, which is over the estimate"
    return f"{spent:,} of up to {expected:,} tokens spent"


def _settings(flags: Flags) -> "CompileSettings":
    from ..models import runs_here
    from ..tasks import CompileSettings

    teacher = None
    if name := flags["teacher"]:
        address = flags["teacher_api_base"] or (None if runs_here(name) else flags["api_base"])
        teacher = replace(model_settings(flags), name=name, api_base=address, context_size=None, adapter=None)
    return CompileSettings(
        teacher=teacher,
        seed=flags["seed"] or 0,
        **{name: flags[name] for name in ("optimizer", "guidance", "budget", "held_out", "concurrency")},
    )


def _show(result: "PartResult", rulebook: "Rulebook") -> None:
    from ..optimizers import SummaryReport

    print_heading(
        f"{result.name}: learned from {len(result.learned_from):,} rows, in {result.tokens:,} tokens"
    )
    lines = [] if result.changed else ["Nothing helped, so the program is unchanged."]
    for step, report in result.reports.items():
        if not isinstance(report, SummaryReport):
            lines += [f"For {step}:"] * (len(result.reports) > 1 and bool(report.rules))
            lines += [f"- {r.rule} (fixed {len(r.fixed)}, broke {len(r.broke)})" for r in report.rules]
            if parts := [entry.part.title.lower() for entry in rulebook.parts(step)]:
                opening = "Also learned" if report.rules else "Learned"
                lines.append(f"- {opening}: {'; '.join(parts)}. Review shows each.")
            lines += [str(report.quality)] if report.quality else []
        elif report.corrections:
            lines += [
                f"Of {len(report.corrections)} errors, reflection corrected {report.corrected_after(1):.0%} "
                f"after one round and {report.corrected_after(5):.0%} after five.",
                report.summary,
            ]
    print_text("\n".join(lines) + "\n")
    if result.before:
        print_table(
            [f"On {len(result.held_out):,} held-out rows", "Before", "95% interval", "After", "95% interval"],
            [
                [metric, *estimate_cells(before), *estimate_cells((result.after or {}).get(metric))]
                for metric, before in result.before.items()
                if before
            ],
        )
    if result.refitted:
        print_text("The weights were then fitted again, with the held-out rows too.\n")
