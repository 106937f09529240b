"""Files as people and programs really save them are read right, or refused with the cause."""

import datetime
import io
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

from medrounds.data import Codebook, InputError, ReadOptions, Records

FILES = Path(__file__).parent / "files"
TWO = ["Local given to patient.", "General given."]
MR_AND_MRS = ["Local given to Mr A.", "General given to Mrs B."]


def texts(path, **options):
    return [record.text for record in Records(path, ReadOptions(**options))]


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content)
        return path

    return save


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("case-number-column.csv", {}, TWO),
        ("notes-comment-column.csv", {}, TWO),
        ("tab.txt", {}, MR_AND_MRS),
        ("u16.txt", {"encoding": "utf-16"}, MR_AND_MRS),
        ("title.csv", {}, ["Local given.", "General given."]),
        ("quote.tsv", {}, ['"I feel dizzy" she said.', "ok"]),
        (
            "quote2.tsv",
            {},
            ['"Worst headache of life, per pt.', "Second patient.", "Height 5'10\"", "Fourth."],
        ),
        ("cr2.xlsx", {}, ["Line one.\nLine two."]),
    ],
)
def test_each_row_gives_its_own_note(name, options, expected):
    assert texts(FILES / name, **options) == expected


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", "Report,Registry,of,surgery\nMRN,text\n7,Local.\n", ["Local."]),
        (
            "a.csv",
            "MRN,kind,report\n7,Operative note,All went as it was planned to go.\n",
            ["All went as it was planned to go."],
        ),
        ("a.csv", "id,text,drain\n1,a b\n2,c d\n", ["a b", "c d"]),
        ("a.csv", "id,text\n1,a\nid,text\n2,b\n", ["a", "b"]),
        ("a.tsv", 'id\ttext\n1\t"Vitals\nBP\t120"\n', ["Vitals\nBP\t120"]),
        ("a.tsv", 'id\ttext\n1\t"He said ""no"", twice"\n', ['He said "no", twice']),
        ("a.txt", "id,text\n1,a\n2,b\n", ["a", "b"]),
        ("a.txt", "Registry\n\nid\ttext\n1\ta\n2\tb\n", ["a", "b"]),
        ("a.json", '{"notes": [{"text": "a"}, {"text": "b"}]}', ["a", "b"]),
    ],
)
def test_the_header_and_the_rows_are_found(saved, name, content, expected):
    assert texts(saved(name, content)) == expected


@pytest.mark.parametrize(
    "note",
    [
        "Report\tCT head\nThere is no bleed.\nImpression\tNormal",
        "Operative note, cardiac\nLocal given, no stent",
        "MRN\t12345\nDiagnosis\tGout",
        "Seen today.\nDiagnosis\tNotes\nGout\tflare\nPlan: rest.\nReview soon.",
    ],
)
def test_a_note_with_tabs_or_commas_stays_one_note(saved, note):
    assert texts(saved("note.txt", note)) == [note]


def test_a_table_is_never_one_note(saved, monkeypatch):
    table = (FILES / "tab.txt").read_text()
    (record,) = Records(saved("notes/all.txt", table).parent)
    assert (record.text, "is a table" in record.error) == ("", True)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(table.encode())))
    with pytest.raises(InputError, match="holds a table"):
        Records("-")
    with pytest.raises(InputError, match="Its columns are MRN, Findings"):
        Records(saved("other.txt", "MRN\tFindings\n1\tLocal given.\n2\tGeneral given.\n"))


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("MRN,Findings,Notes\n1,A long account of the operation.,ok\n", "Findings"),
        ("progress_note,discharge_summary\nDoing well.,Went home.\n", "discharge_summary"),
        ("Case,Operative note\nLeft M1,A long account of the operation.\n", "Operative note"),
    ],
)
def test_a_plausible_rival_for_the_text_needs_a_choice(saved, content, column):
    path = saved("a.csv", content)
    with pytest.raises(InputError, match=f"could be in .*{column}.*--text-column"):
        Records(path)
    assert Records(path, ReadOptions(text_column=column)).columns["text"] == column


def test_a_stray_quotation_mark_in_csv_does_not_merge_patients(saved):
    with pytest.raises(InputError, match=r"several rows.*quotation marks"):
        texts(saved("a.csv", (FILES / "quote2.tsv").read_text().replace(",", "").replace("\t", ",")))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", (FILES / "nohead.csv").read_text()),
        ("a.csv", "Jane Roe,stroke\nJohn Doe,gout\n"),
        ("a.csv", "Jane Roe,Jane Roe\nJohn Doe,gout\n"),
        ("a.json", '{"Jane Roe": "stroke"}'),
        ("a.csv", "id,text\n" + "Jane Roe came in with a stroke and went home well,a\n" * 2),
    ],
)
def test_no_message_quotes_a_note(saved, name, content):
    with pytest.raises(InputError) as refusal:
        texts(saved(name, content))
    assert "Roe" not in str(refusal.value)


