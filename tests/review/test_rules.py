import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from registry import ADVICE, EXTRACT, MARKUP
from reviewing import activate, opened, press, reviewing

from medrounds.programs import Rule
from medrounds.programs.learned import Learned
from medrounds.store import CompiledProgram
from medrounds.tasks import ModelSettings
from medrounds.tasks.compiling.rescoring import rescore
from medrounds.tasks.compiling.rulebook import Rulebook


def propofol_counts_as(medrounds):
    return medrounds(*EXTRACT, "--program", "program", "--limit", 2, "--json").json[1]["values"][
        "anesthesia"
    ]["value"]


@pytest.fixture
def program(medrounds, registry):
    medrounds("compile", *EXTRACT, "--out", "program")
    return Path("program/program.json").read_text()


def saved_rules():
    (state,) = CompiledProgram.read(Path("program")).predictors.values()
    return [str(rule) for rule in Learned.from_state(state).rules]


def test_with_all_turned_off_the_program_is_as_uncompiled(medrounds, program, tab):
    assert propofol_counts_as(medrounds) == "Local"
    with reviewing("program") as url:
        opened(tab, url).get_by_text("Written from errors in").click()
        expect(tab.get_by_text("had propofol and breathed unaided").first).to_be_visible()
        for _ in range(2):
            activate(tab, "Reject")
        parts = tab.locator("article > .switch:first-child").get_by_role("button", name="Turn off")
        assert parts.count()
        while parts.count():
            parts.first.focus()
            press(tab, "Enter")
        press(tab, "s")
        scores = tab.locator("table", has_text="All rows (30)").locator("tr", has_text="accuracy")
        expect(scores).to_contain_text("-0.333")
        expect(tab.get_by_text("The review broke 10 notes")).to_be_visible()
        assert propofol_counts_as(medrounds) == "General"

        activate(tab, "Undo")
        while tab.get_by_role("button", name="Turn on").count():
            activate(tab, "Turn on")
    assert json.loads(Path("program/program.json").read_text()) == json.loads(program)


def test_a_rule_is_one_thing_and_no_edit_of_it_is_lost(medrounds, program, tab):
    with reviewing("program") as url:
        card, addition = opened(tab, url).locator("article").first, tab.locator("#addition")
        expect(card).to_contain_text("In its test it fixed")
        card.get_by_text("Edit", exact=True).click()
        card.get_by_label("Kind of rule").select_option("advice")
        card.locator("[name=words]").fill(MARKUP)
        press(tab, "Escape", "n")
        expect(addition.locator("[name=when]")).to_be_focused()
        tab.keyboard.type("lidocaine, propofol")
        addition.locator("[name=value]").fill("Sedation")
        expect(addition).to_contain_text("'Sedation' is not one of Local, General. Matches 20 of")
        addition.locator("[name=value]").fill("general")
        added = 'If the note says "lidocaine" or "propofol", the answer is "General".'
        expect(addition).to_contain_text(f"{added} Matches 20 of the 30 labelled notes.")
        press(tab, "Control+Enter")

        expect(card.locator("[name=words]")).to_have_value(MARKUP)
        activate(tab, "Accept", card)
        expect(card).to_contain_text("This wording has not been tested")
        edited = f'If the text mentions "propofol": {MARKUP}'
        assert sorted(saved_rules()) == [added, edited]

        activate(tab, "Undo", tab.locator("article", has_text=added))
        assert saved_rules() == [edited]
        activate(tab, "Redo")
    medrounds(*EXTRACT, "--program", "program", "--limit", 2, "--out", "run")
    with reviewing("run") as url:
        press(opened(tab, url), "ArrowRight")
        expect(tab.locator(".field")).to_contain_text(f"rule decided it: {added}")


def test_a_summary_is_reviewed_as_one_rule(medrounds, registry):
    medrounds("compile", *EXTRACT, "--optimizer", "summarize", "--out", "program")
    rulebook = Rulebook(Path("program"))
    (entry,) = rulebook.entries("readers['anesthesia']")
    assert propofol_counts_as(medrounds) == "Local"
    rulebook.decisions.decide(entry.ruling.id, 0, "abstractor-1", "reject")
    rulebook.save()
    assert (entry.wording.advice, propofol_counts_as(medrounds)) == (ADVICE, "General")


def test_a_rule_for_a_step_of_diagnose_goes_into_its_instructions(medrounds, served_script):
    Path("cases.csv").write_text("text,diagnosis\n" + "".join(f"Case {n}.,Asthma\n" for n in range(4)))
    medrounds("compile", "diagnose", "cases.csv", "--method", "direct", "--out", "program")
    rulebook, paid = Rulebook(Path("program")), len(served_script.prompts)
    rule = Rule(advice="Think of a clot.").model_dump()
    rulebook.decisions.decide(rulebook.next_addition("diagnose"), 0, "abstractor-1", "edit", rule)
    (rescoring,) = rescore(rulebook, ModelSettings(), lambda *_: None)
    assert rescoring.scores["All rows"][0] == 4
    assert ["- Think of a clot." in prompt for _, prompt in served_script.prompts[paid:]] == [True] * 4
