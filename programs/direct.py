"""The baseline of the MultiDx paper: the model alone, in one call."""

import dspy

from ..data import RecordError
from ..knowledge import Lexicon
from ..models import fit_evidence
from ..signatures.diagnosis import DiagnoseDirectly
from .multidx.integration import MOST_DIAGNOSES
from .multidx.opinions import Opinion, merge_synonyms


class DirectDiagnosis(dspy.Module):
    """Ask for ten diagnoses, with no source. Returns the same fields as `MultiDx`."""

    def __init__(self, lexicon: Lexicon | None = None) -> None:
        super().__init__()
        self.lexicon = lexicon or Lexicon.default()
        self.diagnose = dspy.Predict(DiagnoseDirectly)

    def forward(self, case: str) -> dspy.Prediction:
        answer, _ = fit_evidence(lambda _: self.diagnose(case=case))
        opinions = [Opinion(source="direct", suspects=answer.suspects)]
        differential = [c.as_diagnosis() for c in merge_synonyms(opinions, self.lexicon)[:MOST_DIAGNOSES]]
        if not differential:
            raise RecordError("The model named no diagnosis.")
        return dspy.Prediction(
            differential=differential, reasoning=answer.reasoning, opinions=opinions, warnings=[]
        )
