"""Candidates for a variable whose values are listed: where the note names each, and how it asserts them."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from ....data import Categorical, SeveralOf, YesNo
from ....data.text import Assertion, word_list
from ...clues import SHORT_NOTE, Candidate, Mention, Place
from .codes import code_mentions, is_code, unlisted_codes
from .search import Search
from .staging import worked_out_stages
from .vocabulary import general_words
from .wording import Name
from .words import starting_in

_SIGNS = {
    "names the value": 2.0,
    "has several words": 1.0,
    "has the value's words apart": 1.5,
    "is beside a negated subject": -2.0,
    "names its meaning": 1.5,
    "names the subject": 2.0,
    "is beside the subject": 2.0,
    "is in a summary": 1.5,
    "is in the detail": -1.0,
    "is a template's answer": 2.5,
    "is an everyday word": -3.5,
    "is cancelled": -6.0,
}
# The score of "not stated". It is likely where no value is named, and none is meant to be worked out.
_SILENCE_LIKELY, _SILENCE_UNLIKELY = 2.5, -3.0
_EACH_DOUBLING = 1.2
_POSITIVE = re.compile(r"\b(?:pos|positive|detected|involved|present|reactive)\b|[+%]", re.IGNORECASE)
_BEFORE_A_NAME = re.compile(r"(?:\b(?:with|of|has|for|dx|b|t)|[:,])[ -]$")
_BESIDE = 50
_HEAD_OF_A_SUMMARY = 250


def category_candidates(variable: Categorical, search: Search) -> list[Candidate]:
    """Return every value with its mentions, and "not stated" where the variable allows it."""
    silent = variable.not_stated
    statuses, unlisted = _statuses(variable), unlisted_codes(search, list(variable.values))
    mentions = {
        value: _asserting(search, statuses[value], statuses) if value in statuses else _naming(search, value)
        for value in variable.values
        if value != silent
    }
    if all(mention.score <= 0 for mention in chain(unlisted, *mentions.values())):
        for value, grounds in worked_out_stages(search, list(mentions)).items():
            mentions[value] += grounds
    stated = [_candidate(value, found) for value, found in mentions.items()]
    best = max((candidate.score for candidate in stated), default=0.0)
    is_hinted = bool(search.hints or search.subject or any(candidate.mentions for candidate in stated))
    if isinstance(variable, YesNo):
        return _yes_or_no(variable, stated, is_hinted, is_short=len(search.note.text) <= SHORT_NOTE)
    if variable.required and not silent:
        return stated
    if unlisted:
        return [*stated, Candidate(silent, tuple(unlisted), max(mention.score for mention in unlisted))]
    is_incidental = best <= 0 and any("is an everyday word" in m.signs for c in stated for m in c.mentions)
    may_be_worked_out = is_hinted and not is_incidental and search.wording.invites_inference
    score = _SILENCE_UNLIKELY if best > 0 or may_be_worked_out else _SILENCE_LIKELY
    # A listed "Not applicable" is as likely as silence, and says more.
    inapplicable = variable.parse("not applicable")
    stated = [replace(c, score=score + 1) if c.value == inapplicable and score > 0 else c for c in stated]
    return [*stated, Candidate(silent, (), score)]


def item_candidates(variable: SeveralOf, search: Search) -> list[Candidate]:
    """Return each item with its mentions. Those that the note names as facts are offered.

    Where a short note names none, its words for them may be unknown, so all are offered.
    """
    items = [_candidate(value, _naming(search, value)) for value in variable.values]
    is_unnamed = len(search.note.text) <= SHORT_NOTE and not any(item.mentions for item in items)
    is_open = is_unnamed and any(not search.is_cancelled(place) for place, _, _ in search.hints)
    return [replace(item, offered=item.score > 0 or is_open) for item in items]


def _yes_or_no(
    variable: YesNo, stated: list[Candidate], is_hinted: bool, *, is_short: bool
) -> list[Candidate]:
    """A note that never names the subject says No, unless a hint or a short note lets the model see more."""
    no, yes = sorted(stated, key=lambda candidate: variable.rank(candidate.value))
    if not yes.mentions and not no.mentions:
        yes = replace(yes, score=-1.0 if is_hinted else -3.0, offered=is_hinted or is_short)
    elif not yes.mentions:
        yes = replace(yes, score=-3.0)
    return [yes if candidate.value == yes.value else no for candidate in stated]


def _candidate(value: str, mentions: Iterable[Mention]) -> Candidate:
    ranked = tuple(sorted(mentions, key=lambda mention: -mention.score))
    if not ranked:
        return Candidate(value)
    repeats = math.log2(max(sum(mention.score > 0 for mention in ranked), 1))
    return Candidate(value, ranked, max(ranked[0].score, -1.0) + _EACH_DOUBLING * repeats)


def _naming(search: Search, value: str) -> list[Mention]:
    if is_code(value):
        return code_mentions(search, value, list(getattr(search.wording.variable, "values", ())))
    names = search.wording.value_names(value)
    together = search.named(names)
    signs = dict.fromkeys(_scattered(search, names, together), ("has the value's words apart",))
    signs |= dict.fromkeys(
        together, ("names the value", *["has several words"] * all(len(n) > 1 for n in names))
    )
    signs = dict.fromkeys(search.named(search.wording.meaning_names(value)), ("names its meaning",)) | signs
    return [
        search.mention(place, [*own, *_surroundings(search, place)], _SIGNS)
        for place, own in signs.items()
        if not _is_another_word(search, place)
    ]


def _surroundings(search: Search, place: Place) -> list[str]:
    """A long note has "left" and "general" all over it. They tell only in a heading or beside the subject."""
    signs = [*search.placed(place), *_beside(search, place), *["is cancelled"] * search.is_cancelled(place)]
    section, text = search.note.sentence_at(place[0]).section, search.note.text
    if len(text) <= SHORT_NOTE:
        conclusions = search.words.find(word_list("wording")["conclusions"])
        signs += ["is in a summary"] * bool(starting_in(conclusions, 0, place[0]))
    heads = section.kind == "summary" and place[0] - section.start <= _HEAD_OF_A_SUMMARY
    is_everyday = text[slice(*place)].lower() in word_list("wording")["everyday"] and len(text) > SHORT_NOTE
    return signs + ["is an everyday word"] * (
        is_everyday and not heads and "is beside the subject" not in signs
    )


def _scattered(search: Search, names: list[Name], together: list[Place]) -> list[Place]:
    """Where a long note has the words of a name in different sentences: "Right lung. Adenocarcinoma." """
    if len(search.note.text) <= SHORT_NOTE:
        return []
    places = []
    for name in (name for name in names if len(name) > 1):
        found = ([p for p in search.words.find(t.phrases) if not search.is_cancelled(p)] for t in name)
        places += min(found, key=len)
    return [place for place in places if search.reads(place[0]) and not search.in_sentence(place, together)]


def _asserting(search: Search, status: str, statuses: dict[str, str]) -> list[Mention]:
    """The subject's mentions that have this status, for values such as Present, Absent and Possible."""
    mentions = []
    for place in (place for place in search.subject if not _is_another_word(search, place)):
        assertions = search.note.assertions(*place)
        listed = [str(each) for each in Assertion if each in assertions and each in statuses.values()]
        cancelled = search.is_cancelled(place)
        if status == (listed[0] if listed else "negated" if cancelled else "affirmed"):
            is_answer = search.note.text[place[1] : place[1] + 2].lstrip().startswith(":") and bool(listed)
            signs = ["names the subject", *search.placed(place), *["is a template's answer"] * is_answer]
            # That a relative had it does not state that the patient has not, nor "possible" that they have.
            only_implied = not listed and (
                cancelled or Assertion.UNCERTAIN in assertions or _lacks_result(search, place)
            )
            mention = search.mention(place, signs, _SIGNS, "worked out" if only_implied else "stated")
            mentions.append(replace(mention, score=0.0) if only_implied else mention)
    return mentions


