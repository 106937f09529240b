import re

import dspy
import pytest
from scripted import giving_odds
from ward import CASE, COLLECTED, SOUND, Ward, diagnosing, objecting

from medrounds.data import OPTIONS_HEADING
from medrounds.knowledge import KnowledgeBase, ranking_defaults
from medrounds.models import CompactAdapter
from medrounds.programs import ClinicalNoteWriter, Diagnosis

WRITING = ["summarize", "diagnose", "conclude"]
REFLECTING = ["summarize", "diagnose", "reflect-diagnosis", "conclude", "reflect-differential"]
COORDINATING = ["review-collection", "review-diagnosis", "review-differential"]
INVENTED = {"clinical_features": "Pulse is 140/min."}


@pytest.fixture
def ward(monkeypatch):
    """Any diagnosis that has an entry is supported, so that `verified` shows the reviews' outcome."""
    monkeypatch.setitem(ranking_defaults(), "least_probability_to_verify", {"narrow": 0, "broad": 0})
    ward = Ward()
    with dspy.context(lm=dspy.LM("ward", engine=ward, cache=False, num_retries=0), adapter=CompactAdapter()):
        yield ward


@pytest.mark.parametrize(
    ("reflection", "steps"),
    [("none", WRITING), ("no-coordinator", REFLECTING), ("full", REFLECTING + COORDINATING)],
)
def test_a_sound_note_is_verified_in_one_pass(ward, reflection, steps):
    result = ClinicalNoteWriter(reflection=reflection)(case=CASE)
    assert [step for step in ward.steps if step not in ("sort", "weigh")] == steps
    assert (result.verified, result.objections, result.absent) == (True, [], [])


def test_the_sections_are_the_cases_own_sentences_without_its_question(ward):
    note = ClinicalNoteWriter()(case=f"{CASE} She takes:\n- aspirin\nWhat is the diagnosis?").note
    assert note.medical_history == "A 58-year-old woman has pleuritic chest pain.\nShe takes:\naspirin"
    assert (note.physical_examination, note.auxiliary_examination) == ("Pulse is 112/min.", "not recorded")


def test_the_papers_collector_writes_the_sections_itself(ward):
    ward.replies["collect"] = [{**COLLECTED, "physical_examination": "Pulse is 140/min."}, COLLECTED]
    result = ClinicalNoteWriter(paper=True)(case=CASE)
    assert "the number 140" in ward.prompts("collect")[1]
    assert (result.verified, result.note.medical_history) == (
        True,
        "A 58-year-old woman.\nPleuritic chest pain.",
    )


@pytest.mark.parametrize(
    ("expected", "found"), [("hemoptysis", "not recorded"), ("slow pulse", "Pulse is 112/min")]
)
def test_a_key_point_never_passes_for_the_patients_finding(ward, expected, found):
    ward.replies["weigh"] = [{"would_show": expected, "but_this_patient": "Hemoptysis."}]
    process = ClinicalNoteWriter()(case=CASE).note.differential_process
    assert f"Pneumonia. Expected: {expected}. In this case: {found}." in process


def test_a_finished_note_can_be_reviewed(ward):
    note = (writer := ClinicalNoteWriter())(case=CASE).note
    assert writer.review(CASE, note).verified
    assert not writer.review(
        CASE, note.model_copy(update={"physical_examination": "Pulse is 121/min."})
    ).verified


@pytest.mark.parametrize(("patient", "weighed"), [("woman", True), ("man", False)])
def test_only_a_disease_that_the_patient_could_have_is_excluded(ward, patient, weighed):
    ward.replies["diagnose"] = [diagnosing("Acute appendicitis")]
    note = ClinicalNoteWriter()(case=CASE.replace("woman", patient)).note
    assert ("Ectopic pregnancy" in note.disease_list) == weighed
    assert ("Ectopic pregnancy" in ward.prompts("review-differential")[0]) == weighed


def test_each_review_sees_what_the_knowledge_base_says(ward):
    note = ClinicalNoteWriter()(case=CASE).note
    base = KnowledgeBase.default()
    embolism = base.find("Pulmonary embolism")
    assert sorted(note.disease_list) == sorted(embolism.differentials) and len(note.disease_list) > 3
    assert embolism.key_points.tests[0] in ward.prompts("reflect-diagnosis")[0]
    assert embolism.key_points.history[0] in ward.prompts("review-collection")[0]
    for name in note.disease_list:
        assert base.find(name).key_points.tests[0] in "".join(ward.prompts("weigh"))
        assert f"{name}. Expected: Fever. In this case: Pulse" in note.differential_process


