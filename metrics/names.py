"""Whether two names mean one disease."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from string import ascii_lowercase
from typing import Any, Protocol, Self

from ..knowledge import Disease, KnowledgeBase, Lexicon, Term, name_words, plain_word, split_words
from ..knowledge.names import is_abbreviation
from ..knowledge.ontologies import everyday_terms, mondo_diseases
from ..knowledge.wording import Wording, name_lists, without_kind, wording_of

_SHORTEST_INITIALS = 3
_SHORTEST_RESPELLED = 8
_KEPT_OPENING = 3
_building = threading.Lock()


class Names(Protocol):
    """A `NameMatcher`, or the stricter `Lexicon`."""

    def same(self, first: str, second: str) -> bool: ...


class NameMatcher:
    """Tells whether two names mean one disease, for scoring.

    Beyond the lexicon's synonyms, it forgives word order, "renal" for "kidney", initials and a typing
    slip. It never forgives a further word, so a subtype does not match its parent.

    Example:
        >>> NameMatcher.default().same("Carcinoma of the stomach", "gastric carcinoma")
        True
    """

    def __init__(self, lexicon: Lexicon, terms: Iterable[Term]) -> None:
        self.lexicon = lexicon
        self._meanings: dict[Wording, set[str]] = defaultdict(set)
        self._long_forms: dict[str, str] = {}
        for term in terms:
            concept = lexicon.concept(term.name)
            for name in (term.name, *term.synonyms):
                if not is_abbreviation(name):
                    self._meanings[wording_of(name)].add(concept)
                elif name.isalpha() and len(name) > 1 and lexicon.same(name, term.name):
                    self._long_forms.setdefault(name, term.name)
        self._words = {word for wording in self._meanings for word in wording}

    @staticmethod
    def default() -> "NameMatcher":
        with _building:  # or each of an optimiser's threads would build its own
            return _default_matcher()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def same(self, first: str, second: str) -> bool:
        lexicon = self.lexicon
        if lexicon.same(first, second):
            return True
        first, second = lexicon.without_asides(first), lexicon.without_asides(second)
        ours, theirs = self._wording(first), self._wording(second)
        if not (ours and theirs) or ours == theirs or wording_of(first) == wording_of(second):
            return bool(ours and theirs)
        if self._concepts(first, ours) & self._concepts(second, theirs):
            return True
        if first in lexicon and second in lexicon:  # Cushing disease is not Cushing syndrome
            return False
        if without_kind(ours) == without_kind(theirs):
            return True
        return self._stands_for(first, second) or self._stands_for(second, first)

    def _wording(self, name: str) -> Wording:
        """An unknown name may hold an abbreviation, as "severe COPD" does, or a slip of the keys."""
        if (wording := wording_of(name)) in self._meanings or name in self.lexicon:
            return wording
        words = split_words(name)
        is_mixed = not name.isupper()  # in a name that is all capitals, ALL may be "all"
        return wording_of(
            " ".join((is_mixed and self._long_forms.get(word)) or self._respelled(word) for word in words)
        )

    def _respelled(self, word: str) -> str:
        """A long word that no name has is read as the only known one that is one slip away."""
        plain = plain_word(word)
        if len(plain) < _SHORTEST_RESPELLED or not plain.isalpha() or set(wording_of(word)) <= self._words:
            return word
        near = self._words.intersection(_slips(plain))
        return near.pop() if len(near) == 1 else word

    def _concepts(self, name: str, wording: Wording) -> set[str]:
        """Those of every term that is worded so, or else that is but for "disease" or "syndrome"."""
        if name in self.lexicon or wording in self._meanings:
            return {self.lexicon.concept(name), *self._meanings.get(wording, ())}
        bare = without_kind(wording)
        near = [bare, *(tuple(sorted((*bare, kind))) for kind in name_lists()["kinds"])]
        return {concept for other in near for concept in self._meanings.get(other, ())}

    def _stands_for(self, short: str, name: str) -> bool:
        """Only an abbreviation that the lexicon lacks is read as initials: PE is not a pleural effusion."""
        if short in self.lexicon or not short.isalnum() or not short.isupper():
            return False
        words = [word for word in name_words(name) if word not in name_lists()["fillers"]]
        spellings = {
            "".join(word if word[0].isdigit() else word[0] for word in kept)
            for kept in (words, [word for word in words if word not in name_lists()["kinds"]])
        }
        return len(short) >= _SHORTEST_INITIALS and short.casefold() in spellings


def _slips(word: str) -> Iterator[str]:
    """The word with a letter left out, added, changed or swapped. Its opening, such as "a-", must stay."""
    for place in range(_KEPT_OPENING, len(word)):
        before, after = word[:place], word[place:]
        yield from (before + after[1:], before + after[1:2] + after[0] + after[2:])
        yield from (before + letter + rest for letter in ascii_lowercase for rest in (after, after[1:]))


@cache
def _default_matcher() -> NameMatcher:
    bundled = (
        Term(each.name, (*_exact_synonyms(each), *each.chinese_names)) for each in KnowledgeBase.default()
    )
    return NameMatcher(Lexicon.default(), [*everyday_terms(), *bundled, *mondo_diseases()])


def _exact_synonyms(disease: Disease) -> Iterator[str]:
    """An entry also answers to looser names, such as "pancreatitis", which must not score as its own."""
    ours, qualifiers = set(name_words(disease.name)), set(name_lists()["qualifiers"])
    for synonym in disease.synonyms:
        if not (synonym in Lexicon.default() or ours.symmetric_difference(name_words(synonym)) <= qualifiers):
            yield synonym
