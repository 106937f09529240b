"""No command destroys what it did not write, scores a machine's fault, or parts a label from its note."""

import errno
import os
import stat
from pathlib import Path
from unittest.mock import patch

import openpyxl
import pytest
from loopback import Reply, model_server
from registry import EXTRACT, read_lines, read_table, rows, write_notes

from medrounds.data import Codebook, ModelError, Records
from medrounds.store import Decisions, Journal, RunFolder, subject
from medrounds.tasks import ModelSettings
from medrounds.tasks.compiling.rescoring import rescore
from medrounds.tasks.compiling.rulebook import Rulebook
from medrounds.tasks.extract.corrections import Exports

RUN = *EXTRACT, "--out", "run"
CODEBOOK = EXTRACT[2:]
WITH_PATIENTS = [{**row, "patient": f"p{n // 3}"} for n, row in enumerate(rows(30))]


def contents(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def accuracy(medrounds, gold):
    (scores,) = medrounds("evaluate", "run", "--gold", gold, "--json").json
    return round(scores["metrics"]["anesthesia"]["accuracy"]["value"], 2), scores["counts"]["anesthesia"]


@pytest.mark.parametrize("name", ["patients.csv", "results.csv"])
def test_an_input_in_the_out_folder_is_not_replaced(medrounds, registry, name):
    write_notes(WITH_PATIENTS, name)
    before = contents()
    ran = medrounds("extract", name, *CODEBOOK, "--patient-column", "patient", "--out", ".")
    assert (ran.status, contents(), registry.calls) == (2, before, [])


@pytest.mark.parametrize("ran_before", [False, True])
@pytest.mark.parametrize("name", ["results.csv", "results.xlsx"])
def test_an_unrelated_or_edited_table_is_not_replaced(medrounds, registry, name, ran_before):
    Path("run").mkdir()
    assert not ran_before or [medrounds(*RUN, "--limit", n).status for n in (1, 2)] == [0, 0]
    with Path("run", name).open("ab") as file:
        file.write(b"mine")
    ran = medrounds(*RUN)
    assert (ran.status, "left alone" in ran.err, Path("run", name).read_bytes()[-4:]) == (2, True, b"mine")


@pytest.mark.parametrize("out", ["notes.csv", "program/program.json", "run/decisions.jsonl"])
@pytest.mark.parametrize("command", ["report", "export"])
def test_a_report_or_export_replaces_only_its_own_earlier_output(medrounds, registry, command, out):
    medrounds(*RUN, "--limit", 2)
    Path("program").mkdir()
    Path("program/program.json").write_text("{}\n")
    before = contents()
    assert (medrounds(command, "run", "--out", out).status, contents()) == (2, before)
    assert [medrounds(command, "run", "--out", "own").status for _ in range(2)] == [0, 0]


def test_a_stop_while_the_tables_are_written_leaves_the_run_unfinished_and_no_draft(medrounds, registry):
    with patch("xlsxwriter.Workbook.close", side_effect=KeyboardInterrupt):
        assert medrounds(*RUN).status == 130
    assert not [*Path("run").glob("*.draft"), *Path("run").glob("results.xlsx")]
    assert "has not finished" in medrounds("evaluate", "run", "--gold", "notes.csv").err
    assert (medrounds(*RUN).status, openpyxl.load_workbook("run/results.xlsx").active.max_row) == (0, 31)


def test_an_export_leaves_no_validation_file_whose_examples_it_now_teaches(medrounds, registry):
    medrounds(*RUN)
    medrounds("export", "run", "--out", "train.jsonl", "--held-out", 0.3)
    medrounds("export", "run", "--out", "train.jsonl")
    assert [path.name for path in Path().glob("train*")] == ["train.jsonl"]


def test_a_run_inside_its_input_folder_is_not_read_and_prints_no_escape_code(medrounds, served_ward):
    Path("folder").mkdir()
    Path("folder/a.txt").write_text(read_table("cases.csv")[0]["text"])
    Path("folder/scan.png").write_text("")
    served_ward.replies["summarize"] = [{"clinical_features": "Breathless.\x1b[2J"}]
    runs = [medrounds("note", "folder", "--out", "folder/run", "--json") for _ in range(2)]
    assert [[result["id"] for result in ran.json] for ran in runs] == [["a"]] * 2
    assert "1 .png" in runs[0].err
    assert "Breathless.�" in Path("folder/run/notes.md").read_text()
    assert "is the input" in medrounds("note", "folder", "--out", "folder").err


def test_the_columns_in_use_are_named(medrounds, registry):
    assert "text from 'text', id from 'id'" in medrounds(*EXTRACT, "--limit", 1).err


def test_a_disk_that_is_full_for_a_moment_stops_a_compilation_without_a_score(medrounds, registry):
    append, faults = Journal.append, [OSError(errno.ENOSPC, "No space left on device")]

    def full_once(journal, entry):
        if len(registry.calls) > 2 and faults:
            raise faults.pop()
        append(journal, entry)

    with patch.object(Journal, "append", full_once):
        ran = medrounds("compile", *EXTRACT, "--out", "program", "--concurrency", 1)
    assert (ran.status, ran.out, "No space left" in ran.err, len(registry.calls)) == (2, "", True, 3)


def test_a_server_that_answers_500_gives_no_score(medrounds, registry):
    medrounds("compile", *EXTRACT, "--out", "program")
    rulebook = Rulebook(Path("program"))
    rule = {"advice": "Look at the airway."}
    rulebook.decisions.decide(rulebook.next_addition("readers['anesthesia']"), 0, "a", "edit", rule)
    with model_server(lambda _: Reply({"error": {"message": "Down."}}, 500)) as server:
        with pytest.raises(ModelError):
            rescore(rulebook, ModelSettings(api_base=server.url, retries=0), lambda *_: None)
        assert medrounds(*RUN, "--api-base", server.url, "--retries", 0, "--limit", 2).status == 1
    ran = medrounds("evaluate", "run", "--gold", "notes.csv")
    assert (ran.status, ran.out, "fault of the machine" in ran.err) == (2, "", True)


@pytest.mark.parametrize("gold_has_ids", [False, True])
def test_without_ids_a_label_goes_to_the_note_with_its_text(medrounds, registry, gold_has_ids):
    notes = [{"text": row["text"], "anesthesia": row["anesthesia"]} for row in rows(30)]
    write_notes(notes)
    medrounds(*RUN)
    shuffled = sorted(notes, key=lambda note: note["anesthesia"])
    write_notes(
        [{**({"id": n} if gold_has_ids else {}), **row} for n, row in enumerate(shuffled, 1)], "gold.csv"
    )
    assert accuracy(medrounds, "gold.csv") == (0.67, 30)
    medrounds("export", "run", "--gold", "gold.csv", "--use-gold", "--out", "train.jsonl")
    taught = [line["messages"][-1]["content"] for line in read_lines("train.jsonl")]
    assert [note["anesthesia"] in reply for note, reply in zip(notes, taught, strict=True)] == [True] * 30


def test_a_label_of_another_note_with_the_same_id_is_not_used(medrounds, registry):
    medrounds(*RUN)
    write_notes([row | {"text": f"{row['text']} Signed."} for row in rows(3)], "gold.csv")
    assert accuracy(medrounds, "gold.csv") == (0.67, 3)
    write_notes([*rows(3), {"id": "n3", "text": "A spinal block.", "anesthesia": "Local"}], "gold.csv")
    assert accuracy(medrounds, "gold.csv") == (0.67, 3)


def test_a_gold_file_of_some_rows_is_scored_with_its_count(medrounds, registry):
    medrounds(*RUN)
    write_notes([{"id": row["id"], "anesthesia": row["anesthesia"]} for row in rows(4)], "gold.csv")
    assert accuracy(medrounds, "gold.csv") == (0.75, 4)
    printed = medrounds("evaluate", "run", "--gold", "gold.csv").out
    assert next(line for line in printed.splitlines() if "accuracy" in line).split()[-1] == "4"
    write_notes([{"anesthesia": "Local"}], "gold.csv")
    assert "which notes its rows label" in medrounds("evaluate", "run", "--gold", "gold.csv").err


def test_a_patient_column_that_is_added_later_is_kept_and_splits_an_export(medrounds, registry):
    write_notes([{**row, "whose": f"p{n // 3}"} for n, row in enumerate(rows(30))])
    medrounds(*RUN)
    paid = len(registry.calls)
    medrounds(*RUN, "--patient-column", "whose")
    medrounds("export", "run", "--held-out", 0.4, "--out", "train.jsonl")
    sides = [{int(line["id"][1:]) // 3 for line in read_lines(path)} for path in Path().glob("train*")]
    assert (len(registry.calls), sides[0] & sides[1]) == (paid, set())


def test_compile_keeps_a_patient_on_one_side_without_a_flag(medrounds, registry):
    write_notes(WITH_PATIENTS)
    (result,) = medrounds("compile", *EXTRACT, "--out", "program", "--json").json
    held, seen = ({int(row[1:]) // 3 for row in result[side]} for side in ("held_out", "learned_from"))
    assert held and not held & seen


def test_scores_on_notes_that_were_compiled_on_are_called_that(medrounds, registry):
    medrounds("compile", *EXTRACT, "--limit", 12, "--out", "program")
    medrounds(*RUN, "--program", "program")
    ran = medrounds("evaluate", "run", "--gold", "notes.csv", "--json")
    assert (ran.json[0]["compiled_on"], "learned from 12 of these records" in ran.err) == (12, True)


def test_exported_values_follow_a_run_that_grows(medrounds, registry):
    medrounds(*RUN, "--limit", 1)
    with RunFolder(Path("run")) as run:
        _, values = Exports(run).export()
    medrounds(*RUN, "--limit", 3)
    assert len(list(Records(values, needs=()))) == 3


def test_a_reviewed_not_stated_is_read_back_as_a_label(medrounds, registry):
    medrounds(*RUN, "--limit", 1)
    Decisions(Path("run")).decide(subject("value", "n0", "anesthesia"), 0, "a", "edit", None)
    with RunFolder(Path("run")) as run:
        files = Exports(run).export()
    for file in files:
        (record,) = Records(file, needs=())
        assert Codebook.read("codebook.yaml").labels(record) == ({"anesthesia": None}, [])


def test_variables_named_like_a_tables_own_columns_get_headers_of_their_own(medrounds, registry):
    names = "id", "status", "status_confidence"
    Path("codebook.yaml").write_text("variables:\n" + "".join(f"  {n}: {{values: [A, B]}}\n" for n in names))
    registry.fields |= dict.fromkeys([*names, "value"], "A")
    write_notes([{"id": "n0", "text": "The id is A. The status is A."}])
    medrounds(*RUN)
    header = Path("run/results.csv").read_text("utf-8-sig").splitlines()[0].split(",")
    (row,) = read_table("run/results.csv")
    assert (len(header), row["id"], row["id_value"], row["status"]) == (len(set(header)), "n0", "A", "ok")


def test_all_that_is_written_is_private_and_a_mode_that_the_user_set_stays(medrounds, registry, request):
    before = os.umask(0o022)
    request.addfinalizer(lambda: os.umask(before))
    medrounds(*EXTRACT, "--out", "out/run", "--limit", 3)
    medrounds("compile", *EXTRACT, "--out", "out/program")
    medrounds("export", "out/run", "--out", "out/train.jsonl")
    medrounds("report", "out/run", "--out", "out/report.html")
    written = [Path("out"), *Path("out").rglob("*")]
    assert (len(written) > 15, [path for path in written if path.stat().st_mode & 0o077]) == (True, [])
    shared = list(Path("out/run").glob("[!.]*"))
    for path in shared:
        path.chmod(0o640)
    medrounds(*EXTRACT, "--out", "out/run")
    assert {stat.S_IMODE(path.stat().st_mode) for path in shared} == {0o640}
