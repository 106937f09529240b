from itertools import pairwise, product

import dspy
import pytest
from dspy import lm15
from hypothesis import given
from hypothesis import strategies as st
from registry import ADVICE, CODEBOOK

from medrounds.data import Codebook
from medrounds.models import CompactAdapter
from medrounds.programs import Calibration, Extractor, Rule, roll_up
from medrounds.programs.extraction.whole_note import chunks
from medrounds.programs.learned import Learned, Weights
from medrounds.signatures.extraction import Finding, Span

FILLER = "The catheter was advanced without any difficulty. "
EVERY_KIND = {
    "variables": {
        "side": {"values": ["left", "right"]},
        "stented": {"type": "yes/no"},
        "passes": {"type": "integer", "min": 1, "max": 5, "required": True},
        "size": {"type": "decimal", "unit": "mm", "min": 0, "max": 50},
        "onset": {"type": "date"},
        "vessels": {"type": "multiple", "values": ["ICA", "M1"]},
    }
}


def test_a_real_model_gives_a_legal_value_a_confidence_and_offsets_for_every_kind(small_model):
    note = (
        "On 3 March 2024 a 12.5 mm clot in the left M1 was removed. It took two passes. No stent was placed."
    )
    extractor = Extractor(EVERY_KIND)
    with dspy.context(lm=small_model, adapter=CompactAdapter()):
        values = extractor(text=note).values
    assert list(values) == list(EVERY_KIND["variables"])
    for name, finding in values.items():
        assert extractor.codebook[name].parse(finding.value) == finding.value
        assert finding.confidence is None or 0 < finding.confidence <= 1
        assert all(note[span.start : span.end] == span.text for span in finding.evidence)
    assert values["side"].evidence and values["side"].confidence
    assert (values["size"].value, values["onset"].value) in product([12.5, None], ["2024-03-03", None])


def test_a_loosely_spelled_value_is_made_legal_and_an_unknown_one_fails(abstractor):
    abstractor.fields["anesthesia"] = " general"
    assert Extractor(CODEBOOK)(text="Asleep.").anesthesia == "General"
    abstractor.fields["anesthesia"] = "Spinal"
    finding = Extractor(CODEBOOK)(text="Asleep.").values["anesthesia"]
    assert (finding.value, finding.state) == (None, "failed")
    assert "not a legal value" in finding.error


def test_no_confidence_is_made_up(abstractor, caplog):
    assert Extractor(CODEBOOK)(text="Awake.").values["anesthesia"].confidence is None
    assert "no log-probabilities" in caplog.text


def test_a_quote_becomes_offsets_into_the_note_as_it_was_given(abstractor):
    note = f"İİ SEEN.\n\nTHE PATIENT WAS  INTUBATED AT NOON.\n{FILLER.upper() * 12}"
    abstractor.fields["quote"] = "patient was intubated"
    (span,) = Extractor(CODEBOOK)(text=note).values["anesthesia"].evidence
    assert note[span.start : span.end] == span.text == "THE PATIENT WAS  INTUBATED AT NOON."


def test_evidence_from_an_endless_sentence_is_short_and_cuts_no_word(abstractor):
    abstractor.fields["quote"] = "sedated and intubat"
    note = f"{'seen again ' * 80}unsedated and intubated {'seen again ' * 80}"
    (span,) = Extractor(CODEBOOK)(text=note).values["anesthesia"].evidence
    assert note[span.start : span.end] == span.text
    assert "unsedated and intubated" in span.text and len(span.text) <= 400
    assert set(span.text.split()) == {"seen", "again", "unsedated", "and", "intubated"}


def test_an_invented_quote_is_no_evidence_and_its_value_is_inferred(abstractor):
    abstractor.fields["quote"] = "a laryngeal mask was placed"
    finding = Extractor(CODEBOOK)(text=FILLER * 20).values["anesthesia"]
    assert (finding.value, finding.state, finding.evidence) == ("Local", "inferred", [])


