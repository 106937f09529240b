"""`release-0.1.0` holds each stored format as that release wrote it, on a scripted model. Never edit it."""

import inspect
import json
import pkgutil
import re
import shutil
from pathlib import Path

import pytest
import yaml
from registry import CODEBOOK, EXTRACT, read_lines, read_table, rows, write_notes

from medrounds.cli.app import medrounds as root
from medrounds.data import Codebook, InputError
from medrounds.knowledge import CaseBank, KnowledgeBase
from medrounds.programs import Extractor
from medrounds.store import FinishedRun, RunFolder, Student, answer_subject, read_examples
from medrounds.tasks.cases.site_base import SiteBase
from medrounds.tasks.compiling.rulebook import Rulebook

RELEASED = Path(__file__).parent / "release-0.1.0"
INTERFACE = json.loads((RELEASED / "interface.json").read_text())


@pytest.fixture(autouse=True)
def released(medrounds):
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)


@pytest.mark.parametrize(("run", "gold"), [("extract", "notes"), ("diagnose", "cases"), ("note", "cases")])
def test_a_run_is_opened_scored_reported_and_exported(medrounds, run, gold):
    with RunFolder(Path(run)) as folder:
        assert [result for _, result in folder] == read_lines(RELEASED / run / "results.jsonl")
        assert [r.text for r, _ in folder] == [row["text"] for row in read_table(f"{gold}.csv")]
    assert medrounds("evaluate", run, "--gold", f"{gold}.csv", "--json").json[0]["n"] == len(folder_ids(run))
    assert medrounds("report", run, "--gold", f"{gold}.csv", "--out", "report.html").status == 0
    assert medrounds("export", run, "--keep-unverified", "--out", "examples.jsonl").status == 0


def folder_ids(run):
    return [result["id"] for result in read_lines(f"{run}/results.jsonl")]


def test_decisions_stand_and_an_undone_one_does_not():
    run = FinishedRun.read(Path("extract"))
    standing = [run.ruling(name, "anesthesia").standing for name in ("n0", "n1", "n2")]
    assert [each and (each.content, each.who) for each in standing] == [
        ("General", "reviewer-1"),
        ("Local", "reviewer-1"),
        None,
    ]
    assert FinishedRun.read(Path("note")).ruling("1").edited["final_diagnosis"] == ["Pneumonia"]


def test_an_extraction_grows_without_paying_again_and_keeps_its_decisions_and_edited_table(
    medrounds, registry
):
    Path("extract/results.csv").write_text("my own remarks")
    write_notes(rows(6))
    assert (medrounds(*EXTRACT, "--out", "extract").status, registry.calls) == (0, [])
    write_notes([{**rows(2)[1], "text": "Case 1 was intubated after all."}, rows(7)[6]])
    assert "1 new, 1 changed" in medrounds(*EXTRACT, "--out", "extract").err
    assert len(registry.prompts("anesthesia")) == 2
    assert [row["patient"] for row in read_table("extract/results.csv")] == [
        *(f"p{n // 2}" for n in range(6)),
        "",
    ]
    assert Path("extract/before-upgrade/results.csv").read_text() == "my own remarks"
    with RunFolder(Path("extract")) as run:
        decided = {name: run.decisions[answer_subject(name, "anesthesia")].standing for name in ("n0", "n1")}
        assert [d.is_outdated(run.basis(name, "anesthesia")) for name, d in decided.items()] == [False, True]


def test_the_reviewed_labels_are_still_there_after_an_upgrade(medrounds, registry):
    write_notes(rows(6))
    assert medrounds(*EXTRACT, "--out", "extract").status == 0
    assert read_lines("extract/reviewed/labels.jsonl") == read_lines(
        RELEASED / "extract/reviewed/labels.jsonl"
    )
    assert Path("extract/reviewed/values.xlsx").exists()


def test_a_run_of_notes_grows(medrounds, served_ward):
    text = read_table(RELEASED / "cases.csv")[0]["text"]
    write_notes([{"id": 1, "text": text}, {"id": 2, "text": f"{text} Bed 2."}], "cases.csv")
    ran = medrounds("note", "cases.csv", "--reflection", "none", "--out", "note")
    assert ("Records to run: 1 new." in ran.err, folder_ids("note")) == (True, ["1", "2"])
    assert FinishedRun.read(Path("note")).ruling("1").standing.who == "reviewer-1"


def test_a_kept_verdict_is_not_paid_for_again(medrounds, served_script):
    gold = RELEASED / "cases.csv"
    (scores,) = medrounds("evaluate", "diagnose", "--gold", gold, "--judge", "served", "--json").json
    assert (scores["metrics"]["hit@1"]["value"], served_script.prompts) == (1, [])