def test_a_note_in_a_labels_column_is_not_quoted(saved):
    (record,) = Records(saved("a.csv", "text,x\na,Jane Roe came in with a stroke and went home well\n"))
    for entry in [{"values": ["a"]}, *({"type": kind} for kind in ("integer", "date", "time", "boolean"))]:
        _, (problem,) = Codebook.from_dict({"variables": {"x": entry}}).labels(record)
        assert "a text of 49 characters" in problem


@pytest.mark.parametrize(
    ("content", "doses"),
    [
        ((FILES / "thousands-points.csv").read_text(), [12.5, None, 3, 40]),
        ('text,dose\na,1.200\nb,"2,5"\n', [None, 2.5]),
        ("text;dose\na;1.200\n", [None]),
        ("text;dose\na;1.025\nb;1.5\n", [1.025, 1.5]),
        ("text,dose\na,1.025\n", [1.025]),
    ],
)
def test_a_point_may_set_off_thousands_where_decimals_have_commas(saved, content, doses):
    codebook = Codebook.from_dict({"variables": {"dose": {"type": "decimal"}}})
    read = [codebook.labels(record) for record in Records(saved("a.csv", content))]
    assert [labels.get("dose") for labels, _ in read] == doses
    assert all("ambiguous: write 1200 or 1.2" in problems[0] for labels, problems in read if not labels)


def test_a_folder_leaves_out_hidden_files_and_runs_and_counts_other_types(saved):
    hidden = (
        ".Trash/a.txt",
        ".ipynb_checkpoints/a.md",
        "~$a.txt",
        "run/run.json",
        "run/notes.md",
        "run/x/y.txt",
    )
    for name in ("a.txt", "a.md", "b.png", "c.PNG", "d.doc", *hidden):
        folder = saved(f"notes/{name}", name).parents[name.count("/")]
    records = Records(folder)
    assert {(record.id, record.text) for record in records} == {("a", "a.txt"), ("a.md", "a.md")}
    assert (records.skipped, "patient" in records.columns) == ({".png": 2, ".doc": 1}, False)


def test_a_folder_for_each_patient_gives_the_patient(saved, tmp_path):
    for name in ("p1/2024/op.txt", "p1/clinic.txt", "p2/op.txt"):
        saved(name, "Seen.")
    assert [(record.id, record.patient, record.file) for record in Records(tmp_path)] == [
        (name, name[:2], str(tmp_path / f"{name}.txt")) for name in ("p1/2024/op", "p1/clinic", "p2/op")
    ]


def test_a_linked_folder_is_read_once(saved, tmp_path):
    notes, elsewhere = saved("notes/p1/op.txt", "One.").parents[1], saved("archive/op.txt", "Two.").parent
    for link, target in {
        notes / "p2": elsewhere,
        notes / "p0": notes / "p1",
        elsewhere / "up": tmp_path,
    }.items():
        link.symlink_to(target)
    assert [record.id for record in Records(notes)] == ["p1/op", "p2/op"]


def test_a_cell_is_read_as_excel_shows_it(tmp_path):
    shown = {
        "55%": (0.55, "0%"),
        "7.25%": (0.0725, "0.0%"),
        "55": (55, '0"%"'),
        "0.3": (0.1 + 0.2, "General"),
    }
    shown["2024-03-04"] = datetime.datetime(2024, 3, 4), "dd/mm/yyyy"
    book = openpyxl.Workbook()
    book.active.append(["text", "x"])
    for row, (value, layout) in enumerate(shown.values(), start=2):
        book.active.append(["Seen.", value])
        book.active.cell(row, 2).number_format = layout
    book.save(tmp_path / "a.xlsx")
    assert [record.cells["x"] for record in Records(tmp_path / "a.xlsx")] == list(shown)


@pytest.mark.parametrize(("stored", "expected"), [("", None), (0, None), (2, "2")])
def test_a_formula_needs_a_stored_result(tmp_path, stored, expected):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["text", "passes", "zero"])
        sheet.write_row(1, 0, ["Seen.", None, 0])
        sheet.write_formula("B2", "=1+1", value=stored)
    if expected:
        assert [record.cells for record in Records(path)] == [{"text": "Seen.", "passes": "2", "zero": "0"}]
    else:
        with pytest.raises(InputError, match="cell B2 holds a formula with no stored result"):
            Records(path)


def test_the_date_column_shows_its_own_order(saved):
    path = saved("a.csv", "text,seen\na,03/04/2024 14:30\nb,25/04/2024\nc,\n")
    assert [(r.date, r.time, r.row) for r in Records(path, ReadOptions(date_column="Seen"))] == [
        (datetime.date(2024, 4, 3), datetime.time(14, 30), 2),
        (datetime.date(2024, 4, 25), None, 3),
        (None, None, 4),
    ]


@pytest.mark.parametrize("others", ["", "b,25/04/2024\nc,04/25/2024\n"])
def test_a_date_column_that_shows_no_order_needs_one(saved, others):
    path = saved("a.csv", f"text,seen\na,03/04/2024\n{others}")
    with pytest.raises(InputError, match=r"row 2, seen: .*ambiguous.*--date-order"):
        texts(path, date_column="seen")
    first = next(iter(Records(path, ReadOptions(date_column="seen", date_order="mdy"))))
    assert first.date == datetime.date(2024, 3, 4)
