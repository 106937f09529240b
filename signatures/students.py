"""What a fine-tuned student is given and returns, when it does a whole program's work in one call."""

from typing import Annotated, Any

import dspy
from pydantic import BaseModel

from ..data import Brief, Codebook, Items
from .diagnosis import DiseaseName
from .extraction import field_name, variable_signature

Prose = Annotated[str, Brief(3000, least=0)]
Diseases = Annotated[list[DiseaseName], Items(1, 10)]


class Justified(BaseModel):
    diagnosis: DiseaseName
    justification: Annotated[str, Brief(400, least=0)]


class WriteDifferential(dspy.Signature):
    """Reason about this case, then rank the diseases that the patient could have."""

    case: str = dspy.InputField()
    reasoning: Prose = dspy.OutputField()
    differential: Annotated[list[Justified], Items(1, 10)] = dspy.OutputField()


class WriteNote(dspy.Signature):
    """Write the clinical note of this case."""

    case: str = dspy.InputField()
    medical_history: Prose = dspy.OutputField()
    physical_examination: Prose = dspy.OutputField()
    auxiliary_examination: Prose = dspy.OutputField()
    clinical_features: Prose = dspy.OutputField()
    initial_diagnosis: DiseaseName = dspy.OutputField()
    diagnostic_basis: Prose = dspy.OutputField()
    disease_list: Annotated[list[DiseaseName], Items(0, 10)] = dspy.OutputField()
    differential_process: Prose = dspy.OutputField()
    final_diagnosis: Diseases = dspy.OutputField()


class NameDiagnoses(dspy.Signature):
    """Give this patient's diagnosis."""

    case: str = dspy.InputField()
    final_diagnosis: Diseases = dspy.OutputField()


def continuing(signature: Any, parts: int) -> type[dspy.Signature]:
    """Return `signature` with its first few outputs given as inputs."""
    for name in list(signature.output_fields)[:parts]:
        signature = signature.delete(name).append(name, dspy.InputField(), str)
    return signature


def codebook_signature(codebook: Codebook) -> type[dspy.Signature]:
    """Return the signature that reads every variable at once. A student has learned what each means."""
    fields: dict[str, Any] = {"text": (str, dspy.InputField(desc="Note"))}
    for place, variable in enumerate(codebook.values()):
        name = field_name(variable)
        field = variable_signature(variable, reasoning=False).output_fields[name]
        fields[f"{name}_{place}" if name in fields else name] = field.annotation, field
    return dspy.make_signature(fields, "Read the clinical note and fill in the variables.", "ExtractCodebook")
