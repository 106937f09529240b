"""Search engines: the public ones through ddgs, or a SearXNG server."""

from dataclasses import dataclass
from importlib.util import find_spec
from typing import Protocol

import httpx

from ..data import MissingExtraError
from .pages import Link, WebError

_RESULTS = 8


class SearchEngine(Protocol):
    def __call__(self, query: str) -> list[Link]:
        """The results, best first. Raises `WebError` if the engine gave no answer."""
        ...


class PublicSearch:
    def __init__(self) -> None:
        if not find_spec("ddgs"):
            raise MissingExtraError("Web search", "web")

    def __call__(self, query: str) -> list[Link]:
        from ddgs import DDGS
        from ddgs.exceptions import DDGSException

        try:
            results = DDGS().text(query, max_results=_RESULTS)
        except DDGSException as error:
            # ddgs raises the same error for both.
            raise WebError(f"The search found nothing, or was rate-limited: {error}") from error
        return [Link(result["href"], result["title"], result["body"]) for result in results]


@dataclass(frozen=True)
class SearxngSearch:
    address: str

    def __call__(self, query: str) -> list[Link]:
        url = self.address.rstrip("/").removesuffix("/search") + "/search"
        try:
            reply = httpx.get(url, params={"q": query, "format": "json"}, timeout=30).raise_for_status()
            results = reply.json()["results"][:_RESULTS]
            return [Link(r["url"], r.get("title") or "", r.get("content") or "") for r in results]
        except (httpx.HTTPError, httpx.InvalidURL, ValueError, LookupError, TypeError) as error:
            raise WebError(
                f"The search at {self.address} failed. Check --search-url, and that the server allows "
                f"the json format. ({error})"
            ) from error
