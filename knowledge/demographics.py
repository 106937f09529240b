"""The diseases that a patient's age or sex rules out, told by the words of their names."""

import re
from functools import cache

from .phrases import Phrases
from .words import word_lists

_AGE_IN_YEARS = re.compile(r"\d[ -]years?[ -]old|\bAge: [1-9]\d*(?:\W+Sex:)?")
_DESCRIPTION = re.compile(r"(?: (?!(?:and|who|whose|with)\b)[\w-]+){0,3}")


def groups_ruled_out(case: str) -> set[str]:
    """Only for a patient whose age is in years. A sex is read from the words just after that age."""
    if not (age := _AGE_IN_YEARS.search(case)):
        return set()
    patient = found[0] if (found := _DESCRIPTION.match(case, age.end())) else ""
    groups = {"infancy"}
    for sex, other in ("female", "male"), ("male", "female"):
        if _has(patient, f"{sex}_person") and not _has(case, f"{other}_person", "sex_in_doubt"):
            groups.add(other)
    return {group for group in groups if not _has(case, group)}


@cache
def groups_of(disease: str) -> frozenset[str]:
    return frozenset(group for group in ("infancy", "female", "male") if _has(disease, group))


def _has(text: str, *lists: str) -> bool:
    phrases = Phrases(text)
    return any(word in phrases for name in lists for word in word_lists()[name])
