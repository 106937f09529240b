import csv
import io
import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from medrounds.data import InputError, ReadOptions, Records

ROWS = [("007", 'He said "it hurts",\nthen fainted; twice.'), ("8", "N/A"), ("x", "发热三天")]


def read(path, **options):
    return [(record.id, record.text) for record in Records(path, ReadOptions(**options))]


def delimited(rows, delimiter=",", header=("id", "text")):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([header, *rows])
    return file.getvalue()


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.csv", delimited(ROWS)),
        ("semicolons.csv", delimited(ROWS, ";")),
        ("tabs.tsv", delimited(ROWS, "\t")),
        ("excel.csv", "\ufeffsep=;\r\n" + delimited(ROWS, ";")),
        ("titled.csv", "Export of notes,\n\n" + delimited(ROWS) + ",\n"),
        ("HEADERS.CSV", delimited(ROWS, header=(" Note ID", "Note Text "))),
        ("theatre.csv", delimited(ROWS, header=("Note ID", "Operative note"))),
        ("lines.jsonl", "\n\n".join(json.dumps({"id": i, "text": t}) for i, t in ROWS)),
        ("list.json", json.dumps([{"id": i, "case": t} for i, t in ROWS])),
        ("wrapped.json", json.dumps({"data": [{"id": i, "text": t} for i, t in ROWS]})),
    ],
)
def test_every_way_of_saving_gives_the_same_records(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert read(tmp_path / name) == ROWS


@given(
    texts=st.lists(st.text(st.sampled_from('ab ,;\t"\n|é'), min_size=1).map(lambda t: f"x{t}x"), min_size=1),
    delimiter=st.sampled_from(",;\t"),
)
def test_any_text_survives_a_csv_file(tmp_path_factory, texts, delimiter):
    rows = [(str(number), text) for number, text in enumerate(texts)]
    path = tmp_path_factory.mktemp("csv") / "notes.csv"
    path.write_bytes(delimited(rows, delimiter).encode())
    assert read(path) == rows


def test_a_cover_sheet_is_passed_over(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Cover=[["Registry export"]], Data=[["id", "text"], *ROWS])
    assert read(path) == ROWS


def test_two_plausible_sheets_need_a_choice(tmp_path):
    path = workbook(tmp_path / "a.xlsx", May=[["text"], ["one"]], June=[["text"], ["two"]])
    with pytest.raises(InputError, match=r"May, June.*--sheet"):
        read(path)
    assert read(path, sheet="June") == [("1", "two")]


def test_a_folder_gives_a_record_for_each_text_file(tmp_path):
    for name in ("b.txt", "a.txt", "picture.png"):
        (tmp_path / name).write_text(f"In {name}\n")
    assert read(tmp_path) == [("a", "In a.txt"), ("b", "In b.txt")]


def test_standard_input_is_one_record(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"Chest pain.\n")))
    assert read("-") == [("stdin", "Chest pain.")]


def test_options_are_shown_only_on_request(tmp_path):
    path = tmp_path / "q.jsonl"
    path.write_text(json.dumps({"question": "Which?", "options": {"A": "Gout"}, "answer": "Gout"}))
    assert read(path) == [("1", "Which?")]
    assert read(path, choices=True) == [("1", "Which?\n\nOptions:\nA. Gout")]


def test_an_encoding_is_named_and_not_guessed(tmp_path):
    path = tmp_path / "old.csv"
    path.write_bytes("text\nMénière".encode("cp1252"))
    with pytest.raises(InputError, match="--encoding"):
        read(path)
    assert read(path, encoding="cp1252") == [("1", "Ménière")]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,body\n1,x\n", "no text column. Its columns are id, body: name one with --text-column"),
        ("a.csv", "id,text\n1,x\n1,y\n", "rows 2 and 3 have the same id"),
        ("a.csv", "id,text\n1,fever, cough\n", "row 2 has more cells"),
        ("a.csv", 'id,text\n1,"never closed\n2,b\n', "quotation marks"),
        (
            "a.csv",
            "id,text,drain\n1,Left hip\nand no more,No\n",
            "row 3 seems to be the rest of the row above",
        ),
        ("a.csv", "id,text\n", "holds no records"),
        ("a.jsonl", '{"text": "x"}\n{"text": \n', "line 2 is not valid JSON"),
        ("a.xlsx", "not a workbook", "cannot be opened"),
        ("a.xls", "x", "Save it as XLSX"),
    ],
)
def test_a_fault_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=message):
        read(tmp_path / name)


@pytest.mark.parametrize(
    ("file", "text", "diagnosis"),
    [
        ("medcasereasoning/dev.jsonl", "case_prompt", "final_diagnosis"),
        ("medqa/dev.jsonl", "question", "answer"),
        ("medbullets/op4.jsonl", "question", "answer"),
        ("rjua-qa/valid.jsonl", "question", "disease"),
        ("neiss/dev.csv", "text", "diagnosis"),
    ],
)
def test_public_sets_need_no_flags(public_data, file, text, diagnosis):
    records = Records(public_data / file)
    assert (records.columns["text"], records.columns["diagnosis"]) == (text, diagnosis)
    assert all(record.text == record.cells[text].strip() for record in records)


def test_an_id_keeps_the_zeros_that_its_cell_shows(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["id", "text"], [7, "N/A"], ["008", "None"]):
        workbook.active.append(row)
    workbook.active["A2"].number_format = "000"
    workbook.save(tmp_path / "notes.xlsx")
    assert [(r.id, r.text) for r in Records(tmp_path / "notes.xlsx")] == [("007", "N/A"), ("008", "None")]
