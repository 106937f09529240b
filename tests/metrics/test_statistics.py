import pytest

from medrounds.metrics import Estimate, compare_paired, estimate_mean


def test_the_interval_is_close_to_the_normal_one_on_a_large_sample():
    estimate = estimate_mean([True] * 120 + [False] * 280)
    margin = 1.96 * (0.3 * 0.7 / 400) ** 0.5
    assert (estimate.value, estimate.low, estimate.high) == pytest.approx(
        (0.3, 0.3 - margin, 0.3 + margin), abs=0.005
    )


def test_one_record_has_no_spread():
    assert estimate_mean([0.5]) == Estimate(0.5, 0.5, 0.5)


def test_a_few_answers_that_are_all_alike_leave_doubt():
    assert estimate_mean([False] * 10) == Estimate(0, 0, pytest.approx(0.278, abs=0.001))
    assert estimate_mean([True] * 2) == Estimate(1, pytest.approx(0.342, abs=0.001), 1)


def test_only_records_on_which_runs_differ_count_as_evidence():
    comparison = compare_paired([True] * 9 + [False], [True] * 3 + [False] * 7)
    assert (comparison.wins, comparison.losses, comparison.difference.value) == (6, 0, 0.6)
    assert comparison.p_value == pytest.approx(2 / 2**6)


def test_equal_runs_do_not_differ():
    assert compare_paired([True, False], [True, False]).p_value == 1
