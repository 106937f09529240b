"""A reflection that a small model can do. Asked if a diagnosis fits, it guesses, but it can compare."""

import dspy

from ...knowledge import KnowledgeBase
from ..odds import DiagnosisOdds
from ..reflection import Parts
from .consultation import Agent, Consultation, Round

_RIVALS = 4
# These three were set on MedQA's training cases.
_RESEMBLING = 50
_LEAST_PROBABILITY = 0.02
_LEAST_IF_UNLIKE = 0.2


class RivalCheck(dspy.Module):
    """Objects to a diagnosis that the model finds improbable beside the diseases nearest to the case.

    One whose key points are unlike the case has to be more probable. Without probabilities, it never objects.
    """

    def __init__(self, kb: KnowledgeBase, agent: Agent) -> None:
        super().__init__()
        self.kb = kb
        self.agent: Agent = agent
        self.odds = DiagnosisOdds()

    def forward(self, consultation: Consultation, draft: Parts, diagnosis: str) -> dspy.Prediction:
        entry, resembling = self.kb.find(diagnosis), self.kb.matching(consultation.case, _RESEMBLING)
        nearest = [other.name_in(chinese=consultation.chinese) for other in resembling if other != entry]
        odds = self.odds(consultation.case, [diagnosis, *(consultation.options or nearest[:_RIVALS])])
        least = _LEAST_IF_UNLIKE if entry and entry not in resembling else _LEAST_PROBABILITY
        if not odds.probabilities or odds.probabilities[diagnosis] >= least:
            return dspy.Prediction(objections=[])
        likeliest = max(odds.probabilities, key=odds.probabilities.get)
        objections = [consultation.words["rival"].format(rival=likeliest, name=diagnosis)]
        consultation.rounds.append(
            Round(agent=self.agent, reviewer="self", draft=draft, objections=objections)
        )
        return dspy.Prediction(objections=objections)
