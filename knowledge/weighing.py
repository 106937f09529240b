"""Looking for every finding of every disease in a case, by its words and by its meaning."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import numpy as np
from pydantic import BaseModel
from scipy import sparse

from ..data import is_chinese
from .encoder import Encoder
from .entries import KINDS, Disease, Kind, wordings_of
from .lexicon import Lexicon
from .reading import Reading, terms_of
from .terms import CONCEPT, DENIED, NORMAL, finding_words, is_affirmed, stems

State = Literal["present", "absent", "not stated"]
ALL_WORDS = 0.99
"""The share of a wording's words that is all of them, but for rounding."""
_MOST_WORDS = 0.6
_NUMBER = re.compile(r"(?<![A-Za-z\d])(?<![Tt]ype.)\d+")
_EITHER = re.compile(r"(\S+) or (?!(?:more|less|fewer|higher|lower|older|younger)\b)(\S+)")
_GROUPS_AT_ONCE = 256  # or a long document would take gigabytes


class WeighedFinding(BaseModel):
    """One finding of a disease, and what the case says of it.

    Attributes:
        kind: The list of the disease's entry that has it.
        words: The case's own words, if it states or denies the finding, or has most of its words.
    """

    finding: str
    kind: Kind
    state: State
    words: str = ""


@dataclass(frozen=True)
class Matches:
    """How well one case matches each wording, from 0 to 1.

    Attributes:
        in_clause: The share of its words that the best clause has, weighted by their rarity.
        in_sentence: The same for the best sentence.
        denied: The share that the best clause denies.
        clause: The place of the best, among the reading's clauses and then its pairs.
        denier: That of the best denial.
    """

    in_clause: np.ndarray
    in_sentence: np.ndarray
    denied: np.ndarray
    clause: np.ndarray
    denier: np.ndarray


