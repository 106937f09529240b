"""Candidates for a count, which a report may give for each specimen and never in all."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ....data import Integer
from ....data.text import find_quantities
from ...clues import Candidate, Mention
from .ranking import with_offers
from .search import Search
from .tallies import Tally, find_tallies
from .wording import Wording

_SIGNS = {
    "counts the thing": 2.0,
    "gives a result": 0.5,
    "is a total": 4.0,
    "is its section's sum": 3.0,
    "agrees with another part of the note": 2.0,
    "is in a summary": 1.0,
    "is in the detail": -0.5,
}
_UNLIKELY_TWICE = 9
_LIKELY_TWICE = 3


def is_count(wording: Wording) -> bool:
    """Return whether a variable asks how many there are of something."""
    variable = wording.variable
    return isinstance(variable, Integer) and not variable.unit and wording.asks("counts")


def count_candidates(search: Search, numbers: Sequence[tuple[float, Mention]]) -> list[Candidate]:
    """Return each count of the variable's thing, and the sums of those counts.

    Args:
        numbers: Every number of the note. They stay as candidates, and are not offered.
    """
    found = [
        *counts_of(search, search.wording.counted, part=search.wording.asks("parts")),
        *(Candidate(value, (m,), min(m.score, 0.0)) for value, m in numbers if search.reads(m.start)),
    ]
    best = {candidate.value: candidate for candidate in sorted(found, key=lambda candidate: candidate.score)}
    return with_offers([candidate for candidate in best.values() if _is_legal(search, candidate)])


def counts_of(search: Search, thing: Iterable[str], *, part: bool) -> list[Candidate]:
    """Return the counts that a report gives or adds up to. A value may come more than once.

    Args:
        thing: The words for what is counted.
        part: Count only those in which something was found.
    """
    counter, tallies = _Counter(search, part), find_tallies(search, thing)
    results = [tally for tally in tallies if tally.is_result] or tallies
    if part and all(tally.part is None for tally in results):
        return [counter.candidate([tally]) for tally in tallies[:1]]  # nothing was found, so it may be 0
    readings = list(_readings(search, results))
    values = Counter(counter.total(terms) for terms, _ in readings)
    agreement = ["agrees with another part of the note"]
    return [
        counter.candidate(terms, *signs)
        for all_terms, signs in [
            *((terms, [sign, *agreement * (values[counter.total(terms)] > 1)]) for terms, sign in readings),
            *(([tally], []) for tally in results),
        ]
        if (terms := [tally for tally in all_terms if counter.number(tally) is not None])
    ]


@dataclass(frozen=True)
class _Counter:
    search: Search
    wants_part: bool

    def number(self, tally: Tally) -> int | None:
        return tally.part if self.wants_part else tally.whole

    def total(self, terms: Iterable[Tally]) -> int:
        return sum(self.number(tally) or 0 for tally in terms)

    def candidate(self, terms: Sequence[Tally], *signs: str) -> Candidate:
        mentions = []
        for tally in sorted(terms, key=lambda each: -(self.number(each) or 0)):
            written = [
                quantity.number for quantity in find_quantities(self.search.note.text[slice(*tally.place)])
            ]
            route = "summed" if len(terms) > 1 else "stated" if self.total(terms) in written else "worked out"
            own = [
                "counts the thing",
                *["gives a result"] * tally.is_result,
                *self.search.placed(tally.place),
            ]
            mentions.append(self.search.mention(tally.place, [*own, *signs], _SIGNS, route))
        return Candidate(self.total(terms), tuple(mentions), max(mention.score for mention in mentions))


def _readings(search: Search, tallies: Sequence[Tally]) -> Iterator[tuple[list[Tally], str]]:
    """Yield each way in which the report gives the whole count: as a total, or in one kind of section."""
    yield from (([tally], "is a total") for tally in [tally for tally in tallies if tally.is_total][:1])
    sections = defaultdict[str, list[Tally]](list)
    for tally in tallies:
        if not tally.is_total:
            sections[search.note.sentence_at(tally.place[0]).section.kind].append(tally)
    yield from ((_told_once(members), "is its section's sum") for members in sections.values())


def _told_once(tallies: Sequence[Tally]) -> list[Tally]:
    """Return the tallies without those that say it all again, as a total or specimen by specimen."""
    largest = max(tallies, key=lambda tally: tally.whole or 0)
    if len(tallies) > 2 and _add_up([largest], [tally for tally in tallies if tally is not largest]):
        return [largest]
    for place, tally in enumerate(tallies[1:], start=1):
        earlier, later = list(tallies[:place]), tallies[place + 1 :]
        (wholes, parts), (whole, part) = _added(earlier), _added([tally])
        is_synopsis = (
            tally.form == "label" and earlier[-1].form != "label" and (whole, part) == (wholes, parts)
        )
        if is_synopsis or _add_up(earlier, [tally]):
            return _told_once([*earlier, *later]) if place == 1 else earlier
        if _add_up(earlier, [tally, *later]):
            return earlier
        if (whole, part) == _added(tallies[:1]) and whole > _UNLIKELY_TWICE:
            return earlier
        if part == parts and wholes < whole < 2 * wholes and sum(bool(each.part) for each in earlier) > 1:
            return [tally]  # a total that takes in a specimen which has no tally of its own
    return list(tallies)


def _add_up(some: Sequence[Tally], others: Sequence[Tally]) -> bool:
    """Whether both give the same count, and one too telling to be the same by chance."""
    whole, part = _added(some)
    return (whole, part) == _added(others) and (whole > _LIKELY_TWICE or (part > 0 and whole > 1))


def _added(tallies: Sequence[Tally]) -> tuple[int, int]:
    return sum(tally.whole or 0 for tally in tallies), sum(tally.part or 0 for tally in tallies)


def _is_legal(search: Search, candidate: Candidate) -> bool:
    try:
        search.wording.variable.parse(candidate.value)
    except ValueError:
        return False
    return True
