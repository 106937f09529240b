"""Several reviewers at once, and who may reach the page."""

from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect
from registry import read_table
from reviewing import activate, decided, finding, follow, opened, press, reviewing, says, write_run

from medrounds.tasks.extract.reviewing.agreement import cohens_kappa

SIDE = {"side": {"values": ["left", "right"]}}


def write_notes(count):
    write_run(
        SIDE, [(f"n{n}", "The left one.", {"side": finding("left", quotes=["left"])}) for n in range(count)]
    )


def test_two_reviews_of_one_run_get_different_notes_and_overrule_nothing_unseen(medrounds, tab):
    write_notes(2)
    with reviewing("run", "a") as first, reviewing("run", "b") as second:
        a, b = opened(tab, first), opened(tab.context.new_page(), second)
        expect(b.locator("h1")).to_have_text("n1")
        press(b, "ArrowLeft")
        expect(b.get_by_text("a has this note open")).to_be_visible()
        press(a, "2")
        press(b, "1")
        says(b, "a changed side to right after you opened it")
        expect(b.locator(".field")).to_contain_text("a gave right")
        expect(b.get_by_role("button", name="Undo")).to_have_count(0)
        press(b, "Enter")
        press(a, "2")
        press(b, "ArrowRight", "1")
        follow(a, "Agreement")
        expect(a.locator(".list td")).to_have_text(
            ["n1", "side", "a: right b: left", "Settled as left"], use_inner_text=True
        )
    medrounds("table", "run", "--out", "final.csv")
    assert [(r["side"], r["side_reviewer"]) for r in read_table("final.csv")] == [
        ("right", "a; b"),
        ("left", "b"),
    ]


def test_two_read_blind_and_a_third_settles_without_raising_their_agreement(tab):
    write_notes(4)
    with reviewing("run", "a", "b", "c") as (a, b, c):
        follow(opened(tab, a), "Agreement")
        tab.get_by_label("Share of the notes").fill("100")
        press(tab, "Tab", "Space")
        activate(tab, "Save")
        follow(tab, "Review those notes")
        press(tab, "1", "1", "2", "2")
        opened(tab, b)
        expect(tab.locator(".field")).to_contain_text("The program's answer is hidden")
        assert not any(shown in tab.content() for shown in ("<mark", " gave ", 'value="left"', "0.90"))
        press(tab, "1", "2", "2", "2")
        opened(tab, c)
        follow(tab, "Settle the 1 disputed value")
        expect(tab.locator(".field")).to_contain_text("a gave left")
        press(tab, "Enter")
        says(tab, "no value to confirm")
        press(tab, "2")
        follow(tab, "Agreement")
        expect(tab.locator("tbody tr").first.locator("td")).to_have_text(["side", "4", "75%", "0.50"])
        expect(tab.get_by_text("Settled as right")).to_be_visible()
    assert decided("n1", "side") == [("a", "left"), ("b", "right"), ("c", "right")]


def test_kappa_discounts_chance():
    pairs = [("y", "y")] * 20 + [("y", "n")] * 5 + [("n", "y")] * 10 + [("n", "n")] * 15
    assert cohens_kappa(pairs) == pytest.approx((0.7 - 0.5) / (1 - 0.5))
    assert (cohens_kappa([]), cohens_kappa([("y", "y")] * 3)) == (None, None)


def test_only_its_own_address_with_a_token_is_answered():
    write_notes(1)
    with reviewing("run") as url, httpx.Client(trust_env=False) as client:
        origin, _, token = url.partition("/?")
        post = {
            "url": f"{origin}/agreement/?{token}",
            "data": {"share": 5, "revision": 0, "action": "accept"},
        }
        refused = [
            client.get(origin),
            client.get(f"{origin}/static/review.js?token=é"),
            client.get(url, headers={"Host": "example.org"}),
            client.post(**post, headers={"Origin": "http://example.org"}),
            client.post(**post, headers={"Origin": "null"}),
        ]
        assert [reply.status_code for reply in refused] == [403] * 5
        assert not Path("run/decisions.jsonl").exists()
        assert client.post(**post, headers={"Origin": origin}).status_code == 200
    assert origin.startswith("http://127.0.0.1:")


def test_a_folder_of_something_else_is_refused(medrounds):
    Path("empty").mkdir()
    for name, cause in {"empty": "holds no run", "absent": "is not a folder"}.items():
        ran = medrounds("review", name)
        assert (ran.status, ran.out, cause in ran.err) == (2, "", True)
