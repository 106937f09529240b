"""Counts over specimens, and stages that a report does not give. The reports are model-written."""

import pytest

from medrounds.data import Codebook
from medrounds.data.text import Document
from medrounds.programs.extraction import Verdict, check, find

WORK_IT_OUT = "The pathologic category. If the report gives none, work it out."
CODEBOOK = Codebook.from_dict(
    {
        "variables": {
            "nodes_examined": {"type": "integer", "description": "The number of lymph nodes examined."},
            "nodes_positive": {"type": "integer", "description": "The number of lymph nodes with tumor."},
            "t_stage": {"description": WORK_IT_OUT, "values": ["T1", "T2", "T3", "T4"]},
            "n_stage": {"description": WORK_IT_OUT, "values": ["pN0", "pN1", "pN2", "pN3"]},
            "written_t_stage": {"values": ["T1", "T2", "T3", "T4"]},
            "old_t_stage": {
                "description": f"{WORK_IT_OUT} Use the 7th edition.",
                "values": ["T1", "T2", "T3"],
            },
        }
    }
)
KIDNEY = "DIAGNOSIS: Kidney, nephrectomy: Clear cell carcinoma, 82 mm, 0.4 cm from the margin. "
THYROID = "DIAGNOSIS: Thyroid, thyroidectomy: Carcinoma, 1.1 cm. Extrathyroidal extension: Present."


def finding(name, text):
    clues = find(CODEBOOK[name], Document(text))
    return check(clues, Verdict(max(clues.offered, key=lambda candidate: candidate.score).value))


@pytest.mark.parametrize(
    ("text", "positive", "examined"),
    [
        (
            "A. Pelvic nodes: Number of nodes examined: 7. Number of nodes with tumor: 2. B. Iliac nodes: "
            "Not involved. Number of nodes examined: 5. C. Bladder: Carcinoma in one lymph node (1/1).",
            3,
            13,
        ),
        (
            "Nodes positive, left: 2. Total left nodes: 9. Nodes positive, right: 1. Total right nodes: 6.",
            3,
            15,
        ),
        (
            "Total number of nodes examined: 12. Number of sentinel nodes: 2. Number of nodes involved: 4.",
            4,
            12,
        ),
        ("A. Nodes (0/4). B. Nodes (0/6). Lymph nodes: right 0/6 left 0/4.", 0, 10),
        (
            "A. Nodes (1/8). B. Nodes (2/9). Three of twenty nodes are positive, with those of the colon.",
            3,
            20,
        ),
        ("A. Nodes (0/1). B. Nodes (0/1). C. Nodes (0/2).", 0, 4),
        ("A. Metastasis in one of six nodes. The focus is small. (1/6). B. Nodes (0/8).", 1, 14),
        ("A. FIVE LYMPH NODES WITH METASTATIC. CARCINOMA (5/7). B. A single (1) lymph node is benign.", 5, 8),
        ("A. Lymph node, sentinel, excision: Benign. B. Lymph node, axillary, excision: Metastasis.", 1, 2),
        ("Three benign lymph nodes. Adenocarcinoma (score 7/10).", 0, 3),
    ],
)
def test_each_specimen_counts_once(text, positive, examined):
    found = [finding(name, f"DIAGNOSIS: {text}").value for name in ("nodes_positive", "nodes_examined")]
    assert found == [positive, examined]


@pytest.mark.parametrize(
    ("name", "text", "stage", "evidence"),
    [
        ("t_stage", KIDNEY, "T2", "82 mm"),
        ("t_stage", KIDNEY + "It invades the renal vein.", "T3", "renal vein"),
        ("t_stage", KIDNEY + "Renal vein invasion: Not identified.", "T2", "82 mm"),
        ("t_stage", KIDNEY + "It extends close to the renal sinus.", "T2", "82 mm"),
        ("t_stage", "Breast, lumpectomy: Carcinoma, 1.4 cm. Tumor in a node, 3 cm.", "T1", "1.4 cm"),
        ("t_stage", "Sigmoid colon: Carcinoma invades through the muscularis propria.", "T3", "through"),
        ("t_stage", "Tongue, glossectomy: Squamous cell carcinoma, 2.6 cm.", "T2", "2.6 cm"),
        ("t_stage", "Liver, hepatectomy: Carcinoma, 6 cm. Vascular invasion: Present.", "T2", "Vascular"),
        ("t_stage", THYROID, "T1", "1.1 cm"),
        ("old_t_stage", THYROID, "T3", "Extrathyroidal"),
        (
            "n_stage",
            "Sigmoid colon: Carcinoma. A. Nodes (0/2). B. Nodes (1/5). C. Nodes (3/9).",
            "pN2",
            "3/9",
        ),
        ("n_stage", "Stomach, gastrectomy: Carcinoma in 7 of 20 nodes.", "pN3", "7 of 20"),
        ("n_stage", KIDNEY + "Two benign lymph nodes.", "pN0", "Two benign"),
    ],
)
def test_a_stage_is_worked_out_and_marked_as_inferred(name, text, stage, evidence):
    found = finding(name, text)
    assert (found.value, found.state) == (stage, "inferred")
    assert evidence in found.evidence[0].text


def test_a_written_stage_is_not_worked_out_again():
    found = finding("t_stage", KIDNEY + "Stage: pT1b.")
    assert (found.value, found.state) == ("T1", "stated")


def test_no_stage_is_worked_out_unless_the_codebook_asks_for_it():
    assert finding("written_t_stage", KIDNEY).value is None
