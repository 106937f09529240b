"""`medrounds export`."""

from pathlib import Path
from typing import Any

import click

from . import options
from .console import print_json, print_text, say, say_next, status


@click.command()
@options.runs
@options.path("--out", "FILE", "Write the examples to this JSON Lines file.", required=True)
@options.choice("--per", ["step", "case", "answer"], "By default, step for extract and otherwise case.")
@options.path("--gold", "FILE", "Keep only the answers that agree with this table of right answers.")
@options.switch("--use-gold", "Teach the right answer in place of a wrong one, and do not drop it.")
@options.switch("--keep-unlabelled", "Also keep the answers for which --gold has no label.")
@options.switch("--verified", "Keep only the notes that are verified or approved, whatever --gold says.")
@options.switch("--keep-unverified", "Also keep notes that are not verified or approved. They may be wrong.")
@options.switch("--prefixes", "Put a random few of a note's first sections in its prompt.")
@options.choice("--preset", ["paper"], "The same as --verified --prefixes.")
@options.choice("--format layout", ["chat", "llama-factory"], "The trainer to write for.", default="chat")
@options.text("--held-out", "SHARE", "The share for a validation file.", type=options.SHARE, default=0.0)
@options.text("--seed", "N", "Makes the split and the prefixes repeatable.", type=int, default=0)
@options.reading
@options.as_json
def export(runs: tuple[Path, ...], out: Path, as_json: bool, **flags: Any) -> None:
    """Write runs as training examples. They suit `finetune`, TRL and LLaMA-Factory."""
    status.show("Exporting")
    from ..tasks import ExportSettings, export_runs

    paper = flags["preset"] == "paper"
    as_given = "per", "gold", "use_gold", "keep_unlabelled", "keep_unverified", "held_out", "layout", "seed"
    settings = ExportSettings(
        gold_options=options.read_options(flags),
        verified=flags["verified"] or paper,
        prefixes=flags["prefixes"] or paper,
        **{name: flags[name] for name in as_given},
    )
    written = export_runs(runs, out, settings)
    if as_json:
        print_json(vars(written))
    else:
        lines = [f"Wrote {count:,} examples to {path}." for path, count in written.files.items()]
        lines += [f"{written.corrected:,} of them teach a corrected answer."] * bool(written.corrected)
        lines += [f"Dropped {count:,} because {reason}." for reason, count in written.dropped.items()]
        print_text("\n".join(lines))
    say("The examples hold patient text. Keep them as you keep the notes.")
    validation = [word for file in list(written.files)[1:] for word in ("--validation", file)]
    say_next("train a model on them", "finetune", out, *validation, "--out", "student")
