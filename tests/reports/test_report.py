import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from registry import EXTRACT, MARKUP, read_lines, rows, write_notes
from scripted import suspects
from ward import SOUND, diagnosing, objecting

from medrounds.data import EXAMPLES
from medrounds.reports import report
from medrounds.reports.markup import pieces
from medrounds.store import RunFolder, Student, TrainingSettings, answer_subject
from medrounds.tasks.compiling.rulebook import Rulebook
from medrounds.tasks.extract.auditing.sample import draw_sample


@pytest.fixture
def show(medrounds, tab):
    def show(*arguments):
        ran = medrounds("report", *arguments, "--out", "report.html")
        assert ran.status == 0, ran.err
        tab.goto(Path("report.html").resolve().as_uri())
        assert "<img" not in Path("report.html").read_text()
        return tab

    return show


def write_results(results, name="results.jsonl"):
    Path(name).write_text("".join(json.dumps(result) + "\n" for result in results))


def test_runs_stand_side_by_side_with_their_compilation(medrounds, registry, show):
    write_notes(
        [{**row, "id": f"{row['id']} {MARKUP}", "text": f"{row['text']}\n{MARKUP}"} for row in rows(30)]
    )
    medrounds("compile", *EXTRACT, "--out", "program")
    medrounds(*EXTRACT, "--out", "before")
    medrounds(*EXTRACT, "--program", "program", "--out", "after")
    page = show("before", "after", "program", "--gold", "notes.csv")
    compared = page.locator("tr", has_text="McNemar")
    for words in ("67%", "100%", "30 labels", "+33.3", "Better", "Fixed 10, broke 0"):
        expect(compared).to_contain_text(words)
    expect(page.locator("#run-1 .accuracy")).to_contain_text("20 of 30")
    expect(page.locator("#run-1")).to_contain_text("It said General where the label is Local, 10 times.")
    expect(page.locator("#run-1 svg")).to_contain_text("The program's answer")
    expect(page.locator("#run-2 .warning")).to_contain_text("learned from 30 of the 30")
    expect(page.locator("article mark").first).to_have_text("Case 0 was intubated for the case.")
    expect(page.locator("article .text").first).to_contain_text(MARKUP)
    expect(page.get_by_text("wrong, should be Local")).to_have_count(10)
    assert all(row["text"] in Path("report.html").read_text() for row in rows(30))
    page.locator("#records-1").get_by_label("Only those that are wrong").check()
    expect(page.locator("#records-1 article")).to_have_count(10)


def test_a_program_shows_every_part_and_what_reviewers_did_to_it(medrounds, registry, show):
    medrounds("compile", *EXTRACT, "--out", "program")
    book = Rulebook(Path("program"))
    (step,) = (step for step in book.steps if book.variable(step))
    rule, parts = book.typed(step, "means", "lidocaine", "Local"), book.parts(step)
    book.decisions.decide(book.next_addition(step), 0, "reviewer-1", "edit", rule.model_dump(mode="json"))
    book.decisions.decide(parts[0].ruling.id, 0, "reviewer-2", "reject")
    page = show("program")
    expect(page.locator("li", has_text=str(rule))).to_contain_text("Not tested on its own")
    expect(page.locator("li", has_text=parts[0].part.title)).to_contain_text("Turned off by reviewer-2")
    expect(page.locator(".warning")).to_contain_text("have not been saved")
    for words in (str(book.quality(step)), *(entry.part.description for entry in parts)):
        expect(page.locator("body")).to_contain_text(words)


def test_the_reviewed_sample_gives_the_scores_and_the_next_step(medrounds, registry, show):
    medrounds(*EXTRACT, "--out", "run")
    expect(show("run").locator("#run-1")).to_contain_text("Not known: this run has no labels yet.")
    with RunFolder(Path("run")) as run:
        for note in draw_sample(run, 20, "reviewer-1")[:12]:
            value = run.result(note)["values"]["anesthesia"]["value"]
            run.decisions.decide(answer_subject(note, "anesthesia"), 0, "reviewer-1", "accept", value)
    page = show("run")
    expect(page.locator(".accuracy tbody")).to_contain_text("12 of 12")
    expect(page.locator(".accuracy tbody")).to_contain_text("None yet: needs about 47 more labels")
    expect(page.locator(".steps li").first).to_contain_text("8 notes to go")


def test_a_fault_of_the_machine_is_no_wrong_answer(medrounds, registry, show):
    medrounds(*EXTRACT, "--out", "run")
    results = read_lines("run/results.jsonl")
    failed = {"value": None, "state": "failed", "evidence": []}
    results[0] |= {
        "status": "failed",
        "error": "500",
        "machine_fault": True,
        "values": {"anesthesia": failed},
    }
    write_results(results, "run/results.jsonl")
    with RunFolder(Path("run")) as run:
        for note in draw_sample(run, 30, "reviewer-1"):
            run.decisions.decide(answer_subject(note, "anesthesia"), 0, "reviewer-1", "edit", "General")
    page = show("run")
    expect(page.locator(".accuracy tbody")).to_contain_text("19 of 29")
    expect(page.locator(".steps li").first).to_contain_text("1 record failed by a fault of the machine")
    expect(page.locator("article").first).not_to_contain_text("should be")
    assert "fault of the machine" in medrounds("report", "run", "--gold", "notes.csv", "--out", "2.html").err


