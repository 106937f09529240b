"""The finder needs no model, so these are tests of its real answers."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from medrounds.data import Codebook
from medrounds.data.text import Document
from medrounds.programs.extraction import as_shown, find
from medrounds.programs.extraction.finder import passages_text

# Model-written and model-labelled.
SENTENCES = list(map(json.loads, Path(__file__).with_name("sentences.jsonl").read_text("utf-8").splitlines()))
FILLER = "The catheter was advanced without any difficulty. " * 15
NUMBER = {"type": "decimal"}
STAGE = {"values": ["N0", "N1", "N2"]}
EXAMINED = {"type": "integer", "description": "The number of lymph nodes examined."}
POSITIVE = {"type": "integer", "description": "The number of lymph nodes with tumor."}
NODES = "DIAGNOSIS: A. Metastasis in two of nine lymph nodes (2/9). B. Four benign lymph nodes. "


def clues(name, entry, text, cues=()):
    return find(Codebook.from_dict({"variables": {name: entry}})[name], Document(text), cues)


@pytest.mark.parametrize(
    ("name", "entry", "text", "best"),
    [
        ("weight", NUMBER | {"unit": "kg"}, "He lost 5 kg. Height and weight were 160 cm and 57 kg.", 57),
        ("weight", NUMBER | {"unit": "kg"}, "Heparin 2 mg/kg was given for 3 days.", None),
        ("specimen_weight", NUMBER | {"unit": "g"}, "A man of 70 kg.", None),
        ("sodium", NUMBER | {"unit": "mmol/L"}, "Urine Na 74 mmol/L, K 4.1, Na 131 (135-145).", 131),
        ("sodium", NUMBER | {"unit": "mmol/L"}, "Sodium was normal, and potassium 4.1 mmol/L.", None),
        ("heart_rate", NUMBER, "Temp\tHR\tRR\n37.2\t104\t18", 104),
        ("heart_rate", NUMBER | {"unit": "/min"}, "Respiratory rate 44/min, with a quiet heart.", None),
        ("diastolic", NUMBER | {"unit": "mmHg"}, "BP 142/88, pulse 71.", 88),
        ("age", NUMBER | {"unit": "years"}, "Her mother is 80 years old. She is a 51-year-old nurse.", 51),
        ("ebl_ml", NUMBER, "BLOOD LOSS: , Minimal.,FLUIDS: , 900 mL.", None),
        ("ebl_ml", NUMBER, "Blood loss was about 1.2 L.", 1200),
        ("gleason_score", {"type": "integer"}, "Gleason 3+4 in 2 cores.", 7),
        ("nodes_examined", EXAMINED, NODES + "GROSS DESCRIPTION: Nine lymph nodes are found.", 13),
        ("nodes_examined", EXAMINED, NODES + "In all, 2 of 13 nodes.", 13),
        ("nodes_positive", POSITIVE, NODES, 2),
        ("nodes_positive", POSITIVE, "Mitoses: 5/50 hpf. Lymph nodes: none submitted.", None),
        ("n_stage", STAGE, FILLER + "NO TUMOR. Stage: pT2b pNO pMX.", "N0"),
        ("n_stage", STAGE, FILLER + "Stage: pT3N1aMX.", "N1"),
        ("n_stage", STAGE, FILLER + "Stage: pT1 pNX.", None),
        ("grade", {"values": [1, 2, 3]}, FILLER + "Part 1 has 3 blocks. Nuclear grade II.", "2"),
        ("side", {"values": ["Left", "Right"]}, FILLER, None),
        ("side", {"values": ["Left", "Right"]}, "No left pain. R wrist is swollen.", "Right"),
        ("side", {"values": ["Left", "Right", "N/A"]}, FILLER + "A port went in on the left.", "N/A"),
        ("side", {"values": ["Left", "Right"]}, "PROCEDURE: Left mastectomy.\n" + FILLER, "Left"),
        ("site", {"values": ["Knee", "Hand"]}, "Fell on a knee. Dx: cut to the palm.", "Hand"),
        ("blood_loss", NUMBER | {"unit": "mL"}, "We lost about 100 mL of blood.", 100),
        ("blood_loss", NUMBER | {"unit": "mL"}, "She got 300 mL of blood. She lost 0.8 L of blood.", 800),
        ("block", {"values": {"Spinal": "spinal or epidural", "Local": ""}}, "An epidural.", "Spinal"),
        ("potassium", NUMBER | {"unit": "mmol/L"}, "Potassium (ref 3.5-5.1) | mmol/L | 5.8", 5.8),
        ("er", {"values": ["Positive", "Negative"]}, "ER and PR are pending.", None),
        (
            "er",
            {"values": ["Positive", "Negative"]},
            "Estrogen receptor: positive. PR: negative.",
            "Positive",
        ),
        ("age", {"type": "integer", "unit": "years"}, "The patient is a 14-1/2-year-old boy.", 14),
        ("age", NUMBER, "A 6-month-old girl.", 0.5),
        ("vitamin_d", NUMBER, "Vitamin D 18 ng/mL.", 18),
        ("abscess", {"values": ["Present", "Absent", "Possible"]}, "Abscess cannot be excluded.", "Possible"),
        ("complications", {"type": "bool"}, "Risks and complications. COMPLICATIONS: None." + FILLER, "No"),
        ("drain", {"type": "bool"}, FILLER + "A Hemovac was left.", "Yes"),
        ("drain", {"type": "bool"}, FILLER + "The bladder was drained.", "No"),
        ("pancreatitis", {"type": "bool"}, FILLER + "The pancreatic duct was seen.", "No"),
        ("pancreatitis", {"type": "bool"}, FILLER + "Gallstone pancreatitis.", "Yes"),
        ("amputation", {"type": "bool"}, FILLER + "Severe pain for several days.", "No"),
        ("hemorrhage", {"type": "bool"}, FILLER + "Two hemorrhages were seen.", "Yes"),
        ("result", {"values": ["Positive", "Equivocal"]}, FILLER + "IMPRESSION: Good position.", None),
        ("stroke", {"type": "bool"}, "FAMILY HISTORY:\nStroke", "No"),
        ("family_history_of_stroke", {"type": "bool", "cues": ["stroke"]}, "Father: stroke.", "Yes"),
        ("leukemia", {"type": "bool"}, "CHILD WITH ALL ON CHEMO.", "Yes"),
        ("q7", {"type": "bool", "cues": ["Parietex"]}, FILLER + "Parietex was laid flat.", "Yes"),
        (
            "discharge_date",
            {"type": "date"},
            FILLER + "Admitted 2 May 2023, discharged 9 May 2023.",
            "2023-05-09",
        ),
    ],
)
def test_the_best_candidate(name, entry, text, best):
    assert max(clues(name, entry, text).offered, key=lambda candidate: candidate.score).value == best


@pytest.mark.parametrize("case", SENTENCES, ids=[case["text"][:30] for case in SENTENCES])
def test_the_best_candidate_in_a_hard_sentence(case):
    offered = clues(case["name"], case["variable"], case["text"]).offered
    if isinstance(case["best"], list):
        assert [candidate.value for candidate in offered if candidate.score > 0] == case["best"]
    else:
        assert max(offered, key=lambda candidate: candidate.score).value == case["best"]


def test_items_that_are_negated_or_only_risks_are_not_offered():
    entry = {"type": "multiple", "values": ["Cough", "Wheeze", "Bleeding", "Rash"]}
    found = clues("symptoms", entry, "Has a cough. Denies wheeze. The risk of bleeding was explained.")
    assert [candidate.value for candidate in found.offered] == ["Cough"]


def test_a_cue_brings_in_a_passage_that_the_codebook_would_miss():
    text = f"{FILLER}Parietex was laid flat. {FILLER}"
    assert not clues("mesh", {"type": "bool"}, text).passages
    assert [p.text for p in clues("mesh", {"type": "bool"}, text, ["parietex"]).passages] == [
        "Parietex was laid flat."
    ]


def test_the_setting_of_a_yes_or_no_question_brings_in_no_passage():
    entry = {"type": "bool", "description": "Whether a drain or wick was left in the wound."}
    text = f"{FILLER}The left tonsil was removed. The wound was closed. "
    assert [candidate.value for candidate in clues("drain", entry, text).offered] == ["No"]
    assert [p.text for p in clues("drain", entry, text + "A wick stays.").passages] == ["A wick stays."]


def test_a_variable_about_the_whole_note_sees_its_summary():
    text = "Seen by the nurse and then by the resident. " * 30 + "\nIMPRESSION: Doing well."
    shown = passages_text(clues("tone", {"values": ["Upbeat", "Gloomy"]}, text))
    assert shown.endswith("IMPRESSION: Doing well.") and len(shown) < 800


def test_a_note_in_capitals_keeps_its_abbreviations():
    assert as_shown("CHILD WITH ALL, HR 120, WAS SEEN") == "child with ALL, HR 120, was seen"


@given(
    st.lists(st.sampled_from([*"12 /-.,:(\n", "pN1", "nodes", "weight", " kg", "no ", "of", "5 May 2020"]))
)
def test_mentions_and_passages_lie_in_the_note(pieces):
    text = "Seen. " + "".join(pieces)
    kinds = {"weight": NUMBER | {"unit": "kg"}, "nodes": EXAMINED, "n": STAGE, "weight_on": {"type": "date"}}
    for name, entry in kinds.items():
        found = clues(name, entry, text)
        assert all(text[passage.start : passage.end] == passage.text for passage in found.passages)
        assert all(0 <= m.start < m.end <= len(text) for c in found.candidates for m in c.mentions)
