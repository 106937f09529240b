"""How sure a score is, and whether two runs differ."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import scipy  # its `stats` is slow to import, and loads on first use

_RESAMPLES = 5000
_SLOW_RESAMPLES = 2000
_VALUES_PER_BATCH = 5_000_000


@dataclass(frozen=True)
class Estimate:
    """A value and its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Difference:
    """One run's score less another's, for a score that is not a count of right records."""

    difference: Estimate


@dataclass(frozen=True)
class Comparison:
    """Two runs on the same records.

    Attributes:
        difference: The first run's score less the second's.
        wins: The records that only the first run got right.
        losses: The records that only the second run got right.
        p_value: Of McNemar's exact test, two-sided.
    """

    difference: Estimate
    wins: int
    losses: int
    p_value: float


def estimate_mean(scores: Sequence[float], seed: int = 0) -> Estimate:
    """Return the mean of one score a record, with a percentile bootstrap over the records.

    Answers that are all right, or all wrong, get Wilson's interval, since every resample of them is the same.
    """
    if len(set(scores)) == 1 and isinstance(scores[0], bool):
        return _wilson(round(sum(scores)), len(scores))
    # Sorted, so that the interval does not depend on the order of the records.
    values = np.sort(np.asarray(scores, dtype=float))
    mean = float(values.mean())
    if len(values) < 2:
        return Estimate(mean, mean, mean)
    low, high = scipy.stats.bootstrap(
        (values,),
        np.mean,
        n_resamples=_RESAMPLES,
        batch=max(1, _VALUES_PER_BATCH // len(values)),
        method="percentile",
        rng=np.random.default_rng(abs(seed)),
    ).confidence_interval
    return Estimate(mean, float(low), float(high))


def estimate(score: Callable[[np.ndarray], float], size: int, seed: int = 0) -> Estimate:
    """Return a score of `size` records, with a percentile bootstrap. `score` takes the rows to count."""
    rng = np.random.default_rng(abs(seed))
    value = score(np.arange(size))
    low, high = np.percentile(
        [score(rng.integers(size, size=size)) for _ in range(_SLOW_RESAMPLES)], [2.5, 97.5]
    )
    # A resample lacks some rare values, which can shift a macro average to one side of its own value.
    return Estimate(value, min(float(low), value), max(float(high), value))


def estimate_share(count: int, total: int) -> Estimate | None:
    """Return a share with Wilson's interval, which holds for few rows too. A share of nothing is None."""
    return _wilson(count, total) if total else None


def _wilson(count: int, total: int) -> Estimate:
    low, high = scipy.stats.binomtest(count, total).proportion_ci(method="wilson")
    return Estimate(count / total, float(low), float(high))


def compare_paired(first: Sequence[bool], second: Sequence[bool], seed: int = 0) -> Comparison:
    """Compare two runs by which records each got right. The sequences must align."""
    differences = [int(one) - int(other) for one, other in zip(first, second, strict=True)]
    wins, losses = differences.count(1), differences.count(-1)
    p_value = float(scipy.stats.binomtest(wins, wins + losses).pvalue) if wins + losses else 1.0
    return Comparison(estimate_mean(differences, seed), wins, losses, p_value)
