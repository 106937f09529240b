"""The lists of notes and values, the sample, and the files that follow the decisions."""

import os
import shutil
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect
from registry import EXTRACT, read_lines
from reviewing import activate, finding, follow, opened, press, reviewing, says, write_run

from medrounds.data import InputError, Records
from medrounds.store import RunFolder, answer_subject
from medrounds.tasks.extract.corrections import Exports
from medrounds.tasks.extract.reviewing.desk import Desk
from medrounds.tasks.extract.reviewing.worklists import Filters, Worklist

SIDE = {"side": {"values": ["left", "right"]}}


@pytest.fixture
def desk():
    """Four notes, of which one failed, and one correction."""
    notes = [
        ("n0", "A stent, 100% open.", {"side": finding("left", 0.9), "passes": finding(2, 0.3)}),
        ("n1", "A coil.", {"side": finding("left", 0.5), "passes": finding(None, None)}),
        ("n2", "Unread.", None),
        ("n3", "A STENT.", {"side": finding("right", 0.7, state="inferred"), "passes": finding(1, 0.8)}),
    ]
    write_run(SIDE | {"passes": {"type": "integer"}}, notes)
    with RunFolder(Path("run")) as run:
        run.decisions.decide(
            answer_subject("n1", "side"), 0, "b", "edit", "right", basis=run.basis("n1", "side")
        )
        yield Desk(run)


@pytest.mark.parametrize(
    ("filters", "notes"),
    [
        (Filters(search="stent"), "n0 n3"),
        (Filters(search="0%"), "n0"),
        (Filters(search="patient-n1"), "n1"),
        (Filters(variable="side", value="Right"), "n1 n3"),
        (Filters(value="left"), "n0"),
        (Filters(value="2"), "n0"),
        (Filters(value="not stated"), "n1"),
        (Filters(state="inferred"), "n3"),
        (Filters(state="failed"), "n2"),
        (Filters(variable="side", review="must be read"), "n0 n2 n3"),
        (Filters(review="corrected"), "n1"),
        (Filters(reviewer="b"), "n1"),
        (Filters(reviewer="b", variable="passes"), ""),
    ],
)
def test_a_filter_finds_the_values_as_they_stand_after_review(desk, filters, notes):
    for view in ("notes", "queue"):
        assert {item.form.id for item in Worklist(desk, "a", view, filters).items()} == set(notes.split())


def test_a_filter_for_an_impossible_value_says_so(desk):
    with pytest.raises(InputError, match="'up' is not a value of side"):
        list(Worklist(desk, "a", "notes", Filters(variable="side", value="up")).items())


def test_the_queue_has_failures_first_and_can_be_walked_from_anywhere(desk):
    def places(items):
        return [f"{item.form.id} {item.variable}".strip() for item in items]

    queue = Worklist(desk, "a", "queue", Filters())
    items, order = (
        list(queue.items()),
        ["n2", "n0 passes", "n1 side", "n3 side", "n3 passes", "n0 side", "n1 passes"],
    )
    assert places(items) == order
    for place, item in enumerate(items):
        assert places(queue.items(item)) == order[place + 1 :]
        assert places(queue.items(item, backwards=True)) == order[:place][::-1]


