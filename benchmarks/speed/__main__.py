"""Runs each measure in a process of its own, and keeps its figures as they arrive."""

import json
import os
import platform
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatch
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import click
import torch

from medrounds.models import DEFAULT_MODEL

from . import breakdown, commands, contest, formats, retrieval, serving, workloads
from .setting import Figures, Setting

_WORKLOADS = {"diagnose": workloads.diagnose, "closed-set": workloads.closed_set}
_CONTENDERS = {"product": contest.product, "llama.cpp": contest.llama_cpp, "stock": contest.stock}

MEASURES: dict[str, Callable[[Setting, Path], Figures]] = {
    "limits": breakdown.limits,
    "demo": commands.demo,
    "serving": serving.serving,
    **{f"format-{name}": partial(formats.measure_format, name) for name in formats.FORMATS},
    **{f"retrieval-{size}": partial(retrieval.retrieval, size) for size in (13_000, 130_000)},
    "tokens": commands.tokens,
    **{
        f"{workload}-{contender}": partial(run, make)
        for workload, make in _WORKLOADS.items()
        for contender, run in _CONTENDERS.items()
    },
}


@click.command(epilog=f"Measures: {', '.join(MEASURES)}.")
@click.argument("patterns", metavar="[MEASURE]...", nargs=-1)
@click.option(
    "--data", type=click.Path(exists=True, path_type=Path), required=True, help="The public data sets."
)
@click.option("--work", type=click.Path(path_type=Path), required=True, help="Keeps run folders and figures.")
@click.option(
    "--model", default=DEFAULT_MODEL.removeprefix("hf:"), show_default=True, help="A SmolLM2 model."
)
@click.option(
    "--stock-limit", type=int, metavar="N", help="Run the slow baseline on the first N records only."
)
def main(patterns: tuple[str, ...], data: Path, work: Path, model: str, stock_limit: int | None) -> None:
    """Measure speed, tokens and memory. A MEASURE may hold wildcards; the default is all.

    A measure whose figures are in WORK/speed.json is not run again.
    """
    setting = Setting(data, work, model, stock_limit)
    work.mkdir(parents=True, exist_ok=True)
    path = work / "speed.json"
    figures = json.loads(path.read_text()) if path.exists() else {"setting": _describe(model)}
    if figures["setting"] != _describe(model):
        raise click.UsageError(f"{path} comes from another model or machine. Choose another --work.")
    for name in [name for pattern in patterns or ["*"] for name in MEASURES if fnmatch(name, pattern)]:
        if name not in figures:
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                figures[name] = process.submit(MEASURES[name], setting, work / name).result()
            path.write_text(json.dumps(figures, indent=2) + "\n")
        click.echo(f"{name}: {json.dumps(figures[name])}")
    _print_contests(figures)


def _describe(model: str) -> Figures:
    cpu = f"{platform.machine()}, {torch.backends.cpu.get_cpu_capability()}, {os.cpu_count()} cores"
    return {"model": model, "cpu": cpu, "torch": torch.__version__}


def _print_contests(figures: Figures) -> None:
    for workload in _WORKLOADS:
        rows = {name: figures[key] for name in _CONTENDERS if (key := f"{workload}-{name}") in figures}
        for name, row in rows.items() if "product" in rows else ():
            scores = ", ".join(
                f"{key} {row[key]}"
                for key in ("accuracy", "hit@1", "hit@10", "failed", "records")
                if key in row
            )
            ratio = row["seconds"] / rows["product"]["seconds"]
            click.echo(f"{workload:<11}{name:<10}{row['seconds']:>8.1f} s{ratio:>7.1f} x   {scores}")


if __name__ == "__main__":
    main()
