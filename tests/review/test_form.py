"""One reviewer and a note's form, by keyboard."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from registry import MARKUP, read_table
from reviewing import activate, decided, finding, opened, press, reviewing, says, write_run

from medrounds.data import Codebook
from medrounds.review.extraction.keys import keys_of
from medrounds.store import Decisions, answer_subject

NUMBERS = {"passes": {"type": "integer"}, "size": {"type": "decimal", "unit": "mm"}}


def values_of(note, *variables):
    return [[value for _, value in decided(note, variable)] for variable in variables]


def active(tab):
    return tab.locator(".field.active")


def test_a_digit_gives_the_value_with_that_digit(tab):
    variables = {
        "rankin": {"values": list(range(7))},
        "nihss": {"values": list(range(7))},
        "stage": {"values": ["N0", "N1", "N2", "NX"]},
        "pain": {"values": list(range(2, 11))},
        "site": {"values": ["lung", "liver", "upper leg"]},
    }
    answers = {name: finding(str(each["values"][1])) for name, each in variables.items()}
    write_run(variables, [("n1", "A note.", answers)])
    with reviewing("run") as url:
        press(opened(tab, url), "3", "0", "2", "1", "Enter")
        says(tab, "'1' is not one of")
        press(tab, "0", "Enter", "l", "e", "Enter")
    assert values_of("n1", *variables) == [["3"], ["0"], ["N2"], ["10"], ["upper leg"]]


@pytest.mark.parametrize(
    ("entry", "keys"),
    [
        ({"values": ["Local", "General"]}, {"Local": "1", "General": "2"}),
        ({"values": ["Yes", "No"], "codes": {"Yes": "1", "No": "0"}}, {"Yes": "1", "No": "0"}),
        ({"values": ["None", "Grade 2", "Grade 1"]}, {"Grade 2": "2", "Grade 1": "1"}),
        ({"values": ["1", "2a", "2b"]}, {}),
        ({"values": list("abcdefghij")}, {}),
    ],
)
def test_no_key_can_be_taken_for_another_value(entry, keys):
    assert keys_of(Codebook.from_dict({"variables": {"v": entry}})["v"]) == keys


def test_backspace_and_the_arrows_work_on_a_number(tab):
    write_run(
        NUMBERS, [(name, "A note.", {"passes": finding(2), "size": finding(7.5)}) for name in ("n1", "n2")]
    )
    with reviewing("run") as url:
        press(opened(tab, url), "4", "5", "Backspace", "Enter", "Backspace")
        says(tab, "Undid passes in n1")
        assert values_of("n1", "passes", "size") == [[], []]
        activate(tab, "Redo: 4")
        press(tab, "ArrowDown", "9", "ArrowUp", "ArrowRight")
        says(tab, "not saved")
        press(tab, "ArrowDown", "Escape", "ArrowRight")
        expect(tab.locator("h1")).to_have_text("n2")
        press(tab, "ArrowLeft", "Enter")
        expect(tab.locator("h1")).to_have_text("n2")
    assert values_of("n1", "passes", "size") == [[4], [7.5]]


def test_a_failed_record_is_listed_and_filled_in_with_checked_values(medrounds, tab):
    variables = {
        "size": NUMBERS["size"],
        "day": {"type": "date"},
        "start": {"type": "time"},
        "surgeon": {"type": "text"},
        "devices": {"type": "multiple", "values": ["stent", "balloon", "coil"]},
        "passes": NUMBERS["passes"],
    }
    write_run(variables, [(f"n1 {MARKUP}", f"A note. {MARKUP}", None)])
    with reviewing("run") as url:
        opened(tab, url.replace("/?", "/values/list?view=queue&"))
        expect(tab.locator("tbody tr")).to_contain_text("Failed")
        with tab.expect_event("load"):
            tab.keyboard.press("Enter")
        expect(active(tab)).to_contain_text("The program failed here: Timed out.")
        press(tab, "Enter")
        says(tab, "size has no value to confirm")
        for right, wrong in (
            ("12.5", {"1e999": "not a number", "1e99": "too large"}),
            ("2024-03-01", {"0204-03-01": "not a date", "1204-03-01": "check the year"}),
            ("2:30 pm", {"25:00": "not a time"}),
            ("The attending / a fellow", {}),
        ):
            for typed, refusal in wrong.items():
                tab.keyboard.type(typed)
                press(tab, "Enter")
                says(tab, refusal)
                press(tab, "Escape")
            tab.keyboard.type(right)
            press(tab, "Enter")
        press(tab, "1", "c", "Enter", "Enter", "Delete")
        expect(tab.get_by_text("6 values reviewed. No other value needs reading.")).to_be_visible()
    medrounds("table", "run", "--out", "final.csv")
    (row,) = read_table("final.csv")
    expected = ["12.5", "2024-03-01", "14:30", "The attending / a fellow", "stent; coil", ""]
    assert ([row[name] for name in variables], row["passes_state"]) == (expected, "not stated")


def test_every_passage_of_a_long_note_comes_into_view(tab):
    quotes = [f"Pass number {n} was made." for n in range(4)]
    text = "😀\r\n" + "".join("Nothing of note happened here.\r\n" * 80 + quote for quote in quotes)
    write_run(NUMBERS, [("n1", text, {"passes": finding(4, quotes=quotes), "size": finding(None)})])
    with reviewing("run") as url:
        opened(tab, url)
        for number, quote in enumerate(quotes, start=1):
            expect(active(tab).get_by_text(quote)).to_be_in_viewport(ratio=1)
            expect(tab.locator("mark.current")).to_have_text(quote)
            expect(tab.locator("mark.current")).to_be_in_viewport(ratio=1)
            expect(tab.locator("#passage")).to_have_text(f"Passage {number} of 4")
            press(tab, "]")
        press(tab, "ArrowDown")
        expect(active(tab).get_by_text("No evidence")).to_be_in_viewport(ratio=1)


def test_selected_words_give_the_value_and_the_evidence(tab):
    text = "😀 Prepped.\r\nThe size was 2.5 cm.\r\nIt took three passes."
    write_run(NUMBERS, [("n1", text, {"passes": finding(3, quotes=["Prepped"]), "size": finding(None)})])
    with reviewing("run") as url:
        opened(tab, url)
        tab.keyboard.type("/three")
        press(tab, "Enter", *["Shift+ArrowRight"] * 7, "e", "Enter")
        tab.keyboard.type("/2.5")
        press(tab, "Enter", "v", "Enter", "Backspace", "ArrowUp")
        expect(tab.locator("mark.current")).to_have_text("three passes")
        press(tab, "ArrowDown")
        activate(tab, "Redo: 25")
    size = Decisions(Path("run"))[answer_subject("n1", "size")].standing
    assert (size.content, [text[s["start"] : s["end"]] for s in size.details["evidence"]]) == (25, ["2.5"])


def test_the_mouse_alone_can_select_choose_and_confirm(tab):
    variables = {"passes": NUMBERS["passes"], "side": {"values": ["left", "right"]}}
    answers = {"passes": finding(2, quotes=["three"]), "side": finding("left", quotes=["right"])}
    write_run(variables, [("n1", "On the right, it took three passes.", answers)])
    with reviewing("run") as url:
        opened(tab, url).locator("mark", has_text="three").dblclick()
        tab.get_by_role("button", name="Use as value").click()
        expect(tab.get_by_label("Value of passes")).to_have_value("3")
        tab.locator("mark", has_text="right").click()
        tab.get_by_role("button", name="right").click()
        says(tab, "Saved side")
        tab.get_by_role("button", name="Confirm the rest").click()
        says(tab, "Saved passes")
    assert values_of("n1", *variables) == [[3], ["right"]]


def test_one_key_confirms_the_rest_and_the_end_says_what_to_do_next(tab):
    variables = NUMBERS | {"side": {"values": ["left", "right"]}}
    write_run(
        variables, [("n1", "A note.", {"passes": finding(2), "size": finding(None), "side": finding("left")})]
    )
    with reviewing("run") as url:
        press(opened(tab, url), "Enter", "8", "Control+Enter")
        assert values_of("n1", *variables) == [[2], [8], ["left"]]
        expect(tab.get_by_text("medrounds table run")).to_be_visible()
        press(tab, "Backspace")
        says(tab, "Undid 2 values in n1")
    assert values_of("n1", *variables) == [[2], [], []]


def test_a_correction_changes_which_variables_apply(medrounds, tab):
    variables = {"drain": {"type": "boolean"}, "days": {"type": "integer", "when": {"drain": "Yes"}}}
    without = {"drain": finding("No", 0.5), "days": finding(None, None, state="not applicable")}
    write_run(
        variables, [("n1", "One.", without), ("n2", "Two.", {"drain": finding("Yes"), "days": finding(3)})]
    )
    with reviewing("run") as url:
        press(opened(tab, url.replace("/?", "/values/?view=queue&")), "1")
        expect(active(tab)).to_contain_text("The program was not asked")
        press(tab, "5", "Enter", "Enter", "ArrowUp", "2")
        expect(active(tab)).to_contain_text("Enter clears its earlier value")
        press(tab, "Enter")
        expect(tab.locator("h1")).to_contain_text("Nothing is left")
    medrounds("table", "run", "--out", "final.csv")
    rows = [(row["drain"], row["days"], row["days_state"]) for row in read_table("final.csv")]
    assert rows == [("Yes", "5", "stated"), ("No", "", "not applicable")]


def test_an_answer_that_changed_behind_the_page_is_not_confirmed_unseen(tab):
    write_run(NUMBERS, [("n1", "Two passes.", {"passes": finding(2), "size": finding(None)})])
    with reviewing("run") as url:
        opened(tab, url)
        write_run(NUMBERS, [("n1", "Three passes.", {"passes": finding(3), "size": finding(None)})])
        press(tab, "Enter")
        says(tab, "passes changed after you opened it")
        expect(tab.locator(".note")).to_have_text("Three passes.")
        assert not decided("n1", "passes")