def test_the_collector_mends_an_invented_number(ward):
    ward.replies["summarize"].insert(0, INVENTED)
    result = ClinicalNoteWriter()(case=CASE)
    assert "the number 140" in ward.prompts("summarize")[1]
    assert (result.verified, result.note.clinical_features) == (True, "Pleuritic chest pain.")


@pytest.mark.parametrize(
    "options", [{"reflection": "none"}, {"reflection": "no-coordinator"}, {}, {"paper": True}]
)
def test_a_note_with_an_invented_number_is_never_verified(ward, options):
    ward.replies["summarize"] = [INVENTED]
    result = ClinicalNoteWriter(**options)(case=CASE)
    assert not result.verified
    assert [(entry["agent"], "140" in entry["objection"]) for entry in result.objections] == [
        ("collection", True)
    ]


def test_reflection_corrects_the_preliminary_diagnosis(ward):
    ward.replies |= {
        "diagnose": [diagnosing("Asthma"), diagnosing("Pulmonary embolism")],
        "reflect-diagnosis": [objecting("No wheeze."), SOUND],
    }
    result = ClinicalNoteWriter()(case=CASE)
    assert "On Asthma: No wheeze." in ward.prompts("diagnose")[1]
    assert (result.verified, result.note.initial_diagnosis) == (True, "Pulmonary embolism")
    reviews = [r for r in result.rounds if (r.agent, r.reviewer) == ("diagnosis", "self")]
    assert [review.objections for review in reviews] == [["No wheeze."], []]


@pytest.mark.parametrize(
    ("name", "probability", "stands"),
    [("Pneumonia", 0.1, True), ("Pneumonia", 0.01, False)],
)
def test_a_diagnosis_must_hold_its_own_beside_the_nearest_diseases(ward, name, probability, stands):
    ward.replies["diagnose"] = [diagnosing(name), diagnosing("Pulmonary embolism")]
    with giving_odds(ward, {name: probability, "Pulmonary embolism": 1 - probability}):
        result = ClinicalNoteWriter()(case=f"{CASE} She has sudden dyspnea and hemoptysis after surgery.")
    assert (result.verified, result.note.initial_diagnosis == name) == (True, stands)
    assert any("Pulmonary embolism fits the findings" in p for p in ward.prompts("diagnose")) != stands


def test_a_final_diagnosis_that_is_not_the_initial_one_is_compared_too(ward):
    case = f"{CASE} She has sudden dyspnea and hemoptysis after surgery."
    note = (writer := ClinicalNoteWriter())(case=case).note.model_copy(update={"final_diagnosis": ["Gout"]})
    with giving_odds(ward, {"Pulmonary embolism": 1}):
        assert [entry["agent"] for entry in writer.review(case, note).objections] == ["differential"]


def test_a_test_result_is_never_sorted_under_the_examination(ward):
    note = ClinicalNoteWriter()(case=f"{CASE} Pulse waves on the chest x-ray are normal.").note
    assert note.auxiliary_examination == "Pulse waves on the chest x-ray are normal."


def test_reflection_corrects_the_differential(ward):
    ward.replies["reflect-differential"] = [objecting("Weigh pneumonia."), SOUND]
    ward.replies["conclude"].append({"coexisting": ["Gout"]})
    result = ClinicalNoteWriter()(case=CASE)
    assert "Weigh pneumonia." in ward.prompts("weigh")[-1]
    assert (result.verified, result.note.final_diagnosis) == (True, ["Pulmonary embolism", "Gout"])


