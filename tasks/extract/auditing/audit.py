"""Auditing a run: each variable's accuracy, and the values that may be accepted unread."""

import logging
from collections import Counter
from datetime import datetime
from pathlib import Path

from ....data import InputError, ReadOptions, Records
from ....metrics.assurance import Checked, exact_share, find_cutoff, labels_needed
from ....store import FinishedRun, Setup, short_digest
from ....store.audit import Audit, CompiledOn, Promise, Sample, is_decided_by_code, note_key
from ....store.journal import Entry
from ...compiling.compiled_on import KnownNotes
from ...registry import task_of
from ..form import NOT_APPLICABLE
from ..scorecard import finding_of
from ..task import ExtractTask
from .labels import GoldFile, LabelSource, ReviewedSample
from .outcome import VariableAudit
from .population import COMPILED_ON, population, reviewed_records

logger = logging.getLogger(__name__)

USUAL_TARGET = 0.95


def audit_run(
    path: Path,
    target: float = USUAL_TARGET,
    gold: Path | None = None,
    options: ReadOptions | None = None,
    compiled_on: Path | None = None,
) -> list[VariableAudit]:
    """Audit each variable, and keep the thresholds in the run, for its queue and its table.

    Args:
        path: A run folder. With `gold`, it may be any tool's `results.jsonl`, and nothing is then written.
        target: The share of the accepted values that must be right, with 95% assurance.
        gold: Labels that are a random sample of the run. Without it, the reviewed sample gives them.
        compiled_on: Further notes that the program or the model has learned from.
    """
    if not 0 < target < 1:
        raise InputError(f"The target must lie between 0 and 1, such as 0.95. It is {target:g}.")
    run = FinishedRun.read(path)
    if task_of(run) is not ExtractTask:
        raise InputError(f"{path} is not an extraction, and only extracted values can be audited.")
    if not (source := label_source(run, Records(gold, options, ()) if gold else None)):
        raise InputError(
            f"No random sample of {path} has been drawn. Draw and review one with 'medrounds review {path}', "
            "or give labels with --gold."
        )
    learned = list(Records(compiled_on, options, ("text",) if run.manifest else ())) if compiled_on else []
    known = KnownNotes(run.path, learned, by_id=not run.manifest)
    audits = audit_variables(run, source, target, known)
    if run.manifest:
        if learned:
            CompiledOn(digests=known.digests).write(run.path)
        elif not known.digests and any(map(_may_have_learned, run.manifest.setups.values())):
            logger.warning(
                "The program or model of %s came without a record of the notes that it learned from. If the "
                "run holds any of them, audit again with --compiled-on and a file of those notes.",
                path,
            )
        _keep(run, source, known, audits)
    return audits


def label_source(run: FinishedRun, gold: Records | None) -> LabelSource | None:
    """Return the gold file's labels, or else the reviewed sample's. None if there is neither."""
    if gold is not None:
        return GoldFile(run, gold)
    sample = Sample.read(run.path) if run.manifest else None
    return ReviewedSample(run, sample) if sample else None


def audit_variables(
    run: FinishedRun, source: LabelSource, target: float, known: KnownNotes
) -> list[VariableAudit]:
    """Audit each variable, without writing to the run."""
    left_out = _left_out(run, source, known)
    return [_audit(run, source, name, target, left_out) for name in source.variables]


def _audit(
    run: FinishedRun, source: LabelSource, variable: str, target: float, left_out: dict[str, str]
) -> VariableAudit:
    values = population(run, variable, left_out)
    labels = source.labels(variable, values)
    # A value that failed is wrong, but is never accepted, so it has no say in the threshold.
    ranks = {name: _rank(each) for name, each in values.findings.items() if each["state"] != "failed"}
    sample = [Checked(ranks[n], row.right, row.independent) for n, row in labels.rows.items() if n in ranks]
    cutoff = find_cutoff(confidences := list(ranks.values()), sample, target)
    needed = None if cutoff else labels_needed(confidences, sample, target)
    rows = labels.rows.values()
    right, independent = sum(row.right for row in rows), sum(row.independent for row in rows)
    promise = Promise(
        method=values.method,
        n=len(rows),
        right=right,
        threshold=cutoff.threshold,
        by_code=cutoff.by_code,
        rests_on=labels.rests_on,
    )
    accepted = {name for name, each in values.findings.items() if promise.accepts(each)}
    unread = run.results.keys() - accepted - reviewed_records(run, variable)
    return VariableAudit(
        variable=variable,
        target=target,
        accuracy=exact_share(right, len(rows), independent) if rows else None,
        promise=promise,
        accepted=len(accepted) / len(run.results),
        to_read=sum(finding_of(run.results[name], variable)["state"] != NOT_APPLICABLE for name in unread),
        more_labels=needed and needed - sum(each.independent for each in sample),
        values=len(values.findings),
        values_accepted=len(accepted),
        left_out=dict(Counter(values.left_out.values())),
        labels=labels,
    )


def _may_have_learned(setup: Setup) -> bool:
    return setup.learned != {} or bool(setup.settings.get("adapter"))


def _rank(finding: Entry) -> float | None:
    return None if is_decided_by_code(finding) else finding["confidence"] or 0.0


def _left_out(run: FinishedRun, source: LabelSource, known: KnownNotes) -> dict[str, str]:
    """A gold row can show a note to be known where the run cannot, since it may name the patient."""
    notes = [*run.records.values(), *(source.rows.values() if isinstance(source, GoldFile) else ())]
    return source.left_out | {record.id: COMPILED_ON for record in notes if record in known}


def _keep(run: FinishedRun, source: LabelSource, known: KnownNotes, audits: list[VariableAudit]) -> None:
    left_out = _left_out(run, source, known)
    Audit(
        when=datetime.now().astimezone().replace(microsecond=0),
        target=audits[0].target,
        gold=source.name,
        promises={each.variable: each.promise for each in audits},
        frame=frozenset(
            note_key(n, short_digest(r.text)) for n, r in run.records.items() if n not in left_out
        ),
    ).write(run.path)