@pytest.mark.parametrize("spell", [int, "site {}".format], ids=["number", "category"])
def test_every_error_of_a_variable_with_many_values_is_shown(medrounds, show, spell):
    # The commonest values are all right, so a picture of those alone would be a clean diagonal.
    pairs = [(n % 30, n % 30) for n in range(300)] + [(n, n + 7) for n in range(100, 300)]
    pairs = [(spell(label), spell(answer)) for label, answer in pairs] + [
        ("not stated", spell(1)),
        (spell(1), None),
    ]
    write_notes([{"id": n, "size": label} for n, (label, _) in enumerate(pairs)])
    write_results(
        {"id": n, "status": "ok", "values": {"size": {"value": a}}} for n, (_, a) in enumerate(pairs)
    )
    page = show("results.jsonl", "--gold", "notes.csv")
    expect(page.locator(".mistakes tbody tr")).to_have_count(202)
    expect(page.locator(".mistakes tbody tr").first).to_contain_text(str(spell(107)))
    if spell is int:
        cells = page.locator(".accuracy tbody td").all_inner_texts()
        assert [cells[0], *cells[2:5]] == ["300 of 502", "1 of 1", "1 of 501", "7 (at most 7)"]
        expect(page.locator("svg")).to_contain_text("Wrong (200)")
    else:
        expect(page.locator("svg")).to_have_count(0)


def test_a_large_run_is_packed_paged_and_searched(medrounds, registry, show, monkeypatch):
    monkeypatch.setattr(report, "WHOLE_UP_TO", 10)
    write_notes([{**row, "text": f"{row['text']} {MARKUP}"} for row in rows(60)])
    medrounds(*EXTRACT, "--no-evidence", "--out", "run")
    page = show("run")
    expect(page.locator("article")).to_have_count(50)
    page.get_by_role("button", name="Next").press("Enter")
    expect(page.locator("output")).to_have_text("51 to 60 of 60")
    page.get_by_role("searchbox").fill("case 7 had propofol and breathed unaided. </textarea>")
    expect(page.locator("article .text")).to_contain_text(MARKUP)


def test_each_diagnosis_meets_each_source(medrounds, served_script, show):
    served_script.replies["kb"] = suspects(MARKUP, "Pulmonary embolism")
    medrounds("diagnose", "cases.csv", "--bank", EXAMPLES / "bank.jsonl", "--out", "run")
    grid = show("run", "--gold", "cases.csv").locator("article table")
    expect(grid.locator("th")).to_have_text(["Diagnosis", "soap", "cases", "traces", "kb"])
    expect(grid.locator("tbody tr").first.locator(".voted")).to_have_text(
        [f"#{n} calf swollen" for n in "2112"]
    )
    expect(grid).to_contain_text(MARKUP)


def test_a_note_shows_what_reflection_changed(medrounds, served_ward, show):
    served_ward.replies["diagnose"] = [diagnosing("Pulmonary edema"), diagnosing("Pulmonary embolism")]
    served_ward.replies["reflect-diagnosis"] = [objecting("The lungs are clear."), SOUND]
    medrounds("note", "cases.csv", "--out", "run")
    page = show("run", "--gold", "cases.csv")
    expect(page.locator(".mistakes tbody tr")).to_contain_text(
        ["SECRETPulmonary embolism", "Gout(no answer)"]
    )
    expect(page.locator("dt")).to_have_count(9)
    expect(page.locator("del, ins")).to_have_text(["edema", "embolism"])
    expect(page.locator("article").last).to_contain_text("Failed")


def test_another_tools_errors_and_a_students_losses_are_plotted(medrounds, show):
    write_notes([{"id": n, "side": MARKUP[-12:]} for n in range(10)])
    findings = [{"value": MARKUP[-12:] if n > 1 else "left", "confidence": (n + 1) / 10} for n in range(10)]
    write_results({"id": n, "status": "ok", "values": {"side": each}} for n, each in enumerate(findings))
    Path("student").mkdir()
    facts = {"training_examples": 9, "validation_examples": 0, "training_loss": {1: 2.0, 2: 0.5}}
    Student(base="b", prompting={}, data_digest="", settings=TrainingSettings(), **facts).write(
        Path("student")
    )
    page = show("results.jsonl", "student", "--gold", "notes.csv")
    expect(page.locator(".accuracy tbody td").last).to_contain_text("None")
    expect(page.locator("svg", has_text="The program's answer")).to_contain_text(MARKUP[-12:])
    expect(page.locator("svg", has_text="Loss on the answers")).to_be_visible()


def test_overlapping_evidence_repeats_and_loses_no_text():
    spans = [{"start": 4, "end": 8}, {"start": 1, "end": 6}, {"start": 2, "end": 3}]
    cut = list(pieces("abcdefghij", [spans[:1], spans[1:]]))
    assert "".join(piece.text.upper() if piece.fields else piece.text for piece in cut) == "aBCDEFGHij"
    assert [piece.text for piece in cut if piece.fields == [0, 1]] == ["ef"]
