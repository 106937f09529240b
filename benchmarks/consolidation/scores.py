"""Scores of the kept answers, with 95% intervals from a bootstrap over the dev rows.

Long notes are scored by accuracy, and short ones by macro-F1.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import Any

import numpy as np

from medrounds.metrics import NO_ANSWER, VariableScores

from ..bench import Figures
from .methods import FAILED
from .setting import GROUPS, SETS

_RESAMPLES = 1000
_BINS = 10


@dataclass(frozen=True, eq=False)
class Scorer:
    """Scores every method's answers.

    Attributes:
        runs: By method, and then by variable.
        gold: Each variable's dev labels. A run may have answered only the first of them.
    """

    runs: Figures
    gold: dict[str, list[Any]]

    def scores(self) -> Figures:
        """Return each method's scores by variable and by group, its costs, and its lead over the others."""
        whole = {
            method: {group: names for group, names in GROUPS.items() if set(names) <= set(runs)}
            for method, runs in self.runs.items()
        }
        return {
            "groups": GROUPS,
            "variables": {
                method: {name: self._estimate([name], method) for name in runs}
                for method, runs in self.runs.items()
            },
            "means": {
                method: {group: self._estimate(names, method) for group, names in groups.items()}
                for method, groups in whole.items()
            },
            "costs": {
                method: {group: self._costs(method, names) for group, names in groups.items()}
                for method, groups in whole.items()
                if method != "no-model"
            },
            "differences": self._differences(),
        }

    def _differences(self) -> list[Figures]:
        """Compare methods on the variables and rows that both have."""
        pairs = [("consolidate", other) for other in self.runs if other != "consolidate"]
        pairs += [("reflection-alone", "summarize"), ("teacher-alone", "reflection-alone")]
        pairs += [(each, "uncompiled") for each in ("reflection-alone", "summarize", "bootstrap")]
        return [
            {"first": first, "second": second, "group": group} | self._estimate(shared, first, second)
            for first, second in pairs
            for group, names in GROUPS.items()
            if (shared := [n for n in names if all(n in self.runs.get(m, ()) for m in (first, second))])
        ]

    def _estimate(self, names: Sequence[str], method: str, less: str | None = None) -> Figures:
        """Return a method's mean score over some variables, or its lead over another on the same rows."""
        rows = {n: min(len(self.runs[m][n]["answers"]) for m in (method, less or method)) for n in names}
        draws = [
            self._draws(method, name, size) - (self._draws(less, name, size) if less else 0)
            for name, size in rows.items()
        ]
        value, *resampled = np.mean(draws, axis=0)
        low, high = np.percentile(resampled, [2.5, 97.5])
        return {"value": round(value, 4), "low": round(low, 4), "high": round(high, 4), "rows": rows}

    @cache  # noqa: B019  (one scorer lives as long as the process)
    def _draws(self, method: str, name: str, size: int) -> np.ndarray:
        """Return the score of the first rows, and then of resamples that all methods share."""
        scores, rng = self._scores(method, name, size), np.random.default_rng(list(SETS[name].encode()))
        samples = np.array([np.arange(size), *rng.integers(size, size=(_RESAMPLES, size))])
        if SETS[name] not in ("neiss", "context"):
            return np.array(scores.right)[samples].mean(axis=1)
        # Temporality's two hypothetical rows are too few to score.
        return np.array([scores.macro_f1(rows, common=name == "temporality") for rows in samples])

    def _scores(self, method: str, name: str, size: int | None = None) -> VariableScores:
        answers = [
            NO_ANSWER if each == FAILED else each for each in self.runs[method][name]["answers"][:size]
        ]
        return VariableScores(self.gold[name][: len(answers)], answers)

    def _costs(self, method: str, names: Sequence[str]) -> Figures:
        runs = [self.runs[method][name] for name in names]
        right = np.concatenate([self._scores(method, name).right for name in names])
        confidences = np.array([each for run in runs for each in run["confidences"]], dtype=float)
        rated = ~np.isnan(confidences)
        return {
            "calibration_error": round(_calibration_error(confidences[rated], right[rated]), 4),
            "calls_a_value": round(sum(run["calls"] for run in runs) / len(right), 4),
            "tokens_a_value": round(sum(run["tokens"] for run in runs) / len(right)),
            "rules": sum(len(run.get("rules", ())) for run in runs),
        }


def _calibration_error(confidences: np.ndarray, right: np.ndarray) -> float:
    """Return the mean gap between confidence and accuracy, over equal groups of values by confidence."""
    groups = np.array_split(np.argsort(confidences, kind="stable"), _BINS)
    return fmean(abs(confidences[rows].mean() - right[rows].mean()) for rows in groups)
