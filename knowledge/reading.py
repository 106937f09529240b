"""A case, read by code into clauses that each affirm or deny some terms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from statistics import fmean

import numpy as np

from ..data import OPTIONS_HEADING, is_chinese
from ..data.text import Assertion, Document, Sentence, assertions_worded
from .encoder import Encoder
from .entries import wordings_of
from .lexicon import Lexicon
from .measurements import levels_by_range, measured_findings
from .patients import Patient
from .phrases import Phrases
from .terms import (
    CONCEPT,
    DENIED,
    NORMAL,
    SET_ASIDE,
    finding_words,
    is_affirmed,
    kinds_of,
    rarity,
    stems,
    stems_in,
)
from .words import word_lists

_CLAUSE_END = re.compile(
    r"[,;](?!\d| [<>]?[\d.–-]+[^(),;\n]{0,12}\))\s*|[，；、\n]| (?:and|but|or|as well as) "
)
_PHRASE_END = re.compile(
    r" (?:with|because of|that|which|who|shows?|reveals?|is (?:significant|notable) for|complain\w+ of|"
    r"for the (?:past|last)|history of) |[:()]"
)
_NEGATIVE_RESULT = re.compile(
    r"(?:^|[,;:.]\s|\b(?:a|and|with|shows?|has)\s)negative (?!for )(?:[\w-]+ ){0,2}$", re.I
)
_COPULA = re.compile(r"\b(?:is|are|was|were|appears?|within) (?:\w+ )?$")
_REACH = 60
_SET_ASIDE = {Assertion.HYPOTHETICAL, Assertion.ALLERGY}


@dataclass(frozen=True)
class Clause:
    """A stretch of a case, and what it says.

    Attributes:
        sentence: Where its sentence starts.
        terms: What it says of the patient. A term may begin with a mark, such as `DENIED`.
        of_relatives: What it says of someone else.
        phrases: The parts of it that affirm something, for matching by meaning.
        reports_test: Its sentence names a test, such as a scan or a biopsy.
    """

    start: int
    end: int
    sentence: int
    terms: frozenset[str]
    of_relatives: frozenset[str] = frozenset()
    phrases: tuple[str, ...] = ()
    reports_test: bool = False


@dataclass(frozen=True, eq=False)
class Reading:
    """All that code takes from a case. Build one with `read_case`."""

    text: str
    encoder: Encoder | None

    @cached_property
    def patient(self) -> Patient:
        return Patient.of(self.text)

    @cached_property
    def chinese(self) -> bool:
        return is_chinese(self.text)

    @cached_property
    def document(self) -> Document:
        return Document(self.text)

    @cached_property
    def clauses(self) -> list[Clause]:
        """Its own clauses, then one for each finding that a measurement amounts to."""
        stated = [sentence for sentence in self.document.sentences if not _is_question(sentence.text)]
        written = [clause for sentence in stated for clause in _clauses(self.document, sentence)]
        measured = [
            Clause(
                each.start,
                each.end,
                each.start,
                terms_of(wording) | concepts_in(wording)
                if each.present
                else frozenset(DENIED + term for term in terms_of(wording)),
                phrases=(wording,) if each.present and is_chinese(wording) == self.chinese else (),
            )
            for each in measured_findings(self.text, self.patient.age)
            for wording in wordings_of(each.finding)
            if self.chinese or not is_chinese(wording)
        ]
        return written + measured

    @cached_property
    def pairs(self) -> list[Clause]:
        """Each two clauses that "and" joins, as one, for a finding such as "rash on palms and soles"."""
        return [
            replace(one, end=other.end, terms=one.terms | other.terms)
            for one, other in pairwise(self.clauses)
            if self.text[one.end : other.start] == " and "
        ]

    @cached_property
    def affirmed(self) -> list[str]:
        return sorted({term for clause in self.clauses for term in clause.terms if is_affirmed(term)})

    @cached_property
    def emphasis(self) -> dict[str, float]:
        """Each affirmed term's weight. A rare one counts more, and so does a late one, like a result."""
        return {
            term: rarity(term) * (0.5 + clause.start / len(self.text))
            for clause in sorted(self.clauses, key=lambda clause: clause.start)
            for term in sorted(clause.terms)
            if is_affirmed(term)
        }

    @cached_property
    def phrases(self) -> list[str]:
        return list(dict.fromkeys(phrase for clause in self.clauses for phrase in clause.phrases))

    @cached_property
    def phrase_vectors(self) -> np.ndarray:
        assert self.encoder, "only a reading with an encoder has vectors"
        return self.encoder.encode(self.phrases)

    @cached_property
    def vector(self) -> np.ndarray:
        """The meaning of all that the case affirms, in which everyday phrases count for little."""
        return np.array([fmean(map(rarity, stems(phrase))) for phrase in self.phrases]) @ self.phrase_vectors

    def quote(self, clause: Clause) -> str:
        """Return a clause's words. One that denies is quoted from its sentence's start, to show the "no"."""
        denies = any(term[0] == DENIED for term in clause.terms)
        return " ".join(self.text[clause.sentence if denies else clause.start : clause.end].split()).strip(
            ".。"
        )


