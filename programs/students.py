"""Programs for a fine-tuned student. Each answers in one call, with the fields of its teacher's program."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Literal

import dspy

from ..data import Codebook, Items, RecordError, Variable
from ..data.text import Document
from ..knowledge import KnowledgeBase, Lexicon
from ..models import ask, confidences, fit_evidence, signature_of, with_output
from ..signatures.diagnosis import Suspect
from ..signatures.extraction import Finding, Span
from ..signatures.note import ClinicalNote
from ..signatures.students import NameDiagnoses, WriteDifferential, WriteNote, codebook_signature
from .base import CodebookProgram, Program
from .baselines import sole_opinion
from .extraction import Extraction, Verdict, as_shown, check, fill_in, find
from .note import ClinicalNoteWriter
from .note.consultation import options_of


class DiagnosisStudent(Program):
    """Ranks a differential in one call, with `MultiDx`'s outputs. With `answer_only`, it gives no reasons."""

    task = "diagnose"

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


class NoteStudent(Program):
    """Writes a note in one call, with `ClinicalNoteWriter`'s outputs.

    Code checks the collected sections, and no agent reflects.
    With `answer_only`, the note has nothing but its diagnoses, and is never verified.
    """

    task = "note"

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


class ExtractionStudent(CodebookProgram):
    """Fills in a codebook from the whole note in one call, with `Extractor`'s outputs and checks."""

    def __init__(self, codebook: Codebook, *, evidence: bool = True) -> None:
        super().__init__()
        self.codebook, self.evidence = codebook, evidence
        self.read = dspy.Predict(codebook_signature(codebook))

    def forward(
        self, text: str, known: Mapping[str, Finding] | None = None, written: date | None = None
    ) -> Extraction:
        note = Document(text, written)
        verdicts = self._verdicts(text) if note.sentences else {}

        def extract(variable: Variable) -> Finding:
            return check(find(variable, note), verdicts[variable.name])

        return fill_in(self.codebook, note, extract, known, evidence=self.evidence)

    def _verdicts(self, text: str) -> dict[str, Verdict]:
        reply, _ = fit_evidence(lambda _: ask(self.read, text=as_shown(text)).prediction)
        fields = list(signature_of(self.read).output_fields)
        sureness, whole = confidences(reply, fields), (Span(start=0, end=len(text), text=text),)
        return {
            name: Verdict(variable.parse(reply[field]), sureness.get(field), passages=whole)
            for (name, variable), field in zip(self.codebook.items(), fields, strict=True)
        }


def for_case(signature: Any, case: str) -> type[dspy.Signature]:
    """Return the signature for a case. In a multiple-choice question, the diagnosis is one of the options."""
    if "final_diagnosis" not in signature.output_fields or not (options := options_of(case)):
        return signature
    option: Any = Literal[tuple(options)]
    return with_output(signature, "final_diagnosis", Annotated[list[option], Items(1, 1)])


def _answer(predictor: dspy.Predict, case: str) -> dspy.Prediction:
    return fit_evidence(lambda _: predictor(case=case, signature=for_case(signature_of(predictor), case)))[0]
