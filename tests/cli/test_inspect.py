import subprocess
import sys
from pathlib import Path

import pytest

from medrounds.data import EXAMPLES


def test_it_shows_which_column_was_taken_for_what(medrounds):
    Path("notes.csv").write_text("Case ID;Narrative;Ward\n01;Chest [b]pain;4\n02;;5\n")
    ran = medrounds("inspect", "notes.csv")
    rows = [" ".join(line.split()) for line in ran.out.splitlines()]
    assert {"notes.csv: 2 records", "Case ID id", "Narrative text", "Ward -", "01 Chest [b]pain"} <= set(rows)
    assert "notes.csv, row 3" in ran.err
    assert medrounds("inspect", "notes.csv", "--json", "--limit", 1).json == [
        {"id": "01", "text": "Chest [b]pain"}
    ]


@pytest.mark.parametrize(
    "arguments", [["--help"], ["diagnose", "--help"], ["inspect", EXAMPLES / "bank.jsonl"]]
)
def test_neither_torch_nor_dspy_is_imported(arguments, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "medrounds.cli", *arguments]
    report = subprocess.run(command, check=True, capture_output=True, text=True, cwd=tmp_path).stderr
    imported = {line.rsplit("|", 1)[-1].strip() for line in report.splitlines()}
    assert "click" in imported
    assert not imported & {"torch", "dspy"}
