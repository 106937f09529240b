"""Documents as hospitals keep them.

LibreOffice saved `files/note.*` from one model-written note. It has a header, a footer, a footnote, a
comment, a table, hidden text and two columns that run over a page. Its DOCX and RTF have tracked changes.
"""

import shutil
import zipfile
from pathlib import Path

import pypdfium2
import pytest

from medrounds.data import InputError, Records, limits

FILES = Path(__file__).parent / "files"
STEPS = " ".join(
    f"Step {n} of the dissection went as planned and the field stayed dry." for n in range(1, 41)
)


def text_of(path):
    (record,) = Records(path)
    return record.text


def word_file(path, body):
    with zipfile.ZipFile(FILES / "note.docx") as model, zipfile.ZipFile(path, "w") as archive:
        for name in model.namelist():
            xml = model.read(name).decode()
            if name == "word/document.xml":
                xml = f"{xml.partition('<w:body>')[0]}<w:body>{body}</w:body></w:document>"
            archive.writestr(name, xml)
    return path


def with_scans(path, scans, typed_pages=()):
    pdf = pypdfium2.PdfDocument.new()
    if typed_pages:
        pdf.import_pages(pypdfium2.PdfDocument(FILES / "note.pdf"), list(typed_pages))
    for _ in range(scans):
        page, image = pdf.new_page(400, 400), pypdfium2.PdfImage.new(pdf)
        image.set_bitmap(pypdfium2.PdfBitmap.new_native(8, 8, pypdfium2.raw.FPDFBitmap_Gray))
        image.set_matrix(pypdfium2.PdfMatrix().scale(400, 400))
        page.insert_obj(image)
        page.gen_content()
    pdf.save(path)
    return path


@pytest.mark.parametrize("suffix", ["docx", "rtf", "html", "pdf"])
def test_every_format_gives_what_a_reader_sees(suffix):
    text = " ".join(text_of(FILES / f"note.{suffix}").replace("|", " ").split())
    assert text.startswith("Theatre record, MRN 0042 Done under general anesthesia. Ménière disease;")
    if suffix == "pdf":  # its footnote stays at the foot of its page
        text = text.replace("1 Counted twice. ", "") + " Counted twice."
    once = [
        *("Theatre record", "Signed on 4 March 2024.", "Counted twice.", "closed in three layers"),
        *("50 µg given if pain < 3 or ≥ 7", "150 x 10^9/L", "Blood loss 250 mL Drain None", STEPS),
        *["Allergy: latex"] * (suffix != "html"),  # LibreOffice's HTML has no text boxes
    ]
    assert {words: text.count(words) for words in once} == dict.fromkeys(once, 1)
    assert not [words for words in ("local", "Template hint", "Query this", "example.org") if words in text]


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        ('<w:fldSimple w:instr="MERGEFIELD side"><w:r><w:t>Left</w:t></w:r></w:fldSimple>', "Left"),
        ('<w:r><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr><w:t>m</w:t></w:r><w:r><w:t>g</w:t></w:r>', "µg"),
        ("<w:r><w:rPr><w:strike/></w:rPr><w:t>Left</w:t></w:r>", "[struck out: Left]"),
        ('<w:r><w:rPr><w:strike w:val="0"/><w:dstrike/></w:rPr><w:t>Left</w:t></w:r>', "[struck out: Left]"),
        ('<w:r><w:t>No</w:t><w:br w:type="page"/><w:t>drain</w:t></w:r>', "No\ndrain"),
        (
            '<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:ddList><w:result w:val="1"/>'
            '<w:listEntry w:val="Left"/><w:listEntry w:val="Right"/></w:ddList></w:ffData></w:fldChar></w:r>',
            "Right",
        ),
    ],
)
def test_words_other_ways_of_showing_text(tmp_path, runs, expected):
    assert text_of(word_file(tmp_path / "a.docx", f"<w:p>{runs}</w:p>")).split("\n\n")[1] == expected


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.rtf", rb"{\rtf1\ansi a\deleted b\par\deleted0 c\v d\plain e}", "ace"),
        ("a.rtf", rb"{\rtf1{\strike Left} right}", "[struck out: Left] right"),
        ("a.rtf", b"{\\rtf1\\ansi\\ansicpg1251 \xe4\xe0 {\\pict\\bin2 }}}ok}", "да ok"),
        ("a.rtf", rb"{\rtf1{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset2 Symbol;}}5 {\f1 m}g}", "5 µg"),
        ("a.rtf", rb'{\rtf1 5 {\field{\*\fldinst SYMBOL 109 \\f "Symbol" \\s 12}{\fldrslt}}g}', "5 µg"),
        ("a.rtf", rb"{\rtf1{\striked1 Left} right}", "[struck out: Left] right"),
        ("a.rtf", rb"{\rtf1{\fonttbl{\f0 Arial;}{\f1\fcharset2 Symbol;}}pain {\f1 \'b3}7}", "pain ≥7"),
        ("a.rtf", rb"{\rtf1 10{\super \u8722?3} mm}", "10^−3 mm"),
        ("a.html", "10<sup>−3</sup> mm".encode(), "10^−3 mm"),
        ("a.html", b'<span style="text-decoration: line-through">Left</span> hip', "[struck out: Left] hip"),
        ("a.html", b'Loss <input type="number" value="250"><input type="hidden" value="9">', "Loss 250"),
        ("a.html", '\ufeff<meta charset="windows-1252">5 µg'.encode(), "5 µg"),
        ("a.html", b'<meta charset="iso-8859-1"><p>\x93M\xe9ni\xe8re\x94', "“Ménière”"),
        ("a.htm", "Ménière <del>no</del><script>x</script></html> drain".encode(), "Ménière drain"),
        ("a.html", b'<input type="checkbox" checked>Drain <input type="checkbox">Mesh', "☒ Drain ☐ Mesh"),
        ("a.html", b"<table><tr><td>a<br>b<td>c<br>d</table>", "a\nb\nc\nd"),
        ("a.html", b"<table><tr><td>a<td rowspan=2>b<td>c<tr><td>d<td>e</table>", "a | b | c\nd |  | e"),
        ("a.html", b"<font>x" * 300, "x" * 300),
    ],
    ids=lambda each: each if each in ("a.rtf", "a.html") else "",
)
def test_markup_is_read_as_it_is_shown(tmp_path, name, content, expected):
    (tmp_path / name).write_bytes(content)
    assert text_of(tmp_path / name) == expected


