"""The programs and records that are timed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import dspy

from medrounds.data import Record, Records
from medrounds.models import choose
from medrounds.runner import Job, Result
from medrounds.tasks import DiagnoseTask
from medrounds.tasks.cases import CaseScorer

from .setting import Setting


@dataclass(frozen=True)
class Workload:
    """`max_tokens` caps every reply, whoever runs it."""

    job: Job
    records: list[Record]
    max_tokens: int
    score: Callable[[Result, Record], dict[str, bool]]


class BodyPart(dspy.Module):
    """One closed-set predictor."""

    def __init__(self, values: list[str]) -> None:
        super().__init__()
        one_of_values: Any = Literal[tuple(values)]
        fields = {"note": (str, dspy.InputField()), "body_part": (one_of_values, dspy.OutputField())}
        self.predict = dspy.Predict(dspy.make_signature(fields, "Which body part was most seriously hurt?"))

    def forward(self, note: str) -> dspy.Prediction:
        return dspy.Prediction(body_part=choose(self.predict, note=note.lower()).value)


def diagnose(setting: Setting, count: int = 4) -> Workload:
    """With the paper's three offline sources."""
    job, _ = DiagnoseTask(bank=setting.bank, sources=("soap", "cases", "traces")).prepare(None)
    return Workload(job, list(Records(setting.cases))[:count], 448, CaseScorer("diagnose"))


def closed_set(setting: Setting, count: int = 40) -> Workload:
    values = sorted({record.cells["body_part"] for record in Records(setting.training_notes)})
    return Workload(
        Job(BodyPart(values), "note", {"body_part": None}),
        list(Records(setting.notes))[:count],
        32,
        lambda result, gold: {"accuracy": result["body_part"] == gold.cells["body_part"]},
    )