def follows_negative(text: str, start: int) -> bool:
    """Whether the word at `start` is part of a result that is worded like "a negative Coombs test"."""
    return bool(_NEGATIVE_RESULT.search(text, max(0, start - _REACH), start))


def names_a_test(sentence: str) -> bool:
    """Whether a sentence names a laboratory test, a scan or the like."""
    phrases = Phrases(sentence)
    return any(test in phrases for test in word_lists()["tests"])


def read_case(case: str) -> Reading:
    """Return the reading of a case, less any options. The last few are remembered, as several steps ask."""
    text = case.partition(OPTIONS_HEADING)[0]
    return _reading(text, None if is_chinese(text) else Encoder.default())


@lru_cache(maxsize=2**15)
def terms_of(wording: str) -> frozenset[str]:
    """Return the terms of one wording of a finding, read as a case's clause is."""
    plain = frozenset(stems(wording))
    if not (assertions_worded(wording) or "non" in wording or plain & finding_words("normal")):
        return plain  # most are plain, and this saves seconds at each start
    terms, of_relatives, _ = _read(Document(wording), 0, len(wording))
    return terms | of_relatives


def concepts_in(text: str) -> frozenset[str]:
    """Return a term for each of the lexicon's concepts that a text mentions."""
    return frozenset(CONCEPT + mention.concept for mention in Lexicon.default().mentions(text))


@lru_cache(maxsize=32)
def _reading(text: str, encoder: Encoder | None) -> Reading:
    return Reading(text, encoder)


def _is_question(sentence: str) -> bool:
    """An exam's closing question says nothing of the patient. A patient's own, in Chinese, often does."""
    return sentence.endswith("?") and "\n" not in sentence and not is_chinese(sentence)


def _clauses(document: Document, sentence: Sentence) -> Iterator[Clause]:
    reports_test = names_a_test(sentence.text)
    # A question and its answer in a form belong together.
    ends = [] if "? " in sentence.text else _CLAUSE_END.finditer(document.text, sentence.start, sentence.end)
    edges = [sentence.start, *(edge for found in ends for edge in found.span()), sentence.end]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        terms, of_relatives, affirmed_to = _read(document, start, end)
        affirmed = document.text[start:affirmed_to]
        concepts = concepts_in(affirmed)
        phrases = tuple(p.strip(" .。") for p in _PHRASE_END.split(affirmed) if any(stems_in(p)))
        if terms or of_relatives:
            yield Clause(start, end, sentence.start, terms | concepts, of_relatives, phrases, reports_test)


def _read(document: Document, start: int, end: int) -> tuple[frozenset[str], frozenset[str], int]:
    """A stretch's terms, its terms about relatives, and how far its opening run of plain facts goes."""
    words = [(stem, start + first, start + last) for stem, first, last in _words(document.text[start:end])]
    normal = list(_called_normal(document.text, start, end, words))
    terms, of_relatives, affirmed_to, unbroken = set(), set(), start, True
    for stem, first, last in words:
        said = document.assertions(first, last)
        if not stem.isascii():  # in a Chinese question, "my father" is usually the patient
            said -= {Assertion.RELATIVE}
        if stem in finding_words("not_allergens"):
            said -= {Assertion.ALLERGY}
        mark = DENIED if Assertion.NEGATED in said or follows_negative(document.text, first) else ""
        mark = NORMAL if any(first in reach for reach in normal) else mark
        mark += SET_ASIDE if said & _SET_ASIDE else ""
        if stem not in finding_words("normal"):
            (of_relatives if Assertion.RELATIVE in said else terms).add(mark + stem)
        if not mark and Assertion.RELATIVE not in said:
            terms.update(kinds_of().get(stem, ()))
        unbroken = unbroken and not mark and Assertion.RELATIVE not in said
        affirmed_to = last if unbroken else affirmed_to
    return frozenset(terms), frozenset(of_relatives), affirmed_to


def _words(text: str) -> list[tuple[str, int, int]]:
    """A reference range counts as one word: "IgG 470 (normal 650-1500)" is read as "IgG low"."""
    words = list(stems_in(text))
    for level, start, end in levels_by_range(text):
        words = [word for word in words if not start <= word[1] < end] + [(stems(level)[0], start, end)]
    return sorted(words, key=lambda word: word[1])


def _called_normal(text: str, start: int, end: int, words: list[tuple[str, int, int]]) -> Iterator[range]:
    """The word covers the rest of its phrase in "normal skin", and the start in "the skin is normal"."""
    edges = [
        start,
        *(found.start() for found in _PHRASE_END.finditer(text, start, end) if found[0][0] == " "),
        end,
    ]
    for stem, first, _ in words:
        if stem in finding_words("normal"):
            opening, closing = max(e for e in edges if e <= first), min(e for e in edges if e > first)
            is_last = not any(first < other < closing for _, other, _ in words)
            yield (
                range(opening, first)
                if is_last or _COPULA.search(text, opening, first)
                else range(first, closing)
            )
