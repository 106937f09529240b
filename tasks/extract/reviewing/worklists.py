"""The lists that a reviewer works down: every note, the queue, the sample, second readings and disputes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from functools import cached_property
from itertools import chain, takewhile
from typing import Any, Literal

from ....data import InputError
from ....store.run_search import Search, in_run_order, least_confident_first
from ..form import ACCEPTED, CHECK_AGAIN, CONFIRMED, CORRECTED, DISPUTED, MUST_BE_READ, Field, NoteForm
from .desk import Desk

View = Literal["notes", "queue", "sample", "double", "disputes"]

REVIEWS = MUST_BE_READ, ACCEPTED, CONFIRMED, CORRECTED, DISPUTED, CHECK_AGAIN
STATES = "stated", "inferred", "not stated", "not applicable", "failed"


@dataclass(frozen=True)
class Filters:
    """What a list is narrowed to. A value is judged as it stands after review.

    Attributes:
        search: Found anywhere in the id, the patient or the text.
        value: As a label is typed.
        state: One of `STATES`.
        review: One of `REVIEWS`.
    """

    search: str = ""
    variable: str = ""
    value: str = ""
    state: str = ""
    review: str = ""
    reviewer: str = ""

    def __bool__(self) -> bool:
        return any(astuple(self))


@dataclass(frozen=True)
class ListItem:
    """One place in a list: a note, or in the queue one `variable` of it.

    Attributes:
        fields: Those that put it in the list.
        to_do: Those of them that wait for this reviewer.
    """

    form: NoteForm
    variable: str
    fields: list[Field]
    to_do: list[Field]

    @cached_property
    def waiting(self) -> list[Field]:
        """All of the note's fields that wait for this reviewer, whether or not the list is about them."""
        return [field for field in self.form.fields.values() if field.is_open or field in self.to_do]


class Worklist:
    """One list, as one reviewer sees it now. Nothing is read beyond the items that are asked for."""

    def __init__(self, desk: Desk, who: str, view: View, filters: Filters) -> None:
        self.desk, self.who, self.view, self.filters = desk, who, view, filters

    def item(self, note: str, variable: str = "") -> ListItem:
        """Return a note's item, whether or not it is still in the list."""
        form = self.desk.form(note, self.who, settling=self.view == "disputes")
        fields = [f for f in form.fields.values() if self._is_listed(f, form, variable) and self._matches(f)]
        return ListItem(form, variable, fields, list(filter(self._waits, fields)))

    def items(self, after: ListItem | None = None, *, backwards: bool = False) -> Iterator[ListItem]:
        items = (self.item(*place) for place in self._places(after, backwards))
        return (item for item in items if item.fields)

    def next_to_do(self, after: ListItem | None = None) -> ListItem | None:
        """Return the next item with work left, going round to those that were passed over.

        A note that someone else has open is given only when there is no other.
        """
        items = self.items(after)
        if after:
            here = after.form.id, after.variable
            items = chain(items, takewhile(lambda item: (item.form.id, item.variable) != here, self.items()))
        taken = None
        for item in (item for item in items if item.to_do):
            if item.to_do[0].blind or not self.desk.presence.others_at(item.form.id, self.who):
                return item
            taken = taken or item
        return taken

    def _places(self, after: ListItem | None, backwards: bool) -> Iterator[tuple[str, str]]:
        desk, search, last = self.desk, self._search, after.form.id if after else None
        if self.view == "queue":
            start = (after.form.id, after.variable) if after else None
            places = least_confident_first(desk.run, search, start, backwards)
            return (place for place in places if place[0] not in desk.sample)
        if self.view == "sample":
            drawn = list(reversed(desk.sample) if backwards else desk.sample)
            found = (
                set(in_run_order(desk.run, replace(search, among=drawn), None)) if search.words else desk.run
            )
            rest = drawn[drawn.index(last) + 1 :] if last in desk.sample else drawn
            return ((note, "") for note in rest if note in found)
        if self.view == "double" and not desk.double.share:
            return iter(())
        notes = in_run_order(desk.run, search, last, backwards)
        return ((note, "") for note in notes if self.view != "double" or desk.double.covers(note))

    @cached_property
    def _search(self) -> Search:
        """What the index can tell of the filters. It knows no decision, so `_matches` has the last word."""
        filters, decisions, among = self.filters, self.desk.run.decisions, None
        if self.view == "disputes":
            among = [ruling.subject[1] for ruling in decisions.rulings("value") if ruling.disputed]
        elif filters.reviewer or filters.review not in ("", MUST_BE_READ, ACCEPTED):
            among = decisions.records()
        elif filters.review == ACCEPTED and not self.desk.acceptance.audit:
            among = []
        besides = decisions.records() if filters.value or filters.state else ()
        return Search(filters.search, filters.variable, self._values, filters.state, among, besides)

    @cached_property
    def _values(self) -> dict[str, Any]:
        """What the filter's value means, for each variable that can have it."""
        typed, values = self.filters.value, {}
        for name, variable in self.desk.run.codebook.items():
            if typed and self.filters.variable in ("", name):
                with suppress(ValueError):
                    value = variable.parse(typed)
                    values[name] = value[0] if isinstance(value, list) and value else value
        if typed and not values:
            raise InputError(f"{typed!r} is not a value of {self.filters.variable or 'any variable'}.")
        return values

    def _is_listed(self, field: Field, form: NoteForm, variable: str) -> bool:
        if self.view == "disputes":
            return field.review == DISPUTED
        if self.view != "queue":
            return True
        if variable:
            return field.name == variable and (field.applies is not False or field.is_open)
        finding = form.run.finding(form.result, field.name)
        return not finding or finding.get("state") == "failed"

    def _matches(self, field: Field) -> bool:
        filters = self.filters
        return (
            filters.variable in ("", field.name)
            and filters.state in ("", field.state)
            and (field.is_open if filters.review == MUST_BE_READ else filters.review in ("", field.review))
            and (not filters.reviewer or filters.reviewer in field.ruling.by_reviewer)
            and (not filters.value or self._has_value(field))
        )

    def _has_value(self, field: Field) -> bool:
        if field.name not in self._values or not (field.has_value and field.applies):
            return False
        wanted = self._values[field.name]
        return wanted == field.value or (isinstance(field.value, list) and wanted in field.value)

    def _waits(self, field: Field) -> bool:
        """In a list of what has been decided or accepted, all waits that this reviewer has not checked."""
        if self.view == "disputes" or self.filters.review == DISPUTED:
            return True
        checking = self.filters.reviewer or self.filters.review in (ACCEPTED, CONFIRMED, CORRECTED)
        return field.is_open or bool(checking and field.applies and not field.decision_of(self.who))
