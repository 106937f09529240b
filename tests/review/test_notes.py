import json

from playwright.sync_api import expect
from registry import MARKUP, read_lines, write_notes
from reviewing import activate, follow, opened, press, reviewing, says
from ward import CASE, objecting


def test_an_edit_is_kept_by_either_decision_and_export_honours_each(medrounds, served_ward, tab):
    cases = [{"id": n, "text": f"{CASE} Bed {n}."} for n in range(4)]
    write_notes([*cases, {"id": "empty", "text": ""}], "cases.csv")
    served_ward.replies["review-differential"] = [objecting(MARKUP)]
    medrounds("note", "cases.csv", "--out", "run", "--concurrency", 1)
    diagnosis = tab.locator("[name=final_diagnosis]")
    with reviewing("run") as url:
        follow(opened(tab, url), "Review the next")
        expect(tab.locator("li")).to_contain_text(MARKUP)
        press(tab, "a")
        diagnosis.fill("Asthma")
        press(tab, "Escape", "r")
        diagnosis.fill("Pleurisy\nGout")
        press(tab, "Escape", "ArrowRight")
        says(tab, "not saved")
        activate(tab, "Approve")
        press(tab, "Backspace")
        expect(diagnosis).to_have_value("Pulmonary embolism")
        activate(tab, "Redo")
        press(tab, "ArrowLeft")
        expect(diagnosis).to_have_value("Asthma")
        follow(tab, "Notes")
        tab.keyboard.type("/empty\n")
        expect(tab.locator("tbody tr")).to_have_count(1)
        assert "empty" not in tab.url
        follow(tab, "empty")
        expect(tab.get_by_text("The program failed here")).to_be_visible()
        press(tab, "a")
        says(tab, "needs an initial and a final diagnosis")
        for name in ("initial_diagnosis", "final_diagnosis"):
            tab.locator(f"[name={name}]").fill("Gout")
        press(tab, "Control+Enter")
        expect(tab.get_by_text("4 of 5 reviewed")).to_be_visible()
        expect(tab.get_by_role("button", name="Undo record empty")).to_be_visible()
    (export,) = medrounds("export", "run", "--verified", "--out", "train.jsonl", "--json").json
    assert (
        export["dropped"]["a reviewer rejected the note"]
        == export["dropped"]["the note is not verified"]
        == 1
    )
    taught = {line["id"]: json.loads(line["messages"][-1]["content"]) for line in read_lines("train.jsonl")}
    assert {n: note["final_diagnosis"] for n, note in taught.items()} == {
        "0": ["Pulmonary embolism"],
        "2": ["Pleurisy", "Gout"],
    }
