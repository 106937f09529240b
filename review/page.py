"""What every page does: show what is to be reviewed, and take, undo and redo decisions on it."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import flask

from ..data import InputError
from ..store import Basis, Decisions

T = TypeVar("T")

A_PAGE = 50


class Tab(NamedTuple):
    """One link in the bar at the top of every page."""

    title: str
    url: str
    is_current: bool


@dataclass(frozen=True)
class Listing(Generic[T]):
    """One page of a long list. `number` is from 1."""

    items: Sequence[T]
    number: int
    pages: int

    @classmethod
    def of(cls, items: Sequence[T]) -> "Listing[T]":
        pages = max(1, -(-len(items) // A_PAGE))
        number = min(max(flask.request.args.get("page", 1, type=int), 1), pages)
        return cls(items[(number - 1) * A_PAGE : number * A_PAGE], number, pages)


class Page(ABC):
    """One tab of the review, with its views.

    A GET gives HTML. A POST gives the address to go to next, or refuses with a line of text.

    Attributes:
        next_step: What to do once the review has ended, if this is the folder's first page.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    next_step = ""

    @property
    def reviewer(self) -> str:
        """Whoever made this request."""
        return flask.g.reviewer

    @abstractmethod
    def refresh(self) -> None:
        """Take in what other processes have changed. It is called before each request."""

    @abstractmethod
    def index(self) -> Any:
        """Return what the tab opens on."""

    @abstractmethod
    def routes(self) -> dict[str, Callable[..., Any]]:
        """Return the other views, by method and path."""

    def tabs(self) -> list[Tab]:
        return [Tab(self.title, self.url("index"), flask.request.blueprint == self.name)]

    def blueprint(self) -> flask.Blueprint:
        blueprint = flask.Blueprint(self.name, __name__, url_prefix=f"/{self.name}")
        blueprint.before_request(self.refresh)
        for route, view in {"GET /": self.index, **self.routes()}.items():
            method, path = route.split()
            blueprint.add_url_rule(path, view.__name__, view, methods=[method])
        return blueprint

    def render(self, template: str, **values: Any) -> str:
        return flask.render_template(f"pages/{template}.html", page=self, **values)

    def url(self, endpoint: str, **values: Any) -> str:
        return flask.url_for(f"{self.name}.{endpoint}", **values)

    def go(self, endpoint: str, message: str = "", **values: Any) -> dict[str, str]:
        return {"next": self.url(endpoint, **values), "message": message}

    def record(
        self, decisions: Decisions, about: str, edit: Callable[[], Any], basis: Basis | None = None
    ) -> str:
        """Take the form's decision, and return its action.

        Args:
            edit: Gives what the form holds, or None if that is what it was shown with. An edit is kept
                whichever button sends it, and approving then approves the edit.
        """
        action, revision = typed("action"), flask.request.form.get("revision", -1, type=int)
        if action in ("undo", "redo"):
            (decisions.undo if action == "undo" else decisions.redo)(about, revision, self.reviewer)
            return action
        if action not in ("accept", "reject"):
            flask.abort(400, "Unknown action.")
        if (content := edit()) is None:
            decisions.decide(about, revision, self.reviewer, action, basis=basis)
            return action
        edited = decisions.decide(about, revision, self.reviewer, "edit", content, basis=basis)
        if action == "reject":
            decisions.decide(about, edited.revision, self.reviewer, action, basis=basis)
        return action


def keep_search() -> str:
    """Keep the form's search in memory, and return the key that stands for it in an address.

    The words may name a patient, and a browser keeps every address in its history.
    """
    flask.current_app.extensions["searches"][key := secrets.token_hex(6)] = flask.request.form.to_dict()
    return key


def searched(name: str) -> str:
    """Return one field of the search that the request's address names."""
    searches: Mapping[str, dict[str, str]] = flask.current_app.extensions["searches"]
    return searches.get(flask.request.args.get("search", ""), {}).get(name, "").strip()


def typed(name: str) -> str:
    """Return what was typed in one field of the form."""
    return flask.request.form.get(name, "").replace("\r\n", "\n").strip()


def typed_lines(name: str) -> list[str]:
    """Return the lines of one field of the form, without the empty ones."""
    return [line.strip() for line in typed(name).splitlines() if line.strip()]


def typed_number(name: str, what: str, low: float, high: float) -> float:
    """Return a number of the form, which `what` names in a refusal."""
    with suppress(ValueError):
        if low <= (number := float(typed(name).removesuffix("%").replace(",", "."))) <= high:
            return number
    raise InputError(f"{what} must be a number from {low:,g} to {high:,g}.")
