"""Runs each method on each variable, keeps its figures as they arrive, and scores them."""

import json
from collections.abc import Callable
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

import click

from medrounds.store import write_text
from medrounds.tasks import CompileSettings, ModelSettings

from ..bench import Figures, markdown, points
from .methods import Ablation, compiled, no_model, uncompiled
from .scores import Scorer
from .setting import GROUPS, SETS, Setting

Method = Callable[[Setting, Path], Figures]

_TEACHER = ModelSettings("hf:HuggingFaceTB/SmolLM3-3B", seed=0)
_RULES_ALONE = {"mine": False, "calibrate": False, "hidden_state": False}
_ABLATIONS = {
    "no-reflection": {"rounds": 0},
    "no-hidden-state": {"hidden_state": False},
    "no-words": {"mine": False},
    "no-skipping": {"skip_model": False},
    "calibration-alone": {"rounds": 0, "mine": False, "hidden_state": False, "skip_model": False},
    "reflection-alone": _RULES_ALONE,
}


def _methods(labels: int, rows: int | None) -> dict[str, Method]:
    return {
        "uncompiled": uncompiled,
        "no-model": no_model,
        "consolidate": partial(compiled, CompileSettings()),
        **{name: partial(compiled, Ablation(options=options)) for name, options in _ABLATIONS.items()},
        "teacher-alone": partial(compiled, Ablation(teacher=_TEACHER, options=_RULES_ALONE)),
        **{
            name: partial(compiled, CompileSettings(name, held_out=0), labels=labels, rows=rows)
            for name in ("summarize", "bootstrap")
        },
    }


@click.command(epilog=f"Methods: {', '.join(_methods(0, None))}.")
@click.argument("patterns", metavar="[METHOD/SET/VARIABLE]...", nargs=-1)
@click.option("--data", type=click.Path(exists=True, path_type=Path), required=True, help="The data sets.")
@click.option("--work", type=click.Path(path_type=Path), required=True, help="Keeps programs and replies.")
@click.option("--model", metavar="NAME", help="As for any command. The embedded model by default.")
@click.option("--api-base", metavar="URL")
@click.option("--labels", default=92, help="How many rows summarize and bootstrap learn from.")
@click.option("--rows", type=int, help="How many dev rows they answer. Their prompts are new, and so dear.")
@click.option("--cpu", help="Your name for this machine's CPU, which is kept with each new figure.")
def main(
    patterns: tuple[str, ...],
    data: Path,
    work: Path,
    model: str | None,
    api_base: str | None,
    labels: int,
    rows: int | None,
    cpu: str | None,
) -> None:
    """Compare the optimisers on extraction. A pattern may hold wildcards; the default is all.

    What is in WORK/consolidation.json is not run again, and no reply in WORK/replies.jsonl is paid for again.
    """
    path, shared = work / "consolidation.json", ModelSettings(model, api_base, seed=0)
    stored = json.loads(path.read_text()) if path.exists() else {"model": shared.resolved_name, "methods": {}}
    if stored["model"] != shared.resolved_name:
        raise click.UsageError(f"{path} comes from another model. Choose another --work.")
    figures, methods = stored["methods"], _methods(labels, rows)
    settings = {name: Setting(data, work, shared, name) for name in SETS}
    runs = {f"{name}/{SETS[variable]}/{variable}": (name, variable) for name in methods for variable in SETS}
    for run in [run for pattern in patterns or ["*"] for run in runs if fnmatch(run, pattern)]:
        name, variable = runs[run]
        if variable not in figures.get(name, {}):
            click.echo(f"Running {run}.", err=True)
            result = methods[name](settings[variable], work / name / variable)
            figures.setdefault(name, {})[variable] = result | {"cpu": cpu} if cpu else result
            _write(path, stored)
    gold = {name: [label for _, label in each.labelled("dev")] for name, each in settings.items()}
    stored["scores"] = Scorer({name: figures[name] for name in methods if name in figures}, gold).scores()
    _write(path, stored)
    means = stored["scores"]["means"]
    click.echo(
        markdown(["Method", *GROUPS], [[m, *(points(means[m].get(g)) for g in GROUPS)] for m in means])
    )


def _write(path: Path, stored: Figures) -> None:
    write_text(path, json.dumps(stored).replace("}, ", "},\n") + "\n")  # a line for each run


if __name__ == "__main__":
    main()
