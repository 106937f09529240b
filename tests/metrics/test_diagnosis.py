import dspy
import pytest

from medrounds.metrics import NameMatcher, diagnosis_metric, f1_metric, is_right_choice, set_f1


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Carcinoma of the stomach", "gastric carcinoma"),
        ("Renal tumour", "kidney neoplasm"),
        ("Glycogen storage disease type XV", "glycogen storage disease 15"),
        ("Usher syndrome type IIa", "Usher syndrome 2A"),
        ("AmeloblasticFibroma", "ameloblastic fibroma"),
        ("Wegener granulomatosis", "granulomatosis with polyangiitis (GPA)"),
        ("Sjögren’s", "Sjogren syndrome"),
        ("QZLD", "Quartz zone lymph disease"),
        ("End-stage COPD", "end-stage chronic obstructive pulmonary disease"),
        ("Central retinal artery occulsion", "central retinal artery occlusion"),
        ("Conversion disorder", "functional neurological disorder"),
        ("前列腺增生", "良性前列腺增生"),
    ],
)
def test_wordings_of_one_disease_match(first, second):
    assert NameMatcher.default().same(first, second) and NameMatcher.default().same(second, first)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Cushing disease", "Cushing syndrome"),
        ("Hepatitis A", "hepatitis"),
        ("Acute pancreatitis", "pancreatitis"),
        ("Type 1 diabetes", "type II diabetes"),
        ("Left-to-right shunt", "right-to-left shunt"),
        ("PE", "pleural effusion"),
        ("Asymmetric quartz disease", "symmetric quartz disease"),
        ("Hypothyroidism", "hyperthyroidism"),
        ("of the", "with"),
        ("", ""),
    ],
)
def test_near_misses_do_not(first, second):
    assert not NameMatcher.default().same(first, second)


def test_a_repeated_diagnosis_counts_once_in_a_set():
    given, gold = ["Heart attack", "MI", "Gout"], ["myocardial infarction", "Asthma", "Sepsis"]
    assert set_f1(given, gold, NameMatcher.default()) == pytest.approx(2 / 5)


@pytest.mark.parametrize(
    ("answer", "right"),
    [("heart attack", False), ("B", True), ("B. Myocardial infarction", True), ("Gout", None)],
)
def test_a_choice_is_right_by_its_option_alone(answer, right):
    options = {"A": "Heart attack", "B": "Myocardial infarction"}
    assert is_right_choice(answer, ["Myocardial infarction"], options) is right


def test_the_metrics_suit_every_optimiser():
    example = dspy.Example(case="...", final_diagnosis="Gout").with_inputs("case")
    second = dspy.Prediction(differential=[{"diagnosis": "Sepsis"}, {"diagnosis": "gout"}])
    verdict = diagnosis_metric(example, second, [], "integrate.weigh", [])
    assert (verdict.score, "Gout, is only number 2" in verdict.feedback) == (0.5, True)
    assert diagnosis_metric(example, second, k=5).score == 1
    assert diagnosis_metric(example, second, trace=[]) is False
    note = dspy.Prediction(note={"final_diagnosis": ["Gout", "Sepsis"]})
    assert f1_metric(example, note).score == pytest.approx(2 / 3)
