"""Serving the pages that a folder calls for, to this machine alone."""

import hmac
import secrets
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import flask
import jinja2
from waitress import wasyncore
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from ..data import InputError, MedroundsError, describe_error
from ..reports.markup import environment, equip
from ..store import StaleDecisionError
from ..tasks import ModelSettings
from .folders import pages_for
from .page import Page

_LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST = 10_000_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class ReviewServer:
    """The server of a review.

    Attributes:
        urls: Each reviewer's address. Its token says who they are, and without one nothing is served.
        next_step: What to do once the review has ended.
    """

    urls: dict[str, str]
    next_step: str
    _server: Any

    def run(self) -> None:
        """Serve until Ctrl-C, or until another thread calls `stop`."""
        self._server.run()

    def stop(self) -> None:
        """Make `run` return."""
        self._server.task_dispatcher.shutdown()
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._server._map))


@contextmanager
def open_review(
    folder: Path,
    reviewers: Sequence[str],
    model: ModelSettings | None = None,
    kb: Path | None = None,
    port: int = 0,
) -> Iterator[ReviewServer]:
    """Listen on loopback. Other reviews, and a command that adds to the run, may use the folder meanwhile.

    Args:
        reviewers: The names that go with the decisions. Each gets an address of its own.
        model: Scores a program again.
        kb: The knowledge base to review.
        port: 0 takes any that is free.
    """
    if not folder.is_dir() and not kb:
        raise InputError(f"{folder} is not a folder. Name the --out folder of a run or of compile.")
    if not (reviewers and all(name.strip() for name in reviewers)):
        raise InputError("A reviewer needs a name. Give one with --reviewer.")
    tokens = {name.strip(): secrets.token_urlsafe(24) for name in reviewers}
    with ExitStack() as held:
        pages = pages_for(folder, list(tokens), model or ModelSettings(), kb, held)
        try:
            server: Any = create_server(
                _application(folder, pages, tokens),
                host=_LOOPBACK,
                port=port,
                inbuf_overflow=_LARGEST_REQUEST,
                outbuf_overflow=1 << 30,  # past these two, it would put patient text in a temporary file
                max_request_body_size=_LARGEST_REQUEST,
            )
        except OSError as error:
            raise InputError(
                f"Cannot listen on port {port}: {error.strerror}. Choose another --port."
            ) from error
        held.callback(server.close)
        address = f"http://{_LOOPBACK}:{server.effective_port}/"
        urls = {name: f"{address}?token={token}" for name, token in tokens.items()}
        yield ReviewServer(urls, pages[0].next_step, server)


def _application(folder: Path, pages: list[Page], tokens: dict[str, str]) -> flask.Flask:
    app = flask.Flask(__name__)
    app.config["MAX_FORM_MEMORY_SIZE"] = _LARGEST_REQUEST
    app.extensions["searches"] = {}
    loaders: Any = [jinja2.PackageLoader(str(__package__)), environment().loader]
    app.jinja_env.loader = jinja2.ChoiceLoader(loaders)
    equip(app.jinja_env)
    app.jinja_env.globals |= {"pages": pages, "folder": folder}
    for page in pages:
        app.register_blueprint(page.blueprint())
    app.add_url_rule("/", "home", lambda: flask.redirect(pages[0].url("index")))
    app.add_url_rule("/style.css", "style", _style)
    app.url_defaults(lambda _, values: values.update(token=tokens[flask.g.reviewer]))
    app.before_request(lambda: _guard(tokens))
    app.after_request(_with_headers)
    app.register_error_handler(HTTPException, lambda error: _refusal(error.description, error.code))
    app.register_error_handler(StaleDecisionError, lambda error: _refusal(str(error), 409))
    app.register_error_handler(MedroundsError, lambda error: _refusal(describe_error(error), 400))
    app.register_error_handler(OSError, lambda error: _refusal(f"Not saved: {error.strerror or error}.", 500))
    return app


def _guard(tokens: dict[str, str]) -> None:
    """Another site can make a browser call this port, under its own name or from its own page."""
    request = flask.request
    hosts = {f"{name}:{request.environ['SERVER_PORT']}" for name in (_LOOPBACK, "localhost")}
    host = request.headers.get("Host")
    if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        flask.abort(403, "This page answers only to its own address.")
    given = request.args.get("token", "").encode()
    known = (name for name, token in tokens.items() if hmac.compare_digest(given, token.encode()))
    flask.g.reviewer = next(known, None)
    if flask.g.reviewer is None:
        flask.abort(403, "Open the whole address that medrounds review printed. It is new at each start.")


def _style() -> flask.Response:
    return flask.Response(flask.render_template("review.css"), mimetype="text/css")


def _with_headers(response: flask.Response) -> flask.Response:
    response.headers.update(_HEADERS)
    return response


def _refusal(message: str, status: int) -> flask.Response:
    return flask.Response(message, status, mimetype="text/plain")
