"""From a task and labelled records to a compiled program, with held-out scores before and after."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

import dspy

from ...data import InputError, Record, Records, gold_cell, patient_of
from ...metrics import Estimate
from ...models import signature_of
from ...optimizers import BudgetSpentError, Consolidate, Evaluator, Ledger
from ...programs.base import Program
from ...store import PROGRAM_FILE, PROVENANCE_FOLDER, Manifest, sole_writer
from ..model_settings import ModelSettings, asking
from ..task import Task
from .earlier import require_all_parts, with_earlier_labels
from .parts import FEWEST, Examples, Part, learnable, split
from .provenance import REPLIES, PartResult, Provenance
from .rulebook import Rulebook
from .settings import CompileSettings

logger = logging.getLogger(__name__)

_FEW_EXAMPLES = 30
_VALIDATION_SHARE = 0.4


@dataclass(frozen=True)
class Compilation:
    """A compilation whose input and settings have been checked."""

    task: Task
    whole: Program
    parts: list[Part]
    model: ModelSettings
    settings: CompileSettings
    out: Path
    ledger: Ledger
    records: list[Record]

    @property
    def holds_patient_text(self) -> bool:
        """Whether the program may quote the notes, and so may not be shared."""
        return self.settings.optimizer != "consolidate"

    def estimate(self) -> int:
        """Return roughly the tokens that it would take with no budget."""
        return self.settings.estimate(self.parts)

    def run(self) -> list[PartResult]:
        """Compile each part within an equal share of the budget that is left, and save the program.

        What reviewers have decided in this folder is applied to the new program.
        """
        lm, results, predictors = self.ledger.meter(self.model.load()), [], {}
        with asking(lm):
            task = self.task.set_up(lambda: lm, self.out / PROVENANCE_FOLDER)
            parts = self.parts if task is self.task else learnable(task.parts(self.records))
            for place, part in enumerate(parts):
                later = len(parts) - place - 1
                logger.info("Compiling %s (%d of %d).", part.name, place + 1, len(parts))
                with self.ledger.keeping_back(self.ledger.remaining * later / (later + 1) if later else 0):
                    program, result = self._compile(part)
                predictors |= program.as_compiled(part.program).predictors
                results.append(result)
        program = self.whole.as_compiled().model_copy(
            update={
                "optimizer": self.settings.optimizer,
                "model": self.model.resolved_name,
                "holds_patient_text": self.holds_patient_text,
                "predictors": predictors,
            }
        )
        provenance = Provenance(parts=results, program=program, task=task.as_stored(), records=self.records)
        provenance.instructions = {
            name: signature_of(step).instructions
            for part in parts
            for name, step in part.program.named_predictors()
        }
        if Provenance.exists(self.out):
            earlier = Rulebook(self.out)
            earlier.copy_if_edited()
            provenance.earlier_rules = earlier.decided()
            provenance.first_names = earlier.provenance.first_names
        provenance.write(self.out)
        Rulebook(self.out).save()
        return results

    def _compile(self, part: Part) -> tuple[Program, PartResult]:
        settings, ledger = self.settings, self.ledger
        learning, held_out = split(part.examples, settings.held_out, settings.seed)
        result = PartResult(part.name, [e.id for e in learning], [e.id for e in held_out])
        logger.info("Learning from %d rows, with %d held out.", len(learning), len(held_out))
        start = ledger.spent
        result.before = self._score(part, part.program, held_out)
        scoring, start = (ledger.spent - start) * settings.cost.compiled, ledger.spent

        optimizer = settings.optimizer_for(
            part.metric, settings.teacher and ledger.meter(settings.teacher.load())
        )
        # The others validate on rows of their own choosing, or not at all.
        validates = settings.optimizer in ("mipro", "gepa")
        trainset, valset = split(learning, _VALIDATION_SHARE * validates, settings.seed + 1)
        with ledger.keeping_back(min(scoring, ledger.remaining / 2)):
            try:
                program: Any = optimizer.compile(
                    part.program, trainset=trainset, valset=valset or trainset * validates
                )
            except BudgetSpentError:
                program = part.program
            with suppress(BudgetSpentError):
                program = part.fit(program, learning) if part.fit else program
            if ledger.refused:
                logger.warning(
                    "%s: the budget ran out. Raise --budget and repeat the command to learn more.", part.name
                )
        result.tokens, result.reports = ledger.spent - start, getattr(optimizer, "reports", {})
        result.after = self._score(part, program, held_out)
        reports = optimizer.reports.values() if isinstance(optimizer, Consolidate) else ()
        if result.after and any(report.quality for report in reports):
            with suppress(BudgetSpentError):  # labels are too dear to leave a fifth of them unused
                program, result.refitted = optimizer.refit(program, part.examples), True
        result.changed = program.dump_state() != part.program.dump_state()
        return program, result

    def _score(
        self, part: Part, program: dspy.Module, examples: Examples
    ) -> dict[str, Estimate | None] | None:
        if not examples:
            return None
        try:
            attempts = Evaluator(part.metric, self.settings.concurrency).run(program, examples)
        except BudgetSpentError:
            logger.warning("%s: the budget ran out before the scores. Raise --budget to get them.", part.name)
            return None
        if failed := [attempt.feedback for attempt in attempts if attempt.prediction is None]:
            logger.warning(
                "%s: %d held-out rows failed, and count as wrong. %s", part.name, len(failed), failed[0]
            )
        return part.scores(attempts)


@contextmanager
def open_compilation(
    task: Task,
    records: Records,
    model: ModelSettings,
    settings: CompileSettings,
    out: Path,
    limit: int | None = None,
) -> Iterator[Compilation]:
    """Check everything that can be checked before the model loads, and hold the folder."""
    chosen = [replace(record, patient=patient_of(record)) for record in islice(records, limit)]
    task = model.fitted(task)
    if empty := [record.place for record in chosen if not record.text]:
        logger.warning("Leaving out %d records that have no text. The first is %s.", len(empty), empty[0])
    chosen = [record for record in chosen if record.text]
    earlier = Provenance.read(out) if Provenance.exists(out) else None
    if earlier and earlier.program.task == task.name:
        chosen = with_earlier_labels(chosen, earlier.records, has_ids="id" in records.columns)
    labelled = task.parts(chosen)
    parts = learnable(labelled)
    if scant := ", ".join(f"{p.name} has {len(p.examples)}" for p in labelled if len(p.examples) < FEWEST):
        reason = f"It takes at least {FEWEST} labels to learn anything, and {scant}."
        if not parts:
            raise InputError(f"{reason} Label more.")
        logger.warning("%s Only the other variables are compiled.", reason)
    if few := [part.name for part in parts if len(part.examples) < _FEW_EXAMPLES]:
        logger.warning(
            "With under %d labels for %s, the gain and its scores are mostly chance. Aim for a hundred.",
            *(_FEW_EXAMPLES, ", ".join(few)),
        )
    job = task.prepare(None)
    whole: Any = job.program
    manifest = Manifest(
        task=f"compile {task.name}",
        settings={
            "optimizer": settings.optimizer,
            "guidance": settings.guidance,
            "teacher": settings.teacher and settings.teacher.resolved_name,
            "held_out": settings.held_out,
            **job.materials,
            **job.settings,
            **model.affecting_answers,
        },
        model=model.resolved_name,
    )
    with sole_writer(out):
        _begin(out, manifest, changeable=job.materials.keys())
        if earlier:
            require_all_parts(earlier, parts, out)
        ledger = Ledger(settings.budget, out / PROVENANCE_FOLDER / REPLIES)
        yield Compilation(task, whole, parts, model, settings, out, ledger, _labelled(chosen, labelled))


def _labelled(records: list[Record], parts: list[Part]) -> list[Record]:
    """Return the records that are learned from, without their other columns, such as names and addresses."""
    used = {example.id for part in parts for example in part.examples}
    return [
        replace(
            r,
            place="",
            file="",
            not_labels=frozenset(),
            cells={p.name: cell for p in parts if (cell := gold_cell(r, p.name)) is not None},
        )
        for r in records
        if r.id in used
    ]


def _begin(out: Path, manifest: Manifest, changeable: Collection[str]) -> None:
    """Once a reply has been paid for, the labels and materials may change, and the settings may not."""
    provenance = out / PROVENANCE_FOLDER
    earlier, replies = Manifest.read(provenance), provenance / REPLIES
    if earlier is None and ((out / PROGRAM_FILE).exists() or any(provenance.glob("[!.]*"))):
        raise InputError(
            f"{out} already holds a program or a {PROVENANCE_FOLDER} folder. Choose another --out."
        )
    if earlier and replies.exists() and replies.stat().st_size:
        fixed = {name: value for name, value in earlier.settings.items() if name not in changeable}
        if changed := earlier.model_copy(update={"settings": fixed}).differences(manifest):
            raise InputError(
                f"{out} holds a different compilation: {'; '.join(changed)}. Repeat its settings to go on in "
                "it, or choose another --out."
            )
    manifest.write(provenance)
