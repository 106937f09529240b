"""A bank of solved cases, searchable by text and by the entities in their reasoning."""

import hashlib
import json
import logging
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self
from zipfile import BadZipFile

import bm25s
import numpy as np
from bm25s.tokenization import Tokenized
from filelock import FileLock

from ..data import OPTIONS_HEADING, InputError, ReadOptions, Record, Records, tracked
from ..store import filling, private_file, write_text
from .diseases import KnowledgeBase
from .entities import EntityFinder, default_entities
from .lexicon import Lexicon
from .steps import StepIndex, split_steps
from .words import search_terms

INDEX_FORMAT = 2
_TRIAL_CASES = 100
logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class BankCase:
    id: str
    text: str
    diagnosis: str
    reasoning: str = ""

    @property
    def diagnoses(self) -> list[str]:
        return self.diagnosis.split("、")


@dataclass(frozen=True)
class Match:
    """A retrieved case. `text` is the part that matched: its presentation, or one reasoning step."""

    case: BankCase
    text: str
    score: float


class CaseBank:
    """Solved cases, indexed once. A case is never returned for its own text.

    Args:
        cases: Reasoning is optional.
        index: A folder that keeps the index. It is reused while the cases stay the same.
        entities: Defaults to scispaCy if one of its models is installed, and else to the dictionary.

    Example:
        >>> bank = CaseBank.read("solved.csv")
        >>> [match.case.diagnosis for match in bank.similar_cases("Sudden pleuritic pain.", k=3)]
    """

    def __init__(
        self, cases: Iterable[BankCase], index: Path | None = None, entities: EntityFinder | None = None
    ) -> None:
        self.cases = list(cases)
        self.has_reasoning = any(case.reasoning for case in self.cases)
        self._entities = entities or default_entities(Lexicon.default())
        self._twins: dict[bytes, list[int]] = defaultdict(list)
        digest = hashlib.sha256()
        for number, case in enumerate(self.cases):
            self._twins[_fingerprint(case.text)].append(number)
            digest.update(ascii(case).encode())
        self.digest = digest.hexdigest()
        if index is None:
            self._build()
        else:
            self._load_or_build(index)

    @classmethod
    def read(cls, path: str | Path, index: Path | None = None, options: ReadOptions | None = None) -> Self:
        """Read a table with a text column, a diagnosis column and, optionally, a reasoning column."""
        records = list(Records(path, options, needs=("text", "diagnosis")))
        unusable = [record.place for record in records if not _is_solved(record)]
        if len(unusable) == len(records):
            raise InputError(f"No row of {path} has both a case and its diagnosis. Fill them in.")
        if unusable:
            logger.warning(
                "Left out %d bank rows that lack a case or a diagnosis, first %s.", len(unusable), unusable[0]
            )
        solved = filter(_is_solved, records)
        return cls((BankCase(r.id, r.text, "、".join(r.diagnoses), r.reasoning) for r in solved), index)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def similar_cases(self, text: str, k: int) -> list[Match]:
        """Return the `k` nearest cases by BM25, among those that share a term with `text`."""
        terms = self._bm25.get_tokens_ids(search_terms(text))
        if not terms:
            return []
        scores = self._bm25.get_scores_from_ids(terms)
        scores[self._twins.get(_fingerprint(text), [])] = 0
        return [Match(self.cases[n], self.cases[n].text, float(scores[n])) for n in _best(scores, k)]

    def similar_steps(self, text: str, k: int) -> list[Match]:
        """Return the `k` reasoning steps whose entities overlap most with those of `text`."""
        scores = self._steps.overlap(self._entities(text))
        for twin in self._twins.get(_fingerprint(text), []):
            scores[self._first_steps[twin] : self._first_steps[twin + 1]] = 0
        matches = []
        for step in _best(scores, k):
            number = int(np.searchsorted(self._first_steps, step, side="right")) - 1
            case = self.cases[number]
            words = split_steps(case.reasoning)[step - self._first_steps[number]]
            matches.append(Match(case, words, float(scores[step])))
        return matches

    @cached_property
    def agreement(self) -> float:
        """How often a case's nearest neighbour has its diagnosis, as tried on up to 100 of the bank's own."""
        concept = Lexicon.default().concept
        tried = self.cases[:: math.ceil(len(self.cases) / _TRIAL_CASES)]
        right = sum(
            not set(map(concept, case.diagnoses)).isdisjoint(map(concept, nearest.case.diagnoses))
            for case in tried
            for nearest in self.similar_cases(case.text, 1)
        )
        return right / (len(tried) + 1)

    def count(self, diagnosis: str, apart_from: str = "") -> int:
        """Return how many cases have this diagnosis, other than those with the text `apart_from`."""
        wanted, twins = Lexicon.default().concept(diagnosis), self._twins.get(_fingerprint(apart_from), [])
        own = sum(wanted in map(Lexicon.default().concept, self.cases[twin].diagnoses) for twin in twins)
        return self._counts[wanted] - own

    def share_outside(self, kb: KnowledgeBase) -> float:
        """Return the share of the cases whose diagnosis has no entry in `kb`."""
        tried = self.cases[:: math.ceil(len(self.cases) / _TRIAL_CASES)]
        return sum(kb.find(case.diagnoses[0]) is None for case in tried) / len(tried)

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(
            concept for case in self.cases for concept in set(map(Lexicon.default().concept, case.diagnoses))
        )

    def _build(self) -> None:
        vocabulary: dict[str, int] = {}
        terms = [
            [vocabulary.setdefault(term, len(vocabulary)) for term in search_terms(case.text)]
            for case in tracked(self.cases, len(self.cases), "Indexing the bank's cases")
        ]
        self._bm25 = bm25s.BM25()
        self._bm25.index(Tokenized(ids=terms, vocab=vocabulary), show_progress=False)
        steps = [split_steps(case.reasoning) for case in self.cases]
        self._first_steps = np.cumsum([0, *map(len, steps)])
        cases = tracked(steps, len(steps), "Indexing the bank's reasoning")
        self._steps = StepIndex.build(self._entities(step) for case in cases for step in case)

    def _load_or_build(self, folder: Path) -> None:
        stamp = folder / "index.json"
        current = json.dumps({"format": INDEX_FORMAT, "bank": self.digest, "entities": self._entities.name})
        with FileLock(private_file(folder / ".index.lock"), mode=0o600):
            if stamp.exists() and stamp.read_text() == current:
                try:
                    self._bm25 = bm25s.BM25.load(folder / "bm25", show_progress=False)
                    self._first_steps = np.load(folder / "first_steps.npy")
                    self._steps = StepIndex.load(folder)
                    return
                except (OSError, ValueError, EOFError, BadZipFile):
                    logger.warning("The index in %s is damaged, and is being built again.", folder)
            # The stamp goes first and returns last, so that an interrupted save is never trusted.
            stamp.unlink(missing_ok=True)
            self._build()
            with filling(folder) as draft:
                self._bm25.save(draft / "bm25", show_progress=False)
                np.save(draft / "first_steps.npy", self._first_steps)
                self._steps.save(draft)
            write_text(stamp, current)


def _is_solved(record: Record) -> bool:
    return bool(record.text and record.diagnoses)


def _fingerprint(text: str) -> bytes:
    """The same for a case however it is spaced or capitalised, with or without its options."""
    case = "".join(text.split(OPTIONS_HEADING)[0].casefold().split())
    return hashlib.blake2b(case.encode(errors="replace"), digest_size=16).digest()


def _best(scores: np.ndarray, k: int) -> Sequence[int]:
    """The places of the `k` highest scores above zero. Ties go to the earlier place."""
    places = np.flatnonzero(scores > 0)
    if len(places) > k:
        places = places[scores[places] >= np.partition(scores[places], -k)[-k]]
    return places[np.argsort(-scores[places], kind="stable")][:k].tolist()
