"""Diseases beyond the knowledge base, found by what the installed ontologies say of them."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import bm25s
import numpy as np

from .lexicon import Lexicon
from .ontologies import Term, mondo_diseases, orphanet_findings
from .reading import Reading
from .terms import CONCEPT, stems

_building = threading.Lock()


@dataclass(frozen=True)
class RareDisease:
    """A disease of MONDO. Its number of `synonyms` is a sign of how well known it is."""

    name: str
    concept: str
    synonyms: int


class RareDiseases:
    """Every disease that MONDO describes, searchable by that description and its findings in Orphanet."""

    def __init__(self, terms: list[Term], findings: dict[str, dict[str, bool]], lexicon: Lexicon) -> None:
        by_concept = {lexicon.concept(disease): each for disease, each in findings.items()}
        listed = {name for each in findings.values() for name in each}
        terms_of = {name: [*stems(name), CONCEPT + lexicon.concept(name)] for name in listed}
        self.diseases: list[RareDisease] = []
        documents = []
        for term in terms:
            own = by_concept.get(concept := lexicon.concept(term.name), {})
            name = term.name[0].upper() + term.name[1:]
            self.diseases.append(RareDisease(name, concept, len(term.synonyms)))
            repeated = [t for finding, usual in own.items() for t in terms_of[finding] * (1 + usual)]
            documents.append(stems(term.name) * 2 + stems(term.description) + repeated)
        self.places = {disease.concept: place for place, disease in enumerate(self.diseases)}
        self._bm25 = bm25s.BM25()
        self._bm25.index(documents, show_progress=False)

    @staticmethod
    def default() -> "RareDiseases":
        with _building:
            return _default()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def named_by(self, terms: Iterable[str]) -> list[str]:
        """Return the diseases among a clause's terms."""
        concepts = sorted(term[1:] for term in terms if term[0] == CONCEPT)
        return [self.diseases[self.places[concept]].name for concept in concepts if concept in self.places]

    def scores(self, reading: Reading) -> np.ndarray:
        """Return each disease's BM25 score for what a case affirms."""
        terms = self._bm25.get_tokens_ids(reading.affirmed)
        return self._bm25.get_scores_from_ids(terms) if terms else np.zeros(len(self.diseases))


@cache
def _default() -> RareDiseases:
    return RareDiseases(
        [t for t in mondo_diseases() if t.description], orphanet_findings(), Lexicon.default()
    )
