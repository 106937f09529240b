"""What the steps of MultiDx are given and return. The web source's steps are in `research.py`."""

from typing import Annotated

import dspy
from pydantic import BaseModel, Field

from ..data import Brief, Distinct, Items, Shared

Case = Annotated[str, Shared()]
DiseaseName = Annotated[str, Brief(80), Field(description="name of a disease")]


class Suspect(BaseModel):
    """A disease that one source suspects."""

    diagnosis: Annotated[DiseaseName, Distinct()]
    evidence: Annotated[str, Brief(90), Field(description="a few findings of this patient")]


class RankedDiagnosis(BaseModel):
    diagnosis: DiseaseName
    justification: Annotated[
        str, Brief(160), Field(description="one short sentence on the findings that support it")
    ]


FewSuspects = Annotated[list[Suspect], Items(4, 4)]
TenSuspects = Annotated[list[Suspect], Items(10, 10)]


class RestructureAsSoap(dspy.Signature):
    """Sort the facts of this case into the first two parts of a SOAP note. Be brief. Add nothing."""

    case: Case = dspy.InputField()
    subjective: Annotated[str, Brief(400)] = dspy.OutputField(desc="age, sex, symptoms and history")
    objective: Annotated[str, Brief(600)] = dspy.OutputField(desc="examination findings and test results")


class RestructureAsSoapInFull(dspy.Signature):
    """Sort every fact of this case into the first two parts of a SOAP note. Add nothing."""

    case: Case = dspy.InputField()
    subjective: Annotated[str, Brief(2000)] = dspy.OutputField(desc="age, sex, symptoms and history")
    objective: Annotated[str, Brief(3000)] = dspy.OutputField(desc="examination findings and test results")


class DiagnoseFromSoap(dspy.Signature):
    """Which diseases could this patient have? Name different ones, the most likely first."""

    soap_note: str = dspy.InputField(desc="SOAP note")
    suspects: FewSuspects = dspy.OutputField()


class DiagnoseFromCases(dspy.Signature):
    """Which diseases could the patient in the case at the top have? The other patients may or may not \
have the same. Name different ones, the most likely first."""

    case: Case = dspy.InputField()
    precedents: list[str] = dspy.InputField(desc="Other patients with similar findings")
    suspects: FewSuspects = dspy.OutputField()


class DiagnoseFromTraces(dspy.Signature):
    """Which diseases could the patient in the case at the top have? Use the reasoning where it applies. \
Name different ones, the most likely first."""

    case: Case = dspy.InputField()
    precedents: list[str] = dspy.InputField(desc="Reasoning about other patients")
    suspects: FewSuspects = dspy.OutputField()


class DiagnoseFromKeyPoints(dspy.Signature):
    """Which diseases could the patient in the case at the top have? Use the key points where they fit. \
Name different ones, the most likely first."""

    case: Case = dspy.InputField()
    precedents: list[str] = dspy.InputField(desc="Key points of diseases with similar findings")
    suspects: FewSuspects = dspy.OutputField()


class DiagnoseDirectly(dspy.Signature):
    """Which diseases could this patient have? Name different ones, the most likely first."""

    case: Case = dspy.InputField()
    reasoning: Annotated[str, Brief(500, least=120)] = dspy.OutputField(desc="what the key findings point to")
    suspects: TenSuspects = dspy.OutputField()


class ChooseDiagnosis(dspy.Signature):
    """Which is the most likely diagnosis in this patient?"""

    case: Case = dspy.InputField()
    most_likely_diagnosis: DiseaseName = dspy.OutputField()


class WeighCandidates(dspy.Signature):
    """Weigh the candidates against each other and against the findings. Rank them, the best fit first."""

    case: Case = dspy.InputField()
    candidates: list[str] = dspy.InputField(desc="Candidates, the best supported first")
    reasoning: Annotated[str, Brief(400, least=120)] = dspy.OutputField(
        desc="two sentences on why one fits better than the others"
    )
    ranking: Annotated[list[RankedDiagnosis], Items(1, 3)] = dspy.OutputField()


class IntegrateEvidence(dspy.Signature):
    """Several sources have each listed diseases for this case. First treat names that mean the same disease \
as one. Next, count the sources behind each disease and note how high they rank it. Then compare the leading \
diseases with the findings, and move each up or down by how well it fits. Give the final ranking."""

    case: Case = dspy.InputField()
    suspects: list[str] = dspy.InputField(desc="Each source's list, with its evidence")
    reasoning: Annotated[str, Brief(1500)] = dspy.OutputField(desc="the matching, votes and comparison")
    ranking: Annotated[list[RankedDiagnosis], Items(1, 10)] = dspy.OutputField()
