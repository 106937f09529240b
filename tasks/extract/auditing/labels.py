"""The labels that an audit rests on: the reviewed random sample, or a gold file."""

from dataclasses import dataclass, field
from typing import Protocol

from ....data import InputError, Records, Value, patient_of
from ....store import FinishedRun, short_digest
from ....store.audit import Sample, decision_key, note_key
from ...gold import gold_for
from ..scorecard import Labelled, VariableScorecard, answer_of, labelled
from .population import ADDED_LATER, Population


@dataclass(frozen=True)
class Labels:
    """One variable's labels, by record.

    Attributes:
        waiting: The notes of the sample that have no decision yet, in order.
        behind: How many labels do not count until the waiting notes before them have one.
        rests_on: The key of each reviewer's decision behind `rows`.
    """

    rows: dict[str, Labelled]
    waiting: list[str] = field(default_factory=list)
    behind: int = 0
    rests_on: frozenset[str] = frozenset()


class LabelSource(Protocol):
    """Where an audit's labels come from.

    Attributes:
        name: The gold file, or None.
        left_out: For each record that it cannot speak for, why.
    """

    name: str | None
    variables: list[str]
    left_out: dict[str, str]

    def labels(self, variable: str, population: Population) -> Labels: ...


class GoldFile(LabelSource):
    """Rows that the user vouches for as a random sample.

    Registries mostly label whole patients, whose notes repeat each other. So only one note of each patient,
    chosen by lot, is `independent`.
    """

    def __init__(self, run: FinishedRun, gold: Records, card: VariableScorecard | None = None) -> None:
        self.rows = gold_for(run, gold)
        pairs = [(run.results[name], row) for name, row in self.rows.items()]
        self._card = card or VariableScorecard(pairs, run.codebook)
        if not self._card.ids:
            raise InputError(f"No record of {run.path} has a label in {gold.source}. Fill them in.")
        self.name, self.variables, self.left_out = gold.source, self._card.variables, {}
        self._patients = {
            name: patient_of(run.records.get(name, row)) or patient_of(row) for name, row in self.rows.items()
        }

    def labels(self, variable: str, population: Population) -> Labels:
        rows = self._card.rows.get(variable, {})
        names = sorted(rows.keys() & population.findings.keys())
        chosen = {self._patients[name] or (name,): name for name in sorted(names, key=short_digest)}
        independent = set(chosen.values())
        return Labels({name: rows[name]._replace(independent=name in independent) for name in names})


class ReviewedSample(LabelSource):
    """The reviewers' decisions on the notes that were drawn.

    They count in the order of the draw, up to the first note without one. Otherwise a reviewer who skips the
    hard notes would raise the score. Each note was drawn on its own, so several of one patient all count.
    """

    def __init__(self, run: FinishedRun, sample: Sample) -> None:
        self._run = run
        ids = {note_key(name, short_digest(record.text)): name for name, record in run.records.items()}
        self._drawn = [ids[key] for key in sample.drawn if key in ids]
        self._decided = {name: self._decisions(name) for name in self._drawn}
        self.name, self.variables = None, list(run.codebook)
        self.left_out = {name: ADDED_LATER for key, name in ids.items() if key not in sample.frame}

    def labels(self, variable: str, population: Population) -> Labels:
        drawn = [name for name in self._drawn if name in population.findings]
        waiting = [name for name in drawn if variable not in self._decided[name]]
        names = drawn[: drawn.index(waiting[0])] if waiting else drawn
        pairs = {n: (self._decided[n][variable], answer_of(population.findings[n])) for n in names}
        rows = labelled(self._run.codebook[variable], pairs)
        parts = variable, *self._run.codebook[variable].depends_on
        keys = frozenset(decision_key(self._run.ruling(name, part)) for name in names for part in parts)
        return Labels(rows, waiting, len(drawn) - len(waiting) - len(names), keys - {""})

    def _decisions(self, record: str) -> dict[str, Value]:
        """A variable that the reviewers' other decisions rule out needs none of its own."""
        decided: dict[str, Value] = {}
        for variable in self._run.codebook.in_asking_order():
            settled = all(other in decided for other in variable.depends_on)
            if variable.when and settled and not self._run.codebook.applies(variable.name, decided):
                decided[variable.name] = None
            elif decision := self._run.ruling(record, variable.name).standing:
                decided[variable.name] = decision.content
        return decided