class FindingIndex:
    """The findings of some diseases, as sparse matrices in which a whole case is looked up at once.

    Attributes:
        of_kind: For each kind, a matrix of diseases by findings.
        wordings: A matrix of findings by their wordings.
        specificity: For each wording, from 0 if every disease has its words to nearly 1 if only one does.
    """

    def __init__(self, diseases: Sequence[Disease]) -> None:
        self._findings = _numbered(f for disease in diseases for kind in KINDS for f in disease.listed(kind))
        ways = [[(w, terms) for w in wordings_of(f) for terms in _ways(w)] for f in self._findings]
        self._wordings = [wording for each in ways for wording, _ in each]
        self._firsts = np.cumsum([0, *map(len, ways)])
        self.of_kind = {
            kind: _ones([[self._findings[f] for f in d.listed(kind)] for d in diseases], len(self._findings))
            for kind in KINDS
        }
        terms = [terms for each in ways for _, terms in each]
        self._terms = _numbered(term for each in terms for term in sorted(each))
        holds = self._as_matrix(terms)
        self.wordings = _ones([range(*edges) for edges in pairwise(self._firsts)], len(terms))
        typical = (self.of_kind["hallmarks"] + self.of_kind["findings"]) @ self.wordings
        disease_has = ((typical @ holds) > 0).astype(np.float32)
        most = len(diseases) + 2
        weighted = holds * np.log(most / (disease_has.sum(axis=0) + 1))
        self._shares = sparse.csr_array((weighted / np.maximum(weighted.sum(axis=1), 1e-9)[:, None]).T)
        sharing = ((disease_has @ self._shares) > ALL_WORDS).sum(axis=0)
        self.specificity = np.log(most / (sharing + 1)) / np.log(most)
        self._of_relatives = np.array([bool(each & finding_words("relatives")) for each in terms], dtype=bool)
        self._joins_two = np.array([" and " in wording for wording in self._wordings], dtype=bool)
        self._has_meaning = np.array(
            [all(map(is_affirmed, each)) and not is_chinese(w) for found in ways for w, each in found], bool
        )

    def match(self, reading: Reading) -> Matches:
        """Look for every wording in a case."""
        clauses, sentences = reading.clauses, defaultdict(set)
        stated, clause = self._best([each.terms for each in clauses])
        for each in clauses:
            sentences[each.sentence] |= each.terms
        of_anyone, its_clause = self._best([each.terms | each.of_relatives for each in clauses])
        better = self._of_relatives & (of_anyone > stated)
        stated[better], clause[better] = of_anyone[better], its_clause[better]
        in_pair, pair = self._best([each.terms for each in reading.pairs])
        better = self._joins_two & (in_pair > stated)
        stated[better], clause[better] = in_pair[better], len(clauses) + pair[better]
        denied, denier = self._best(
            [{o for term in each.terms for o in _opposites(term)} for each in clauses]
        )
        return Matches(
            stated, np.maximum(stated, self._best(list(sentences.values()))[0]), denied, clause, denier
        )

    def meanings(self, encoder: Encoder, findings: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the places of some findings' wordings, and a vector for each. Denials have none."""
        places = self.wordings[findings].indices
        places = places[self._has_meaning[places]]
        return places, encoder.encode_and_keep([self._wordings[place] for place in places])

    def by_finding(self, strengths: np.ndarray) -> np.ndarray:
        """Given a number for each wording, return that of each finding's best wording."""
        return np.maximum.reduceat(strengths, self._firsts[:-1]) if self._findings else strengths

    def weigh(self, reading: Reading, matches: Matches, disease: Disease) -> list[WeighedFinding]:
        """Say of each finding of a disease whether the case has it, denies it, or is silent."""
        return [self._weigh(reading, matches, f, kind) for kind in KINDS for f in disease.listed(kind)]

    def _weigh(self, reading: Reading, matches: Matches, finding: str, kind: Kind) -> WeighedFinding:
        """Only a clause with all of a wording's words and numbers counts. Opposites are near in meaning."""
        number = self._findings[finding]
        places = range(self._firsts[number], self._firsts[number + 1])
        verdicts: list[tuple[State, np.ndarray, np.ndarray, float]] = [
            ("present", matches.in_clause, matches.clause, ALL_WORDS),
            ("absent", matches.denied, matches.denier, ALL_WORDS),
            ("not stated", matches.in_clause, matches.clause, _MOST_WORDS),
        ]
        for state, shares, clauses, least in verdicts:
            if shares[best := max(places, key=shares.__getitem__)] >= least:
                words = reading.quote([*reading.clauses, *reading.pairs][clauses[best]])
                has_numbers = set(_NUMBER.findall(self._wordings[best])) <= set(_NUMBER.findall(words))
                return WeighedFinding(
                    finding=self._wordings[best],
                    kind=kind,
                    state=state if has_numbers or state == "absent" else "not stated",
                    words=words,
                )
        in_its_language = (w for w in wordings_of(finding) if is_chinese(w) == reading.chinese)
        return WeighedFinding(
            finding=next(in_its_language, self._wordings[places[0]]), kind=kind, state="not stated"
        )

    def _best(self, groups: Sequence[Collection[str]]) -> tuple[np.ndarray, np.ndarray]:
        """For each wording, the greatest share of its words that any group has, and that group's place."""
        shares, places = np.zeros(len(self._wordings), np.float32), np.zeros(len(self._wordings), int)
        for start in range(0, len(groups), _GROUPS_AT_ONCE):
            block = sparse.csr_array(self._as_matrix(groups[start : start + _GROUPS_AT_ONCE]) @ self._shares)
            for place, (first, last) in enumerate(pairwise(block.indptr), start):
                wordings, found = block.indices[first:last], block.data[first:last]
                better = found > shares[wordings]
                shares[wordings[better]], places[wordings[better]] = found[better], place
        return shares, places

    def _as_matrix(self, groups: Sequence[Collection[str]]) -> sparse.csr_array:
        return _ones(
            [[self._terms[t] for t in group if t in self._terms] for group in groups], len(self._terms)
        )


@lru_cache(maxsize=2**15)
def _ways(wording: str) -> list[frozenset[str]]:
    """The sets of terms that each amount to a wording.

    "Dog or cat feces" is met by either animal, and "recurrent epistaxis" by any synonym of epistaxis.
    """
    ways = [terms_of(way) for way in {_EITHER.sub(side, wording): 0 for side in (r"\1", r"\2")}]
    if len(ways) == 1 and all(map(is_affirmed, ways[0])):
        for mention in Lexicon.default().mentions(wording):
            ways.append(ways[0] - set(stems(mention.words)) | {CONCEPT + mention.concept})
    return ways


def _opposites(term: str) -> list[str]:
    if term[0] == NORMAL:
        return [term[1:], DENIED + term[1:], *stems("high low")]
    return [term[1:] if term[0] == DENIED else DENIED + term]


def _numbered(items: Iterable[str]) -> dict[str, int]:
    return {item: number for number, item in enumerate(dict.fromkeys(items))}


def _ones(rows: Sequence[Sequence[int]], width: int) -> sparse.csr_array:
    """A matrix with ones at the given columns of each row."""
    columns = np.array([column for row in rows for column in row], dtype=np.int32)
    starts = np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), shape=(len(rows), width))
