"""Working out a T or N category that a pathology report does not give, by `lists/staging.yaml`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import pydantic

from ....data.text import Quantity, convert, read_unit, word_list
from ...clues import Mention, Place
from .counts import counts_of
from .search import Search
from .vocabulary import has_any
from .words import starting_in

# Where the editions differ, both categories are offered, and labels can teach which edition a registry uses.
_SIGNS = {"is worked out by the 8th edition": 3.0, "is worked out by the 7th edition": 2.0}
_CATEGORY = re.compile(r"p?([TN])\d")
_UNANSWERED_LABEL = re.compile(r"[^:.\n]{0,40}:[^:.,;\n]{0,40}:")
_DISTANCE = re.compile(r"\.? (?:from|away|to)\b", re.IGNORECASE)
_LEAST_NAMINGS = 2
_BEFORE, _AFTER = 100, 30


class Site(pydantic.BaseModel, frozen=True, extra="forbid"):
    """An entry of `staging.yaml`, which explains the fields."""

    names: tuple[str, ...] = ()
    least: str = ""
    sizes: dict[str, float] = {}
    extent: dict[str, tuple[str, ...]] = {}
    nodes: dict[str, int] = {"N1": 1}


def worked_out_stages(search: Search, values: Sequence[str]) -> dict[str, list[Mention]]:
    """Return what shows each listed T or N category. That is nothing, unless the codebook asks for it."""
    wording = search.wording
    words = f"{wording.title} {wording.variable.description}"
    letters = {found[1] for found in map(_CATEGORY.fullmatch, values) if found}
    if len(letters) != 1 or not wording.invites_inference or not has_any(words, ["stage", "TNM", "AJCC"]):
        return {}
    report, signs = _Report(search), defaultdict[tuple[str, Place], list[str]](list)
    for edition in [each for each in report.site if has_any(words, [each])] or report.site:
        grounds = report.tumor_categories if "T" in letters else report.node_categories
        for category, place in grounds(report.site[edition]):
            signs[category, place].append(f"is worked out by the {edition} edition")
    return {
        value: [
            search.mention(place, reasons, _SIGNS, "worked out")
            for (category, place), reasons in signs.items()
            if category == value.removeprefix("p")
        ]
        for value in values
    }


@dataclass(frozen=True)
class _Report:
    search: Search

    @cached_property
    def site(self) -> dict[str, Site]:
        """The rules of the site that the report is of, by edition."""
        namings, site = max(
            ((len(self.search.words.find(site["8th"].names)), site) for site in _sites()), key=lambda p: p[0]
        )
        return site if namings >= _LEAST_NAMINGS else {"8th": Site(), "7th": Site()}

    def tumor_categories(self, site: Site) -> list[tuple[str, Place]]:
        """Return the highest T category that the tumor's extent or size shows, and where."""
        shown = [
            (category, place) for category, names in site.extent.items() for place in self._reached(names)
        ]
        if self._size:
            size, place = self._size
            shown += [(category, place) for category, least in site.sizes.items() if size > least]
        if site.least:
            shown += [
                (site.least, place) for place in self._places["tumor"] if not self.search.is_cancelled(place)
            ]
        shown = [(category, place) for category, place in shown if self.search.reads(place[0])]
        return [max(shown, key=lambda pair: pair[0])] if shown else []

    def node_categories(self, site: Site) -> list[tuple[str, Place]]:
        """Return the N categories that the number of positive nodes allows, with the words that show it."""
        counts = counts_of(self.search, word_list("staging")["nodes"], part=True)
        best = max(counts, key=lambda candidate: candidate.score, default=None)
        if not best or not isinstance(best.value, int):
            return []
        least = {"N0": 0, **site.nodes}
        reached = max(number for number in least.values() if number <= best.value)
        mention = best.mentions[0]
        return [(category, (mention.start, mention.end)) for category in least if least[category] == reached]

    def _reached(self, structures: Sequence[str]) -> Iterator[Place]:
        for place in self.search.words.find(structures):
            first, last = self.search.sentence_round(place)
            start, end = max(first, place[0] - _BEFORE), min(last, place[1] + _AFTER)
            verbs = starting_in(self._places["reaching"], start, end)
            is_blank = _UNANSWERED_LABEL.match(self.search.note.text, place[1])
            if verbs and not is_blank and "is in the detail" not in self.search.placed(place):
                verb = min(verbs, key=lambda each: abs(each[0] - place[0]))
                stops = starting_in(self._places["stopping"], min(verb[0], place[0]), end)
                if not (stops or self.search.is_cancelled(place) or self.search.is_cancelled(verb)):
                    yield place

    @cached_property
    def _size(self) -> tuple[float, Place] | None:
        """The tumor's greatest size in centimetres. A size in the gross description is the last resort."""
        sizes = [
            ("is in the detail" not in self.search.placed(quantity.group), size, quantity.group)
            for quantity in self.search.note.quantities
            if quantity.unit and self.search.reads(quantity.start) and self._measures_tumor(quantity)
            if (size := convert(quantity.number, quantity.unit, read_unit("cm")))
        ]
        return max(sizes)[1:] if sizes else None

    def _measures_tumor(self, quantity: Quantity) -> bool:
        """Whether it is the first measure after a word for the tumor, and is no other length."""
        note, (start, end) = self.search.note, quantity.group
        opening = min(start - _BEFORE, self.search.sentence_round(quantity.group)[0])
        names = starting_in(self._places["tumor"], opening, start)
        if not names or _DISTANCE.match(note.text, end):
            return False
        since = max(names[-1][0] - _AFTER, note.sentence_at(names[-1][0]).start)
        earlier = (q for q in note.quantities if q.unit and names[-1][1] <= q.start < start)
        return not (any(earlier) or starting_in(self._places["other_lengths"], since, start))

    @cached_property
    def _places(self) -> dict[str, list[Place]]:
        lists = word_list("staging")
        return {
            k: self.search.words.find(lists[k]) for k in ("tumor", "other_lengths", "reaching", "stopping")
        }


@cache
def _sites() -> list[dict[str, Site]]:
    sites = []
    for entry in word_list("staging")["sites"].values():
        eighth = {field: rules for field, rules in entry.items() if field != "seventh"}
        sites.append({"8th": Site(**eighth), "7th": Site(**eighth | entry.get("seventh", {}))})
    return sites
