"""Code's own review: every number and finding in the collected sections must come from the case."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ...data.text import Assertion, assertions_of, assertions_worded
from ...knowledge import WORD, Lexicon, plain_word, sentences, split_words, word_lists
from ...knowledge.reading import follows_negative

_NUMBER = re.compile(r"(?<![A-Za-z\d.])\d+(?:[.,]\d+)*")
_ITEM_END = re.compile(r"[;；，、。]|,\s| and ")
_STEM = 6
_NEAR_COPY = 0.8
_LEAST_SUPPORT = 0.5


class _Word(NamedTuple):
    key: str
    negated: bool


class CaseFacts:
    """What one case says. It compares words, so a bold paraphrase is objected to along with an invention."""

    def __init__(self, case: str, lexicon: Lexicon) -> None:
        self.case, self.lexicon = case, lexicon
        self._concepts = {mention.concept for mention in lexicon.mentions(case)}
        self._terms = set(_terms(case))
        self._sentences: list[dict[str, set[bool]]] = []
        self._stances: dict[tuple[str, ...], set[tuple[bool, ...]]] = defaultdict(set)
        self._labels: dict[str, list[set[str]]] = defaultdict(list)
        for sentence in sentences(case):
            self._sentences.append(_polarities(sentence))
            self._stances[_wording(sentence)].add(_stance(sentence))
            for number, label in _labelled_numbers(sentence):
                self._labels[number].append(label)
        self._items = [set(_keys(item)) for each in sentences(case) for item in _ITEM_END.split(each)]
        self._number_words = _number_words(case)

    def objections(self, section: str) -> list[str]:
        """Return what is wrong with a section: a number, finding, negation, side or severity of its own."""
        checks = self._numbers, self._findings, self._negations, self._contrasts
        return list(
            dict.fromkeys(o for sentence in sentences(section) for check in checks for o in check(sentence))
        )

    def sentence_on(self, subject: str) -> str:
        """Return the case's sentence with the most of the subject's words, if it has half of them."""
        wanted = set(_terms(subject))
        shared = {sentence: len(wanted.intersection(_terms(sentence))) for sentence in sentences(self.case)}
        best = max(shared, key=shared.__getitem__, default="")
        return best if best and shared[best] >= max(1, _LEAST_SUPPORT * len(wanted)) else ""

    def _numbers(self, sentence: str) -> Iterator[str]:
        for number, label in _labelled_numbers(sentence):
            if number not in self._labels:
                yield f'The case does not have the number {number}, in "{sentence}"'
            elif (
                label
                and not any(label & known for known in self._labels[number])
                and self._labels_another(label)
            ):
                yield f'The case gives {number} for something else than in "{sentence}"'
        for word in sorted(_number_words(sentence) - self._number_words):
            yield f'The case does not have the number "{word}", in "{sentence}"'

    def _labels_another(self, label: set[str]) -> bool:
        return any(label & known for labels in self._labels.values() for known in labels)

    def _findings(self, sentence: str) -> Iterator[str]:
        for item in _ITEM_END.split(sentence):
            mentions = list(self.lexicon.mentions(item))
            invented = [
                m.words for m in mentions if m.concept not in self._concepts and not self._has(m.words)
            ]
            synonyms = {term for m in mentions if m.concept in self._concepts for term in _terms(m.words)}
            supported = [term in self._terms or term in synonyms for term in _terms(item)]
            if invented or sum(supported) < _LEAST_SUPPORT * len(supported):
                yield f'The case does not say "{", ".join(invented) or item.strip(" .")}".'

    def _has(self, words: str) -> bool:
        return self._terms.issuperset(_terms(words))

    def _negations(self, sentence: str) -> Iterator[str]:
        stances = self._stances.get(_wording(sentence))
        is_opposite = _stance(sentence) not in stances if stances else self._contradicts_a_likeness(sentence)
        if is_opposite:
            yield f'The case says the opposite of "{sentence}"'

    def _contrasts(self, sentence: str) -> Iterator[str]:
        """A side or a severity is held against the items of the case that are most like its own."""
        for item in _ITEM_END.split(sentence):
            keys = set(_keys(item))
            for word in sorted(keys & _alternatives().keys()):
                others = _alternatives()[word]
                likeness = [len((keys - {word}) & theirs) for theirs in self._items]
                best = max(likeness, default=0)
                closest = set().union(*(i for i, n in zip(self._items, likeness, strict=True) if n == best))
                if word not in closest and (others & closest or not any(word in i for i in self._items)):
                    yield f'The case does not say "{word}" of "{item.strip(" .。")}".'

    def _contradicts_a_likeness(self, sentence: str) -> bool:
        """Each word is held against the sentences of the case that are most like this one and have it."""
        ours = _polarities(sentence)
        for term, negated in ours.items():
            likeness = [
                (len(ours.keys() & theirs.keys()), theirs[term])
                for theirs in self._sentences
                if term in theirs
            ]
            best = max((shared for shared, _ in likeness), default=0)
            # A summary draws on many sentences, and then any of them may be the word's origin.
            closest = [found for shared, found in likeness if shared == best or best < _NEAR_COPY * len(ours)]
            if closest and not negated & set().union(*closest):
                return True
        return False


def _read_words(sentence: str) -> list[_Word]:
    """Its words, but for the negations themselves. A key is the same for a word's spellings and plural."""
    return [
        _Word(plain_word(word), _is_negated(sentence, *found.span()))
        for found in WORD.finditer(sentence)
        for word in split_words(found[0])
        if word.casefold() not in word_lists()["negations"]
    ]


