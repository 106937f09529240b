"""A regression from a model's probabilities, and what else is known of each value, to the right one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import log_softmax

_NEARLY = 0.95


@dataclass(frozen=True)
class Term:
    """What one coefficient multiplies, by row and value, and what is expected of it before any label."""

    amounts: np.ndarray
    expected: float
    spread: float
    least: float | None = None


@dataclass(frozen=True)
class Merit:
    """Of some probabilities, over all the rows. A rare value's rows count for more in `right`."""

    log_likelihood: float
    right: float

    def beats(self, other: "Merit", by: float = 0.0) -> bool:
        """In likelihood. A count of right rows is too noisy to choose by, so it only must not fall far."""
        return self.log_likelihood > other.log_likelihood + by and self.right >= _NEARLY * other.right


@dataclass(frozen=True)
class Regression:
    """Multinomial. A term may span all values, so that rare ones gain from it too.

    Attributes:
        offsets: Added as they are, by row and value.
        gold: Each row's right value, by its place.
        balance: At 0 all rows count alike, and at 1 all values do.
    """

    terms: Sequence[Term]
    offsets: np.ndarray
    gold: np.ndarray
    balance: float = 0.0

    def adding(self, terms: Sequence[Term]) -> Self:
        return replace(self, terms=[*self.terms, *terms])

    @property
    def unfitted(self) -> np.ndarray:
        return np.array([term.expected for term in self.terms], dtype=float)

    def log_probabilities(self, coefficients: np.ndarray) -> np.ndarray:
        return log_softmax(self.offsets + (self._design @ coefficients).reshape(self.offsets.shape), axis=1)

    def fit(self, rows: np.ndarray | None = None) -> np.ndarray:
        """The most probable coefficients, given the rows that are marked, or all."""
        if not self.terms:
            return self.unfitted
        rows = np.ones(len(self.gold)) if rows is None else rows
        right = np.eye(self.offsets.shape[1])[self.gold]
        weights = rows / np.maximum(right @ (rows @ right), 1) ** self.balance
        weights *= rows.sum() / weights.sum()
        expected, spreads = self.unfitted, np.array([term.spread for term in self.terms])

        def loss(coefficients: np.ndarray) -> tuple[float, np.ndarray]:
            logs, surprise = self.log_probabilities(coefficients), (coefficients - expected) / spreads
            slopes = self._design.T @ (weights[:, None] * (np.exp(logs) - right)).ravel()
            return surprise @ surprise / 2 - weights @ (logs * right).sum(1), slopes + surprise / spreads

        bounds = [(term.least, None) for term in self.terms]
        return minimize(loss, expected, jac=True, bounds=bounds).x.round(3)

    def as_given(self) -> Merit:
        return self._merit(self.log_probabilities(self.unfitted))

    def on_unseen_rows(self, folds: np.ndarray, chosen: Callable[[np.ndarray], Self] | None = None) -> Merit:
        """Each row by a fit to the other folds. `chosen` picks the terms from those folds too."""
        logs = np.zeros(self.offsets.shape)
        for fold in np.unique(folds):
            seen = folds != fold
            regression = chosen(seen) if chosen else self
            logs[~seen] = regression.log_probabilities(regression.fit(seen))[~seen]
        return self._merit(logs)

    def _merit(self, logs: np.ndarray) -> Merit:
        right = np.bincount(self.gold, logs.argmax(1) == self.gold) / np.sqrt(np.bincount(self.gold).clip(1))
        return Merit(logs[np.arange(len(logs)), self.gold].sum(), right.sum())

    @cached_property
    def _design(self) -> Any:
        """A column for each term. Most concern one value, in few rows."""
        shape, none = self.offsets.shape, sparse.csc_array((self.offsets.size, 0))
        columns = (np.broadcast_to(term.amounts, shape).reshape(-1, 1) for term in self.terms)
        return sparse.hstack([none, *map(sparse.csc_array, columns)], format="csr", dtype=float)
