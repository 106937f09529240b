"""Where one variable's words stand in one note."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ....data import Categorical, SeveralOf
from ....data.text import Document
from ....knowledge import Lexicon, name_key
from ...clues import Mention, Place, Route, is_inside
from .wording import Name, Wording
from .words import Words, starting_in

_CLOSE = 60
"""The terms of a name may stand this many characters apart."""

_REACH = 500
_SHORTEST_KIND = 6


@dataclass(frozen=True)
class Search:
    """One variable's search of one note, less the places that rules leave `unread`."""

    wording: Wording
    note: Document
    unread: tuple[Place, ...] = ()

    def reads(self, offset: int) -> bool:
        """Return whether the words that start at `offset` count."""
        return not is_inside(offset, self.unread)

    @cached_property
    def words(self) -> Words:
        return Words.of(self.note)

    @cached_property
    def subject(self) -> list[Place]:
        """Where the note names what the variable is about."""
        return self.named(self.wording.names)

    @cached_property
    def hints(self) -> list[tuple[Place, str, float]]:
        """Where each single term stands, with its first phrase and its weight."""
        return [
            (place, term.phrases[0], weight)
            for term, weight in self.wording.terms.items()
            for place in self.words.find(term.phrases)
            if self.reads(place[0])
        ]

    @cached_property
    def titled(self) -> list[Place]:
        """Where the note has the subject, or any word of the variable's name."""
        return sorted({*self.subject, *(place for place, _, weight in self.hints if weight > 1)})

    def named(self, names: Iterable[Name]) -> list[Place]:
        """Return where the note has one of the names, or the lexicon's other words for it."""
        names = [name for name in names if name]
        places = {place for name in names for place in self._together(name)}
        if isinstance(self.wording.variable, Categorical | SeveralOf):
            places.update(self.words.find(self._synonyms(names)))
        return sorted(place for place in places if self.reads(place[0]))

    def mention(
        self, place: Place, signs: Iterable[str], weights: Mapping[str, float], route: Route = "stated"
    ) -> Mention:
        """Return a mention whose score is the sum of its signs' weights."""
        signs = frozenset(signs)
        return Mention(
            *place, sum(weights[sign] for sign in signs), signs, route, self.note.assertions(*place)
        )

    def placed(self, place: Place) -> list[str]:
        """Return the sign for the kind of section that some words are in, if it has one."""
        kind = self.note.sentence_at(place[0]).section.kind
        return {"summary": ["is in a summary"], "detail": ["is in the detail"]}.get(kind, [])

    def is_cancelled(self, place: Place) -> bool:
        """Return whether the words are negated, or otherwise no answer to this variable."""
        assertions = self.note.assertions(*place)
        return bool(assertions & self.wording.cancelling or self.wording.needed - assertions)

    def in_sentence(self, place: Place, others: Sequence[Place]) -> Sequence[Place]:
        """Return those of `others`, which are in order, that are near `place` and in its sentence."""
        return starting_in(others, *self.sentence_round(place))

    def sentence_round(self, place: Place) -> Place:
        """Return the sentence of some words. A note without full stops is one sentence, hence the limit."""
        sentence = self.note.sentence_at(place[0])
        return max(sentence.start, place[0] - _REACH), min(sentence.end, place[1] + _REACH)

    def _together(self, name: Name) -> Iterable[Place]:
        rarest, *others = sorted((self.words.find(term.phrases) for term in name), key=len)
        for place in rarest:
            nearest = [
                min(self.in_sentence(place, places), key=lambda p: abs(p[0] - place[0]), default=None)
                for places in others
            ]
            close = [other for other in nearest if other and abs(other[0] - place[0]) <= _CLOSE]
            if len(close) == len(others):
                yield min(place, *close, place)[0], max(end for _, end in [place, *close])

    def _synonyms(self, names: list[Name]) -> list[str]:
        """The note's own words for a disease or finding, or for a kind of it: ALL for leukemia."""
        lexicon = Lexicon.default()
        phrases = (" ".join(term.phrases[0] for term in name) for name in names)
        wanted = {
            key
            for phrase in phrases
            if phrase in lexicon
            for key in (lexicon.concept(phrase), name_key(phrase))
        }
        kinds = tuple(key for key in wanted if len(key) >= _SHORTEST_KIND)
        return [
            mention.words
            for mention in (self.words.clinical_terms if wanted else ())
            if mention.concept in wanted or mention.concept.endswith(kinds)
        ]
