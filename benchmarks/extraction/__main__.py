"""Run any of the extraction benchmark's parts. What is in WORK/extraction.json is not run again."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import click
import dspy

from medrounds.data import Codebook, Record, Records
from medrounds.models import CompactAdapter
from medrounds.programs import Extractor
from medrounds.programs.extraction import SHORT_NOTE
from medrounds.store import PROGRAM_FILE
from medrounds.tasks import ExtractTask

from ..bench import Bench, Figures, with_bench
from ..consolidation.setting import GROUPS
from . import accuracy, sets, timing

_TIMED_REPORTS = 4
_PEER_REPORTS = 8
_PEER_VARIABLES = "cancer_type", "t_stage", "n_stage", "nodes_positive", "gleason_score"
_TRIED_ROWS = {"language": None, "tcga-pathology": 8, "neiss": 15}


def _model(name: str, bench: Bench, split: str = "dev", size: int | None = None) -> Figures:
    with dspy.context(lm=bench.sharing.load()):
        return accuracy.with_model(list(sets.items(bench.data, name, split, bench.cut(size))))


def _finder(bench: Bench) -> Figures:
    return {
        name: accuracy.without_model(
            list(sets.items(bench.data, name, "dev", bench.limit)),
            list(sets.items(bench.data, name, "train")),
        )
        for name in sets.VARIABLES
    }


def _trial(bench: Bench) -> Figures:
    """A few training rows of each kind, for choosing among models."""
    return {name: _model(name, bench, "train", size) for name, size in _TRIED_ROWS.items()}


def _reports(bench: Bench, names: Sequence[str], size: int) -> tuple[Codebook, list[Record]]:
    codebook = sets.codebook_of(bench.data, "tcga-pathology").select(names)
    return codebook, list(islice(sets.records_of(bench.data, "tcga-pathology", "dev"), bench.cut(size)))


def _against_release(bench: Bench, release: Path) -> Figures:
    """Time the first dev reports with default flags, and with no kept reply."""
    codebook, reports = _reports(bench, GROUPS["tcga-pathology"], _TIMED_REPORTS)
    labels = next((bench.data / "tcga-pathology").glob("train.*"))
    task = bench.compiled("timed", ExtractTask(codebook), labels)
    job = {
        "model": bench.model.resolved_name,
        "codebook": codebook.to_dict(),
        "warm_up": min((each.text for each in Records(labels) if len(each.text) > SHORT_NOTE), key=len),
        "program": None,
    }
    return {
        "reports": len(reports),
        "released": timing.timed(job, reports, release),
        "uncompiled": timing.timed(job, reports),
        "compiled": timing.timed(job | {"program": task.program and task.program / PROGRAM_FILE}, reports),
    }


def _langextract(bench: Bench) -> Figures:
    from .langextract_peer import extract

    codebook, reports = _reports(bench, _PEER_VARIABLES, _PEER_REPORTS)
    lm, start = bench.sharing.load(), time.process_time()
    answers, tokens = extract(codebook, reports, lm)
    seconds = time.process_time() - start
    with dspy.context(lm=lm):
        ours = timing.answered(Extractor(codebook, read="passages"), reports)
    theirs = {"cpu_seconds": round(seconds / len(reports), 1), "new_tokens": round(tokens / len(reports))}
    return {"langextract": theirs | timing.tally(codebook, reports, answers), "medrounds": ours}


_PARTS: dict[str, Callable[[Bench], Figures]] = {
    "finder": _finder,
    **{name: partial(_model, name) for name in sets.VARIABLES},
    "langextract": _langextract,
    "trial": _trial,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(_PARTS)))
@click.option(
    "--release",
    type=click.Path(exists=True, path_type=Path),
    help="Time a report against release 0.1.0, which this folder holds as `medrounds`.",
)
@with_bench
def main(bench: Bench, names: tuple[str, ...], release: Path | None) -> None:
    """Measure the named parts, or all of them, into WORK/extraction.json."""
    with dspy.context(adapter=CompactAdapter(), disable_history=True):
        if release:
            bench.kept("extraction", "against_release", partial(_against_release, bench, release))
        for name in names or (() if release else _PARTS):
            bench.kept("extraction", name, partial(_PARTS[name], bench))
            click.echo(f"{name}: done.", err=True)


if __name__ == "__main__":
    main()
