"""Candidates for a date or a time of day."""

from collections.abc import Sequence
from dataclasses import replace

from ....data import Date, Time
from ....data.text import find_dates, find_times
from ...clues import SHORT_NOTE, Candidate, Mention, Place
from .labels import LABEL_SIGNS, label_signs
from .ranking import OFFERED_FROM, ranked_candidates
from .search import Search
from .words import starting_in

_SIGNS = {**LABEL_SIGNS, "follows a cue": 2.0, "is in a short note": OFFERED_FROM}
# A note has few dates, and these are the ones that are seldom asked for.
_OTHER_DATES = "birth", "born", "DOB", "dictated", "printed", "signed", "transcribed"


def date_candidates(variable: Date, search: Search) -> list[Candidate]:
    """Return each whole, possible date of the note. One that can be read in two ways has a `problem`."""
    found = find_dates(search.note.text, variable.date_order, search.note.written)
    mentions = _mentions(search, [(each.start, each.end) for each in found])
    pairs = [
        (day.isoformat(), replace(mention, route="worked out" if each.anchored else "stated"))
        for each, mention in zip(found, mentions, strict=True)
        for day in each.readings
    ]
    certain = {each.readings[0].isoformat() for each in found if len(each.readings) == 1}
    problem = "The note's date can be read with the day or the month first. Give the variable a date_order."
    return [
        candidate if candidate.value in (None, *certain) else replace(candidate, problem=problem)
        for candidate in ranked_candidates(search, pairs)
    ]


def time_candidates(_: Time, search: Search) -> list[Candidate]:
    """Return each time of day of the note."""
    found = find_times(search.note.text)
    mentions = _mentions(search, [(each.start, each.end) for each in found])
    return ranked_candidates(
        search, [(f"{each.time:%H:%M}", m) for each, m in zip(found, mentions, strict=True)]
    )


def _mentions(search: Search, places: Sequence[Place]) -> list[Mention]:
    cues = sorted(place for place, _, _ in search.hints)
    rivals = [place for place in search.words.find(_OTHER_DATES) if place not in starting_in(cues, *place)]
    is_short = len(search.note.text) <= SHORT_NOTE
    mentions = []
    for place in places:
        signs = label_signs(search, place, search.subject, rivals, places)
        is_cued = "has another name" not in signs and bool(search.in_sentence(place, cues))
        signs += ["follows a cue"] * is_cued + ["is in a short note"] * is_short
        mentions.append(search.mention(place, signs, _SIGNS))
    return mentions
