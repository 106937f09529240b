"""What the rules about mentions and sections leave for code to find, and for a model to read."""

import re

import dspy
import pytest

from medrounds.programs import Extractor, Rule

FILLER = "The drapes were placed and all went well. " * 20
SIDE = {"values": ["left", "right"], "description": "The side."}
TWO_SIDES = "COMMENT:\nThe side is left.\n\nADDENDUM:\nThe side is right. {}"


def first(pattern):
    """A model that answers with the first thing of the kind that it is shown."""
    return lambda prompt, note: (re.findall(pattern, note.partition("\n")[2]) or [None])[0]


def found(abstractor, variable, rules, text, read="passages"):
    abstractor.fields |= {"cues": [], "quote": ""}
    extractor = Extractor({"variables": {"x": variable}}, read=read)
    extractor.readers["x"].rules = rules
    with dspy.context(lm=abstractor.as_lm("x-1b")):
        return extractor(text=text).values["x"]


@pytest.mark.parametrize("read", ["passages", "whole"])
@pytest.mark.parametrize("rest", ["", FILLER])
@pytest.mark.parametrize(
    ("kind", "when"), [("ignore_section", "comment"), ("prefer_section", "addendum"), ("cancels", "is left")]
)
def test_no_model_is_shown_what_a_rule_has_ruled_out(abstractor, kind, when, rest, read):
    abstractor.fields["x"] = first("side is (left|right)")
    text = TWO_SIDES.format(rest)
    finding = found(abstractor, SIDE, [Rule(kind=kind, when=when)], text, read)
    assert (finding.value, finding.state) == ("right", "stated")
    assert "side is left" not in abstractor.prompts("x")[0]


def test_a_weaker_mention_is_offered_once_the_best_is_ruled_out(abstractor):
    abstractor.fields["x"] = first(r"(\d+) mL")
    loss = {"type": "integer", "unit": "mL", "cues": ["seepage"], "description": "The seepage."}
    text = f"COMMENT:\nSeepage: 90 mL.\n\nFINDINGS:\n{FILLER}Seepage, we all thought then, was near 0.04 L."
    assert found(abstractor, loss, [], text).value == 90
    abstractor.fields["x"] = 40
    assert found(abstractor, loss, [Rule(kind="ignore_section", when="comment")], text).value == 40


def test_a_sum_is_made_again_without_the_term_that_is_cancelled(abstractor):
    nodes = {"type": "integer", "description": "The number of lymph nodes examined."}
    text = "DIAGNOSIS: A. Nodes (0/4). B. Nodes (1/7). C. Nodes of the donor (0/9)."
    assert found(abstractor, nodes, [Rule(kind="cancels", when="donor")], text).value == 11


def test_a_note_that_is_all_ruled_out_states_nothing(abstractor):
    rules = [Rule(kind="ignore_section", when="comment")]
    finding = found(abstractor, SIDE, rules, "COMMENT:\nThe side is left.", "whole")
    assert (finding.state, abstractor.calls) == ("not stated", [])


@pytest.mark.parametrize(
    "theirs",
    [{"kind": "means", "when": "right", "value": "right"}, {"kind": "prefer_section", "when": "addendum"}],
)
def test_a_learned_rule_cannot_rule_out_what_a_persons_rule_rests_on(abstractor, theirs):
    abstractor.fields["x"] = first("side is (left|right)")
    rules = [Rule(kind="ignore_section", when="addendum"), Rule(**theirs, by_person=True)]
    assert found(abstractor, SIDE, rules, TWO_SIDES.format(FILLER)).value == "right"
