"""Generated notes, each beside its case."""

from collections.abc import Callable
from typing import Any

import flask

from ..data import InputError
from ..signatures.note import ClinicalNote
from ..store import Ruling, RunFolder, StaleDecisionError, answer_subject, short_digest
from ..store.run_search import Search, in_run_order, note_at, position_of
from .page import Listing, Page, keep_search, searched, typed, typed_lines


class NotesPage(Page):
    """The list of generated notes, and a form to approve, edit or reject each."""

    name, title = "notes", "Notes"

    def __init__(self, run: RunFolder) -> None:
        self.run = run
        self.next_step = f"Next, teach a model from the notes: medrounds export {run.path} --out train.jsonl"

    def routes(self) -> dict[str, Callable[..., Any]]:
        return {"GET /<int:position>": self.show, "POST /decide": self.decide, "POST /search": self.search}

    def refresh(self) -> None:
        self.run.refresh()

    def ruling(self, name: str) -> Ruling:
        """Return the decisions on a record, without those that were made on an earlier text of it."""
        return self.run.decisions[answer_subject(name)].on(self.run.basis(name))

    def note(self, name: str) -> dict[str, Any]:
        """Return a record's note as last edited. That of a record that failed is empty."""
        blank = {
            part: "" if each.annotation is str else [] for part, each in ClinicalNote.model_fields.items()
        }
        return blank | (self.ruling(name).edited or self.run.result(name).get("note") or {})

    def mark(self, name: str) -> str:
        """Return a digest of the case and its generated note, either of which a later command can replace."""
        return short_digest(self.run.basis(name).note, self.run.result(name).get("note"))

    def neighbour(self, name: str, *, backwards: bool = False) -> str | None:
        """Return the address of the next record, or of the one before."""
        other = next(in_run_order(self.run, Search(), name, backwards), None)
        return None if other is None else self.link(other)

    def link(self, name: str, **values: Any) -> str:
        return self.url("show", position=position_of(self.run, name), **values)

    def index(self) -> str:
        wanted = searched("search")
        names = list(in_run_order(self.run, Search(wanted), None))
        unread = next((name for name in names if not self.ruling(name).standing), None)
        return self.render(
            "notes", listing=Listing.of(names), search=wanted, unread=unread, last=self._last()
        )

    def search(self) -> dict[str, str]:
        return self.go("index", search=keep_search())

    def show(self, position: int) -> str:
        if (name := note_at(self.run, position)) is None:
            flask.abort(404, "That record is no longer in the run.")
        case, result = self.run.record(name).text, self.run.result(name)
        return self.render("note", position=position, result=result, case=case, last=self._last())

    def decide(self) -> dict[str, str]:
        name = flask.request.form["id"]
        if typed("action") != "undo" and typed("mark") != self.mark(name):
            raise StaleDecisionError("The run changed this note after you opened it. Look at it again.")
        about, basis = answer_subject(name), self.run.basis(name)
        action = self.record(self.run.decisions, about, lambda: self._edited(name), basis)
        if action in ("undo", "redo"):
            return {"next": self.link(name), "message": f"{action.capitalize()}ne: your decision on {name}."}
        message = f"{'Approved' if action == 'accept' else 'Rejected'} {name}."
        return {"next": self.neighbour(name) or self.url("index"), "message": message}

    def _edited(self, name: str) -> dict[str, Any] | None:
        shown = self.note(name)
        note = {
            part: typed(part) if isinstance(old, str) else typed_lines(part) for part, old in shown.items()
        }
        if typed("action") == "accept" and not (note["initial_diagnosis"] and note["final_diagnosis"]):
            raise InputError("A note needs an initial and a final diagnosis.")
        return None if all(_words(note[part]) == _words(shown[part]) for part in note) else note

    def _last(self) -> str | None:
        """The record that this reviewer decided on last."""
        subjects = (ruling.subject for ruling in self.run.decisions.latest(self.reviewer))
        return next((name for kind, name, *_ in subjects if kind == "note"), None)


def _words(part: str | list[str]) -> list[str]:
    """A browser changes line ends, so white space alone is no edit."""
    return (part if isinstance(part, str) else " ".join(part)).split()