@pytest.mark.parametrize("program", ["program", "saved-from-python.json"])
def test_both_forms_of_a_program_run_from_both_doors_and_refuse_another_wording(medrounds, registry, program):
    used = medrounds(*EXTRACT, "--program", program, "--limit", 2, "--json")
    assert used.json[1]["values"]["anesthesia"]["value"] == "Local"
    (extractor := Extractor(CODEBOOK)).load(program)
    assert "propofol" in json.dumps(extractor.dump_state())
    reworded = yaml.safe_load(yaml.safe_dump(CODEBOOK).replace("Type used.", "Type planned."))
    with pytest.raises(InputError, match="'anesthesia' has changed"):
        Extractor(reworded).load(program)


def test_a_program_for_every_type_of_variable_keeps_its_calibration_and_advice():
    (extractor := Extractor("programs/every-type.yaml")).load("programs/every-type.json")
    state = extractor.dump_state()
    assert state["readers['anesthesia']"]["calibration"]["scale"] == 1.671
    assert state["readers['passes']"]["rules"][0]["advice"] == "Count every attempt, failed ones too."


def test_a_reviewers_advice_still_reaches_the_diagnostician(medrounds, served_script):
    assert (
        medrounds("diagnose", "cases.csv", "--bank", "bank.csv", "--program", "programs/diagnose.json").status
        == 0
    )
    assert "Think of tuberculosis" in served_script.prompt("soap")


def test_a_reviewers_advice_still_reaches_the_note_writer(medrounds, served_ward):
    assert medrounds("note", "cases.csv", "--limit", 1, "--program", "programs/note.json").status == 0
    assert "Think of tuberculosis" in served_ward.prompts("diagnose")[0]


def test_a_programs_provenance_and_its_review_open():
    rulebook = Rulebook(Path("program"))
    entries = rulebook.entries("readers['anesthesia']")
    assert ([entry.wording.when for entry in entries], len(rulebook.records)) == (
        [("propofol",), ("spinal",)],
        15,
    )
    assert [entry.in_force.by_person for entry in entries] == [False, True]


def test_an_index_a_knowledge_base_examples_and_a_student_open():
    assert CaseBank.read("bank.csv", Path("diagnose/index")).digest
    assert KnowledgeBase.read(Path("knowledge.yaml")).find("podagra").name == "Gout"
    assert [example.patient for example in read_examples(Path("examples.jsonl"))] == [
        f"p{n // 2}" for n in range(6)
    ]
    assert Student.read(Path("student")).losses() == {"Training loss": (2.5, 0.5)}


def test_a_sites_knowledge_base_keeps_its_edits_and_takes_more():
    site = SiteBase.for_folder(Path("site"), None)
    gout = site.entry("Gout").model_copy(update={"reviewed": True})
    site.save(gout, site.mark("Gout"), "reviewer-2")
    site.undo("Dilated cardiomyopathy", site.mark("Dilated cardiomyopathy"), "r1")

    base = KnowledgeBase.read("site/reviewed/knowledge.yaml")
    assert {d.name for d in base if d.reviewed} == {
        "Myocardial infarction",
        "Primary adrenal insufficiency",
        "Gout",
    }
    edited = base.find("heart attack")
    assert (edited.key_points.tests, edited.other_names.count("STEMI")) == (("Our own test",), 1)


def yaml_example(page):
    return re.search(r"```yaml\n(.*?)```", (RELEASED / "manual" / page).read_text(), re.DOTALL)[1]


def test_the_manuals_codebook_and_knowledge_base_are_read():
    assert list(Codebook.from_dict(yaml.safe_load(yaml_example("extract.md")))) == ["anesthesia", "passes"]
    Path("ours.yaml").write_text(yaml_example("note.md"))
    base = KnowledgeBase.read("ours.yaml")
    revised, bundled = (each.find("Acute appendicitis") for each in (base, KnowledgeBase.default()))
    assert (revised.reviewed, revised.key_points) == (True, bundled.key_points)
    assert "fatty oval lesion" in base.find("appendagitis").key_points.tests[0]


def test_every_command_keeps_its_flags():
    for line, released in INTERFACE["flags"].items():
        command = root
        for name in line.split()[1:]:
            command = command.commands[name]
        flags = {
            f"{flag} {choice}".strip()
            for option in command.params
            for flag in (*option.opts, *option.secondary_opts)
            for choice in getattr(option.type, "choices", [""])
        }
        assert flags >= set(released), line


def test_every_python_name_keeps_its_parameters():
    for name, released in INTERFACE["parameters"].items():
        thing = pkgutil.resolve_name(f"medrounds.{name}")
        is_plain_class = inspect.isclass(thing) and not hasattr(thing, "model_fields")
        taken = inspect.signature(thing.__init__ if is_plain_class else thing).parameters
        assert set(taken) >= set(released), name
