"""A small model is shown passages, and chooses among what code found."""

import dspy
import pytest
from registry import Abstractor

from medrounds.models import CompactAdapter
from medrounds.models.schema import reply_schema
from medrounds.programs import Extractor

FILLER = "The catheter was advanced without any difficulty. " * 15
LOSS = {"variables": {"blood_loss": {"type": "integer", "unit": "mL"}}}


@pytest.fixture
def small():
    abstractor = Abstractor(cues=["oozed"])
    with dspy.context(lm=abstractor.as_lm("hf:scripted"), adapter=CompactAdapter()):
        yield abstractor


def test_the_model_sees_the_passages_and_their_numbers_and_they_are_the_evidence(small):
    small.fields["blood_loss"] = 1200
    finding = Extractor(LOSS)(text=f"{FILLER}Blood loss 1.2 L. {FILLER}").values["blood_loss"]
    (prompt,) = small.prompts("blood_loss")
    assert "one of 1200, null" in prompt and "catheter" not in prompt
    assert (finding.value, [span.text for span in finding.evidence]) == (1200, ["Blood loss 1.2 L."])


def test_where_there_is_no_candidate_the_model_is_not_asked(small):
    finding = Extractor(LOSS)(text=f"{FILLER}Blood loss was minimal.").values["blood_loss"]
    assert (finding.value, finding.state, finding.decided_by) == (None, "not stated", "finder")
    assert not small.prompts("blood_loss")


def test_cue_words_are_written_once_and_can_be_replaced(small):
    small.fields["blood_loss"] = 80
    extractor, note = Extractor(LOSS), f"{FILLER}The bed oozed 80 mL."
    assert [extractor(text=note).blood_loss for _ in range(2)] == [80, 80]
    assert len(small.prompts("cues")) == 1
    extractor.cue_words.written["blood_loss"] = []
    assert extractor(text=note).blood_loss is None


@pytest.mark.parametrize(
    ("sureness", "value", "decided_by"), [(0.7, "General", "finder"), (None, "Local", "model")]
)
def test_the_finders_scores_outweigh_a_model_that_is_unsure(small, sureness, value, decided_by):
    small.sureness, small.fields["anesthesia"] = sureness, "Local"
    codebook = {"variables": {"anesthesia": {"values": ["Local", "General"]}}}
    finding = Extractor(codebook)(text="ANESTHESIA: General.").values["anesthesia"]
    assert (finding.value, finding.decided_by) == (value, decided_by)


def test_a_students_choice_is_not_overruled(small):
    small.sureness, small.fields["anesthesia"] = 0.7, "Local"
    codebook = {"variables": {"anesthesia": {"values": ["Local", "General"]}}}
    assert Extractor(codebook, is_student=True)(text="ANESTHESIA: General.").anesthesia == "Local"


def test_a_list_cannot_grow_past_its_items():
    codebook = {"variables": {"vessels": {"type": "multiple", "values": ["ICA", "M1"]}}}
    signature = Extractor(codebook).readers["vessels"].signature
    assert reply_schema(signature)["properties"]["vessels"]["maxItems"] == 2


def test_a_small_model_can_be_made_to_read_the_whole_note(small):
    small.fields["blood_loss"] = None
    Extractor(LOSS, read="whole")(text=FILLER)
    assert FILLER.strip() in small.prompts("blood_loss")[0]


def test_a_small_model_has_no_say_on_a_sum_of_specimens(small):
    codebook = {"variables": {"nodes": {"type": "integer", "description": "The number of nodes."}}}
    small.fields["nodes"] = 9
    finding = Extractor(codebook)(text="A. Nine benign nodes. B. Four benign nodes.").values["nodes"]
    assert (finding.value, finding.decided_by, len(finding.evidence), small.calls) == (13, "finder", 2, [])


def test_a_small_model_is_not_asked_to_list_a_counts_terms(small):
    codebook = {"variables": {"nodes": {"type": "integer", "description": "The number of nodes."}}}
    small.fields["nodes"] = 3
    assert Extractor(codebook, read="whole")(text="Three nodes.").nodes == 3
    assert [call["fields"] for call in small.calls] == [["nodes"]]
