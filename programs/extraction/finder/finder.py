"""Choosing how to search a note, by the variable's type."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from ....data import Categorical, Date, Number, SeveralOf, Time, Variable
from ....data.text import Document
from ...clues import Candidate, Clues, Place
from .dates import date_candidates, time_candidates
from .listed import category_candidates, item_candidates
from .numbers import number_candidates
from .passages import choose_passages
from .search import Search
from .wording import Wording

# A type that is not here, such as text, has passages and no candidates.
_CANDIDATES: dict[type[Variable], Callable[[Any, Search], list[Candidate]]] = {
    Categorical: category_candidates,
    SeveralOf: item_candidates,
    Number: number_candidates,
    Date: date_candidates,
    Time: time_candidates,
}


def find(
    variable: Variable, note: Document, cues: Iterable[str] = (), unread: tuple[Place, ...] = ()
) -> Clues:
    """Return what a note holds on a variable. No model is asked.

    Args:
        cues: Further words to look for. They count for less than the codebook's own.
        unread: Places in which nothing counts.
    """
    search = Search(Wording.of(variable, cues := tuple(cues)), note, unread)
    finders = (finder for kind, finder in _CANDIDATES.items() if isinstance(variable, kind))
    candidates = finder(variable, search) if (finder := next(finders, None)) else []
    passages, find_again = choose_passages(search, candidates), partial(find, variable, note, cues)
    return Clues(variable, note, tuple(candidates), passages, unread, find_again)
