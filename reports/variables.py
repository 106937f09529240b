"""What a report shows of one extracted variable: how good it is, and where it errs."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from ..data import as_words
from ..metrics import NO_ANSWER, Estimate, VariableScores
from ..store import FinishedRun
from ..tasks import VariableAudit
from ..tasks.extract.auditing.population import MACHINE_FAULT
from ..tasks.extract.scorecard import Labelled, finding_of, scores_of, was_asked
from . import plots

_MOST_IN_A_MATRIX = 20


class Mistake(NamedTuple):
    """A wrong value, in words. Its `kind` is `invented`, `missed`, `failed` or `wrong value`."""

    record: str
    label: str
    answer: str
    kind: str
    confidence: float | None
    evidence: list[str]


@dataclass(frozen=True)
class VariableView:
    """One variable of a run. Without labels, it has only its `states`.

    Attributes:
        rows: The labelled values, by record. `accuracy` is of these.
    """

    name: str
    run: FinishedRun
    audit: VariableAudit | None = None
    rows: dict[str, Labelled] = field(default_factory=dict)
    accuracy: Estimate | None = None

    @cached_property
    def scores(self) -> VariableScores | None:
        return scores_of(self.run.codebook.get(self.name), self.rows.values()) if self.rows else None

    @property
    def right(self) -> int:
        return sum(row.right for row in self.rows.values())

    @property
    def unit(self) -> str:
        return getattr(self.run.codebook.get(self.name), "unit", None) or ""

    @cached_property
    def states(self) -> Counter[str]:
        """How many of all the run's values are in each state."""
        return Counter(self.state(record) for record in self.run.results)

    def state(self, record: str) -> str:
        result = self.run.results[record]
        if not was_asked(result, self.name):
            return "not asked"
        state = finding_of(result, self.name)["state"]
        return MACHINE_FAULT if state == "failed" and result.get("machine_fault") else str(state)

    @cached_property
    def mistakes(self) -> list[Mistake]:
        """Every error, the most confident first."""
        found = [self._mistake(record, row) for record, row in self.rows.items() if not row.right]
        return sorted(found, key=lambda mistake: -(mistake.confidence or 0))

    @property
    def repeated(self) -> list[tuple[tuple[str, str], int]]:
        """The pairs of label and answer that were confused more than once, the commonest first."""
        pairs = Counter((mistake.label, mistake.answer) for mistake in self.mistakes)
        return [(pair, count) for pair, count in pairs.most_common() if count > 1]

    def plot(self) -> Markup | None:
        """Return a picture of the errors, if there is one that leaves no value out."""
        if not (self.scores and self.mistakes):
            return None
        if not self.scores.categories:
            numbers = [row[:3] for row in self.rows.values() if {*map(type, row[:2])} <= {int, float}]
            return plots.numbers(numbers) if not all(right for *_, right in numbers) else None
        values, counts = self.scores.confusions()
        has_lists = any(isinstance(each, list) for row in self.rows.values() for each in row[:2])
        return (
            None if has_lists or len(values) > _MOST_IN_A_MATRIX else plots.confusion_matrix(values, counts)
        )

    def _mistake(self, record: str, row: Labelled) -> Mistake:
        finding = finding_of(self.run.results[record], self.name)
        silent = None, [], getattr(self.run.codebook.get(self.name), "not_stated", None)
        if row.answer is NO_ANSWER:
            return Mistake(record, as_words(row.label), "(no answer)", "failed", None, [])
        kind = "invented" if row.label in silent else "missed" if row.answer in silent else "wrong value"
        evidence = [span["text"] for span in finding.get("evidence", [])] if self.run.manifest else []
        return Mistake(
            record, as_words(row.label), as_words(row.answer), kind, finding["confidence"], evidence
        )
