"""Saved reference pages on loopback, with a search over them in SearXNG's format."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import flask
import trafilatura
from werkzeug.serving import make_server

from medrounds.knowledge import BankCase, CaseBank

_RESULTS = 5
_SNIPPET = 300
_PORT = 8931  # fixed, since a run resumes only with the same settings


@contextmanager
def searching(folder: Path) -> Iterator[str]:
    """Gives its address. `folder/index.jsonl` lists each page's `path` and `title`."""
    pages = CaseBank(
        BankCase(page["path"], trafilatura.extract((folder / page["path"]).read_bytes()) or "", page["title"])
        for page in map(json.loads, (folder / "index.jsonl").read_text().splitlines())
    )
    address = f"http://127.0.0.1:{_PORT}"
    site = flask.Flask(__name__, static_folder=folder.resolve(), static_url_path="/pages")

    @site.get("/search")
    def search() -> dict[str, object]:
        found = (match.case for match in pages.similar_cases(flask.request.args["q"], _RESULTS))
        return {
            "results": [
                {
                    "url": f"{address}/pages/{page.id}",
                    "title": page.diagnosis,
                    "content": page.text[:_SNIPPET],
                }
                for page in found
            ]
        }

    server = make_server("127.0.0.1", _PORT, site, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield address
    finally:
        server.shutdown()
