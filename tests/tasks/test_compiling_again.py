"""Compiling again in one folder, and the rulebook that a review page works through."""

import json
import shutil
from pathlib import Path

import pytest
from registry import EXTRACT, rows, write_notes

from medrounds.data import InputError
from medrounds.store import CompiledProgram, short_digest, subject
from medrounds.tasks import ModelSettings
from medrounds.tasks.compiling.rescoring import rescore
from medrounds.tasks.compiling.rulebook import Rulebook

COMPILE = "compile", *EXTRACT, "--out", "program"
STEP = "readers['anesthesia']"


@pytest.fixture
def rulebook(medrounds, registry):
    ran = medrounds(*COMPILE)
    assert "In cross-validation on 30 labels" in " ".join(ran.out.split())
    return Rulebook(Path("program"))


def decide(rulebook, ruling, action, rule=None):
    content = rule and rule.model_dump(mode="json")
    rulebook.decisions.decide(ruling.id, ruling.revision, "a", action, content)


def add(rulebook, *typed):
    decide(rulebook, rulebook.decisions[rulebook.next_addition(STEP)], "edit", rulebook.typed(STEP, *typed))


def answers(medrounds, *texts):
    write_notes([{"text": text} for text in texts], "new.csv")
    ran = medrounds("extract", "new.csv", "--codebook", "codebook.yaml", "--program", "program", "--json")
    return [result["values"]["anesthesia"]["value"] for result in ran.json]


def test_more_labels_keep_every_decision_and_only_they_are_paid_for(medrounds, registry, rulebook):
    for entry in [*rulebook.entries(STEP), *rulebook.parts(STEP)]:
        decide(rulebook, entry.ruling, "reject")
    add(rulebook, "means", "tube, airway", "general")
    paid = {call["prompt"] for call in registry.calls}
    write_notes(rows(36)[30:])
    registry.calls.clear()
    ran = medrounds(*COMPILE)
    assert (ran.status, len(Rulebook(Path("program")).records)) == (0, 36)
    assert registry.calls and not paid & {call["prompt"] for call in registry.calls}
    assert (
        answers(medrounds, "Had propofol and breathed unaided.", "An airway was placed.") == ["General"] * 2
    )
    assert Rulebook(Path("program")).is_saved


def test_an_edited_rule_outlives_its_original_and_claims_no_test(medrounds, registry, rulebook):
    (entry,) = rulebook.entries(STEP)
    assert entry.is_tested and entry.fixed
    decide(rulebook, entry.ruling, "edit", rulebook.typed(STEP, "means", "lidocaine", "General"))
    write_notes([{**row, "anesthesia": "General"} if "propofol" in row["text"] else row for row in rows(30)])
    medrounds(*COMPILE)
    (entry,) = Rulebook(Path("program")).entries(STEP)
    assert (entry.origin, entry.is_tested, entry.fixed) == ("an earlier compilation", False, [])
    assert answers(medrounds, "She had lidocaine only.") == ["General"]


def test_a_rule_whose_value_has_left_the_codebook_is_shown_and_not_used(medrounds, registry, rulebook):
    add(rulebook, "means", "lidocaine", "Local")
    Path("codebook.yaml").write_text("variables:\n  anesthesia: {values: [Awake, General]}")
    write_notes([{**row, "anesthesia": "General"} for row in rows(30)])
    assert medrounds(*COMPILE).status == 0
    entry = Rulebook(Path("program")).entries(STEP)[-1]
    assert (entry.in_force, "'Local' is not one of" in entry.problem) == (None, True)


def test_a_file_without_ids_adds_to_the_earlier_labels(medrounds, registry):
    for start in (0, 6):
        write_notes(
            [{"text": row["text"], "anesthesia": row["anesthesia"]} for row in rows(start + 6)[start:]]
        )
        medrounds(*COMPILE)
    assert len({record.text for record in Rulebook(Path("program")).records.values()}) == 12


@pytest.mark.parametrize(("text", "labels"), [("{} Amended.", 30), ("Awake throughout.", 31)])
def test_a_row_with_an_earlier_id_replaces_only_its_own_earlier_version(medrounds, rulebook, text, labels):
    write_notes([row | {"text": text.format(row["text"])} for row in rows(1)])
    medrounds(*COMPILE)
    assert len(Rulebook(Path("program")).records) == labels


def test_a_program_that_was_edited_by_hand_is_kept(medrounds, rulebook):
    assert "is kept as" not in medrounds(*COMPILE).err
    file = Path("program/program.json")
    file.write_text(edited := file.read_text().replace("Type used.", "Type used, as we count it."))
    kept = medrounds(*COMPILE).err.split("is kept as ")[1].split(". ")[0]
    assert Path(kept).read_text() == edited != file.read_text()


def test_a_variable_with_too_few_labels_waits_for_more(medrounds, registry):
    codebook = Path("codebook.yaml")
    codebook.write_text(codebook.read_text() + "  side: {values: [left, right]}\n")
    registry.fields |= {"side": "left", "cues": ["tube"]}
    notes = [row | {"side": "left" if n < 2 else ""} for n, row in enumerate(rows(6))]
    write_notes(notes)
    ran = medrounds(*COMPILE, "--read", "passages")
    assert (ran.status, "side has 2. Only the other" in ran.err) == (0, True)
    rescored = rescore(Rulebook(Path("program")), ModelSettings(), lambda *_: None)
    assert [part.name for part in rescored] == ["anesthesia"]
    write_notes([rows(7)[6] | {"side": "left"}])
    medrounds(*COMPILE, "--read", "passages")
    assert [part.name for part in Rulebook(Path("program")).provenance.parts] == ["anesthesia", "side"]


def test_a_variable_is_not_dropped_from_the_program_unasked(medrounds, registry, rulebook):
    Path("codebook.yaml").write_text("variables:\n  side: {values: [left, right]}")
    write_notes([{**row, "side": "left"} for row in rows(30)])
    ran = medrounds(*COMPILE)
    assert (ran.status, "learned for anesthesia" in ran.err) == (2, True)


def test_a_typed_rule_is_counted_checked_and_kept_private_if_it_quotes_a_note(rulebook):
    assert len(rulebook.matching(rulebook.typed(STEP, "means", "propofol, lidocaine", "Local"))) == 20
    for typed, said in [(("means", "tube", "Spinal"), "not one of"), (("cue", " , "), "Give the words")]:
        with pytest.raises(InputError, match=said):
            rulebook.typed(STEP, *typed)
    add(rulebook, "advice", "", "", "As case 1 had propofol and breathed unaided.")
    rulebook.save()
    assert "case 1" not in Path("program/program.json").read_text()
    assert "case 1" in str(CompiledProgram.read(Path("program")))


def test_a_rejection_made_in_the_first_release_still_holds(medrounds):
    shutil.copytree(Path(__file__).parents[1] / "store/release-0.1.0/program", "program")
    (part,) = json.loads(Path("program/provenance/report.json").read_text())["parts"]
    named = subject("rule", STEP, short_digest(part["reports"][STEP]["rules"][0]["rule"]))
    rulebook = Rulebook(Path("program"))
    rulebook.decisions.decide(named, 0, "a", "reject")
    assert [str(entry.in_force) for entry in rulebook.entries(STEP)] == [
        "None",
        'If the text mentions "spinal": A spinal block is Local.',
    ]
