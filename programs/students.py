"""Programs for a fine-tuned student. Each answers in one call, with the fields of its teacher's program."""

from typing import Annotated, Any, Literal

import dspy

from ..data import Codebook, Items, RecordError, Variable
from ..knowledge import KnowledgeBase, Lexicon
from ..models import ask, confidences, fit_evidence, signature_of, with_output
from ..signatures.diagnosis import Suspect
from ..signatures.extraction import Finding
from ..signatures.note import ClinicalNote
from ..signatures.students import NameDiagnoses, WriteDifferential, WriteNote, codebook_signature
from .direct import sole_opinion
from .extraction.evidence import closest_sentence
from .extraction.passages import Passage, as_shown
from .extraction.program import Extraction
from .note import ClinicalNoteWriter
from .note.consultation import Consultation


class DiagnosisStudent(dspy.Module):
    """Returns what `MultiDx` does. With `answer_only`, it names diagnoses and gives no reasons."""

    def __init__(self, *, answer_only: bool = False) -> None:
        super().__init__()
        self.diagnose = dspy.Predict(NameDiagnoses if answer_only else WriteDifferential)

    def forward(self, case: str) -> dspy.Prediction:
        reply = _answer(self.diagnose, case)
        suspects = [
            *(Suspect(diagnosis=name, evidence="") for name in reply.get("final_diagnosis", [])),
            *(
                Suspect(diagnosis=d.diagnosis, evidence=d.justification)
                for d in reply.get("differential", [])
            ),
        ]
        return sole_opinion("student", Lexicon.default(), suspects, reply.get("reasoning", ""))


class NoteStudent(dspy.Module):
    """Returns what `ClinicalNoteWriter` does. Code checks the collected sections, and no agent reflects.

    With `answer_only`, the note has nothing but its diagnoses, and is never verified.
    """

    def __init__(self, kb: KnowledgeBase | None = None, *, answer_only: bool = False) -> None:
        super().__init__()
        self.write = dspy.Predict(NameDiagnoses if answer_only else WriteNote)
        self._review = ClinicalNoteWriter(kb, reflection="none").review

    def forward(self, case: str) -> dspy.Prediction:
        reply = _answer(self.write, case)
        if not reply.final_diagnosis:
            raise RecordError("The model named no diagnosis.")
        blank = dict.fromkeys(ClinicalNote.model_fields, "")
        blank |= {"disease_list": [], "initial_diagnosis": reply.final_diagnosis[0]}
        parts = {name: [*dict.fromkeys(p)] if isinstance(p, list) else p for name, p in reply.items()}
        result = self._review(case, ClinicalNote.model_validate(blank | parts))
        result.verified = result.verified and "medical_history" in reply
        return result


class ExtractionStudent(dspy.Module):
    """Returns what `Extractor` does. A note is read whole, and code alone finds the evidence."""

    def __init__(self, codebook: Codebook, *, evidence: bool = True) -> None:
        super().__init__()
        self.codebook, self.evidence = codebook, evidence
        self.read = dspy.Predict(codebook_signature(codebook))

    def forward(self, text: str) -> Extraction:
        reply, _ = fit_evidence(lambda _: ask(self.read, text=as_shown(text)).prediction)
        fields = list(signature_of(self.read).output_fields)
        sureness = confidences(reply, fields)
        values = {
            name: self._finding(variable, reply[field], sureness.get(field), text)
            for (name, variable), field in zip(self.codebook.items(), fields, strict=True)
        }
        return Extraction({**{name: finding.value for name, finding in values.items()}, "values": values})

    def _finding(self, variable: Variable, answer: Any, confidence: float | None, text: str) -> Finding:
        value, note = variable.parse(answer), Passage(text, 0, len(text))
        items = [] if value is None or not self.evidence else value if isinstance(value, list) else [value]
        spans = {span for item in items for span in closest_sentence(variable, item, note)}
        return Finding(value=value, confidence=confidence, evidence=sorted(spans, key=lambda s: s.start))


def for_case(signature: Any, case: str) -> type[dspy.Signature]:
    """A multiple-choice question's final diagnosis is one of its options."""
    if "final_diagnosis" not in signature.output_fields or not (options := Consultation(case).options):
        return signature
    option: Any = Literal[tuple(options)]
    return with_output(signature, "final_diagnosis", Annotated[list[option], Items(1, 1)])


def _answer(predictor: dspy.Predict, case: str) -> dspy.Prediction:
    return fit_evidence(lambda _: predictor(case=case, signature=for_case(signature_of(predictor), case)))[0]
