"""A registry's months, through the commands: a run that grows, its final table, traces and deletion."""

import json
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pandas
import pytest
import yaml
from registry import CODEBOOK, EXTRACT, read_lines, read_table, rows, write_notes

from medrounds.data import ReadOptions
from medrounds.store import RunFolder, answer_subject
from medrounds.tasks import extract_frame

RUN = *EXTRACT, "--out", "run"
ANESTHESIA = CODEBOOK["variables"]["anesthesia"]
DRAIN = {"description": "Whether a drain was left.", "values": ["Yes", "No"]}


def write_codebook(**variables):
    Path("codebook.yaml").write_text(yaml.safe_dump({"variables": variables}, sort_keys=False))


def decide(note, variable, value, who="reviewer-1", blind=False):
    with RunFolder(Path("run")) as run:
        about, answer = answer_subject(note, variable), run.result(note)["values"].get(variable, {})
        action = "accept" if answer.get("value") == value else "edit"
        revision = None if blind else run.decisions[about].revision
        run.decisions.decide(about, revision, who, action, value, basis=run.basis(note, variable))


def table(medrounds, *flags):
    ran = medrounds("table", "run", "--out", "final.csv", *flags)
    assert ran.status == 0, ran.err
    return {next(iter(row.values())): row for row in read_table("final.csv")}


def shown(row, variable):
    return row[variable], row[f"{variable}_state"], row[f"{variable}_review"]


def asked(registry):
    """How many calls there have been for each variable since this was last called."""
    calls, registry.calls[:] = list(registry.calls), []
    return Counter(
        field for call in calls for field in call["fields"] if field in ("anesthesia", "drain", "tubes")
    )


