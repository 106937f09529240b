import dspy
import pytest

from medrounds.data import InputError
from medrounds.metrics import NO_ANSWER, Count, ErrorSizes, VariableScores, extraction_metric
from medrounds.signatures.extraction import Finding


def test_macro_f1_is_over_the_values_in_the_gold_rows():
    scores = VariableScores(["a", "a", "b", "b"], ["A ", "c", "b", "a"])
    assert scores.right == [True, False, True, False]
    assert scores.macro_f1() == pytest.approx((1 / 2 + 2 / 3) / 2)
    by_value = scores.by_value()
    assert (by_value["b"].sensitivity.value, by_value["b"].ppv.value) == (0.5, 1.0)
    assert (by_value["c"].n, by_value["c"].sensitivity) == (0, None)


def test_common_values_have_ten_rows():
    metrics = VariableScores(["a"] * 10 + ["b"] * 9, ["a"] * 10 + [NO_ANSWER] * 9).metrics()
    assert (metrics["macro_f1"].value, metrics["macro_f1_common"].value) == (0.5, 1.0)
    assert VariableScores(["a"] * 9, ["a"] * 9).metrics()["macro_f1_common"] is None


def test_each_item_of_a_list_counts_and_a_failure_is_never_right():
    scores = VariableScores([["a", "b"], [], []], [["a"], [], NO_ANSWER])
    assert (scores.right, scores.macro_f1()) == ([False, True, False], 0.5)


def test_a_paired_interval_shows_a_real_gap():
    gold = ["a", "b"] * 30
    gap = VariableScores(gold, gold).compare(VariableScores(gold, ["a"] * 60))["macro_f1"].difference
    assert 0 < gap.low < gap.value < gap.high


def test_the_metric_skips_unlabelled_variables_and_explains_itself_to_gepa():
    example = dspy.Example(text="", side="LEFT", passes="2.0", size="", mtici="3").with_inputs("text")
    given = {"side": "left", "passes": 2, "size": 1.5, "mtici": "2b"}
    prediction = dspy.Prediction(values={name: Finding(value=value) for name, value in given.items()})
    assert extraction_metric(example, prediction) == pytest.approx(2 / 3)
    assert (
        extraction_metric(example, prediction, [], "reader").feedback == "The right mtici is '3', not '2b'."
    )


def predicting(**given):
    return dspy.Prediction(values={name: Finding(value=value) for name, value in given.items()})


def test_the_metric_refuses_an_example_with_no_label_of_a_variable():
    with pytest.raises(InputError, match=r"no label for side.*laterality"):
        extraction_metric(
            dspy.Example(text="", laterality="left").with_inputs("text"), predicting(side="left")
        )


def test_a_partly_right_answer_is_no_example_to_keep():
    example = dspy.Example(text="", side="left", size="N/A").with_inputs("text")
    assert extraction_metric(example, predicting(side="left", size=2), trace=[]) is False
    assert extraction_metric(example, predicting(side="left", size=None), trace=[]) is True


@pytest.mark.parametrize("values", [[1, 2.5, None], ["2024-01-02", "2024-01-03", None]])
def test_numbers_and_dates_have_no_f1(values):
    scores = VariableScores(values * 10, values * 10)
    assert [name for name, score in scores.metrics().items() if score] == ["accuracy"]
    assert (list(scores.compare(scores)), scores.by_value()) == (["accuracy"], {})


def test_invented_and_missed_values_and_the_size_of_errors():
    scores = VariableScores([None, None, None, 5, 5, 5, 5, 5], [0, None, NO_ANSWER, None, 5, 6, 8, 15])
    assert (scores.invented, scores.missed) == (Count(1, 3), Count(1, 5))
    assert scores.error_sizes == ErrorSizes(n=3, median=3, largest=10)


def test_a_perfect_macro_f1_of_a_few_rows_is_no_surer_than_their_accuracy():
    metrics = VariableScores(list("aabbcc"), list("aabbcc")).metrics()
    assert metrics["macro_f1"] == metrics["accuracy"]
    assert metrics["macro_f1"].low == pytest.approx(0.61, abs=0.01)
