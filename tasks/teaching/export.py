"""Gathering every run's examples, and writing them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...data import InputError, Records, patient_of
from ...store import (
    FinishedRun,
    TrainingExample,
    is_export,
    read_examples,
    refuse_to_replace,
    run_files,
    write_examples,
)
from ..gold import gold_for
from ..registry import task_of
from ..splitting import split_by
from .choice import Candidate, Corrected, Dropped, ExportSettings, Taught


@dataclass
class Export:
    """What was written, and what was not.

    Attributes:
        files: How many examples each holds.
        corrected: How many examples teach another answer than the program gave.
        dropped: By reason, how many examples were left out.
    """

    files: dict[str, int] = field(default_factory=dict)
    corrected: int = 0
    dropped: Counter[str] = field(default_factory=Counter)


def export_runs(runs: Sequence[Path], out: Path, settings: ExportSettings | None = None) -> Export:
    """Write the runs' examples to `out`, and any that are held out to `NAME.validation.jsonl` beside it."""
    settings, export = settings or ExportSettings(), Export()
    if settings.use_gold and not settings.gold:
        raise InputError("--use-gold needs --gold.")
    finished = [FinishedRun.read(run, ours=True) for run in runs]
    task_of(*finished)
    validation = out.with_suffix(f".validation{out.suffix}")
    inputs = [settings.gold, *(file for run in finished for file in run_files(run.path))]
    for path in (out, validation) if settings.held_out else (out,):
        refuse_to_replace(path, is_export, inputs)
    if not (kept := _chosen([each for run in finished for each in _outcomes(run, settings)], export)):
        reasons = "; ".join(f"{count:,} because {reason}" for reason, count in export.dropped.items())
        raise InputError(f"Nothing is left to export. Dropped {reasons}.")
    parts = split_by(kept, [example.ties() for example in kept], settings.held_out, settings.seed)
    if not parts[1] and _is_outdated(validation, kept):
        validation.unlink()
    for path, part in zip((out, validation), parts, strict=True):
        if part:
            write_examples(path, part, settings.layout)
            export.files[str(path)] = len(part)
    return export


def _chosen(outcomes: list[tuple[str, Taught]], export: Export) -> list[TrainingExample]:
    """One example for each prompt: a corrected one if there is any, and else the first."""
    edited = {text for text, outcome in outcomes if isinstance(outcome, Corrected) and outcome.whole_case}
    chosen: dict[object, TrainingExample | Corrected] = {}
    for text, outcome in outcomes:
        if isinstance(outcome, Dropped):
            export.dropped[outcome.value] += 1
        elif text in edited and not (isinstance(outcome, Corrected) and outcome.whole_case):
            export.dropped[Dropped.EDITED_ELSEWHERE.value] += 1
        elif (prompt := _example(outcome).messages[:-1]) not in chosen:
            chosen[prompt] = outcome
        else:
            export.dropped[Dropped.DUPLICATE.value] += 1
            if isinstance(outcome, Corrected) and not isinstance(chosen[prompt], Corrected):
                chosen[prompt] = outcome
    export.corrected = sum(isinstance(outcome, Corrected) for outcome in chosen.values())
    return list(map(_example, chosen.values()))


def _example(outcome: TrainingExample | Corrected) -> TrainingExample:
    return outcome.example if isinstance(outcome, Corrected) else outcome


def _outcomes(run: FinishedRun, settings: ExportSettings) -> Iterator[tuple[str, Taught]]:
    """What each record teaches, beside the record's text."""
    task = task_of(run)
    gold = (
        gold_for(run, Records(settings.gold, settings.gold_options, task.gold_columns))
        if settings.gold
        else {}
    )
    teach = task.teacher(run, settings)
    for name, calls in run.traces():
        record, row = run.records[name], gold.get(name)
        patient = patient_of(record) or (patient_of(row) if row else "")
        candidate = Candidate(replace(record, patient=patient), run.results[name], calls, row)
        yield from ((record.text, outcome) for outcome in teach(candidate))


def _is_outdated(validation: Path, training: list[TrainingExample]) -> bool:
    """Whether an earlier export held out some of what is now to be trained on."""
    if not (validation.is_file() and validation.stat().st_size and is_export(validation)):
        return False
    taught = {tie for example in training for tie in example.ties().items() if tie[1]}
    return any(tie in taught for example in read_examples(validation) for tie in example.ties().items())