def _is_another_word(search: Search, place: Place) -> bool:
    """Whether it is the verb of "to drain", the litre of "2 L", or the plain word of "ALL IS WELL"."""
    text = search.note.text
    word, before = text[slice(*place)], text[max(place[0] - 8, 0) : place[0]].lower()
    if word.isupper() and word.lower() in general_words() and text[place[1] : place[1] + 12].isupper():
        return not _BEFORE_A_NAME.search(before)
    is_verb = before.endswith(" to ") and word.lower() in word_list("wording")["verbs"]
    return is_verb or (len(word) == 1 and bool(re.search(r"\d ?$", before)))


def _lacks_result(search: Search, place: Place) -> bool:
    """Whether a test is only named, as in "ER pending", where the values are Positive and Negative."""
    values, sentence = getattr(search.wording.variable, "values", ()), slice(*search.sentence_round(place))
    return "positive" in map(str.lower, values) and not _POSITIVE.search(search.note.text[sentence])


def _statuses(variable: Categorical) -> dict[str, str]:
    """The status that each value stands for, if the values are of that sort."""
    lists = word_list("wording")["statuses"]
    statuses = {v: status for v in variable.values for status, words in lists.items() if v.lower() in words}
    return statuses if len(set(statuses.values())) > 1 else {}


def _beside(search: Search, place: Place) -> list[str]:
    subjects = [s for s in search.in_sentence(place, search.subject) if abs(s[0] - place[0]) <= _BESIDE]
    if subjects and all(map(search.is_cancelled, subjects)):
        return ["is beside a negated subject"]
    return ["is beside the subject"] * bool(subjects)
