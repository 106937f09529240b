"""`medrounds audit`, and what the final table then marks. The model and its confidences are scripted."""

import json
import shutil
from collections import Counter
from pathlib import Path
from unittest import mock

import pytest
import yaml
from registry import CODEBOOK, EXTRACT, read_lines, read_table, rows, write_notes

from medrounds.store import RunFolder, answer_subject
from medrounds.tasks.extract.auditing.acceptance import Acceptance
from medrounds.tasks.extract.auditing.sample import draw_sample, sample_ids

RUN = *EXTRACT, "--out", "run"
# At a target of 70%, nine right labels make a promise.
AUDIT = "audit", "run", "--target", "0.7"
LABELS = {row["id"]: row["anesthesia"] for row in rows(90)}


def write_results(findings, **more):
    lines = (
        {"id": f"n{n}", "status": "ok", "values": {"side": finding}} | more.get(f"n{n}", {})
        for n, finding in enumerate(findings)
    )
    Path("results.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))


def write_gold(count, **columns):
    cells = ({name: cell(n) for name, cell in columns.items()} for n in range(count))
    write_notes([{"id": f"n{n}", "side": "left", **row} for n, row in enumerate(cells)], "gold.csv")


def audited(medrounds, *arguments):
    ran = medrounds(*(arguments or ("audit", ".", "--gold", "gold.csv")), "--json")
    assert ran.status == 0, ran.err
    return ran.json[0]


def extract(medrounds, *flags):
    """Run, and give the abstractor's errors, on the notes with propofol, a low confidence."""
    assert medrounds(*RUN, *flags).status == 0
    results = read_lines("run/results.jsonl")
    for result in results:
        result["values"]["anesthesia"]["confidence"] = 0.6 if int(result["id"][1:]) % 3 == 1 else 0.9
    Path("run/results.jsonl").write_text("".join(json.dumps(result) + "\n" for result in results))


def draw(size):
    with RunFolder(Path("run")) as run, mock.patch("secrets.token_hex", return_value="seed"):
        return draw_sample(run, size, "reviewer-1")


def review(notes, variable="anesthesia", labels=LABELS):
    with RunFolder(Path("run")) as run:
        for note in notes:
            about, basis = answer_subject(note, variable), run.basis(note, variable)
            run.decisions.decide(about, None, "reviewer-1", "edit", labels[note], basis=basis)


def marks(medrounds, *flags, variable="anesthesia"):
    assert medrounds("table", "run", "--out", "final.csv", *flags).status == 0
    return {next(iter(row.values())): row[f"{variable}_review"] for row in read_table("final.csv")}


def test_another_tools_results_are_audited_from_part_of_them(medrounds):
    write_results(
        {"value": "right" if n % 5 == 4 and n % 2 else "left", "confidence": 0.5 if n % 5 == 4 else 0.99}
        for n in range(1000)
    )
    write_gold(100)
    found = audited(medrounds)
    assert (found["variable"], found["n"], found["threshold"], found["accepted"]) == ("side", 100, 0.99, 0.8)
    assert found["accuracy"] == pytest.approx({"value": 0.9, "low": 0.8238, "high": 0.9510}, abs=1e-4)
    assert {path.name for path in Path().iterdir()} == {"results.jsonl", "gold.csv"}


def test_twelve_right_labels_promise_nothing(medrounds):
    write_results([{"value": "left", "confidence": 1.0}] * 500)
    write_gold(12)
    found = audited(medrounds)
    assert (found["threshold"], found["accepted"], found["more_labels"]) == (None, 0, 47)
    assert "about 47 more labels" in medrounds("audit", ".", "--gold", "gold.csv").out


def test_a_value_without_a_confidence_ranks_last(medrounds):
    unsure = [
        {"value": "right"},
        {"value": "right", "confidence": None},
        {"value": "right", "confidence": "high"},
    ]
    write_results([{"value": "left", "confidence": 0.8}] * 70 + unsure * 10)
    write_gold(100)
    assert audited(medrounds)["accepted"] == 0.7


def test_a_failed_value_is_wrong_unless_the_machine_failed_and_is_never_accepted(medrounds):
    failed = {"status": "failed", "error": "No reply."}
    write_results(
        [{"value": "left", "confidence": 0.9}] * 100, n0=failed, n1=failed | {"machine_fault": True}
    )
    write_gold(100)
    found = audited(medrounds)
    assert (found["n"], found["accuracy"]["value"], found["accepted"]) == (99, 98 / 99, 0.98)
    assert found["left_out"] == {"failed by a fault of the machine": 1}


def test_many_notes_of_ten_patients_count_as_ten(medrounds):
    write_results([{"value": "left", "confidence": 0.9}] * 1000)
    write_gold(200, patient=lambda n: f"p{n % 10}")
    found = audited(medrounds)
    assert (found["n"], found["threshold"], found["more_labels"]) == (200, None, 49)
    assert found["accuracy"]["low"] == pytest.approx(0.025**0.1)


def test_the_reviewed_sample_marks_the_table(medrounds, registry):
    write_notes([{**row, "mrn": f"p{n // 3}" if n % 3 != 1 else f"q{n}"} for n, row in enumerate(rows(90))])
    extract(medrounds, "--patient-column", "mrn")
    assert "No random sample" in medrounds(*AUDIT).err
    review(drawn := draw(75))
    assert set(marks(medrounds).values()) == {"corrected", "not reviewed"}
    found = audited(medrounds, "audit", "run", "--target", "0.9")
    assert (found["n"], found["threshold"], found["accepted"]) == (75, 0.9, 2 / 3)
    unread = {note: mark for note, mark in marks(medrounds).items() if note not in drawn}
    assert unread == {note: "must be read" if int(note[1:]) % 3 == 1 else "accepted" for note in unread}
    assert "accepted" not in marks(medrounds, "--per", "patient").values()
    assert medrounds("forget", "run", "--id", drawn[0]).status == 0
    assert audited(medrounds, *AUDIT)["n"] == 74


def test_a_promise_lapses_when_a_label_behind_it_changes(medrounds, registry):
    extract(medrounds)
    review(drawn := draw(25))
    audited(medrounds, *AUDIT)
    review(drawn[:1])
    with RunFolder(Path("run")) as run:
        assert Acceptance(run).accepted(run.result("n0")) == {"anesthesia"}
    review(drawn[:1], labels={drawn[0]: None})
    assert "Audit again" in medrounds("table", "run", "--out", "final.csv").err
    assert "accepted" not in marks(medrounds).values()


def test_an_earlier_models_reviewed_values_do_not_speak_for_a_later_one(medrounds, registry):
    extract(medrounds)
    review(draw(20))
    extract(medrounds, "--temperature", "0.5", "--redo")
    found = audited(medrounds, *AUDIT)
    assert (found["n"], found["accepted"], found["left_out"]) == (0, 0, {"made in another way": 20})


def test_labels_count_only_up_to_a_note_that_was_skipped(medrounds, registry):
    extract(medrounds)
    drawn = draw(20)
    review(set(draw(30)) - {drawn[3]})
    assert draw(20) == drawn
    found = audited(medrounds, *AUDIT)
    assert (found["n"], found["threshold"], found["waiting"]) == (3, None, 1)
    assert f"Begin with {drawn[3]}: 16 of the labels" in found["advice"]


def test_new_and_amended_notes_are_not_accepted_until_they_could_have_been_drawn(medrounds, registry):
    extract(medrounds)
    review(drawn := draw(29))
    audited(medrounds, *AUDIT)
    write_notes([{**row, "text": row["text"] + " Amended." * (row["id"] == drawn[0])} for row in rows(45)])
    extract(medrounds)
    assert {marks(medrounds)[f"n{n}"] for n in range(30, 45)} == {"must be read"}
    assert audited(medrounds, *AUDIT)["left_out"] == {"added after the draw": 16}
    with RunFolder(Path("run")) as run:
        assert sample_ids(run) == drawn[1:]
    review(draw(44))
    assert audited(medrounds, *AUDIT)["accepted"] == 2 / 3


@pytest.mark.parametrize("change", ["model", "wording"])
def test_values_made_in_another_way_are_not_accepted(medrounds, registry, change):
    extract(medrounds)
    audited(medrounds, *AUDIT, "--gold", "notes.csv")
    assert Counter(marks(medrounds).values()) == {"accepted": 20, "must be read": 10}
    if change == "model":
        extract(medrounds, "--temperature", "0.5", "--redo", "--limit", "6")
        assert Counter(marks(medrounds).values()) == {"accepted": 16, "must be read": 14}
        found = audited(medrounds, *AUDIT, "--gold", "notes.csv")
        assert (found["n"], found["left_out"]) == (24, {"made in another way": 6})
    else:
        Path("codebook.yaml").write_text(yaml.safe_dump(CODEBOOK).replace("Type used", "Type given"))
        extract(medrounds)
        assert set(marks(medrounds).values()) == {"must be read"}


def test_notes_and_patients_that_were_compiled_on_never_count(medrounds, registry):
    notes = [{**row, "mrn": f"p{n // 2}"} for n, row in enumerate(rows(30))]
    write_notes([{**note, "id": f"old-{note['id']}"} for note in notes[:11]], "labels.csv")
    assert medrounds("compile", "extract", "labels.csv", *EXTRACT[2:], "--out", "program").status == 0
    write_notes(notes)
    extract(medrounds, "--program", "program")
    shutil.rmtree("program")
    assert set(draw(30)) == {note["id"] for note in notes[12:]}
    found = audited(medrounds, *AUDIT, "--gold", "notes.csv")
    assert (found["n"], found["left_out"]) == (18, {"compiled on": 12})
    review([note["id"] for note in notes])
    ran = medrounds(*AUDIT)
    assert (found["to_read"] >= 12, "Nothing is left to read" in ran.out) == (True, True)
    assert "medrounds table" in ran.err
    write_notes(notes[12:14], "taught.csv")
    assert audited(medrounds, *AUDIT, "--gold", "notes.csv", "--compiled-on", "taught.csv")["n"] == 16


def test_a_value_that_does_not_apply_follows_the_one_that_rules_it_out(medrounds, registry):
    drain = {"description": "A drain.", "values": ["Yes", "No"], "when": {"anesthesia": "Local"}}
    Path("codebook.yaml").write_text(yaml.safe_dump({"variables": CODEBOOK["variables"] | {"drain": drain}}))
    registry.fields["drain"] = "No"
    extract(medrounds)
    audited(medrounds, *AUDIT, "--gold", "notes.csv")
    assert [marks(medrounds, variable="drain")[note] for note in ("n0", "n1")] == ["accepted", "must be read"]
    review(drawn := draw(30))
    review([note for note in drawn if LABELS[note] == "Local"], "drain", dict.fromkeys(LABELS, "No"))
    found = medrounds(*AUDIT, "--json").json[1]
    assert (found["variable"], found["n"], found["accuracy"]["value"]) == ("drain", 30, 2 / 3)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--target", "95"], "between 0 and 1"), (["--target", "nan"], "between"), ([], "--gold")],
)
def test_bad_usage_names_its_cause(medrounds, flags, cause):
    write_results([{"value": "left"}])
    ran = medrounds("audit", ".", *flags)
    assert (ran.status, cause in ran.err) == (2, True)
