"""Every program as a DSPy user would treat it."""

import asyncio
import json
from pathlib import Path

import dspy
import pytest
from registry import CODEBOOK, EXTRACT, examples
from scripted import suspects
from ward import CASE, CLASSIC

from medrounds.data import EXAMPLES, Codebook, InputError
from medrounds.knowledge import CaseBank
from medrounds.metrics import diagnosis_metric, extraction_metric, f1_metric
from medrounds.models import CompactAdapter, load_model
from medrounds.optimizers import Consolidate
from medrounds.programs import (
    ClinicalNoteWriter,
    DiagnosisStudent,
    DirectDiagnosis,
    ExtractionStudent,
    Extractor,
    MedAgents,
    MultiDx,
    NoteStudent,
    SelfRefinement,
)
from medrounds.store import CompiledProgram

NOTE = "Case 1 had propofol and breathed unaided."
SOLVED = [
    dspy.Example(case=CASE, diagnoses=[name]).with_inputs("case") for name in ("Pulmonary embolism", "Asthma")
]
PROGRAMS = {
    "extract": ("registry", lambda: Extractor(CODEBOOK), examples(3), extraction_metric),
    "multidx": (
        "served_script",
        lambda: MultiDx(CaseBank.read(EXAMPLES / "bank.jsonl")),
        SOLVED,
        diagnosis_metric,
    ),
    "self-refine": ("served_panel", SelfRefinement, SOLVED, diagnosis_metric),
    "medagents": ("served_panel", MedAgents, SOLVED, diagnosis_metric),
    "direct": ("served_script", DirectDiagnosis, SOLVED, diagnosis_metric),
    "note": ("served_ward", ClinicalNoteWriter, SOLVED, f1_metric),
    "note with few steps": (
        "served_ward",
        lambda: ClinicalNoteWriter(steps="few"),
        [each.copy(case=CLASSIC, diagnosis="Acute appendicitis").with_inputs("case") for each in SOLVED],
        f1_metric,
    ),
    "extraction student": (
        "registry",
        lambda: ExtractionStudent(Codebook.from_dict(CODEBOOK)),
        examples(3),
        extraction_metric,
    ),
    "diagnosis student": ("served_student", DiagnosisStudent, SOLVED, diagnosis_metric),
    "note student": ("served_student", NoteStudent, SOLVED, f1_metric),
}


@pytest.fixture
def served_student(registry):
    registry.fields |= {
        "differential": [{"diagnosis": "Pulmonary embolism", "justification": "Pleuritic pain."}],
        "initial_diagnosis": "Pulmonary embolism",
        "disease_list": ["Pneumonia"],
        "final_diagnosis": ["Pulmonary embolism"],
    }


@pytest.fixture
def served_panel(registry):
    registry.fields |= suspects("Pulmonary embolism") | {
        "specialties": ["Cardiology", "Pulmonology"],
        "sound": True,
    }


def served():
    return dspy.context(lm=load_model(), adapter=CompactAdapter())


@pytest.mark.parametrize("name", PROGRAMS)
def test_every_way_of_calling_saving_and_optimising_gives_the_plain_answer(name, request):
    server, make, trainset, metric = PROGRAMS[name]
    request.getfixturevalue(server)
    inputs = trainset[0].inputs()
    with served():
        plain = dict(make()(**inputs).items())
        taught = dspy.BootstrapFewShot(metric=metric, max_labeled_demos=0).compile(make(), trainset=trainset)
        taught.save("program.json")
        (loaded := make()).load("program.json")
        answers = asyncio.run(make().acall(**inputs)), *make().batch(trainset[:1]), loaded(**inputs)
    assert [dict(answer.items()) for answer in answers] == [plain] * 3
    assert [len(step.demos) for step in loaded.predictors()] == [len(s.demos) for s in taught.predictors()]
    assert any(step.demos for step in loaded.predictors())
    assert CompiledProgram.read(Path("program.json")).holds_patient_text


def test_a_program_compiled_by_either_door_runs_from_the_other(medrounds, registry):
    medrounds("compile", *EXTRACT, "--out", "program")
    with served():
        Consolidate(metric=extraction_metric).compile(Extractor(CODEBOOK), trainset=examples()).save(
            "my.json"
        )
        (extractor := Extractor(CODEBOOK)).load("program/program.json")
        assert (Extractor(CODEBOOK)(text=NOTE).anesthesia, extractor(text=NOTE).anesthesia) == (
            "General",
            "Local",
        )
    used = medrounds(*EXTRACT, "--program", "my.json", "--limit", 2, "--json")
    assert used.json[1]["values"]["anesthesia"]["value"] == "Local"


def test_another_tasks_file_is_refused(tmp_path):
    Extractor(CODEBOOK).save(tmp_path / "program.json")
    with pytest.raises(InputError, match="for extract, not diagnose"):
        DirectDiagnosis().load(tmp_path / "program.json")


def test_a_reworded_variable_is_named_and_the_others_keep_what_they_learned(tmp_path):
    def extractor(description):
        return Extractor(
            {
                "variables": {
                    **CODEBOOK["variables"],
                    "side": {"description": description, "values": ["L", "R"]},
                }
            }
        )

    old, new = extractor("Of the stroke."), extractor("Of the puncture.")
    for reader in old.readers.values():
        reader.signature = reader.signature.with_instructions("Learned.")
    old.save(tmp_path)
    with pytest.raises(InputError, match="'side' has changed"):
        new.load(tmp_path)
    assert ["Learned." in reader.signature.instructions for reader in new.readers.values()] == [True, False]
    new.load(tmp_path, without=["side"])


def test_unknown_state_survives_and_what_is_private_stays_out_of_the_shared_file(tmp_path):
    saved = DirectDiagnosis().as_compiled()
    saved.predictors["diagnose"] |= {"weights": [1, 2], "private": {"example": "a patient's words"}}
    saved.predictors["a later step"] = {"rules": ["kept"]}
    saved.write(tmp_path / "first")
    (program := DirectDiagnosis()).load(tmp_path / "first")
    program.deepcopy().save(tmp_path / "second")
    assert CompiledProgram.read(tmp_path / "second").predictors == saved.predictors
    shared = json.loads((tmp_path / "second" / "program.json").read_text())
    assert ("private" in shared["predictors"]["diagnose"], shared["predictors"]["diagnose"]["weights"]) == (
        False,
        [1, 2],
    )
