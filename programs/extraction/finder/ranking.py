"""From scored mentions of numbers or dates to candidates, and the few of them that a model is offered."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...clues import Candidate, Mention
from .search import Search

OFFERED_FROM = 2.0
"""The least score at which a mention is tied to the variable."""

_MOST_OFFERED = 4
_WITHIN = 4.0
_PREFERRED = 2.0


def ranked_candidates(search: Search, mentions: Sequence[tuple[Any, Mention]]) -> list[Candidate]:
    """Return a candidate for each value, the best first, and last "not stated".

    Of the values that are tied to the variable, the first gains, or the one that the variable asks for.
    """
    mentions = [(value, mention) for value, mention in mentions if search.reads(mention.start)]
    by_value = defaultdict[Any, list[Mention]](list)
    for value, mention in sorted(mentions, key=lambda pair: -pair[1].score):
        by_value[value].append(mention)
    best = max((mention.score for _, mention in mentions), default=0.0)
    tied = [(value, m) for value, m in mentions if m.score >= max(OFFERED_FROM, best - _PREFERRED + 0.25)]
    preferred = _preferred(search.wording.preference, tied) if tied else None
    candidates = [
        Candidate(value, tuple(found), found[0].score + _PREFERRED * (value == preferred))
        for value, found in by_value.items()
    ]
    return with_offers(candidates)


def with_offers(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Return the candidates with the best first and only the best few offered, and then "not stated"."""
    ranked = sorted(candidates, key=lambda candidate: -candidate.score)
    least = max([OFFERED_FROM, *(candidate.score - _WITHIN for candidate in ranked[:1])])
    return [
        *(replace(c, offered=place < _MOST_OFFERED and c.score >= least) for place, c in enumerate(ranked)),
        Candidate(None),
    ]


def _preferred(preference: str, tied: list[tuple[Any, Mention]]) -> Any:
    if preference in ("highest", "lowest"):
        return (max if preference == "highest" else min)(value for value, _ in tied)
    return (max if preference == "last" else min)(tied, key=lambda pair: pair[1].start)[0]
