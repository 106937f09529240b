"""The signals by which diseases are ranked for a case. `ranking.yaml` describes and weighs each."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

import bm25s
import numpy as np
import yaml
from scipy import sparse

from ..data import LEXICON, is_chinese
from .entries import Disease, wordings_of
from .lexicon import Lexicon
from .patients import age_span
from .reading import Reading, terms_of
from .terms import CONCEPT, DENIED, is_affirmed, stems, usual_terms
from .weighing import ALL_WORDS, FindingIndex

# A match counts for nothing below the first of each pair, and in full from the second.
_SHARED_WORDS = 0.4, 1.0
_SIMILARITY = 0.3, 0.8
_RIVALS = 3
_USUAL_FINDINGS = 12
_USUAL_CLAUSES = 25
_FREQUENCY = {"common": 1.0, "uncommon": 0.0, "rare": -1.0}
_FURTHEST_AGE = 2
_LEAST_AGE_SPAN = 0.3


@cache
def ranking_defaults() -> dict[str, Any]:
    """Return the weights and thresholds that were fitted on public training cases."""
    return yaml.safe_load((LEXICON / "ranking.yaml").read_text(encoding="utf-8"))


def default_weights(reading: Reading) -> dict[str, float]:
    """Return each signal's weight, for a case that is read with an encoder or without one."""
    return {name: pair[bool(reading.encoder)] for name, pair in ranking_defaults()["signals"].items()}


def least_probability_to_verify(disease: Disease) -> float:
    """Return how probable a note's diagnosis must be. An entry that covers subtypes is less often exact."""
    return ranking_defaults()["least_probability_to_verify"]["broad" if disease.subtypes else "narrow"]


class DiseaseSignals:
    """Works out the signals of a base's diseases. Words are compared for all, and meanings for a few."""

    def __init__(self, diseases: Sequence[Disease], place_of: Callable[[str], int | None]) -> None:
        self._diseases = diseases
        self._distinctions: list[list[str]] = [[] for _ in diseases]
        links = sparse.dok_array((len(diseases), len(diseases)))
        for place, disease in enumerate(diseases):
            for name in disease.differentials:
                if (other := place_of(name)) is not None:
                    links[place, other] = links[other, place] = 1
                    self._distinctions[other].append(disease.distinctions.get(name, ""))
        self._neighbours = sparse.csr_array(links)
        self.findings = FindingIndex(diseases)
        self._typical = self.findings.of_kind["hallmarks"] + self.findings.of_kind["findings"]
        self._age_spans = np.log([age_span(disease.ages) + _LEAST_AGE_SPAN for disease in diseases])
        # Several steps ask about one case, and a few cases are under way at once.
        self.matches = lru_cache(maxsize=16)(self.findings.match)
        self.by_words = lru_cache(maxsize=16)(self._by_words)
        self._bm25 = cache(self._index)

    def scores(self, reading: Reading) -> np.ndarray:
        """Return each disease's sum by words alone. It is -inf if ruled out, or if no word is shared."""
        signals, weights = self.by_words(reading), ranking_defaults()["signals"]
        sums = np.sum([weights[name][0] * values for name, values in signals.items()], axis=0)
        return np.where((signals["bm25"] > 0) & (signals["ruled_out"] == 0), sums, -np.inf)

    def of(self, reading: Reading, places: Sequence[int]) -> list[dict[str, float]]:
        """Return every signal of the diseases at these places."""
        signals = {name: values[list(places)] for name, values in self.by_words(reading).items()}
        signals |= self._by_meaning(reading, places)
        return [{name: float(values[n]) for name, values in signals.items()} for n in range(len(places))]

    def _by_words(self, reading: Reading) -> dict[str, np.ndarray]:
        index, matches, patient = self.findings, self.matches(reading), reading.patient
        hallmarks, others, against = index.of_kind.values()
        shared, present = (
            _ramp(matches.in_sentence, *_SHARED_WORDS),
            index.by_finding(matches.in_clause > ALL_WORDS),
        )
        found, denied = (
            index.by_finding(shared * index.specificity),
            index.by_finding(matches.denied > ALL_WORDS) & ~present,
        )
        distance = np.array([patient.distance_from(disease.ages) for disease in self._diseases])
        of_tests = [clause.reports_test for clause in reading.clauses]
        bm25, findings = self._bm25(reading.chinese), np.sqrt(self._typical @ found)
        scores = bm25.scores(reading.emphasis)
        scores /= max(scores.max(), 1e-9)
        return {
            "bm25": scores,
            "fits_any_case": bm25.by_chance,
            "neighbours": self._neighbours @ scores / np.maximum(self._neighbours.sum(axis=1), 1),
            "findings": findings,
            "close_rivals": np.full(len(findings), np.sort(findings)[-_RIVALS:].min()),
            "hallmarks": hallmarks @ found,
            "any_hallmark": np.sqrt(hallmarks @ found),
            "denied_hallmarks": hallmarks @ denied,
            "denied_findings": others @ denied,
            "findings_against": against @ present,
            "long_entry": np.log((self._typical.sum(axis=1) + 1) / _USUAL_FINDINGS),
            "long_case": np.full(len(distance), np.log((len(reading.clauses) + 1) / _USUAL_CLAUSES)),
            "many_tests": np.full(len(distance), sum(of_tests) / max(len(of_tests), 1)),
            "unusual_age": (distance > 0) * 1.0,
            "wide_age_range": self._age_spans * (distance == 0),
            "many_subtypes": np.log1p([len(disease.subtypes) for disease in self._diseases]),
            "distance_in_age": np.minimum(distance, _FURTHEST_AGE),
            "common_in_chinese": np.array(
                [_FREQUENCY[d.frequency] * reading.chinese for d in self._diseases]
            ),
            "ruled_out": np.array([patient.rules_out(disease) for disease in self._diseases]) * 1.0,
        }

    def _by_meaning(self, reading: Reading, places: Sequence[int]) -> dict[str, np.ndarray]:
        if not (reading.encoder and reading.phrases and places):
            return {}
        index, typical = self.findings, self._typical[list(places)]
        tried, vectors = index.meanings(reading.encoder, listed := np.unique(typical.indices))
        if not len(tried):
            return {}
        strengths = _ramp(self.matches(reading).in_sentence, *_SHARED_WORDS)
        nearest = (vectors @ reading.phrase_vectors.T).max(axis=1)
        strengths[tried] = np.maximum(strengths[tried], _ramp(nearest, *_SIMILARITY))
        entries = _unit(typical[:, listed] @ _unit(index.wordings[listed][:, tried] @ vectors))
        return {
            "findings_by_meaning": np.sqrt(typical @ index.by_finding(strengths * index.specificity)),
            # What all the contenders share cannot tell them apart.
            "case_by_meaning": _unit(entries - entries.mean(axis=0)) @ _unit(reading.vector),
        }

    def _index(self, chinese: bool) -> "_WeightedBM25":
        """One index for each language, or an entry that is written in both would count as twice as long."""
        entries = zip(self._diseases, self._distinctions, strict=True)
        return _WeightedBM25([_terms(disease, said, chinese) or [DENIED] for disease, said in entries])


