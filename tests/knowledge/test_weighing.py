import pytest

from medrounds.knowledge import Disease, KnowledgeBase, read_case
from medrounds.knowledge.measurements import measured_findings
from medrounds.knowledge.patients import Patient


def weighed(case, finding):
    base = KnowledgeBase([Disease(name="Ward fever", findings=(finding,))])
    (verdict,) = base.weigh(read_case(case), base[0])
    return verdict


@pytest.mark.parametrize(
    ("finding", "case", "state"),
    [
        ("leg swelling", "Her legs are swollen.", "present"),
        ("dyspnea", "She has shortness of breath.", "present"),
        ("heartburn / sour taste", "He notes a sour taste.", "present"),
        ("fever", "He denies cough, fever, and chills.", "absent"),
        ("fever", "Temperature is 39.2°C.", "present"),
        ("fever", "Temperature is 36.8°C.", "absent"),
        ("fever", "Return if fever develops.", "not stated"),
        ("abdominal pain", "She has chest pain and abdominal distension.", "not stated"),
        ("low TSH", "The TSH is elevated.", "not stated"),
        ("colon cancer", "His father had colon cancer.", "not stated"),
        ("family history of colon cancer", "Her family history includes colon cancer.", "present"),
        ("absent reflexes", "Reflexes are absent.", "present"),
        ("absent reflexes", "Reflexes are normal.", "absent"),
        ("neck mass", "There is a neck mass with normal overlying skin.", "present"),
        ("positive Coombs test", "He has a negative Coombs test.", "absent"),
        ("negative Coombs test", "The Coombs test is positive.", "absent"),
        ("cold intolerance", "She has cold intolerance.", "present"),
        ("cold intolerance", "She has heat intolerance.", "not stated"),
        ("peanut allergy", "He has a peanut allergy.", "present"),
        ("peanut allergy", "He has a latex allergy.", "not stated"),
        ("penicillin", "He has a penicillin allergy.", "not stated"),
        ("penicillin", "He has an intolerance to heat and a penicillin intolerance.", "not stated"),
        ("rotavirus vaccine", "She had the rotavirus vaccine.", "present"),
        ("rotavirus vaccine", "She had the influenza vaccine.", "not stated"),
        ("influenza", "She had the influenza vaccine.", "not stated"),
        ("missed newborn screening", "She missed Pap screening.", "not stated"),
        ("malaria prophylaxis", "He takes malaria prophylaxis.", "present"),
        ("malaria prophylaxis", "He takes migraine prophylaxis.", "not stated"),
        ("t(9,22)", "Cytogenetics show t(9;22)(q34;q11).", "present"),
        ("t(9;22)", "Cytogenetics show t(15;17).", "not stated"),
        ("hemoglobin S", "Electrophoresis shows hemoglobin S.", "present"),
        ("hemoglobin S", "Electrophoresis shows hemoglobin C.", "not stated"),
        ("low T cells", "B cells are low.", "not stated"),
        ("rash on palms and soles", "There is a rash on the palms and soles.", "present"),
        ("rash on palms and soles", "There is a rash on the palms and trunk.", "not stated"),
        ("dog or cat feces", "He handles cat feces.", "present"),
        ("dog or cat feces", "He has a dog.", "not stated"),
        ("type 1 diabetes", "He has type 2 diabetes.", "not stated"),
        ("type 2 diabetes", "He has diabetes mellitus type II.", "present"),
        ("14-3-3 protein", "The protein is 7 g/dL.", "not stated"),
        ("elevated ACE", "ACE is 155 U/L (normal 8–52).", "present"),
        ("elevated ACE", "ACE is 40 U/L (reference, 8–52 U/L).", "absent"),
        ("low IgG", "IgG: 470 mg/dL (Normal: 650-1,500 mg/dL)", "present"),
        ("low IgG", "IgG: 1,700 mg/dL (Normal: 650-1,500 mg/dL)", "not stated"),
        ("elevated troponin", "Troponin is 1.0 ng/mL (N < 0.4).", "present"),
        ("recurrent epistaxis", "He has repeated nosebleeds.", "present"),
        ("recurrent epistaxis", "He has had one nosebleed.", "not stated"),
        ("NSAID use", "She takes naproxen.", "present"),
        ("NSAID use", "She takes no naproxen.", "not stated"),
        ("ibuprofen use", "She takes naproxen.", "not stated"),
        ("pancreatitis", "CT shows a pancreatic mass.", "not stated"),
        ("hepatitis", "The liver is enlarged.", "not stated"),
        ("severe headache", "She has had several headaches.", "not stated"),
        ("hepatitis A", "A test shows hepatitis B.", "not stated"),
        ("positional vertigo", "She has vertigo.", "not stated"),
        ("elevated lactate", "Lactate dehydrogenase is elevated.", "not stated"),
        ("elevated aminotransferases", "ALT is 400 U/L.", "present"),
        ("hematuria / 血尿", "腰痛两天，无血尿。", "absent"),
    ],
)
def test_a_finding_is_present_absent_or_not_stated_in_the_cases_own_words(finding, case, state):
    verdict = weighed(case, finding)
    assert verdict.state == state
    assert verdict.words in case and (verdict.words or state == "not stated")


