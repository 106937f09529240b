"""One rule or learned part of a compiled program, with what reviewers have decided on it."""

from dataclasses import dataclass

from ...optimizers.consolidate import RuleRecord
from ...programs import Rule
from ...programs.learned import LearnedPart
from ...store import Ruling

EARLIER = "an earlier compilation"


@dataclass(frozen=True)
class RuleEntry:
    """One rule of the predictor `step`. Rows are named by their ids.

    Attributes:
        learned: As the optimiser wrote it. None for a rule that a reviewer added.
        origin: `reflection`, `mining`, `summary`, `review` or `an earlier compilation`.
        record: The optimiser's test of `learned`, if the latest compilation made one.
        problem: Why it cannot be used, such as a value that the codebook no longer lists.
    """

    step: str
    ruling: Ruling
    learned: Rule | None = None
    origin: str = "review"
    record: RuleRecord | None = None
    problem: str = ""

    @property
    def wording(self) -> Rule | None:
        """The latest wording, whether or not it has been rejected since. An edited rule is a person's own."""
        if not self.ruling.edited:
            return self.learned
        rule = Rule.model_validate(self.ruling.edited)
        # Without phrases, a rule of format 1 only raised a value's odds in every note.
        return rule.model_copy(update={"by_person": bool(rule.when) or rule.kind != "means"})

    @property
    def in_force(self) -> Rule | None:
        """The wording that runs. None if the rule is rejected or cannot be used."""
        if self.problem or is_rejected(self.ruling):
            return None
        return self.wording if self.ruling.decisions or self.origin != EARLIER else None

    @property
    def is_tested(self) -> bool:
        """Whether `fixed` and `broke` were measured for this wording."""
        return self.record is not None and self.origin != "summary" and not self.ruling.edited

    @property
    def errors(self) -> list[str]:
        """The rows that the optimiser wrote it from."""
        return self.record.errors if self.record else []

    @property
    def fixed(self) -> list[str]:
        return self.record.fixed if self.record and self.is_tested else []

    @property
    def broke(self) -> list[str]:
        return self.record.broke if self.record and self.is_tested else []


@dataclass(frozen=True)
class PartEntry:
    """Something learned that is no rule. To reject it is to turn it off."""

    part: LearnedPart
    ruling: Ruling
    details: tuple["PartEntry", ...] = ()

    @property
    def is_on(self) -> bool:
        return not is_rejected(self.ruling)


def is_rejected(ruling: Ruling) -> bool:
    """Return whether the decision in force rejects a rule, or turns a part off."""
    return ruling.standing is not None and ruling.standing.action == "reject"
