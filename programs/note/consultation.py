"""One case on its way to a note, and the reviews that it meets."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

import dspy
from pydantic import BaseModel

from ...data import LEXICON, OPTIONS_HEADING, is_chinese, read_yaml
from ...models import ask
from ...signatures.note import StateObjection
from ..reflection import Parts

Agent = Literal["collection", "diagnosis", "differential"]
PARTS: dict[Agent, tuple[str, ...]] = {
    "collection": ("medical_history", "physical_examination", "auxiliary_examination", "clinical_features"),
    "diagnosis": ("initial_diagnosis", "diagnostic_basis"),
    "differential": ("disease_list", "differential_process", "final_diagnosis"),
}
AGENTS = tuple(PARTS)


@cache
def note_words(*, chinese: bool) -> dict[str, str]:
    """The headings and set phrases of a note."""
    return read_yaml(LEXICON / "headings.yaml")["chinese" if chinese else "english"]


class Round(BaseModel):
    """One review of one agent's draft. It was accepted if there are no objections."""

    agent: Agent
    reviewer: Literal["code", "self", "coordinator"]
    draft: Parts
    objections: list[str]


@dataclass
class Consultation:
    """One case on its way to a note.

    Attributes:
        options: A multiple-choice question's answers, without their letters.
        rounds: Every review so far.
    """

    question: str
    suggestions: Sequence[str] = ()
    rounds: list[Round] = field(default_factory=list)

    @property
    def case(self) -> str:
        return self.question.partition(OPTIONS_HEADING)[0]

    @property
    def options(self) -> list[str]:
        lines = [
            line.strip() for line in self.question.partition(OPTIONS_HEADING)[2].splitlines() if line.strip()
        ]
        lettered = all(line[1:3] in (". ", ") ") for line in lines)
        return list(dict.fromkeys(line[3:].strip() if lettered else line for line in lines))

    @property
    def chinese(self) -> bool:
        return is_chinese(self.case)

    @property
    def words(self) -> dict[str, str]:
        return note_words(chinese=self.chinese)

    def briefing(self, objections: Sequence[str]) -> dict[str, Any]:
        """The inputs that every agent takes. English needs no mention."""
        lines = [" ".join(objection.split()) for objection in objections]
        return {"case": self.case, "objections": lines, "language": "中文" if self.chinese else ""}


class Reviewer(dspy.Module):
    """One reflection: a verdict on one agent's draft, entered in the consultation's record.

    The objection is a second call, because a small model that is offered one nearly always takes it.

    Args:
        sureness: How sure of a fault a model that gives probabilities must be. A small one leans towards
            no whatever it reads.
    """

    def __init__(
        self,
        signature: type[dspy.Signature],
        agent: Agent,
        role: Literal["self", "coordinator"],
        sureness: float = 0.9,
    ) -> None:
        super().__init__()
        self.judge = dspy.Predict(signature)
        self.object = dspy.Predict(StateObjection)
        self.sureness = sureness
        self.agent: Agent = agent
        self.role: Literal["self", "coordinator"] = role

    def forward(self, consultation: Consultation, draft: Parts, reference: str) -> dspy.Prediction:
        inputs = {"case": consultation.case, "reference": reference, "draft": as_prose(draft)}
        verdict = ask(self.judge, **inputs)
        sound = verdict.value or (verdict.confidence or 1) < self.sureness
        objections = [] if sound else [self.object(**inputs).objection or "It does not fit the case."]
        consultation.rounds.append(
            Round(agent=self.agent, reviewer=self.role, draft=draft, objections=objections)
        )
        return dspy.Prediction(objections=objections)


def as_prose(parts: Parts) -> str:
    return "\n".join(
        f"{name.replace('_', ' ').capitalize()}: {'; '.join(part) if isinstance(part, list) else part}"
        for name, part in parts.items()
        if part
    )