def test_one_bad_reply_fails_one_variable_and_only_that_is_asked_again(abstractor):
    extractor = Extractor(Codebook.from_dict(EVERY_KIND).select(["side", "size"]))
    abstractor.fields |= {"side": "left", "size": "big"}
    first = extractor(text="Left clot, size 4 mm.").values
    assert [(f.value, f.state) for f in first.values()] == [("left", "stated"), (None, "failed")]
    abstractor.fields["size"], abstractor.calls = 4, []
    again = extractor(text="Left clot, size 4 mm.", known={"side": first["side"]})
    assert (again.side, again.size) == ("left", 4)
    assert [call["fields"] for call in abstractor.calls] == [["size"]]


def test_a_refusal_on_a_silent_part_does_not_fail_a_note_that_tells(abstractor):
    abstractor.fields["size"] = lambda _, note: 4.5 if "4.5" in note else "Sorry, it does not say."
    extractor = Extractor(Codebook.from_dict(EVERY_KIND).select(["size"]), chunk_characters=300)
    assert extractor(text=f"{FILLER * 15}Stented to 4.5 mm.").size == 4.5
    assert extractor(text=FILLER * 15).values["size"].state == "failed"


@pytest.mark.parametrize("text", ["", " \n"])
def test_an_empty_note_has_no_values_and_costs_no_call(abstractor, text):
    values = Extractor(EVERY_KIND)(text=text).values
    assert {(finding.value, finding.state) for finding in values.values()} == {(None, "not stated")}
    assert not abstractor.calls


@pytest.mark.parametrize(
    ("drain", "state", "calls"), [("Yes", "stated", 2), ("No", "not applicable", 1), ("?", "failed", 2)]
)
def test_a_variable_is_asked_only_where_its_condition_holds(abstractor, drain, state, calls):
    variables = {
        "kind": {"values": ["Penrose", "Blake"], "when": {"drain": "Yes"}},
        "drain": {"type": "bool"},
    }
    abstractor.fields |= {"drain": drain, "kind": "Blake"}
    found = Extractor({"variables": variables})(text="A Blake drain.")
    assert (list(found.values), found.values["kind"].state) == (["kind", "drain"], state)
    assert len(abstractor.calls) == calls  # a bad reply is asked for twice


def test_a_released_result_gains_its_state():
    span = {"start": 0, "end": 1, "text": "a"}
    entries = [{"value": None}, {"value": "a", "evidence": [span]}, {"value": 3}]
    assert [Finding.model_validate(entry).state for entry in entries] == ["not stated", "stated", "inferred"]


def test_the_papers_mode_shows_two_examples_with_their_reasoning(abstractor):
    shown = [{"text": f"Example {n}.", "reasoning": f"Because {n}.", "value": "local"} for n in (1, 2, 3)]
    codebook = {"variables": {"anesthesia": {"values": ["Local", "General"], "examples": shown}}}
    Extractor(codebook, "reasoning", max_examples=2)(text="Awake.")
    Extractor(codebook)(text="Awake.")
    with_reasoning, without = abstractor.prompts("anesthesia")
    assert '{"reasoning": "Because 2.", "anesthesia": "Local"}' in with_reasoning
    assert "Example 3" not in with_reasoning
    assert "Example 3" in without and "Because" not in without


@given(st.text("ab。 .\n😀", min_size=1, max_size=400), st.integers(10, 60))
def test_chunks_cover_every_character(text, size):
    parts = chunks(Span(start=0, end=len(text), text=text), size)
    assert (parts[0].start, parts[-1].end) == (0, len(text))
    assert all(later.start <= earlier.end for earlier, later in pairwise(parts))
    assert all(len(part.text) <= size for part in parts)


@pytest.mark.parametrize("before", [0, 30, 60])
def test_one_telling_sentence_anywhere_in_an_overlong_note_decides(abstractor, before):
    def within_context(prompt, note):
        if len(note) > 900:
            raise lm15.ContextLengthError("Too long.")
        return "General" if "intubated" in note else "Local"

    note = f"{FILLER * before}She was intubated. {FILLER * (60 - before)}"
    abstractor.fields |= {"anesthesia": within_context, "quote": "was intubated"}
    finding = Extractor(CODEBOOK)(text=note).values["anesthesia"]
    assert finding.value == "General"
    assert [note[span.start : span.end] for span in finding.evidence] == ["She was intubated."]


