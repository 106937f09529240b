"""Choosing which weights to keep, so that compiling makes no variable worse."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, partial

import numpy as np

from ....programs.learned import Calibration, Shortcut, Weights
from ....programs.learned.weights import value_key
from ...evaluator import same_label
from ..privacy import PrivacyScreen
from ..report import Quality
from .experts import Usable, fit_mentions, fit_probe, fit_words, shared_by_patients
from .rows import Allowed, Row
from .validation import RulesFrom, Trial, Validation, fit_confidence

_FEWEST_PATIENTS = 10
_FEWEST_SKIPPED = 10
# The lowest is taken at which the model would have made no more answers right.
_THRESHOLDS = 0.8, 0.85, 0.9, 0.95, 0.98
# A part stays only if the labels are this much likelier with it, in log-likelihood.
_WORTH_KEEPING = 1.0
# With a larger share of words that may not be shared, as in another language, try the weights with them.
_FOREIGN_WORDS = 0.25
_EXPERTS = "probe", "words", "mentions"
_CORRECTIONS = frozenset({"bias", "naming", "finder"})


@dataclass
class _Fitter:
    """Fits and chooses the weights for one vocabulary. With a `model`, its hidden state is tried too."""

    rows: Sequence[Row]
    rules_from: RulesFrom
    allowed: Allowed
    usable: Usable
    model: str = ""
    validation: Validation = field(init=False)
    best: Trial = field(init=False)

    def __post_init__(self) -> None:
        self.validation = Validation(self.rows, self._experts, self.rules_from)
        self.best = self._choose()

    def weights(self) -> tuple[Weights, np.ndarray, np.ndarray]:
        """Return the chosen weights, and for each row whether it was right and whether it needed no model."""
        best = self.best
        calibration = self.validation.calibration(best) if best.free else self._confidence_alone()
        shortcut, right, skipped = self._shortcut() or (None, best.right, np.zeros_like(best.right))
        experts, blends = (
            self._experts(self.rows),
            [calibration, *([shortcut.calibration] if shortcut else [])],
        )
        used = {name: getattr(experts, name) for name in _EXPERTS if any(getattr(b, name) for b in blends)}
        return Weights(calibration=calibration, shortcut=shortcut, **used), right, skipped

    def accuracy_from_half(self) -> float:
        half = Validation(self.rows, self._experts, self.rules_from, share=0.5)
        return float(half.trial(self.best.free, balanced=self.best.balanced).right.mean())

    def _shortcut(self) -> tuple[Shortcut, np.ndarray, np.ndarray] | None:
        # Without the model, a value that it writes itself, such as a text, would not be among the candidates.
        if not (self.allowed.shortcut and self.allowed.calibration) or any(
            row.is_written for row in self.rows
        ):
            return None
        free = _CORRECTIONS | {"rules", *filter(self.validation.has, ("words", "mentions"))}
        alone = self._pruned(
            self.validation.trial(free, balanced=self.best.balanced, model=False), model=False
        )
        # It must do better than to give every note the commonest label.
        if alone.right.sum() <= max(Counter(value_key(row.gold) for row in self.rows).values()):
            return None
        calibration = self.validation.calibration(alone, model=False)
        confidence = np.array(list(map(calibration.confidence, alone.confidence)))
        for threshold in _THRESHOLDS:
            sure = confidence >= threshold
            if sure.sum() >= _FEWEST_SKIPPED and alone.right[sure].sum() >= self.best.right[sure].sum():
                right = np.where(sure, alone.right, self.best.right)
                return Shortcut(calibration=calibration, threshold=threshold), right, sure
        return None

    def _experts(self, rows: Sequence[Row]) -> Weights:
        return Weights(
            mentions=fit_mentions(rows, self.usable) if self.allowed.words else {},
            words=fit_words(rows, self.usable) if self.allowed.words else {},
            probe=fit_probe(rows, self.model) if self.model else None,
        )

    def _choose(self) -> Trial:
        """The model's own answers, a scale for them, or a full blend: a later one must beat the earlier."""
        validation, calibrating = self.validation, self.allowed.calibration
        given = validation.trial(())
        rated = any(row.choice.probabilities for row in self.rows)
        scaled = validation.trial({"scale", "rules"}) if calibrating and rated else given
        simple = scaled if scaled.beats(given) else given
        free = set(filter(validation.has, _EXPERTS)) | (
            _CORRECTIONS | {"scale", "rules"} if calibrating else set()
        )
        for balanced in (True, False) if self.rows[0].question.is_listed else (False,):
            blended = self._pruned(validation.trial(free, balanced=balanced))
            if blended.beats(simple) and blended.beats(given):
                return blended
        return simple

    def _pruned(self, trial: Trial, *, model: bool = True) -> Trial:
        for name in _EXPERTS:
            if name in trial.free:
                without = self.validation.trial(trial.free - {name}, balanced=trial.balanced, model=model)
                trial = without if without.log_likelihood > trial.log_likelihood - _WORTH_KEEPING else trial
        return trial

    def _confidence_alone(self) -> Calibration:
        rated = [row for row in self.rows if row.choice.confidence is not None]
        if (
            not self.allowed.calibration
            or len(rated) < _FEWEST_PATIENTS
            or self.rules_from({r.id for r in self.rows})
        ):
            return Calibration()
        right = np.array([same_label(row.choice.value, row.gold) for row in rated])
        return Calibration.model_validate(
            fit_confidence(np.array([r.choice.confidence for r in rated]), right)
        )


def fit_weights(
    rows: Sequence[Row], rules_from: RulesFrom, screen: PrivacyScreen, allowed: Allowed, model: str
) -> tuple[Weights, Weights | None, Quality | None]:
    """Return the shareable weights, any private ones that do clearly better, and how good the better are."""
    if len({row.patient for row in rows}) < _FEWEST_PATIENTS:
        return Weights(), None, None
    fitter = partial(_Fitter, rows, rules_from, allowed)
    may_share = cache(screen.may_share)
    shareable = chosen = fitter(may_share)
    has_state = allowed.hidden_state and fit_probe(rows, model) is not None
    usable = cache(lambda word: not screen.is_a_name(word))
    has_own_words = allowed.words and _has_own_words(rows, may_share, usable)
    if has_own_words or has_state:
        private = fitter(usable if has_own_words else may_share, model if has_state else "")
        chosen = private if private.best.beats(shareable.best) else shareable
    weights, right, skipped = chosen.weights()
    quality = Quality(
        rows=len(rows),
        right=int(right.sum()),
        right_before=sum(same_label(row.choice.value, row.gold) for row in rows),
        without_model=int(skipped.sum()),
        not_found=sum(not (row.hits.any() or row.question.takes_several) for row in rows),
        gain_from_doubling=round(float(chosen.best.right.mean()) - chosen.accuracy_from_half(), 3),
    )
    return (weights, None, quality) if chosen is shareable else (shareable.weights()[0], weights, quality)


def _has_own_words(rows: Sequence[Row], may_share: Usable, usable: Usable) -> bool:
    """Whether words that may not be shared could help: a site's abbreviations, or another language."""
    words = [word for row in rows for word in row.terms.values()]
    if sum(not may_share(word) for word in words) > _FOREIGN_WORDS * len(words):
        return True
    own = ((row.patient, (w for w in row.terms.values() if usable(w) and not may_share(w))) for row in rows)
    # In notes that are all in one case, even an ordinary word may be a name.
    in_one_case = all((text := row.question.note.text).isupper() or text.islower() for row in rows)
    return (rows[0].question.is_listed or in_one_case) and bool(shared_by_patients(own))