def _keys(text: str) -> list[str]:
    """Its words that carry meaning, with "bilaterally" read as "bilateral"."""
    return [key.removesuffix("ly") for key in map(plain_word, split_words(text)) if _says_something(key)]


def _number_words(text: str) -> set[str]:
    return {word.casefold() for word in split_words(text)} & word_lists()["number_words"]


@cache
def _alternatives() -> dict[str, set[str]]:
    """For each side or severity, the others of its kind."""
    kinds = word_lists()["contrasts"].values()
    return {word: set(kind) - {word} for kind in kinds for word in kind}


def _is_negated(sentence: str, start: int, end: int) -> bool:
    return Assertion.NEGATED in assertions_of(sentence, start, end) or follows_negative(sentence, start)


def _wording(sentence: str) -> tuple[str, ...]:
    """The same for two sentences that differ in their negations alone."""
    return tuple(word.key for word in _read_words(sentence))


def _stance(sentence: str) -> tuple[bool, ...]:
    """Whether it denies anything, which may be a list on the next lines, and then which of its words."""
    denies = Assertion.NEGATED in assertions_worded(sentence)
    return denies, *(word.negated for word in _read_words(sentence))


def _polarities(sentence: str) -> dict[str, set[bool]]:
    found: dict[str, set[bool]] = defaultdict(set)
    for word in _read_words(sentence):
        if _says_something(word.key):
            found[word.key[:_STEM]].add(word.negated)
    return found


def _terms(text: str) -> list[str]:
    """Stems of the words that carry meaning. In Chinese, pairs of characters."""
    for framing in word_lists()["note_words"]:
        text = text if framing.isascii() else text.replace(framing, " ")
    words = [word.key for word in _read_words(text) if _says_something(word.key)]
    pairs = [a + b for a, b in pairwise(words) if not a.isascii() and not b.isascii()]
    return [word[:_STEM] for word in words if word.isascii()] + pairs


def _says_something(key: str) -> bool:
    return not key[0].isdigit() and (len(key) > 1 or not key.isascii()) and key not in _framing()


@cache
def _framing() -> frozenset[str]:
    lists = word_lists()
    return frozenset(map(plain_word, lists["stop_words"] | lists["note_words"] | lists["number_words"]))


def _labelled_numbers(sentence: str) -> Iterator[tuple[str, set[str]]]:
    """Each number as it is spelled, with the words around it in its own item of the sentence."""
    for item in _ITEM_END.split(sentence):
        for number in _NUMBER.findall(item):
            yield number, set(_terms(item))
