"""The confidence above which answers are right at a target rate, with 95% assurance.

This is Learn then Test (Angelopoulos et al., 2021). Each candidate threshold gets an exact binomial test of
"the values above it are right less often than the target". The tests run from the surest values down, and
share a 5% risk by the fallback procedure (Wiens, 2003): a test that passes hands its risk on to the next.

The candidates and their shares depend on the run's confidences and the sample's size, never on which values
were drawn or are right. So, for a random sample of any size, the chance that any false promise passes is at
most 5%, whether or not the confidences are calibrated.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import scipy  # it loads `stats` on first use, which takes a second

from .statistics import Estimate

RISK = 0.05
MOST_LABELS = 5000
"""No larger sample is ever advised."""

_STARTS = 1 / 6, 2 / 3
"""Where a large sample's tests begin, as shares of it. With two, one sure error does not end the search."""
_LARGE = 2.5
"""A sample is large once it is this many times the least that can promise anything."""


class Checked(NamedTuple):
    """A value of the sample.

    Attributes:
        confidence: None for a value that code decided.
        independent: False for a further note of a patient. Such a note can fail a test, but not pass one.
    """

    confidence: float | None
    right: bool
    independent: bool = True


@dataclass(frozen=True)
class Cutoff:
    """What may be accepted: confidences from `threshold` up, and with `by_code`, all that code decided."""

    threshold: float | None = None
    by_code: bool = False

    def __bool__(self) -> bool:
        return self.threshold is not None or self.by_code


def find_cutoff(confidences: Sequence[float | None], sample: Sequence[Checked], target: float) -> Cutoff:
    """Return the most that can be promised of a run's values, from a random sample of them.

    Args:
        confidences: Of every value in the run. None is for those that code decided. They are tested as a
            group of their own if there are enough of them, and otherwise rank as 0.
    """
    independent = [each for each in sample if each.independent]
    if not (confidences and independent):
        return Cutoff()
    plan = _Plan(_ranked(confidences), confidences.count(None), len(independent), target)
    p_values = [_p_values(*plan.tally(rows), target) for rows in (sample, independent)]
    return plan.cutoff(np.maximum(*p_values))


def labels_needed(
    confidences: Sequence[float | None], sample: Sequence[Checked], target: float
) -> int | None:
    """Return the size of the next sample that would promise something, if the error rates seen so far hold.

    It is None if no sample of up to `MOST_LABELS` would.
    """
    ranked, by_code = _ranked(confidences), confidences.count(None)

    def would_do(size: int) -> bool:
        plan = _Plan(ranked, by_code, size, target)
        (counts, errors), expected = plan.tally(sample), np.floor(plan.shares * size + 1e-9)
        return bool(
            plan.cutoff(_p_values(expected, np.ceil(errors * expected / np.maximum(counts, 1)), target))
        )

    size = max(sum(each.independent for each in sample) + 1, fewest_labels(target))
    if not (confidences and size <= MOST_LABELS and would_do(MOST_LABELS)):
        return None
    while not would_do(size):
        size = min(size + max(1, size // 20), MOST_LABELS)
    return size


def fewest_labels(target: float) -> int:
    """Return how many labels it takes to promise the target if none of them is an error."""
    return int(_enough(0, target, RISK)[0])


def exact_share(right: int, total: int, independent: int) -> Estimate:
    """Return a share with the Clopper-Pearson interval of as many rows as are `independent`."""
    hits = right * independent / total
    low = scipy.stats.beta.ppf(RISK / 2, hits, independent - hits + 1) if right else 0
    high = scipy.stats.beta.isf(RISK / 2, hits + 1, independent - hits) if right < total else 1
    return Estimate(right / total, float(low), float(high))


class _Plan:
    """The tests for a sample of one size: first the values that code decided, then each threshold.

    Attributes:
        shares: Of the run's values, how many each test is about.
        risks: Each test's own part of `RISK`.
    """

    def __init__(self, ranked: np.ndarray, by_code: int, size: int, target: float) -> None:
        def surely_drawn(share: np.ndarray) -> np.ndarray:
            spread = np.sqrt(size * share * (1 - share) * max(0, 1 - size / len(ranked)))
            return size * share - 2 * spread + 1e-9

        last_of_ties = np.flatnonzero(np.append(ranked[1:] != ranked[:-1], True))
        shares, code_share = (last_of_ties + 1) / len(ranked), np.array(by_code / len(ranked))
        drawn, errors = surely_drawn(shares), int(size * (1 - target))

        def first_with(counts: np.ndarray) -> np.ndarray:
            return np.minimum(np.searchsorted(np.maximum.accumulate(drawn), counts), len(drawn) - 1)

        is_enough = surely_drawn(code_share) >= _enough(0, target, RISK / 2)[0]
        code_risk = RISK / 2 if is_enough and by_code < len(ranked) else 0.0
        shares_at_start = _STARTS if size >= _LARGE * fewest_labels(target) else (0,)
        risk = (RISK - code_risk) / len(shares_at_start)
        # A test is likeliest to pass just where the count becomes enough to bear one more error.
        enough = np.append(_enough(errors, target, risk), size)
        starts = first_with(np.array([enough[enough >= share * size][0] for share in shares_at_start]))
        tested = np.unique([*starts, *first_with(_enough(errors, target, RISK)), len(drawn) - 1])
        self.thresholds = ranked[last_of_ties[tested]]
        self.shares = np.append(code_share, shares[tested])
        self.risks = np.append(code_risk, risk * (tested[:, None] == starts).sum(axis=1))

    def tally(self, sample: Sequence[Checked]) -> tuple[np.ndarray, np.ndarray]:
        """Return how many of the sample each test is about, and how many of those are wrong."""

        def counts(confidences: list[float | None]) -> np.ndarray:
            above = np.searchsorted(-_ranked(confidences), -self.thresholds, side="right")
            return np.append(confidences.count(None), above)

        wrong = [each.confidence for each in sample if not each.right]
        return counts([each.confidence for each in sample]), counts(wrong)

    def cutoff(self, p_values: np.ndarray) -> Cutoff:
        """Run the tests in order, each with the risk that the one before has handed on."""
        passed, risk = [], 0.0
        for p_value, own in zip(p_values, self.risks, strict=True):
            risk += own
            passed.append(bool(risk and p_value <= risk))
            risk *= passed[-1]
        thresholds = self.thresholds[passed[1:]]
        return Cutoff(float(thresholds[-1]) if thresholds.size else None, passed[0])


def _ranked(confidences: Sequence[float | None]) -> np.ndarray:
    """Return the confidences from the highest down, with 0 for None."""
    return np.sort(np.array([confidence or 0.0 for confidence in confidences], dtype=float))[::-1]


def _p_values(counts: np.ndarray, errors: np.ndarray, target: float) -> np.ndarray:
    return scipy.stats.binom.cdf(errors, counts, 1 - target)


@lru_cache(maxsize=1024)
def _enough(most_errors: int, target: float, risk: float) -> np.ndarray:
    """Return, for each number of errors from 0, the fewest values that pass a test at this risk."""
    errors = np.arange(most_errors + 1)
    return scipy.stats.nbinom.isf(risk, errors + 1, 1 - target) + errors + 1
