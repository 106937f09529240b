"""What `verified` promises, at the real threshold, and the note that code writes for a small model."""

import dspy
import pytest
from scripted import giving_odds
from ward import CASE, CLASSIC, Ward, diagnosing

from medrounds.knowledge import KnowledgeBase, ranking_defaults
from medrounds.models import CompactAdapter
from medrounds.programs import ClinicalNoteWriter


@pytest.fixture
def ward(monkeypatch):
    monkeypatch.delenv("MEDROUNDS_ENCODER")
    ward = Ward()
    ward.replies["summarize"] = [{"clinical_features": "not recorded"}]
    with dspy.context(lm=dspy.LM("ward", engine=ward, cache=False, num_retries=0), adapter=CompactAdapter()):
        yield ward


@pytest.mark.parametrize(
    ("case", "name", "supported"),
    [
        (CLASSIC, "appendicitis", True),
        (CLASSIC, "Diverticulitis", False),
        (CASE, "Pulmonary embolism", False),
    ],
)
def test_a_faithful_note_that_every_reviewer_passes_also_needs_the_findings(ward, case, name, supported):
    ward.replies["diagnose"] = [diagnosing(name)]
    result = ClinicalNoteWriter()(case=case)
    assert (result.faithful, result.supported, result.verified) == (True, supported, supported)
    assert bool(result.objections) != supported


@pytest.mark.parametrize(("subtypes", "supported"), [((), True), (("perforated appendicitis",), False)])
def test_an_entry_with_subtypes_needs_a_higher_probability(ward, monkeypatch, subtypes, supported):
    monkeypatch.setitem(ranking_defaults(), "least_probability_to_verify", {"narrow": 0.5, "broad": 1})
    base = KnowledgeBase(
        each.model_copy(update={"subtypes": subtypes}) if each.name == "Acute appendicitis" else each
        for each in KnowledgeBase.default()
    )
    assert ClinicalNoteWriter(base, steps="few")(case=CLASSIC).supported == supported


def test_a_supported_diagnosis_does_not_excuse_an_invented_finding(ward):
    ward.replies |= {
        "diagnose": [diagnosing("appendicitis")],
        "summarize": [{"clinical_features": "Pulse 140."}],
    }
    result = ClinicalNoteWriter()(case=CLASSIC)
    assert (result.faithful, result.supported, result.verified) == (False, True, False)


@pytest.mark.parametrize(("reflection", "corrected"), [("none", False), ("full", True)])
def test_reflection_overrules_a_small_models_choice_by_the_findings(ward, reflection, corrected):
    rival = KnowledgeBase.default().matching(CLASSIC, 2)[1].name
    with giving_odds(ward, {rival: 0.7, "Acute appendicitis": 0.3}):
        result = ClinicalNoteWriter(reflection=reflection, steps="few")(case=CLASSIC)
    assert result.note.final_diagnosis == ["Acute appendicitis" if corrected else rival]
    assert result.verified == corrected


def test_with_few_steps_code_writes_the_arguments_from_the_cases_words(ward):
    note = ClinicalNoteWriter(steps="few")(case=CLASSIC).note
    assert set(ward.steps) == {"sort"}
    assert all(part in CLASSIC for part in note.clinical_features.split("; "))
    assert "“Temperature is 38.4”" in note.diagnostic_basis
    distinctions = KnowledgeBase.default().find("appendicitis").distinctions
    assert "Ectopic pregnancy" in distinctions.keys() - note.disease_list
    assert all(
        f"{name}. Expected: {distinctions[name]}." in note.differential_process for name in note.disease_list
    )


def test_a_chinese_case_needs_no_chinese_from_a_small_model(ward):
    case = "男，45岁，突发左侧腰部绞痛3小时，伴血尿，无发热。CT提示左侧输尿管结石。"
    note = ClinicalNoteWriter(steps="few")(case=case).note
    assert note.final_diagnosis[0] == "输尿管结石"
    assert "血尿" in note.diagnostic_basis
    assert not any(char.islower() for part in note.model_dump().values() for char in str(part))


def test_a_chinese_note_is_never_verified_as_no_threshold_was_set_for_it(ward):
    result = ClinicalNoteWriter(steps="few")(
        case="男，68岁，排尿费力，尿线变细，夜尿增多。B超提示前列腺增生。"
    )
    assert (result.note.final_diagnosis[0], result.probability > 0.8) == ("良性前列腺增生", True)
    assert (result.faithful, result.verified) == (True, False)