def test_three_months(medrounds, registry):
    notes = [{**row, "mrn": f"p{n // 2}", "ward": f"W{n % 2}"} for n, row in enumerate(rows(36))]
    run = *RUN, "--patient-column", "mrn"
    registry.fields["drain"] = "No"

    # The first month: extract, review two thirds, and compile from the reviewed table.
    write_notes([{**note, "anesthesia": ""} for note in notes[:24]])
    assert (medrounds(*run).status, asked(registry)) == (0, {"anesthesia": 24})
    for note in notes[:18]:
        decide(note["id"], "anesthesia", note["anesthesia"])
    reviewed = table(medrounds)
    write_notes(
        [{**note, "anesthesia": reviewed[note["id"]]["anesthesia"]} for note in notes[:18]], "labels.csv"
    )
    medrounds("compile", "extract", "labels.csv", *EXTRACT[2:], "--out", "program")
    asked(registry)
    run += "--program", "program"
    assert "6 for unreviewed answers" in medrounds(*run).err
    assert (asked(registry), table(medrounds)["n22"]["anesthesia"]) == ({"anesthesia": 6}, "Local")

    # The second: a file of only the new notes and one amended note, and a new variable.
    notes[0]["text"] += " Addendum: extubated."
    write_notes([notes[0], *notes[24:30]])
    write_codebook(anesthesia=ANESTHESIA, drain=DRAIN)
    assert "6 new, 1 changed, 23 for new or changed variables" in medrounds(*run).err
    assert asked(registry) == {"anesthesia": 7, "drain": 30}
    decide("n3", "drain", "Yes")

    # The third: every note so far, a reworded variable, and a kill in the middle.
    write_notes(notes)
    write_codebook(anesthesia=ANESTHESIA, drain=DRAIN | {"description": "Whether any drain was placed."})
    command = [sys.executable, "-m", "medrounds.cli", *run, "--concurrency", "1"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        registry.fields["drain"] = lambda *_: (len(registry.calls) == 10 and process.kill()) or "No"
    assert process.returncode == -getattr(signal, "SIGKILL", -1)
    assert "has not finished" in medrounds("table", "run", "--out", "final.csv").err
    registry.fields["drain"] = "No"
    assert medrounds(*run).status == 0
    assert asked(registry) == {"anesthesia": 6, "drain": 36 + 1}  # the one call under way at the kill
    assert (medrounds(*run).status, asked(registry)) == (0, {})

    final = table(medrounds)
    assert [(row["id"], row["anesthesia"], row["ward"]) for row in final.values()] == [
        (note["id"], note["anesthesia"], note["ward"]) for note in notes
    ]
    reviews = Counter(row["anesthesia_review"] for row in final.values())
    assert reviews == {"check again": 1, "confirmed": 11, "corrected": 6, "not reviewed": 18}
    assert shown(final["n3"], "drain") == ("Yes", "stated", "check again")
    assert len(table(medrounds, "--per", "patient")) == 18

    first, second = medrounds("trace", "run", "n1", "--json").json
    assert (first["place"], first["model"], first["program"]) == ("notes.csv, row 3", "served", None)
    assert [(each["who"], each["content"]) for each in first["decisions"]] == [("reviewer-1", "Local")]
    assert (first["time"] <= second["time"], second["wording"]["description"][8:11]) == (True, "any")
    assert medrounds("trace", "run", "n22", "--json").json[0]["program"] == "program"
    assert "Changed to Local by reviewer-1" in medrounds("trace", "run", "n1").out


def test_a_variable_that_failed_is_the_only_one_asked_again(medrounds, registry):
    write_codebook(anesthesia=ANESTHESIA, drain=DRAIN)
    write_notes(rows(2))
    registry.fields["drain"] = lambda prompt, note: "Perhaps" if "Case 1" in note else "No"
    assert medrounds(*RUN).status == 1
    row = table(medrounds)["n1"]
    assert (row["anesthesia"], shown(row, "drain")) == ("General", ("", "failed", "not reviewed"))
    assert medrounds("evaluate", "run", "--gold", "notes.csv", "--json").json[0]["counts"] == {
        "anesthesia": 2
    }
    registry.fields["drain"] = "No"
    asked(registry)
    assert (medrounds(*RUN).status, asked(registry)) == (0, {"drain": 1})


def test_notes_without_ids_are_added_and_never_taken_for_last_months(medrounds, registry):
    texts = [{"text": row["text"]} for row in rows(5)]
    for month in (texts[:3], texts[3:], texts[::-1]):
        write_notes(month)
        medrounds(*RUN)
    assert asked(registry) == {"anesthesia": 5}
    kept = {record["id"]: record["text"] for record in read_lines("run/records.jsonl")}
    assert kept == {str(n): note["text"] for n, note in enumerate(texts, 1)}


def test_an_id_that_is_used_again_for_another_patient_is_refused(medrounds, registry):
    for patient, row in zip("ab", rows(2), strict=True):
        write_notes([{"id": "1", "text": row["text"], "mrn": patient}])
        ran = medrounds(*RUN, "--patient-column", "mrn")
    assert (ran.status, "another patient's note" in ran.err) == (2, True)


def test_a_variable_that_the_codebook_no_longer_has_stays_in_the_run(medrounds, registry):
    write_notes(rows(1))
    registry.fields["drain"] = "No"
    medrounds(*RUN)
    write_codebook(drain=DRAIN)
    write_notes(rows(2))
    assert "keeps its values of anesthesia" in medrounds(*RUN).err
    assert [shown(row, "anesthesia")[:2] for row in table(medrounds).values()] == [
        ("General", "stated"),
        ("", "not asked"),
    ]


def test_a_large_run_removes_its_outdated_tables_in_place_of_rewriting_them(medrounds, registry, monkeypatch):
    monkeypatch.setattr("medrounds.tasks.running.files.ALWAYS_UP_TO", 5)
    medrounds(*RUN, "--limit", 29)
    assert Path("run/results.xlsx").exists()
    assert "repeat this command" in medrounds(*RUN).err
    assert (Path("run/results.xlsx").exists(), len(table(medrounds))) == (False, 30)
    medrounds(*RUN)
    assert (len(read_table("run/results.csv")), asked(registry)) == (30, {"anesthesia": 30})


@pytest.fixture
def drains(medrounds, registry):
    """Notes 0 and 1 have a drain with one tube, and 2 and 3 have none. All but 0 are of one patient."""
    write_codebook(
        drain=DRAIN | {"roll_up": "vote"}, tubes={"values": ["One", "Two"], "when": {"drain": "Yes"}}
    )
    texts = ["A drain, one tube.", "A drain with one tube.", "No drain.", "No drain was left."]
    write_notes([{"id": n, "text": text, "mrn": "pq"[bool(n)]} for n, text in enumerate(texts)])
    registry.fields |= {"drain": lambda prompt, note: "No" if "No drain" in note else "Yes", "tubes": "One"}
    medrounds(*RUN, "--patient-column", "mrn")
    assert asked(registry) == {"drain": 4, "tubes": 2}


def dispute(note, variable, *values):
    for who, value in zip("ab", values, strict=True):
        decide(note, variable, value, who, blind=True)


def test_a_correction_changes_which_variables_apply(medrounds, drains):
    decide("0", "tubes", "Two")
    for note, value in {"0": "No", "1": "No", "3": "Yes"}.items():
        decide(note, "drain", value)
    assert [shown(row, "tubes") for row in table(medrounds).values()] == [
        ("", "not applicable", "check again"),
        ("", "not applicable", "confirmed"),
        ("", "not applicable", "not reviewed"),
        ("", "not asked", "not reviewed"),
    ]
    decide("0", "drain", "Yes")
    assert shown(table(medrounds)["0"], "tubes") == ("Two", "stated", "corrected")


def test_a_disputed_value_is_in_no_table_until_it_is_settled(medrounds, drains):
    dispute("0", "tubes", "Two", None)
    assert shown(table(medrounds)["0"], "tubes") == ("", "disputed", "disputed")
    assert shown(table(medrounds, "--per", "patient")["p"], "tubes") == ("", "disputed", "disputed")
    assert table(medrounds, "--format", "redcap")["0"]["tubes"] == ""
    assert "until that is settled: 1 value." in medrounds("table", "run", "--out", "final.csv").err
    decide("0", "tubes", "Two", "c")
    assert table(medrounds, "--format", "redcap")["0"]["tubes"] == "Two"


def test_a_patients_row_keeps_to_the_codebooks_conditions(medrounds, drains):
    row = table(medrounds, "--per", "patient")["q"]
    assert (row["drain"], *shown(row, "tubes")[:2], row["tubes_conflicting"]) == (
        "No",
        "",
        "not applicable",
        "Yes",
    )
    assert [row["tubes"] for row in read_table("run/patients.csv")] == ["One", ""]


def test_a_table_is_called_final_once_all_that_applies_is_reviewed(medrounds, drains):
    for note in "0123":
        assert "medrounds review run" in medrounds("table", "run", "--out", "final.csv").err
        for variable, value in (
            {"drain": "Yes", "tubes": "One"} if note in "01" else {"drain": "No"}
        ).items():
            decide(note, variable, value)
    assert "the table is final" in medrounds("table", "run", "--out", "final.csv").err


def test_an_export_teaches_no_value_that_is_disputed_or_ruled_out(medrounds, drains):
    dispute("0", "tubes", "Two", None)
    for note, variable, value in (("1", "drain", "No"), ("3", "drain", "Yes"), ("3", "tubes", "Two")):
        decide(note, variable, value)
    medrounds("export", "run", "--out", "train.jsonl", "--per", "case")
    assert {
        line["id"]: json.loads(line["messages"][-1]["content"]) for line in read_lines("train.jsonl")
    } == {
        "1": {"drain": "No", "tubes": "not stated"},
        "2": {"drain": "No", "tubes": "not stated"},
        "3": {"drain": "Yes", "tubes": "Two"},
    }


def test_the_date_column_orders_a_patients_notes_without_asking_again(medrounds, registry):
    write_codebook(anesthesia=ANESTHESIA | {"roll_up": "last"})
    dates = "25/03/2024", "04/03/2024"
    write_notes([{**row, "mrn": "p", "seen": date} for row, date in zip(rows(3)[::2], dates, strict=True)])
    lasts = []
    for flags in ((), ("--date-column", "seen")):
        medrounds(*RUN, "--patient-column", "mrn", *flags)
        lasts += [
            table(medrounds, "--per", "patient")["p"]["anesthesia"],
            read_table("run/patients.csv")[0]["anesthesia"],
        ]
    assert (lasts, asked(registry)) == (["Local"] * 2 + ["General"] * 2, {"anesthesia": 2})


@pytest.mark.parametrize(("suffix", "read"), [("xlsx", pandas.read_excel), ("parquet", pandas.read_parquet)])
def test_a_table_is_never_stale_and_never_replaces_a_persons_file(medrounds, registry, suffix, read):
    medrounds(*RUN, "--limit", 2)
    command = "table", "run", "--out", f"final.{suffix}"
    medrounds(*command)
    decide("n1", "anesthesia", None)
    medrounds(*command)
    row = read(command[-1]).iloc[1]
    assert (row["anesthesia_input"], row["anesthesia_state"], row["anesthesia_reviewer"]) == (
        "Local",
        "not stated",
        "reviewer-1",
    )
    Path(command[-1]).write_text("edited")
    for out in (command[-1], "notes.csv", "run/results.csv"):
        assert "left alone" in medrounds(*command[:-1], out).err


def test_a_redcap_file_has_the_dictionarys_codes(medrounds, registry):
    names = (
        "Variable / Field Name",
        "Form Name",
        "Field Type",
        "Field Label",
        "Choices, Calculations, OR Slider Labels",
    )
    fields = [
        ("study_id", "op", "text", "Study id", ""),
        ("anesthesia", "op", "radio", "Anesthesia", "1, Local | -9, General"),
        ("devices", "op", "checkbox", "Devices", "1, stent | 2, balloon"),
    ]
    write_notes([dict(zip(names, field, strict=True)) for field in fields], "dictionary.csv")
    write_notes([{"id": "n0", "study_id": "S1", "text": "The patient was intubated. A stent was used."}])
    registry.fields["devices"] = ["stent"]
    medrounds("extract", "notes.csv", "--codebook", "dictionary.csv", "--form", "op", "--out", "run")
    decide("n0", "devices", ["balloon"])
    assert table(medrounds, "--format", "redcap") == {
        "S1": {"study_id": "S1", "anesthesia": "-9", "devices___1": "0", "devices___2": "1"}
    }


@pytest.mark.parametrize("out", [None, "run"])
def test_a_data_frame_goes_in_and_comes_out(medrounds, registry, out):
    notes = pandas.DataFrame({"mrn": ["a", "b"], "age": [70, 80], "text": [rows(1)[0]["text"], None]})
    frame = extract_frame(notes, "codebook.yaml", out, options=ReadOptions(patient_column="mrn"))
    assert frame[["patient", "age", "anesthesia_state"]].to_numpy().tolist() == [
        ["a", 70, "stated"],
        ["b", 80, "failed"],
    ]
    assert (frame["anesthesia"][0], frame["anesthesia"].isna()[1], Path("run").exists()) == (
        "General",
        True,
        bool(out),
    )


def test_an_empty_name_deletes_nobody_and_cue_words_are_no_patients_data(medrounds, registry):
    registry.fields["cues"] = ["tube"]
    medrounds(*RUN, "--read", "passages", "--limit", 2)
    assert (medrounds("forget", "run", "--patient", "").status, list(table(medrounds))) == (2, ["n0", "n1"])
    assert (medrounds("forget", "run", "--id", "n0").status, Path("run/cues.yaml").exists()) == (0, True)


def test_a_forgotten_patient_is_in_no_file_of_the_run(medrounds, registry):
    def holding(*words):
        files = (path for path in Path("run").rglob("*") if path.is_file())
        return {path.name for path in files if any(word in path.read_bytes() for word in words)}

    secrets = b"Quillfeather", b"MRN-771", b"note-771"
    for text in ("Quillfeather was intubated.", "Quillfeather was intubated twice."):
        write_notes(
            [
                {"id": "note-771", "text": text, "mrn": "MRN-771"},
                {"id": "n0", "text": rows(1)[0]["text"], "mrn": "p"},
            ]
        )
        medrounds(*RUN, "--patient-column", "mrn")
    decide("note-771", "anesthesia", "Local")
    decide("n0", "anesthesia", "Local")
    medrounds("table", "run", "--out", "run/final.xlsx")
    assert {"search.sqlite", "replaced.jsonl", "decisions.jsonl", "patients.csv"} <= holding(*secrets)
    assert medrounds("forget", "run", "--patient", "MRN-7").status == 2
    assert (medrounds("forget", "run", "--patient", "MRN-771").status, holding(*secrets)) == (0, set())
    assert (list(pandas.read_excel("run/results.xlsx")["id"]), Path("run/final.xlsx").exists()) == (
        ["n0"],
        False,
    )
    assert shown(table(medrounds)["n0"], "anesthesia") == ("Local", "stated", "corrected")
    Path("run/mine.txt").write_text("remarks")
    ran = medrounds("forget", "run", "--id", "n0")
    assert (ran.status, "mine.txt" in ran.err) == (1, True)
