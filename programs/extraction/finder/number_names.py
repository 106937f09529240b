"""Where a note names a number variable, and where it names other measurements."""

import re
from dataclasses import dataclass
from functools import cached_property

from ....data.text import word_list
from ...clues import Place
from .search import Search
from .vocabulary import Term, has_any, measurements
from .words import starting_in

_LONGEST_NAME = 150


@dataclass(frozen=True)
class NumberNames:
    """The words of one note that a number may belong to. Each list is in the note's order."""

    search: Search

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        known = self.search.wording.measurement
        return known.written_as if known else ()

    @cached_property
    def own(self) -> list[Place]:
        """Where the variable is named, but not as part of another name, such as "urine sodium"."""
        places = {*self.search.subject, *self.search.words.find(self.spellings)}
        return sorted(
            place for place in places if not self._is_qualified(place) and not _is_inside(place, self._others)
        )

    @cached_property
    def apart(self) -> list[Place]:
        """Where the words of a name stand near one another, as in "lost 100 mL of blood"."""
        names = (name.split() for name in self.spellings if " " in name)
        return self.search.named(tuple(Term((word,)) for word in words) for words in names)

    @cached_property
    def in_full(self) -> list[Place]:
        """Where the note has every term of the variable's question."""
        return self.search.named([self.search.wording.subject])

    @cached_property
    def rivals(self) -> list[Place]:
        """Where another measurement is named. In "BP/HR: 120/80/70", the names share their numbers."""
        text, own_words = self.search.note.text, " ".join(self.spellings).split()
        qualified = filter(self._is_qualified, self.search.words.find(self.spellings))
        return sorted(
            place
            for place in (*self._others, *qualified)
            if not _is_inside(place, self.own) and text[place[0] - 1 : place[0]] != "/"
            if not (text[slice(*place)].lower() in own_words and _is_inside(place, self.apart))
        )

    @cached_property
    def _others(self) -> list[Place]:
        known = self.search.wording.measurement
        names = (name for each in measurements() if each != known for name in each.written_as)
        own = {name for term in self.search.wording.terms for name in term.phrases} - set(self.spellings)
        return self.search.words.find(
            name for name in names if name not in self.spellings and name not in own
        )

    @cached_property
    def cues(self) -> list[Place]:
        """Where it has a cue or a single term, which is weaker than a name."""
        cues = (place for place, _, weight in self.search.hints if weight >= 1)
        return sorted(place for place in cues if not _is_inside(place, self.rivals))

    @cached_property
    def earlier(self) -> list[Place]:
        """Where it has a word such as "baseline", unless the variable asks for that."""
        words = word_list("measurements")["earlier"]
        return [] if has_any(self.search.wording.question, words) else self.search.words.find(words)

    def _is_qualified(self, place: Place) -> bool:
        text, lists, wording = self.search.note.text, word_list("measurements"), self.search.wording
        before = re.findall(r"(\w+)[ -]$", text[max(0, place[0] - 20) : place[0]].lower())
        after = re.findall(r"^[ -](\w+)", text[place[1] : place[1] + 20].lower())
        qualifiers = [w for w in before if w in lists["before"]] + [w for w in after if w in lists["after"]]
        return bool(qualifiers) and not has_any(f"{wording.title} {wording.question}", qualifiers)


def _is_inside(place: Place, others: list[Place]) -> bool:
    return any(place[1] <= end for _, end in starting_in(others, place[0] - _LONGEST_NAME, place[0] + 1))
