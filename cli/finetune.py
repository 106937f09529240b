"""`medrounds finetune` and `medrounds merge`."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import options
from .console import print_json, print_table, say, status, time_left

if TYPE_CHECKING:
    from ..training import Progress


@click.command()
@click.argument("examples", metavar="FILE", type=options.PATH)
@options.path("--out", "DIR", "Keep the student in this folder. Repeat the command to resume.", required=True)
@options.text("--model", "hf:NAME", "The model to start from. By default, SmolLM2-135M-Instruct.")
@options.path("--adapter", "DIR", "Go on training this student.")
@options.choice("--preset", ["paper"], "Train as the paper does: 3 epochs at a learning rate of 5e-5.")
@options.count("--epochs", "How often to go through the examples. By default, 4 times.")
@options.text("--learning-rate", "R", "By default, 5e-4.", type=click.FloatRange(0, 1, min_open=True))
@options.count("--batch-size", "The examples in each step of one process. By default, 8.")
@options.count("--context", "Leave out an example of more than N tokens. By default, 4,096.")
@options.count("--rank", "The rank of the LoRA matrices. By default, 16.")
@options.text("--seed", "N", "Makes the training repeatable.", type=click.IntRange(0, 2**32 - 1))
@options.path("--validation", "FILE", "Examples to validate on.")
@options.text("--held-out", "SHARE", "The share to validate on otherwise.", type=options.SHARE, default=0.05)
@options.text("--deepspeed", "FILE", "DeepSpeed's settings.", type=click.Path(exists=True, path_type=Path))
@options.as_json
def finetune(as_json: bool, preset: str | None, **flags: Any) -> None:
    """Train a small model of your own, called a student. FILE is what `export` wrote."""
    status.show("Loading the examples and the model")
    from ..store import TrainingSettings
    from ..tasks import Finetuning, is_first_process

    given = {name: value for name in TrainingSettings.model_fields if (value := flags.pop(name)) is not None}
    training = (TrainingSettings.paper() if preset else TrainingSettings()).model_copy(update=given)
    finetuning = Finetuning(training=training, **flags)
    if not is_first_process():
        status.hide()
        finetuning.run()
        return
    student = finetuning.run(_progress_lines())
    if as_json:
        print_json(student.model_dump())
    else:
        rows = [[name, f"{first:.3f}", f"{last:.3f}"] for name, (first, last) in student.losses().items()]
        print_table([f"On {student.training_examples:,} examples", "At first", "At last"], rows)
    say("A student can memorise patient text. Keep its folder as you keep the notes.")
    say(f"Next, run it on other labelled notes with --adapter {finetuning.out}, and evaluate that run.")


@click.command()
@click.argument("adapter", metavar="ADAPTER", type=options.PATH)
@options.path("--out", "DIR", "Write the merged model to this folder.", required=True)
@options.text("--model", "hf:FOLDER", "A copy of the model that the student was trained from.")
def merge(adapter: Path, out: Path, model: str | None) -> None:
    """Turn a student into one whole model, which a server can load."""
    status.show("Merging")
    from ..tasks import merge_adapter

    merge_adapter(adapter, out, model)
    say(f"Next, use it with --model hf:{out}. If a server runs it, give both --api-base and --adapter {out}.")


def _progress_lines() -> Callable[["Progress"], None]:
    first: tuple[int, float] | None = None
    validated = -1

    def show(progress: "Progress") -> None:
        nonlocal first, validated
        step, now = progress.step, time.monotonic()
        first, place = first or (step, now), f"Step {step:,} of {progress.steps:,}"
        if step in progress.validation_loss and step > validated:
            validated = step
            say(f"{place}: validation loss {progress.validation_loss[step]:.3f}.")
        if step in progress.training_loss and step > first[0]:
            left = (now - first[1]) / (step - first[0]) * (progress.steps - step)
            status.show(f"{place}: loss {progress.training_loss[step]:.3f}, {time_left(left)}")

    return show