@pytest.mark.parametrize(
    ("review", "writer", "agent"),
    [
        ("reflect-diagnosis", "diagnose", "diagnosis"),
        ("reflect-differential", "conclude", "differential"),
        ("review-differential", "conclude", "differential"),
    ],
)
def test_a_note_that_runs_out_of_rounds_is_kept_with_its_objections(ward, review, writer, agent):
    ward.replies |= {
        review: [objecting("Not so.")],
        "diagnose": [diagnosing(n) for n in ("Asthma", "Gout", "Sepsis")],
        "conclude": [{"coexisting": [name]} for name in ("Acne", "Measles", "Mumps")],
    }
    result = ClinicalNoteWriter(max_rounds=3)(case=CASE)
    assert (result.verified, ward.steps.count(writer), len(result.note.final_diagnosis)) == (False, 3, 2)
    assert [(o["agent"], o["objection"][-7:]) for o in result.objections] == [(agent, "Not so.")]


def test_a_draft_that_does_not_change_is_not_reviewed_again(ward):
    ward.replies["reflect-diagnosis"] = [objecting("Not so.")]
    ClinicalNoteWriter(max_rounds=5)(case=CASE)
    assert (ward.steps.count("diagnose"), ward.steps.count("reflect-diagnosis")) == (2, 1)


@pytest.mark.parametrize(
    ("review", "paper", "again"),
    [
        ("review-collection", False, WRITING),
        ("review-diagnosis", False, WRITING[1:]),
        ("review-differential", False, WRITING[2:]),
        ("review-differential", True, WRITING),
    ],
)
def test_the_coordinator_sends_its_reason_to_the_agent_at_fault(ward, review, paper, again):
    ward.replies[review] = [objecting("Look again."), SOUND]
    assert ClinicalNoteWriter(paper=paper)(case=CASE).verified
    assert [step for step in ward.steps if step in WRITING] == WRITING + again
    told = [step for step, prompt in ward.asked if "Look again." in prompt]
    assert told[0] == {"collection": "sort", "diagnosis": "diagnose", "differential": "weigh"}[review[7:]]


def test_a_disease_that_the_base_lacks_is_reported_and_never_verified(ward):
    ward.replies |= {
        "diagnose": [diagnosing("Bornholm disease")],
        "conclude": [{"coexisting": ["Gout", "gout", "Pneumonia"]}],
    }
    result = ClinicalNoteWriter()(case=CASE)
    assert (result.verified, result.absent) == (False, ["Bornholm disease"])
    assert (result.faithful, result.supported) == (True, False)
    assert (result.note.disease_list, result.note.final_diagnosis) == (
        ["Pneumonia", "Pleurodynia"],
        ["Bornholm disease", "Gout"],
    )


def test_a_chinese_case_gets_a_chinese_note_whatever_the_model_writes(ward):
    ward.replies["diagnose"] = [diagnosing("Cystitis")]
    note = ClinicalNoteWriter(reflection="none")(case="我尿频尿急两天了。").note
    assert not re.search("[A-Za-z]{4}", "".join(map(str, note.model_dump().values())))
    assert (note.disease_list[0], note.auxiliary_examination) == ("急性肾盂肾炎", "未记录")
    assert all("中文" in prompt for step, prompt in ward.asked if step != "sort")


def test_a_questions_options_are_the_diseases_to_choose_from(ward):
    note = ClinicalNoteWriter()(case=f"{CASE}{OPTIONS_HEADING}A. Gout\nB. Pulmonary embolism").note
    assert (note.disease_list, note.final_diagnosis) == (["Gout"], ["Pulmonary embolism"])
    assert "Gout" not in note.medical_history + note.physical_examination
    assert 'one of "Gout", "Pulmonary embolism"' in ward.prompts("diagnose")[0]


def test_a_differential_can_seed_the_preliminary_diagnosis(ward):
    def seed(case):
        return dspy.Prediction(
            differential=[Diagnosis(diagnosis="Pericarditis", justification="", sources=[])]
        )

    ClinicalNoteWriter(seed=seed)(case=CASE)
    assert "worth considering:\n- Pericarditis" in ward.prompts("diagnose")[0]


def test_a_writer_saved_with_fewer_steps_still_loads(tmp_path):
    saved = ClinicalNoteWriter(reflection="none")
    saved.diagnostician.diagnose.signature = saved.diagnostician.diagnose.signature.with_instructions(
        "Tuned."
    )
    saved.save(tmp_path / "program.json")
    (loaded := ClinicalNoteWriter()).load(tmp_path / "program.json")
    assert loaded.diagnostician.diagnose.signature.instructions == "Tuned."
