"""The coordinator agent."""

import dspy

from ...knowledge import KnowledgeBase, standard_note
from ...signatures.note import ReviewCollection, ReviewDiagnosis, ReviewDifferential
from ..reflection import Parts
from .consultation import Agent, Consultation, Reviewer, as_prose


class Coordinator(dspy.Module):
    """Reviews each agent's work against the same parts of the final diagnosis's standard note."""

    def __init__(self, kb: KnowledgeBase) -> None:
        super().__init__()
        self.kb = kb
        self.reviewers = {
            "collection": Reviewer(ReviewCollection, "collection", "coordinator"),
            "diagnosis": Reviewer(ReviewDiagnosis, "diagnosis", "coordinator"),
            "differential": Reviewer(ReviewDifferential, "differential", "coordinator"),
        }

    def forward(
        self, consultation: Consultation, agent: Agent, draft: Parts, diagnosis: str
    ) -> dspy.Prediction:
        """A disease that the knowledge base lacks has no standard note, and is reviewed without one."""
        disease = self.kb.find(diagnosis)
        standard = standard_note(disease, self.kb, consultation.case) if disease else {}
        same_parts = {name: text for name, text in standard.items() if name in draft}
        return self.reviewers[agent](consultation, draft, as_prose(same_parts))
