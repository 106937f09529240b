"""The MultiDx paper's baselines. Each returns the same fields as `MultiDx`."""

import dspy

from ..data import RecordError
from ..knowledge import Lexicon
from ..models import fit_evidence
from ..signatures.baselines import (
    AnalyseAsExpert,
    CriticiseDifferential,
    DecideFromReport,
    GatherExperts,
    RefineDifferential,
    VoteOnReport,
    WriteJointReport,
)
from ..signatures.diagnosis import DiagnoseDirectly, Suspect
from .base import Program
from .multidx.integration import MOST_DIAGNOSES
from .multidx.opinions import Opinion, merge_synonyms
from .reflection import Parts, until_accepted


class DirectDiagnosis(Program):
    """Ask for ten diagnoses, with no source."""

    task = "diagnose"

    def __init__(self, lexicon: Lexicon | None = None) -> None:
        super().__init__()
        self.settings = {"method": "direct", "preset": None}
        self.lexicon = lexicon or Lexicon.default()
        self.diagnose = dspy.Predict(DiagnoseDirectly)

    def forward(self, case: str) -> dspy.Prediction:
        answer, _ = fit_evidence(lambda _: self.diagnose(case=case))
        return sole_opinion("direct", self.lexicon, answer.suspects, answer.reasoning)


class SelfRefinement(Program):
    """The model criticises its own differential and writes it again (Madaan et al., 2023).

    Args:
        rounds: The most drafts.
    """

    task = "diagnose"

    def __init__(self, rounds: int = 3, lexicon: Lexicon | None = None) -> None:
        super().__init__()
        self.rounds, self.lexicon = rounds, lexicon or Lexicon.default()
        self.settings = {"method": "self-refine", "preset": None}
        self.diagnose = dspy.Predict(DiagnoseDirectly)
        self.criticise = dspy.Predict(CriticiseDifferential)
        self.refine = dspy.Predict(RefineDifferential)

    def forward(self, case: str) -> dspy.Prediction:
        drafts: list[Parts] = []

        def write(objections: list[str]) -> Parts:
            if drafts:
                reply = self.refine(case=case, draft=_as_prose(drafts[-1]), objections=objections)
            else:
                reply = self.diagnose(case=case)
            drafts.append({"reasoning": reply.reasoning, "suspects": reply.suspects})
            return drafts[-1]

        def review(draft: Parts) -> list[str]:
            return _objections(self.criticise(case=case, draft=_as_prose(draft)))

        final, _ = fit_evidence(lambda _: until_accepted(write, review, (), self.rounds))
        return sole_opinion("self-refine", self.lexicon, **final.parts)


class MedAgents(Program):
    """Specialists analyse the case, and revise a joint report until all agree (Tang et al., 2024).

    Args:
        rounds: The most drafts of the report.
    """

    task = "diagnose"

    def __init__(self, rounds: int = 3, lexicon: Lexicon | None = None) -> None:
        super().__init__()
        self.rounds, self.lexicon = rounds, lexicon or Lexicon.default()
        self.settings = {"method": "medagents", "preset": None}
        self.gather = dspy.Predict(GatherExperts)
        self.analyse = dspy.Predict(AnalyseAsExpert)
        self.report = dspy.Predict(WriteJointReport)
        self.vote = dspy.Predict(VoteOnReport)
        self.decide = dspy.Predict(DecideFromReport)

    def forward(self, case: str) -> dspy.Prediction:
        return fit_evidence(lambda _: self._consult(case))[0]

    def _consult(self, case: str) -> dspy.Prediction:
        experts = list(dict.fromkeys(self.gather(case=case).specialties))
        analyses = [f"{expert}: {self.analyse(case=case, specialty=expert).analysis}" for expert in experts]

        def write(objections: list[str]) -> Parts:
            return {"report": self.report(case=case, analyses=analyses, objections=objections).report}

        def review(draft: Parts) -> list[str]:
            votes = (self.vote(case=case, specialty=expert, **draft) for expert in experts)
            return [objection for vote in votes for objection in _objections(vote)]

        report = until_accepted(write, review, (), self.rounds).parts["report"]
        return sole_opinion("medagents", self.lexicon, self.decide(case=case, report=report).suspects, report)


def sole_opinion(source: str, lexicon: Lexicon, suspects: list[Suspect], reasoning: str) -> dspy.Prediction:
    """Return one list, without its repeats, as the whole differential."""
    opinions = [Opinion(source=source, suspects=suspects)]
    differential = [c.as_diagnosis() for c in merge_synonyms(opinions, lexicon)[:MOST_DIAGNOSES]]
    if not differential:
        raise RecordError("The model named no diagnosis.")
    return dspy.Prediction(
        differential=differential, reasoning=reasoning, opinions=opinions, odds={}, warnings=[]
    )


def _objections(verdict: dspy.Prediction) -> list[str]:
    return [] if verdict.sound else [verdict.objection or "It does not fit the case."]


def _as_prose(draft: Parts) -> str:
    return f"{draft['reasoning']}\n{'; '.join(suspect.diagnosis for suspect in draft['suspects'])}"