def hand_written_pdf(path, font, shown, form="", fields=""):
    path.write_text(
        f"%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R {form}>> endobj\n"
        "2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n"
        "3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 400 400]/Contents 4 0 R"
        f"/Resources<</Font<</F 5 0 R>>>> {fields}>> endobj\n"
        f"4 0 obj <<>> stream\nBT /F 12 Tf 20 300 Td {shown} Tj ET\nendstream endobj\n"
        f"5 0 obj <</Type/Font {font}>> endobj\n"
        "6 0 obj <</Type/Annot/Subtype/Widget/FT/Tx/T(loss)/V(250 mL)/F 4/DA(/F 12 Tf)"
        "/Rect[100 295 200 313]>> endobj\ntrailer <</Root 1 0 R>>"
    )
    return path


def test_what_was_typed_into_a_pdf_form_is_read(tmp_path):
    form = "/AcroForm<</Fields[6 0 R]/DR<</Font<</F 5 0 R>>>>>>", "/Annots[6 0 R]"
    path = hand_written_pdf(tmp_path / "a.pdf", "/Subtype/Type1/BaseFont/Helvetica", "(Blood loss:)", *form)
    assert text_of(path) == "Blood loss: 250 mL"


def test_a_font_that_hides_its_letters_is_no_text_layer(tmp_path):
    font = "/Subtype/Type0/Encoding/Identity-H/DescendantFonts[<</Subtype/CIDFontType2/BaseFont/Arial>>]"
    with pytest.raises(InputError, match="no usable text layer"):
        Records(hand_written_pdf(tmp_path / "a.pdf", font, "<002500260027>"))


def test_a_scanned_page_among_typed_ones_is_named(tmp_path):
    assert "[Page 3 has no text that can be read.]" in text_of(with_scans(tmp_path / "a.pdf", 1, [0, 1]))


def test_a_file_that_cannot_be_read_fails_alone_with_its_cause(tmp_path):
    for name in ("locked.pdf", "note.docx"):
        shutil.copy(FILES / name, tmp_path)
    for suffix in ("docx", "rtf", "pdf"):
        (tmp_path / f"cut_{suffix}.{suffix}").write_bytes((FILES / f"note.{suffix}").read_bytes()[:7000])
    with_scans(tmp_path / "scan.pdf", 2, [0])
    (tmp_path / "secret.docx").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(100))
    (tmp_path / "old.txt").write_bytes("Ménière".encode("cp1252"))
    (tmp_path / "wide.txt").write_bytes("Left hip".encode("utf-16-le"))
    (tmp_path / "report.html").write_text('<meta name="generator" content="medrounds">Scores')
    causes = dict.fromkeys(["cut_docx", "cut_rtf", "cut_pdf"], "is damaged")
    causes |= {"locked": "password", "secret": "password", "scan": "is a scan", "old": "--encoding"}
    causes["wide"] = "--encoding"
    records = {record.id: record for record in Records(tmp_path)}
    assert [name for name, record in records.items() if record.text or not record.error] == ["note"]
    assert {name for name, cause in causes.items() if cause in records[name].error} == records.keys() - {
        "note"
    }
    with pytest.raises(InputError, match="password"):
        Records(tmp_path / "locked.pdf")


@pytest.mark.parametrize(
    ("suffix", "limit"),
    [
        *((suffix, "NOTE_CHARACTERS") for suffix in ("docx", "rtf", "html", "pdf")),
        ("rtf", "RECORD_CHARACTERS"),
        ("docx", "UNPACKED_DOCUMENT_BYTES"),
        ("rtf", "DOCUMENT_BYTES"),
        ("pdf", "PDF_PAGES"),
    ],
)
def test_a_document_past_a_limit_is_refused(monkeypatch, suffix, limit):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(InputError, match="over the limit of 2 "):
        Records(FILES / f"note.{suffix}")
