"""What an audit found of one variable, in figures and in words."""

from dataclasses import dataclass, field
from typing import Any

from ....metrics import Estimate
from ....store.audit import Promise
from .labels import Labels
from .population import ADDED_LATER, COMPILED_ON, MACHINE_FAULT, OTHER_METHOD

_REMEDIES = {
    COMPILED_ON: "{} of the notes, or their patients, were learned from, so those are left out.",
    ADDED_LATER: "{} of the notes came after the sample was drawn. Draw it again in review to cover them.",
    OTHER_METHOD: "{} of the values come from another model, program or wording, so they are left out. "
    "Repeat extract with --redo to cover those that nobody has reviewed.",
    MACHINE_FAULT: "{} of the values failed by a fault of the machine. Repeat the run's command to get them.",
}


@dataclass(frozen=True)
class VariableAudit:
    """What an audit found of one variable.

    Attributes:
        accuracy: On the `n` labels that count. None if there are none.
        accepted: The share of all the run's values that may be accepted unread.
        to_read: How many of the run's values are neither accepted nor reviewed.
        more_labels: About how many more it would take to promise anything. None if something is promised
            already, or if no sample of a workable size would do.
        values: How many of the run's values the audit speaks for. `values_accepted` of them are accepted.
        left_out: How many of the others it does not, for each reason. None of those is accepted.
    """

    variable: str
    target: float
    accuracy: Estimate | None
    promise: Promise
    accepted: float
    to_read: int
    more_labels: int | None
    values: int
    values_accepted: int
    left_out: dict[str, int]
    labels: Labels = field(repr=False)

    @property
    def n(self) -> int:
        return self.promise.n

    @property
    def threshold(self) -> float | None:
        """The lowest confidence that is accepted. None if none can be promised."""
        return self.promise.threshold

    @property
    def is_too_small(self) -> bool:
        """Whether the run lacks the notes for the `more_labels` that it needs."""
        return self._patients + (self.more_labels or 0) > self.values

    @property
    def advice(self) -> str:
        """What may be accepted, or what it would take, and then what was left out."""
        sentences = [self._verdict()]
        if not self.to_read:
            sentences.append("Nothing is left to read.")
        elif self.accepted:
            sentences.append(f"That leaves {self.to_read:,} to read.")
        if waiting := self.labels.waiting:
            sentences.append(f"The sample has {len(waiting):,} still to review or settle.")
            if behind := self.labels.behind:
                sentences.append(
                    f"Begin with {waiting[0]}: {behind:,} of the labels count only once it is done."
                )
        sentences += [_REMEDIES[reason].format(f"{count:,}") for reason, count in self.left_out.items()]
        return " ".join(sentences)

    def as_json(self) -> dict[str, Any]:
        names = "variable", "n", "accuracy", "threshold", "accepted", "target", "more_labels", "left_out"
        further = {
            "by_code": self.promise.by_code,
            "to_read": self.to_read,
            "waiting": len(self.labels.waiting),
            "advice": self.advice,
        }
        return {name: getattr(self, name) for name in names} | further

    @property
    def _patients(self) -> int:
        return sum(row.independent for row in self.labels.rows.values())

    def _verdict(self) -> str:
        target = f"{100 * self.target:g}%"
        if self.accepted == 1:
            return "Accept every value."
        if self.accepted and self.values_accepted == self.values:
            return f"Accept all {self.values:,} values of the notes that the sample stands for."
        if self.accepted:
            kinds = [f"with a confidence of at least {self.threshold:.6g}"] if self.threshold else []
            kinds += ["that code decided"] if self.promise.by_code and self.threshold != 0 else []
            return f"Accept the values {', and those '.join(kinds) or 'that did not fail'}."
        if not self.values:
            return "No value can be audited."
        if self.more_labels is None:
            return (
                f"Read every value. Even the surest are not clearly {target} right, and more labels are "
                "unlikely to change that. Reword the variable, or compile a program from your labels."
            )
        if self.is_too_small:
            return (
                f"Read every value. To promise {target} would take about {self.more_labels:,} more labels, "
                "and the run has too few notes for that."
            )
        whose = " from other patients" if self._patients < self.n else ""
        return (
            f"Nothing can be promised yet. To promise {target} would take about {self.more_labels:,} more "
            f"labels{whose}, if errors are no commoner in them."
        )
