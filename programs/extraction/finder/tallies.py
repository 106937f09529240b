"""Reading how many of a thing a report gives for each specimen, and in how many something was found."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from typing import Literal

from ....data.text import Assertion, Quantity, Sentence, word_list
from ...clues import Place
from .search import Search
from .vocabulary import has_any
from .words import starting_in

_WORDS_BEFORE_THING = 3
_NEARBY = 120
_LABEL = re.compile(r"([^:=]*)[:=][\s.]*$")
_ANOTHER_THING = re.compile(r" ?(?!left|right)[a-z]", re.IGNORECASE)
_ITEM_MARK = re.compile(r"\W*(?:(?:part |specimen )?\w{1,2}[.:)]+\W*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Tally:
    """So many of the thing, of which so many are the part that a registry asks about: 2 of 13.

    Attributes:
        whole: None where only the part is given.
        part: None where the report does not say what was found.
        form: Whether it is written as "2/13", as "13 nodes" or as "Number examined: 13".
        is_total: Whether it is for the whole report, and not for one specimen.
    """

    place: Place
    whole: int | None
    part: int | None
    form: Literal["fraction", "count", "label"]
    is_total: bool = False

    @property
    def is_result(self) -> bool:
        """Whether it reports on a specimen. The other tallies describe the same specimens again."""
        return self.part is not None or self.form == "label"


def find_tallies(search: Search, thing: Iterable[str]) -> list[Tally]:
    """Return a report's tallies in order.

    Args:
        thing: The words for what is counted.
    """
    reader = _Reader(search, search.words.find(thing))
    found = (tally for tally in [*reader.in_prose(), *reader.in_labels()] if search.reads(tally.place[0]))
    tallies = sorted(found, key=lambda tally: tally.place)
    labelled = {tally.whole for tally in tallies if tally.form == "label"}
    totals = {tally.whole for tally in tallies if tally.is_total} or labelled
    largest = max((tally.whole or 0 for tally in tallies if tally.is_result), default=0)
    # Totals that differ are each a side's or a specimen's. A lone label is a total, whatever it is called.
    has_total = totals in ({largest}, {None})
    return [replace(t, is_total=has_total and t.form == "label" and t.whole in totals) for t in tallies]


@dataclass(frozen=True)
class _Reader:
    search: Search
    things: Sequence[Place]

    def in_prose(self) -> list[Tally]:
        """Return at most one tally of each size in a sentence: "three of nine nodes (3/9)" says it once."""
        note, tallies = self.search.note, list[Tally]()
        for sentence, members in groupby(self._plain, key=lambda q: note.sentence_at(q.start)):
            quantities = list(members)
            found = self._fractions(sentence, quantities, tallies[-1:]) or self._counted(sentence, quantities)
            for tally in {tally.whole: tally for tally in found}.values():
                if tallies and self._restates(tally, tallies[-1]):
                    tallies.pop()
                tallies.append(tally)
        return [*tallies, *self._unnumbered(tallies)]

    def in_labels(self) -> list[Tally]:
        """Return the answers to labels. A whole and a part that stand together make one tally."""
        tallies: list[Tally] = []
        for tally in filter(None, map(self._labelled, self._plain)):
            if tallies and (both := _joined(tallies[-1], tally)):
                tallies[-1] = both
            else:
                tallies.append(tally)
        return [replace(t, part=0) if t.part is None and self._follows_all_clear(t) else t for t in tallies]

    def _fractions(self, sentence: Sentence, quantities: list[Quantity], latest: list[Tally]) -> list[Tally]:
        """A list of specimens may name the thing only once, so a fraction just after another counts too."""
        since = sentence.start - _NEARBY
        is_near = bool(starting_in(self.things, since, sentence.end)) or any(
            tally.form == "fraction" and tally.place[1] > since and self._is_bracketed(tally.place)
            for tally in latest
            if sentence.text.rstrip(".").endswith(")")
        )
        groups = [list(members) for _, members in groupby(quantities, key=lambda quantity: quantity.group)]
        return [
            Tally(part.group, int(whole.number), int(part.number), "fraction")
            for part, whole in (group for group in groups if len(group) == 2)
            if part.joint == "ratio" and part.number <= whole.number and not self._is_name(part)
            if self._is_before_thing(whole)
            or (is_near and not _ANOTHER_THING.match(self.search.note.text, whole.end))
        ]

    def _counted(self, sentence: Sentence, quantities: list[Quantity]) -> list[Tally]:
        counts = [q for q in quantities if not q.joint and self._is_before_thing(q) and not self._is_name(q)]
        return [self._tally(sentence, (q.start, q.end), int(q.number)) for q in counts[:1]]

    def _unnumbered(self, numbered: list[Tally]) -> Iterator[Tally]:
        """A diagnosis such as "Lymph node, sentinel, excision: benign" is of one."""
        note, places = self.search.note, [tally.place for tally in numbered]
        for sentence, following in pairwise([*note.sentences, *note.sentences[-1:]]):
            for start, end in starting_in(self.things, sentence.start, sentence.end)[:1]:
                heads = _ITEM_MARK.fullmatch(note.text, sentence.start, start)
                is_one = heads and re.match("[^sS],", note.text[end - 1 : end + 1])
                has_number = starting_in(places, start, following.end) or has_any(following.text, ["number"])
                if is_one and sentence.section.kind == "summary" and not has_number:
                    yield self._tally(sentence, (start, end), 1)

    def _tally(self, sentence: Sentence, place: Place, whole: int) -> Tally:
        findings = self.search.in_sentence(place, self._findings)
        return Tally(place, whole, 0 if self._is_clear(sentence) else whole if findings else None, "count")

    def _is_clear(self, sentence: Sentence) -> bool:
        findings = self.search.in_sentence((sentence.start, sentence.end), self._findings)
        return has_any(sentence.text, word_list("wording")["clear"]) or any(
            Assertion.NEGATED in self.search.note.assertions(*place) for place in findings
        )

    def _follows_all_clear(self, tally: Tally) -> bool:
        note = self.search.note
        before = note.sentence_at(note.sentence_at(tally.place[0]).start - 1)
        return bool(starting_in(self.things, before.start, before.end)) and self._is_clear(before)

    def _restates(self, tally: Tally, previous: Tally) -> bool:
        """Whether a scanner's full stop has parted "nine nodes" from its "(3/9)"."""
        note = self.search.note
        sentence = note.sentence_at(tally.place[0])
        before = note.text[sentence.start : tally.place[0]]
        if tally.form != "fraction" or ":" in before:
            return False
        is_next = note.sentence_at(sentence.start - 1) == note.sentence_at(previous.place[0])
        if before == "(":
            return previous.whole == tally.whole or (is_next and previous.form == "count")
        is_same = is_next and previous.whole in (tally.whole, tally.part)
        goes_on = previous.form == "count" or bool(self.search.in_sentence(tally.place, self._findings))
        return is_same and goes_on and not starting_in(self.things, sentence.start, tally.place[0])

    def _labelled(self, quantity: Quantity) -> Tally | None:
        """The tally of a number that answers a label, if that label counts the thing."""
        note, lists = self.search.note, word_list("wording")
        opening = max(note.sentence_at(quantity.start).start, quantity.start - _NEARBY)
        found = _LABEL.search(note.text, opening, quantity.start)
        if not found or quantity.joint or self._is_before_thing(quantity):
            return None
        label, number = found[1], int(quantity.number)
        is_part = has_any(label, lists["parts"])
        says_which = is_part or has_any(label, lists["wholes"])
        if has_any(label, ["number", "count", "total"]):
            is_near = starting_in(self.things, opening - 2 * _NEARBY, quantity.end + _NEARBY * says_which)
            counts_it = is_near and not has_any(label, lists["numbered"])
        else:
            counts_it = starting_in(self.things if says_which else self.search.subject, *found.span())
        if not counts_it:
            return None
        whole, part = (None, number) if is_part else (number, None)
        return Tally((quantity.start, quantity.end), whole, part, "label", has_any(label, ["total"]))

    def _is_before_thing(self, quantity: Quantity) -> bool:
        text, end = self.search.note.text, quantity.end
        # In "a single (1) node" the brackets hold a count. At the start of a sentence, they number a list.
        end += (
            self._is_bracketed(quantity.group)
            and not quantity.joint
            and quantity.start > self.search.note.sentence_at(quantity.start).start + 1
        )
        return any(
            len(self.search.words.between(end, start)) <= _WORDS_BEFORE_THING
            and not re.search(r"[,:;]|^[.)'A-Z]|\.\s+[A-Z][a-z]", text[end : start + 2])
            for start, _ in starting_in(self.things, end, end + _NEARBY)
        )

    def _is_bracketed(self, place: Place) -> bool:
        text = self.search.note.text
        return text[place[0] - 1 : place[0]] + text[place[1] : place[1] + 1] == "()"

    def _is_name(self, quantity: Quantity) -> bool:
        """Whether it is the number of a level or a grade, as in "levels 3 and 4" or "grade 2/3"."""
        before = re.split("[,:;]", self.search.note.text[max(0, quantity.start - 20) : quantity.start])[-1]
        words = before.split()[-1:] if quantity.joint else [before]
        return has_any(" ".join(words), word_list("wording")["numbered"])

    @cached_property
    def _plain(self) -> list[Quantity]:
        return [
            q for q in self.search.note.quantities if not q.unit and q.number.is_integer() and q.number >= 0
        ]

    @cached_property
    def _findings(self) -> list[Place]:
        return self.search.words.find(word_list("wording")["findings"])


def _joined(first: Tally, second: Tally) -> Tally | None:
    """Return two neighbouring labels' tallies as one, unless they are of two specimens."""
    wholes = [tally.whole for tally in (first, second) if tally.whole is not None]
    parts = [tally.part for tally in (first, second) if tally.part is not None]
    # A total may be followed by how many of it are of one sort, and a part by other parts that are 0.
    has_two_wholes = len(wholes) == 2 and (bool(parts) or first.is_total == second.is_total)
    if has_two_wholes or (first.part and second.part) or second.place[0] - first.place[1] > _NEARBY:
        return None
    place, is_total = (first.place[0], second.place[1]), first.is_total or second.is_total
    return Tally(place, max(wholes, default=None), max(parts, default=None), "label", is_total)