def test_a_sample_is_read_and_the_queue_then_skips_what_is_accepted(tab):
    notes = [(f"n{n}", f"Note {n}.", {"side": finding("left", 0.9)}) for n in range(61)]
    write_run(SIDE, notes)
    with reviewing("run") as url:
        follow(opened(tab, url), "Audit")
        tab.get_by_label("Notes in the sample").fill("8")
        press(tab, "Tab", "Space")
        activate(tab, "Draw the sample")
        follow(tab, "Read the sample")
        expect(tab.locator(".field")).to_contain_text("The program's answer is hidden")
        press(tab, *"1" * 8)
        follow(tab, "Audit the run")
        tab.get_by_label("Target").fill("60")
        press(tab, "Enter")
        expect(tab.locator("tbody td").nth(1)).to_have_text("8")
        write_run(SIDE, [("later", "Added since.", {"side": finding("left", 0.95)})])
        follow(tab, "Least confident first")
        expect(tab.get_by_text("Accepted unread")).to_have_count(50)
        with tab.expect_event("load"):
            tab.keyboard.press("ArrowRight")
        expect(tab.locator("td .tag")).to_have_text(["Accepted unread"] * 3 + ["To read"])
        follow(tab, "Review these")
        expect(tab.locator("h1")).to_have_text("later")
        press(tab, "Backspace")
        follow(tab, "Audit")
        expect(tab.get_by_text("Labels of side have changed")).to_be_visible()
        follow(tab, "Least confident first")
        expect(tab.get_by_text("To read")).to_have_count(50)


def exported():
    table = list(openpyxl.load_workbook("run/reviewed/values.xlsx").active.values)
    return [row["anesthesia"] for row in read_lines("run/reviewed/labels.jsonl")], table[1][1:4]


def test_the_exported_files_follow_and_compile_takes_them(medrounds, registry, tab):
    medrounds(*EXTRACT, "--limit", 4, "--out", "run")
    with reviewing("run", "a") as url:
        follow(opened(tab, url), "Notes")
        tab.keyboard.type("/case\n")
        expect(tab.get_by_role("link", name="Clear")).to_be_visible()
        assert "case" not in tab.url  # the browser's history would keep a patient's name
        activate(tab, "Export the labels")
        says(tab, "labels.jsonl")
        follow(tab, "Review these")
        press(tab, "1", "1", "Enter")
    assert exported() == (["Local"] * 3, ("Local", "a", "a: Local"))
    assert (
        medrounds("compile", "extract", "run/reviewed/labels.jsonl", *EXTRACT[2:], "--out", "p").status == 0
    )
    assert medrounds("export", "run", "--out", "train.jsonl", "--json").json[0]["corrected"] == 2

    with reviewing("run", "a") as url:
        press(opened(tab, url), *["Backspace"] * 3)
    assert exported() == ([], ("General", None, None))

    Path("run/reviewed/values.xlsx").write_text("Edited by hand.")
    with reviewing("run", "a") as url:
        press(opened(tab, url), "Enter")
        expect(tab.get_by_text("values.xlsx is out of date")).to_be_visible()
    assert Path("run/reviewed/values.xlsx").read_text() == "Edited by hand."
    assert len(read_lines("run/reviewed/labels.jsonl")) == 1


def test_a_released_runs_exports_are_set_aside_and_then_follow():
    shutil.copytree(Path(__file__).parents[1] / "store/release-0.1.0/extract", "run")
    earlier = Path("run/reviewed/values.xlsx").read_bytes()
    with RunFolder(Path("run")) as run, Exports(run) as exports:
        run.decisions.undo(answer_subject("n0", "anesthesia"), None, "reviewer-1")
        exports.decisions_changed()
    assert Path("run/before-upgrade/values.xlsx").read_bytes() == earlier
    assert [row["id"] for row in read_lines("run/reviewed/labels.jsonl")] == ["n1"]


def test_a_large_runs_spreadsheet_is_brought_up_to_date_when_the_review_ends(desk, monkeypatch):
    monkeypatch.setattr("medrounds.tasks.extract.corrections.MOST_NOTES_FOLLOWED", 3)
    labels, table = Exports(desk.run).export()
    with Exports(desk.run):
        pass
    assert table.exists()
    os.utime(table, (0, table.stat().st_mtime - 1))  # the clock of a file system is coarse
    desk.run.decisions.undo(answer_subject("n1", "side"), None, "b")
    with Exports(desk.run):
        pass
    assert labels.read_text() == ""
    assert not any(record.cells["side_reviewed_by"] for record in Records(table, needs=()))
