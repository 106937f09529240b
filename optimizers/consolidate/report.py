"""The provenance of what was learned. It names rows and may quote them, so it stays out of the program."""

from dataclasses import dataclass, field
from typing import Literal

from ...metrics.statistics import estimate_share
from ...programs import Rule

Origin = Literal["reflection", "mining", "summary"]

_WORTH_LABELLING = 0.025


@dataclass(frozen=True)
class Proposal:
    """A rule that has yet to earn its place. `sources` are the rows that it was written from."""

    rule: Rule
    origin: Origin
    sources: list[int]


@dataclass(frozen=True)
class RuleRecord:
    """One rule, and the evidence on it. Rows are named by their examples' ids.

    Attributes:
        errors: The rows that it was written from.
        fixed: The rows that score higher with it than without.
        broke: The rows that score lower.
        rejected: Why it is not in the program. Empty for a rule that is.
    """

    rule: Rule
    origin: Origin
    errors: list[str]
    fixed: list[str] = field(default_factory=list)
    broke: list[str] = field(default_factory=list)
    rejected: str = ""


@dataclass(frozen=True)
class Quality:
    """How one predictor does in cross-validation: on labelled rows, each left out of the fit in turn.

    Attributes:
        right_before: How many the model gets right with no weights.
        without_model: How many are answered with no call.
        not_found: How many have a label that is not among the note's candidates.
        gain_from_doubling: The accuracy from all the labels, less that from half of them.
    """

    rows: int
    right: int
    right_before: int
    without_model: int
    not_found: int
    gain_from_doubling: float

    @property
    def more_labels_help(self) -> bool:
        """Whether the last doubling of the labels gained enough, and left enough to mend, to try another."""
        mendable = (self.rows - self.right - self.not_found) / self.rows
        return mendable > _WORTH_LABELLING and self.gain_from_doubling >= _WORTH_LABELLING

    def __str__(self) -> str:
        share = estimate_share(self.right, self.rows)
        assert share
        sentences = [
            f"In cross-validation on {self.rows} labels, {share.value:.0%} are right ({share.low:.0%} to "
            f"{share.high:.0%}), where the model alone gets {self.right_before / self.rows:.0%}."
        ]
        if self.without_model:
            sentences.append(f"{self.without_model / self.rows:.0%} need no model call.")
        if self.more_labels_help:
            points = 100 * self.gain_from_doubling
            sentences.append(f"More labels are likely to help: the second half added {points:.0f} points.")
        elif self.right < (1 - _WORTH_LABELLING) * self.rows:
            sentences.append(
                "More labels are unlikely to help much. Read the errors, and add a rule or reword it."
            )
        else:
            sentences.append("More labels have little left to mend.")
        if self.not_found:
            sentences.append(f"Code cannot reach the label from the note in {self.not_found} of the rows.")
        return " ".join(sentences)


@dataclass
class ConsolidationReport:
    """What `Consolidate` did to one predictor.

    Attributes:
        errors: How many examples it had wrong at the start.
        rules: Those that it now has.
        rejected: Those that were tried and dropped.
        calibrated: Whether its probabilities are now adjusted.
        quality: None if it has too few labels to cross-validate, or is a plain `dspy.Predict`.
    """

    errors: int = 0
    rules: list[RuleRecord] = field(default_factory=list)
    rejected: list[RuleRecord] = field(default_factory=list)
    calibrated: bool = False
    quality: Quality | None = None
