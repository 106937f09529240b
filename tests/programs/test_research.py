"""The web source, over HTTP, against real reference pages."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from loopback import Reply, serve

from medrounds.knowledge import Web
from medrounds.programs import MultiDx

CASE = "Quenby Zorvath, aged 3, has had fever for six days, with a rash and red eyes."


@pytest.fixture
def site(public_data):
    """Serves the pages, and a search over their titles in SearXNG's format."""
    folder = public_data / "reference-pages"
    pages = [json.loads(line) for line in (folder / "index.jsonl").read_text().splitlines()]

    def respond(request):
        url = urlsplit(request.path)
        if url.path != "/search":
            page = folder / url.path.lstrip("/")
            return Reply(page.read_bytes()) if page.is_file() else Reply(status=404)
        word = parse_qs(url.query)["q"][0].split()[0].lower()
        found = [page for page in pages if word in page["title"].lower()]
        return Reply({"results": [{"url": f"{server.url}/{p['path']}", "title": p["title"]} for p in found]})

    with serve(respond) as server:
        yield server


def plan(*steps):
    return {"steps": [{"tool": tool, "query": query} for tool, query in steps]}


def test_each_step_updates_the_memory_that_the_diagnosis_reads(script, site):
    script.replies["plan"] = plan(
        ("search", "Kawasaki disease in Quenby Zorvath"), ("navigate", "Kawasaki"), ("extract", "fever rash")
    )
    script.replies["remember"] = lambda _: {"notes": f"Note {script.steps.count('remember')}."}
    (opinion,) = MultiDx(sources=["web"], web=Web(site.url), weigh=False)(case=CASE).opinions

    assert [suspect.diagnosis for suspect in opinion.suspects] == ["Kawasaki disease"]
    memory, reading = script.prompt("remember").split("Web text:")
    assert "Note 2." in memory
    assert "fever" in reading.lower()
    assert "<div" not in reading
    assert "Note 3." in script.prompt("web")
    assert opinion.references[-1].id.endswith("gard/kawasaki-disease.html")
    assert [request.path for request in site.requests] == [
        "/search?q=Kawasaki+disease&format=json",
        "/gard/kawasaki-disease.html",
    ]


def test_the_web_is_off_unless_named(script):
    with serve(lambda _: Reply({"results": []})) as server:
        MultiDx(web=Web(server.url), weigh=False)(case=CASE)
    assert server.requests == []
    assert "plan" not in script.steps


def test_a_search_that_is_down_fails_that_source_alone(script):
    script.replies["plan"] = plan(("search", "fever"), ("extract", "rash"))
    with serve(lambda _: Reply(status=503)) as server:
        result = MultiDx(sources=["soap", "web"], web=Web(server.url), weigh=False)(case=CASE)
    assert result.differential[0].sources == ["soap"]
    assert "--search-url" in result.warnings[0]


def test_the_paper_preset_blocks_the_benchmarks_own_sites():
    pages = MultiDx(sources=["web"], paper=True).sources["web"].web.pages
    assert pages.is_blocked("https://pmc.ncbi.nlm.nih.gov/articles/1")
    assert not pages.is_blocked("https://guidelines.example/gout")