class _WeightedBM25:
    """BM25 in which each term of a query has a weight.

    Attributes:
        by_chance: How well each document matches the usual case, as a logarithm, less the mean of all.
    """

    def __init__(self, documents: list[list[str]]) -> None:
        index = bm25s.BM25()
        index.index(documents, show_progress=False)
        self._places = index.vocab_dict
        columns = index.scores["data"], index.scores["indices"], index.scores["indptr"]
        self._matrix = sparse.csc_array(columns, shape=(len(documents), len(columns[2]) - 1))
        chance = np.log(self.scores(usual_terms()) + 0.1)
        self.by_chance = chance - chance.mean()

    def scores(self, query: dict[str, float]) -> np.ndarray:
        known = [term for term in query if term in self._places]
        return self._matrix[:, [self._places[term] for term in known]] @ np.array([query[t] for t in known])


def _terms(disease: Disease, distinctions: list[str], chinese: bool) -> list[str]:
    """An entry's terms, with those of what other entries say would point to it."""
    lexicon, findings = Lexicon.default(), [*disease.hallmarks, *disease.hallmarks, *disease.findings]
    wordings = [w for finding in findings for w in wordings_of(finding) if is_chinese(w) == chinese]
    names = disease.chinese_names if chinese else [disease.name]
    points = (point for point in [*disease.key_points.all(), *distinctions] if is_chinese(point) == chinese)
    return [
        *(term for wording in [*names, *wordings] for term in sorted(terms_of(wording)) if is_affirmed(term)),
        *(CONCEPT + lexicon.concept(wording) for wording in wordings if wording in lexicon),
        *(stem for point in points for stem in stems(point)),
    ]


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)


def _ramp(values: np.ndarray, low: float, high: float) -> np.ndarray:
    return np.clip((values - low) / (high - low), 0, 1)
