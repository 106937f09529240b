"""Three linear models, each of which scores the candidates from one kind of evidence."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.preprocessing import StandardScaler

from ....programs.learned import Probe
from ....programs.learned.weights import BASELINE
from .rows import Row, balancing, classes_of

Usable = Callable[[str], bool]
"""Whether a word of the notes may be given a weight."""

# A word of one patient alone teaches little, and would say something about that patient.
_FEWEST_PATIENTS = 2
_WORDS_A_VALUE = 150
_LEAST_MENTION_WEIGHT = 0.02
# Most mentions in a note are wrong, and would drown the one that is right.
_RIGHT_MENTION_WEIGHT = 30


def fit_mentions(rows: Sequence[Row], usable: Usable) -> dict[str, float]:
    """Fit a logistic regression that tells a mention of the right value from the note's other mentions."""
    owner = np.array([place for place, row in enumerate(rows) for _ in row.mentions], dtype=int)
    right = np.array([hit for row in rows for _, hit in row.mentions], dtype=bool)
    if len(set(owner[right])) < _FEWEST_PATIENTS or right.all():
        return {}
    shared = shared_by_patients((row.patient, features) for row in rows for features, _ in row.mentions)
    names = {name for name in shared if all(map(usable, re.findall(r'"(\w+)"', name)))}
    vectorizer = DictVectorizer()
    table: Any = vectorizer.fit_transform(
        {name: features[name] for name in features.keys() & names}
        for row in rows
        for features, _ in row.mentions
    )
    table.indices, table.indptr = (
        table.indices.astype(np.int32),
        table.indptr.astype(np.int32),
    )  # for liblinear
    regression: Any = LogisticRegression(C=0.3, solver="liblinear", random_state=0)
    # A label gives the value and not its place, and the same number may be there by chance. So a second
    # fit credits each of a note's right mentions by how much the first fit believed in it.
    belief = np.ones(len(right))
    for _ in range(2):
        share = belief / np.bincount(owner, belief * right)[owner].clip(1e-12)
        regression.fit(table, right, sample_weight=np.where(right, _RIGHT_MENTION_WEIGHT * share, 1))
        belief = np.exp(regression.decision_function(table))
    weights = dict(zip(vectorizer.feature_names_, regression.coef_[0].round(3).tolist(), strict=True))
    kept = {name: weight for name, weight in weights.items() if abs(weight) >= _LEAST_MENTION_WEIGHT}
    return {BASELINE: round(float(regression.intercept_[0]), 3), **kept}


def fit_words(rows: Sequence[Row], usable: Usable) -> dict[str, dict[str, float]]:
    """Fit a ridge regression from a note's words to each value.

    Each word is first scaled by its squared correlation with the value that it goes with most. From a
    hundred notes, that is far more accurate than TF-IDF, which favours words for being rare.
    """
    keys, classes = classes_of(rows)
    allowed = [[term for term, word in row.terms.items() if usable(word)] for row in rows]
    shared = shared_by_patients((row.patient, terms) for row, terms in zip(rows, allowed, strict=True))
    if len(keys) < 2 or not shared:
        return {}
    vectorizer = DictVectorizer()
    held: Any = vectorizer.fit_transform(dict.fromkeys(shared.intersection(terms), 1) for terms in allowed)
    notes, having, sizes = len(rows), np.asarray(held.sum(axis=0)).reshape(-1, 1), classes.sum(axis=0)
    spread = (having + 1) * (1 - having / (notes + 1)) * (sizes + 1) * (1 - sizes / (notes + 1))
    telling = ((held.T @ classes - having * sizes / notes).clip(0) ** 2 / spread).max(axis=1)
    lengths = np.sqrt([[max(len(row.terms), 1)] for row in rows])
    table = held.multiply(telling).multiply(1 / lengths).tocsr()
    if not (size := np.sqrt(table.power(2).sum() / notes)):
        return {}
    weights = _ridge(table / size, classes, alpha=0.3) * telling / size
    strongest = np.argsort(-abs(weights), axis=1, kind="stable")[:, :_WORDS_A_VALUE]
    return {
        key: {vectorizer.feature_names_[p]: w for p in places if (w := round(float(row[p]), 3))}
        for key, row, places in zip(keys, weights, strongest, strict=True)
    }


def fit_probe(rows: Sequence[Row], model: str) -> Probe | None:
    """Fit a ridge regression from the model's hidden state to each value. Only a listed variable gets one."""
    stated = [(row, state) for row in rows if (state := row.choice.hidden_state) is not None]
    if len(stated) < max(len(rows) / 2, 2) or not rows[0].question.is_listed:
        return None
    keys, classes = classes_of([row for row, _ in stated])
    if len(keys) < 2:
        return None
    scaler: Any = StandardScaler()
    states = scaler.fit_transform(np.array([state for _, state in stated], dtype=float))
    width = states.shape[1]
    slopes = _ridge(states / np.sqrt(width), classes, alpha=0.3) / np.sqrt(width) / scaler.scale_
    # Times the width, because such small numbers would vanish in 16 bits.
    weights = np.column_stack([slopes * width, -slopes @ scaler.mean_]).clip(-6e4, 6e4)
    return Probe.of(model, dict(zip(keys, weights, strict=True)))


def _ridge(table: Any, classes: np.ndarray, alpha: float) -> np.ndarray:
    """The weights for each value. They are centred, so that one with no label is level with the rest."""
    balance = balancing(classes)
    centred = classes - np.average(classes, axis=0, weights=balance)
    return Ridge(alpha, fit_intercept=False, solver="cholesky").fit(table, centred, balance).coef_


def shared_by_patients(features: Iterable[tuple[str, Iterable[str]]]) -> set[str]:
    """Return the names that several patients have, from pairs of a patient and some of their names."""
    patients: dict[str, set[str]] = defaultdict(set)
    for patient, names in features:
        for name in names:
            patients[name].add(patient)
    return {name for name, having in patients.items() if len(having) >= _FEWEST_PATIENTS}
