import pytest

from medrounds.programs.note.grounding import CaseFacts

CASE = (
    "A 58-year-old woman has had shortness of breath for two days. She has no fever or cough, but her "
    "left calf is swollen. Pulse is 112/min, and blood pressure is 128/76 mm Hg. Potassium is 4.0 mmol/L "
    "and leukocytes are 11,000/mm3. Urine nitrite negative."
)
CHINESE = "我是69岁男性，左侧腰痛2周，没有发热。肌酐507，CT提示左输尿管结石。"


@pytest.mark.parametrize(
    ("case", "section"),
    [
        (CASE, CASE),
        (CASE, "not recorded"),
        (CASE, "The patient is a 58-year-old female presenting with dyspnea for two days."),
        (CASE, "Denies cough and fever. Swollen left calf."),
        (CASE, "Pulse 112/min; blood pressure 128/76 mm Hg. Negative urine nitrite."),
        (CHINESE, "患者69岁男性，左侧腰痛2周，无发热。"),
    ],
)
def test_what_the_case_says_passes(lexicon, case, section):
    assert CaseFacts(case, lexicon).objections(section) == []


@pytest.mark.parametrize(
    ("case", "section", "objection"),
    [
        (CASE, "Pulse is 121/min.", "the number 121"),
        (CASE, "Potassium is 4 mmol/L.", "the number 4,"),
        (CASE, "Leukocytes are 11000/mm3.", "the number 11000"),
        (CASE, "Shortness of breath for three days.", 'the number "three"'),
        (CASE, "Pulse is 76/min.", "gives 76 for something else"),
        (CASE, "She has had shortness of breath with hemoptysis.", 'not say "hemoptysis"'),
        (CASE, "A loud friction rub is heard.", "does not say"),
        (CASE, "She has fever.", "the opposite"),
        (CASE, "Her left calf is not swollen.", "the opposite"),
        (CASE, "Urine nitrite positive.", "the opposite"),
        (CHINESE, "患者有发热。", "the opposite"),
        (CHINESE, "伴肉眼血尿。", "does not say"),
        (CHINESE, "肌酐570。", "the number 570"),
    ],
)
def test_a_changed_value_an_invented_finding_or_a_flipped_negation_is_caught(
    lexicon, case, section, objection
):
    assert objection in " ".join(CaseFacts(case, lexicon).objections(section))


@pytest.mark.parametrize(
    ("said", "flipped"),
    [
        ("Her score is 15/30.", "Her score is not 15/30."),
        ("Laboratory studies show:", "Laboratory studies show no:"),
        ("There is no bleeding from the other breast.", "There is bleeding from the other breast."),
    ],
)
def test_a_sentence_of_the_case_must_keep_its_negations(lexicon, said, flipped):
    facts = CaseFacts(f"She has bleeding from the left breast.\n{said}", lexicon)
    assert facts.objections(said) == []
    assert facts.objections(flipped) == [f'The case says the opposite of "{flipped}"']


@pytest.mark.parametrize(
    ("section", "word"),
    [
        ("Swollen left calf. Mild pain in the right arm. Crackles bilaterally.", None),
        ("Her right calf is swollen.", "right"),
        ("Severe pain in the right arm.", "severe"),
        ("Mild pain in the left arm.", "left"),
        ("Her left calf is severely swollen.", "severe"),
        ("右侧腰痛。", "右"),
    ],
)
def test_a_side_or_a_severity_must_be_the_cases(lexicon, section, word):
    case = "Her left calf is swollen. She has mild pain in the right arm. Bilateral crackles. 左侧腰痛。"
    found = " ".join(CaseFacts(case, lexicon).objections(section))
    assert f'does not say "{word}" of' in found if word else not found
