"""Mined words that code applies, each by raising one value's odds. No model is asked.

A hundred rows are too few to test such words one at a time: those that pass are the lucky ones. So they are
weighed together, with the calibration, and are tested together by mining them again in each fold.
"""

from dataclasses import dataclass, replace

import numpy as np

from ...programs import Calibration
from ...programs.rules import log_probabilities
from .calibration import Rated
from .mining import FEWEST_PATIENTS, can_be_a_cue, favouring
from .privacy import PrivacyScreen
from .regression import Regression, Term
from .report import Candidate

_LEAST_PURITY = 0.5
_SPREAD = 2.0
_LEAST_WEIGHT = 1.2
_MOST_WEIGHED = 150


@dataclass(frozen=True, eq=False)
class _Cue:
    """A word, the place of the value that it favours, and which rows hold it."""

    word: str
    value: int
    held: np.ndarray


@dataclass(frozen=True)
class Cues:
    """`calibration` is the one with which their weights were fitted, if any."""

    candidates: list[Candidate]
    calibration: Calibration | None
    help_on_unseen_rows: bool


class CueMiner:
    """Finds the `most` words that add the most to a model's probabilities.

    Args:
        calibrating: Fit a calibration with them. Otherwise the predictor's stays as it is.
    """

    def __init__(self, rated: Rated, screen: PrivacyScreen, most: int, *, calibrating: bool) -> None:
        self.rated, self.most, self.calibrating = rated, most, calibrating
        steps, bench = rated.steps, rated.bench
        self._base = rated.correcting()
        if not calibrating:
            present = np.array([log_probabilities(step.outputs.choice.probabilities) for step in steps])
            self._base = replace(self._base, terms=[], offsets=present)
        self._training = np.array([row in bench.training for row in rated.rows])
        self._patients = np.unique(list(map(bench.patient, rated.rows)), return_inverse=True)[1]
        self._words = _usable_words(rated, screen)

    def mine(self) -> Cues:
        base, folds = self._base, self.rated.folds
        without = [base.as_given(), base.on_unseen_rows(folds)]
        with_cues = base.on_unseen_rows(folds, lambda seen: self._with(self._strongest(seen)))
        helps = all(map(with_cues.beats, without))
        cues = self._strongest(np.ones(len(folds), dtype=bool))
        own, weights = np.split(self._with(cues).fit(), [len(base.terms)])
        candidates = [
            self._candidate(cue, weight) for cue, weight in zip(cues, weights, strict=True) if weight
        ]
        return Cues(candidates, self.rated.correction(own) if self.calibrating else None, helps)

    def _strongest(self, seen: np.ndarray) -> list[_Cue]:
        pool = self._pool(seen)
        weights = self._with(pool).fit(seen)[len(self._base.terms) :]
        order = np.argsort(-weights, kind="stable")[: self.most]
        return [pool[place] for place in order if weights[place] > _LEAST_WEIGHT]

    def _pool(self, seen: np.ndarray) -> list[_Cue]:
        """Words that mostly go with one value, and first those where the model is least sure of it."""
        gold, source = self._base.gold, seen & self._training
        likely = np.exp(self._base.log_probabilities(self._base.fit(seen)))
        found: list[tuple[float, _Cue]] = []
        for places, word in self._words.items():
            rows = np.array(places)[source[list(places)]]
            for value in np.flatnonzero(np.bincount(gold[rows]) >= _LEAST_PURITY * len(rows)):
                agreeing = gold[rows] == value
                if len(set(self._patients[rows[agreeing]])) >= FEWEST_PATIENTS:
                    shortfall = (agreeing - likely[rows, value]).sum() / np.sqrt(len(rows))
                    found.append((shortfall, _Cue(word, int(value), np.isin(np.arange(len(gold)), places))))
        return [cue for _, cue in sorted(found, key=lambda pair: -pair[0])[:_MOST_WEIGHED]]

    def _with(self, cues: list[_Cue]) -> Regression:
        values = np.eye(len(self.rated.values), dtype=bool)
        return self._base.adding([Term(np.outer(c.held, values[c.value]), 0, _SPREAD, least=0) for c in cues])

    def _candidate(self, cue: _Cue, weight: float) -> Candidate:
        bench, agreeing = self.rated.bench, cue.held & self._training & (self._base.gold == cue.value)
        rows = [self.rated.rows[place] for place in np.flatnonzero(agreeing)]
        errors = [row for row in rows if bench.attempts[row].blames(bench.name)]
        rule = favouring(self.rated.values[cue.value], cue.word, weight=round(float(weight), 2))
        return Candidate(rule, "mining", errors or rows)


def _usable_words(rated: Rated, screen: PrivacyScreen) -> dict[tuple[int, ...], str]:
    """By the places of the rows that hold each. Of words that always come together, the first."""
    found: dict[str, tuple[str, list[int]]] = {}
    for place, row in enumerate(rated.rows):
        for key, word in rated.bench.phrases[row].up_to(1).items():
            found.setdefault(key, (word, []))[1].append(place)
    usable: dict[tuple[int, ...], str] = {}
    for word, places in found.values():
        # A bare number is as often an age as anything.
        telling = len(places) >= FEWEST_PATIENTS and can_be_a_cue(word) and not word.isdigit()
        if telling and not screen.objection(word):
            usable.setdefault(tuple(places), word)
    return usable
