"""An extraction's values: a form for each note, and the lists that lead from one to the next."""

import dataclasses
from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any, get_args

import flask
import pydantic

from ...data import Value, as_text, as_words
from ...store.run_search import note_at, position_of
from ...tasks.extract.corrections import Exports
from ...tasks.extract.form import Field
from ...tasks.extract.reviewing.answers import Answer, last_step, read_selection, record_answers
from ...tasks.extract.reviewing.desk import Desk
from ...tasks.extract.reviewing.worklists import REVIEWS, STATES, Filters, ListItem, View, Worklist
from ..page import A_PAGE, Page, Tab, keep_search, searched, typed
from .keys import keys_of

_TITLES = {
    "notes": "Notes",
    "queue": "Least confident first",
    "sample": "Random sample",
    "double": "Notes that two read",
    "disputes": "Disagreements",
}
_NO_VARIABLE = "The run has no such variable. Load the page again."
_ANSWERS = pydantic.TypeAdapter(dict[str, Answer])


class ValuesPage(Page):
    """The forms and lists. An address names a note by its position, so the browser's history has no id."""

    name, title = "values", "Values"
    keys_of = staticmethod(keys_of)

    def __init__(self, desk: Desk, exports: Exports) -> None:
        self.desk, self.run, self.exports = desk, desk.run, exports
        self.next_step = f"Next, write the final table: medrounds table {self.run.path} --out final.xlsx"

    def routes(self) -> dict[str, Callable[..., Any]]:
        return {
            "GET /list": self.listing,
            "GET /done": self.done,
            "GET /<int:position>": self.show,
            "GET /<int:position>/step": self.step,
            "POST /search": self.search,
            "POST /selection": self.selection,
            "POST /decide": self.decide,
            "POST /undo": self.undo,
            "POST /export": self.export,
        }

    def refresh(self) -> None:
        self.desk.refresh()

    def tabs(self) -> list[Tab]:
        current = flask.request.blueprint == self.name and self.worklist().view
        views = "notes", "queue"
        return [Tab(_TITLES[view], self.url("listing", view=view), view == current) for view in views]

    def worklist(self) -> Worklist:
        """Return the list that the request's address names."""
        view: Any = flask.request.args.get("view", "notes")
        if view not in get_args(View):
            flask.abort(404, "There is no such list.")
        filters = Filters(*(searched(each.name) for each in dataclasses.fields(Filters)))
        return Worklist(self.desk, self.reviewer, view, filters)

    def link(self, endpoint: str, item: ListItem | None = None, **values: Any) -> str:
        """Return an address within the request's list."""
        kept = {name: flask.request.args.get(name) for name in ("view", "search")}
        values = kept | {"of": item and item.variable} | values
        place = {"position": position_of(self.run, item.form.id)} if item else {}
        return self.url(endpoint, **place, **{name: each for name, each in values.items() if each})

    def last_step(self) -> tuple[str, list[str]] | None:
        return last_step(self.run.decisions, self.reviewer)

    def index(self) -> Any:
        return flask.redirect(self._next_after(None))

    def listing(self) -> str:
        worklist, backwards = self.worklist(), "backwards" in flask.request.args
        position = flask.request.args.get("position", type=int)
        start = None if position is None else self._item_at(position)
        items = list(islice(worklist.items(start, backwards=backwards), A_PAGE + 1))
        earlier, later = (len(items) > A_PAGE, True) if backwards else (bool(start), len(items) > A_PAGE)
        items = items[:A_PAGE][:: -1 if backwards else 1]
        return self._render("list", items=items, earlier=earlier, later=later, states=STATES, reviews=REVIEWS)

    def done(self) -> str:
        self.desk.presence.leave(self.reviewer)
        disputes = sum(ruling.disputed for ruling in self.run.decisions.rulings("value"))
        unread = Worklist(self.desk, self.reviewer, "notes", Filters()).next_to_do()
        return self._render("done", disputes=disputes, unread=unread)

    def show(self, position: int) -> str:
        item = self._item_at(position)
        self.desk.presence.enter(self.reviewer, item.form.id)
        fields = item.form.fields
        active = (
            fields.get(flask.request.args.get("at", "")) or [*item.to_do, *item.fields, *fields.values()][0]
        )
        return self._render("form", item=item, position=position, active=active)

    def step(self, position: int) -> Any:
        items = self.worklist().items(self._item_at(position), backwards="backwards" in flask.request.args)
        if not (item := next(items, None)):
            flask.abort(404, "The list ends here.")
        return flask.redirect(self.link("show", item))

    def search(self) -> dict[str, str]:
        return {"next": self.link("listing", search=keep_search())}

    def selection(self) -> dict[str, Any]:
        form = flask.request.form
        variable = self.run.codebook.get(form["name"]) or flask.abort(404, _NO_VARIABLE)
        start, end = (form.get(edge, 0, type=int) for edge in ("start", "end"))
        value = read_selection(variable, self.run.record(form["id"]).text, start, end)
        return {"value": value if isinstance(value, list) else as_text(value)}

    def decide(self) -> dict[str, str]:
        before = self._posted_item()
        try:
            answers = _ANSWERS.validate_json(typed("answers"))
        except pydantic.ValidationError:
            flask.abort(400, "The form could not be read. Load the page again.")
        saved = record_answers(before.form, self.reviewer, answers)
        self.exports.decisions_changed()
        after, message = self._posted_item(), _saved(before.form.id, saved)
        # A correction can make another variable apply, which nobody has answered yet.
        left = after.to_do or [f for f in after.form.fields.values() if f.is_open and _is_loose_end(f)]
        had_work = before.to_do or typed("rest") or any(before.form.fields[name].is_open for name in saved)
        if had_work and not left and not typed("stay"):
            return {"next": self._next_after(after), "message": message}
        if left and typed("rest"):
            message += f" {left[0].name} has no value to confirm yet."
        names = list(after.form.fields)
        last = max(map(names.index, saved), default=-1)
        following = [field.name for field in left if names.index(field.name) > last]
        at = [*following, *(field.name for field in left), *names[last + 1 :], names[-1]][0]
        return {"next": self.link("show", after, at=at), "message": message.strip()}

    def undo(self) -> dict[str, str]:
        """Take back the reviewer's decisions on the posted variables, or with `redo` restore them."""
        item, names, decisions = self._posted_item(), flask.request.form.getlist("name"), self.run.decisions
        if not names or set(names) - set(item.form.fields):
            flask.abort(404, _NO_VARIABLE)
        for field in map(item.form.fields.__getitem__, names):
            if typed("redo"):
                revision = None if field.blind else flask.request.form.get("revision", -1, type=int)
                decisions.redo(field.ruling.id, revision, self.reviewer)
            else:
                decisions.undo(field.ruling.id, None, self.reviewer)
        self.exports.decisions_changed()
        if self.worklist().view == "queue" and len(names) == 1 and "of" not in flask.request.args:
            item = dataclasses.replace(item, variable=names[0])
        message = f"{'Restored' if typed('redo') else 'Undid'} {_some(names)} in {item.form.id}."
        return {"next": self.link("show", item, at=names[0]), "message": message}

    def export(self) -> dict[str, str]:
        labels, table = self.exports.export()
        return {"message": f"Wrote {labels}, for compile, and {table}. Later decisions go into both."}

    def _render(self, template: str, **values: Any) -> str:
        worklist = self.worklist()
        return self.render(template, worklist=worklist, title=_TITLES[worklist.view], **values)

    def _next_after(self, item: ListItem | None) -> str:
        following = self.worklist().next_to_do(item)
        return self.link("show", following) if following else self.link("done")

    def _item_at(self, position: int) -> ListItem:
        if (note := note_at(self.run, position)) is None:
            flask.abort(404, "That note is no longer in the run.")
        return self.worklist().item(note, flask.request.args.get("of", ""))

    def _posted_item(self) -> ListItem:
        return self.worklist().item(flask.request.form["id"], flask.request.args.get("of", ""))


def _is_loose_end(field: Field) -> bool:
    return bool(field.variable.when) and field.state in ("not asked", "not applicable")


def _saved(note: str, values: Mapping[str, Value]) -> str:
    if len(values) != 1:
        return f"Saved {len(values)} values in {note}." if values else ""
    ((name, value),) = values.items()
    return f"Saved {name} in {note} as {as_words(value)}."


def _some(names: list[str]) -> str:
    return names[0] if len(names) == 1 else f"{len(names)} values"