def test_a_denial_is_quoted_with_its_no():
    assert (
        weighed("It began today. He denies cough, fever or chills.", "fever").words
        == "He denies cough, fever"
    )


def test_an_entry_with_key_points_alone_is_matched_by_their_clauses():
    base = KnowledgeBase([Disease(name="Gout", key_points=["Hot toe, urate crystals"]), Disease(name="Flu")])
    states = {each.finding: each.state for each in base.weigh(read_case("Her toe is hot."), base[0])}
    assert (states["Hot toe"], states["urate crystals"]) == ("present", "not stated")
    assert base.matching("Her toe is hot.", 5) == [base[0]]


@pytest.mark.parametrize(
    ("case", "age", "findings"),
    [
        ("Pulse is 124/min and blood pressure is 84/50 mm Hg.", 40, {"tachycardia", "hypotension"}),
        ("Pulse is 124/min and blood pressure is 84/50 mm Hg.", 1, set()),
        (
            "Temperature is 39.1°C (102.4°F). Platelet count 34,000/mm3.",
            40,
            {"fever", "high fever", "thrombocytopenia"},
        ),
        ("Pulse is regular, 120 mL drained. Hemoglobin A1c 5%. Temperature 98.6°F.", 40, set()),
        ("Glucose 31 mmol/L. Urine sodium 100 mEq/L.", 40, {"hyperglycemia"}),
    ],
)
def test_a_measurement_counts_as_the_finding_that_it_amounts_to(case, age, findings):
    assert {each.finding.split(" / ")[0] for each in measured_findings(case, age) if each.present} == findings


@pytest.mark.parametrize(
    ("case", "age", "sex"),
    [
        ("A 6-month-old girl", 0.5, "female"),
        ("Age: 54. Sex: male.", 54, "male"),
        ("男，69岁", 69, "male"),
        ("Cough.", None, None),
    ],
)
def test_the_patients_age_and_sex_are_read(case, age, sex):
    assert (Patient.of(case).age, Patient.of(case).sex) == (age, sex)


def test_an_encoder_finds_a_finding_in_other_words(monkeypatch):
    entries = {"Hepatitis": "yellow eyes", "Angina": "chest pressure"}
    base = KnowledgeBase(Disease(name=name, findings=(finding,)) for name, finding in entries.items())
    case = "His sclerae look yellowish."
    assert "findings_by_meaning" not in base.signals(read_case(case), base)[0]
    monkeypatch.delenv("MEDROUNDS_ENCODER")
    hepatitis, angina = base.signals(read_case(case), base)
    assert hepatitis["findings_by_meaning"] > angina["findings_by_meaning"] == 0


def test_a_finding_is_found_at_the_end_of_a_long_document():
    assert (
        weighed("She slept well. " * 600 + "Her calf is swollen.", "calf swelling").words
        == "Her calf is swollen"
    )
