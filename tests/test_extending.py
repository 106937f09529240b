"""A new type of variable, file format or engine is one file and one line. Here, the line is a patch."""

import re
from pathlib import Path
from typing import ClassVar

import pytest
from registry import EXTRACT, Abstractor, read_table, write_notes

from medrounds.data import Text
from medrounds.data.codebook import codebook
from medrounds.data.records.documents.document import DOCUMENT_READERS
from medrounds.data.records.tables.rows import Row
from medrounds.data.records.tables.table import TABLE_READERS
from medrounds.models.engines import ENGINES


class IcdCode(Text, frozen=True):
    kind: ClassVar[str] = "icd_code"
    reply_hint: ClassVar[str] = "an ICD-10 code"

    def _parse(self, label):
        if not re.fullmatch(r"[A-Z]\d\d(\.\d+)?", code := str(label).strip().upper()):
            raise ValueError("it is no ICD-10 code")
        return code


def test_a_type_of_variable_is_asked_for_checked_scored_and_tabled(medrounds, registry, monkeypatch):
    monkeypatch.setattr(codebook, "TYPES", (*codebook.TYPES, IcdCode))
    Path("codebook.yaml").write_text("variables: {code: {type: icd_code, description: The code.}}")
    write_notes(
        [
            {"id": "a", "text": "The code is k40.9 for this hernia.", "code": "k40.9"},
            {"id": "b", "text": "The code of the door is K40.9x today.", "code": "not stated"},
        ]
    )
    registry.fields["code"] = "K40.9"
    assert medrounds(*EXTRACT, "--out", "run").status == 0
    assert "an ICD-10 code" in registry.prompts("code")[0]
    assert [row["code"] for row in read_table("run/results.csv")] == ["K40.9", ""]
    (scores,) = medrounds("evaluate", "run", "--gold", "notes.csv", "--json").json
    assert scores["metrics"]["code"]["accuracy"]["value"] == 1


def read_note_a_line(table):
    for number, line in enumerate(table.path.read_text().splitlines(), start=1):
        yield Row(number, {"text": line})


@pytest.mark.parametrize(
    ("readers", "reader", "values"),
    [
        (TABLE_READERS, read_note_a_line, ["General", "Local"]),
        (DOCUMENT_READERS, lambda path, options: path.read_text().splitlines()[-1], ["Local"]),
    ],
    ids=["table", "document"],
)
def test_a_file_format_is_read(medrounds, registry, monkeypatch, readers, reader, values):
    monkeypatch.setitem(readers, ".ward", reader)
    Path("notes.ward").write_text("She was intubated.\nHe had lidocaine only.")
    ran = medrounds("extract", "notes.ward", *EXTRACT[2:], "--json")
    assert [result["values"]["anesthesia"]["value"] for result in ran.json] == values


def test_an_engine_runs_a_command(medrounds, registry, monkeypatch):
    monkeypatch.setitem(ENGINES, "toy:", lambda name, **options: Abstractor(anesthesia=name))
    (result,) = medrounds(*EXTRACT, "--model", "toy:Local", "--limit", 1, "--json").json
    assert (result["values"]["anesthesia"]["value"], registry.requests) == ("Local", [])
