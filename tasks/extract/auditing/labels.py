"""The labels that an audit rests on: the reviewed random sample, or a gold file."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from ....data import InputError, Records, Value, Variable, patient_of
from ....metrics import NO_ANSWER, VariableScores
from ....store import FinishedRun, short_digest
from ....store.audit import Sample, decision_key, note_key
from ...gold import gold_for
from ..scorecard import VariableScorecard
from .population import ADDED_LATER, Population


class Labelled(NamedTuple):
    """One value beside its label. The answer of a value that failed is `NO_ANSWER`."""

    label: Any
    answer: Any
    right: bool
    independent: bool = True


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
        pairs = self._card.rows(variable)
        if not (names := sorted(pairs.keys() & population.findings.keys())):
            return Labels({})
        chosen = {self._patients[name] or (name,): name for name in sorted(names, key=short_digest)}
        right, independent = self._card.scores(variable, names).right, set(chosen.values())
        return Labels(
            {n: Labelled(*pairs[n], r, n in independent) for n, r in zip(names, right, strict=True)}
        )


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
        findings = (population.findings[name] for name in names)
        labels = [self._decided[name][variable] for name in names]
        answers = [NO_ANSWER if each["state"] == "failed" else each["value"] for each in findings]
        right = scores_of(self._run.codebook[variable], labels, answers).right
        rows = dict(zip(names, map(Labelled, labels, answers, right), strict=True))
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


def scores_of(variable: Variable | None, labels: Collection[Any], answers: Collection[Any]) -> VariableScores:
    """Score one variable. A listed value that means "not stated" is the same as a null."""
    silent = getattr(variable, "not_stated", None)
    gold, given = ([None if each == silent else each for each in side] for side in (labels, answers))
    return VariableScores(gold, given)