def test_the_parts_of_a_long_note_add_up(abstractor):
    abstractor.fields |= {
        "stented": lambda _, note: "Yes" if "Stented" in note else "No",
        "vessels": lambda _, note: [vessel for vessel in ("ICA", "M1") if f"Clot in {vessel}" in note],
        "size": lambda _, note: 4.5 if "4.5" in note else None,
    }
    codebook = Codebook.from_dict(EVERY_KIND).select(["stented", "vessels", "size"])
    note = f"Clot in M1. {FILLER * 10}Stented to 4.5 mm. {FILLER * 10}Clot in ICA."
    found = Extractor(codebook, chunk_characters=300, evidence=False)(text=note)
    assert (found.stented, found.vessels, found.size) == ("Yes", ["ICA", "M1"], 4.5)


def test_a_long_note_leads_the_prompt_so_that_variables_share_it(abstractor):
    for note in (FILLER, FILLER * 30):
        Extractor(CODEBOOK, evidence=False)(text=note)
    short, long = abstractor.prompts("anesthesia")
    assert short.index("Type used") < short.index(FILLER)
    assert long.index("Type used") > long.rindex(FILLER)


def test_a_note_is_shown_only_the_rules_that_concern_it(abstractor):
    extractor = Extractor(CODEBOOK, evidence=False)
    extractor.readers["anesthesia"].rules = [Rule(advice=ADVICE, when=("propofol",))]
    assert extractor(text="Had propofol.").anesthesia == "Local"
    extractor(text="Had lidocaine.")
    assert [ADVICE in prompt for prompt in abstractor.prompts("anesthesia")] == [True, False]


@pytest.mark.parametrize("sureness", [0.8, None])
def test_a_weighted_rule_is_applied_by_code(abstractor, sureness):
    abstractor.sureness = sureness
    extractor = Extractor(CODEBOOK, evidence=False)
    extractor.readers["anesthesia"].rules = [Rule(advice=ADVICE, when=("propofol",), value="Local", weight=3)]
    assert extractor(text="Had propofol.").anesthesia == "Local"
    assert ADVICE not in abstractor.prompts("anesthesia")[-1]


def test_rules_and_calibration_are_saved_with_the_program(abstractor, tmp_path):
    abstractor.sureness = 0.9
    saved, loaded = Extractor(CODEBOOK), Extractor(CODEBOOK)
    rules, weights = (Rule(advice=ADVICE, when=("propofol",)),), Weights(calibration=Calibration(scale=0.5))
    saved.readers["anesthesia"].learned = Learned(rules, weights)
    saved.save(tmp_path / "program.json")
    loaded.load(tmp_path / "program.json")
    finding = loaded(text="Had propofol.").values["anesthesia"]
    assert (finding.value, finding.confidence) == ("Local", pytest.approx(0.75, abs=0.01))


@pytest.mark.parametrize("name", ["text", "values", "class", "2nd pass", "instructions", "麻醉"])
def test_a_variable_may_have_any_name(abstractor, name):
    abstractor.fields |= {"value": "b", "麻醉": "b"}
    assert Extractor({"variables": {name: {"values": ["a", "b"]}}})(text="Seen.").values[name].value == "b"


@pytest.mark.parametrize(
    ("entry", "values", "expected"),
    [
        ({"values": ["a", "b"]}, ["a", "b", "b"], ("b", ["1", "2"], True)),
        ({"values": ["a", "b"], "roll_up": "first"}, ["a", "b", "b"], ("a", ["0"], True)),
        ({"values": ["Yes", "No"]}, ["No", "Yes", "No"], ("Yes", ["1"], True)),
        ({"type": "integer", "roll_up": "highest"}, [None, 0, 0], (0, ["1", "2"], False)),
        ({"type": "multiple", "values": ["a", "b"]}, [["b"], [], ["a"]], (["a", "b"], ["0", "2"], False)),
        ({"values": ["a", "Not stated"]}, ["a", "Not stated", "Not stated"], ("a", ["0"], False)),
        ({"values": ["a", "Not stated"]}, [None, "Not stated"], ("Not stated", [], False)),
        ({"type": "date"}, [None], (None, [], False)),
    ],
)
def test_notes_roll_up_to_their_patient(entry, values, expected):
    variable = Codebook.from_dict({"variables": {"v": entry}})["v"]
    rolled = roll_up(variable, {str(n): Finding(value=value) for n, value in enumerate(values)})
    assert (rolled.value, rolled.notes, rolled.disputed) == expected
