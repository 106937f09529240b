"""The text layer of a PDF, in the order in which it was written, which keeps columns apart."""

import re
import threading
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any

from ... import limits
from ...errors import InputError
from ..columns import ReadOptions
from .layout import PAGE_NUMBER, with_margins

_MARGIN = 0.2  # the share of a page's height, at each end, in which a header or footer may lie
_STAMP_CHARACTERS = 120  # a fax or a records system adds about this much text to a scan
_SAME_LINE = 0.002
_LINE_END_HYPHENS = {0x02: "-", 0xFFFE: "-"}
_pdfium_lock = threading.Lock()  # PDFium is not safe for threads, even on different files


@dataclass(frozen=True)
class _Line:
    """A line of a page. `height` runs from 0 at the foot of the page to 1 at its head."""

    text: str
    height: float
    page: int

    @property
    def key(self) -> tuple[str, float]:
        """What is the same for a header or footer on every page."""
        number = re.fullmatch(r"\W*(\d{1,4})(?:\s*(?:of|/)\s*\d+)?\W*", self.text)
        text = str(int(number[1]) - self.page) if number else PAGE_NUMBER.sub("", self.text)
        return text, round(self.height, 2)


def read_pdf(path: Path, options: ReadOptions) -> str:
    """Return a PDF's text, with its running headers and footers once."""
    import pypdfium2
    from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY

    try:
        with _pdfium_lock, path.open("rb") as file, closing(pypdfium2.PdfDocument(file)) as pdf:
            pdf.init_forms()
            pages = _read_pages(pdf, path)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY):
            raise InputError(f"{path} is locked with a password. Save a copy without it.") from None
        raise
    headers, footers = _running_lines(pages)
    running = {*headers, *footers}
    body = "\n".join(line.text for page in pages for line in page if line not in running)
    return with_margins(body, (line.text for line in headers), (line.text for line in footers))


def _read_pages(pdf: Any, path: Path) -> list[list[_Line]]:
    limits.check(path, len(pdf), limits.PDF_PAGES, "pages")
    pages, characters, scans = [], 0, 0
    for index in range(len(pdf)):
        if pdf.formenv:  # what was typed into a form becomes text when its page is flattened and read again
            with closing(pdf[index]) as page:
                page.flatten()
        with closing(pdf[index]) as page, closing(page.get_textpage()) as text:
            characters += text.count_chars()
            limits.check(path, characters, limits.NOTE_CHARACTERS)
            garbled = _is_garbled(text)
            pages.append([] if garbled else _lines(page, text, index))
            if garbled or (text.count_chars() < _STAMP_CHARACTERS and _is_picture(page)):
                scans += 1
                pages[-1].append(_Line(f"[Page {index + 1} has no text that can be read.]", 0.5, index))
    if not characters or scans * 2 > len(pages):
        raise InputError(f"{path} is a scan, or has no usable text layer. Recognise its text (OCR) first.")
    return pages


def _is_garbled(text: Any) -> bool:
    """Return whether most of a page is in fonts that do not say which letter each shape is."""
    from pypdfium2.raw import FPDFText_HasUnicodeMapError

    sample = range(0, text.count_chars(), 10)
    return sum(FPDFText_HasUnicodeMapError(text, index) == 1 for index in sample) * 2 > len(sample)


def _is_picture(page: Any) -> bool:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

    boxes = (image.get_bounds() for image in page.get_objects([FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return covered > page.get_width() * page.get_height() / 2


def _lines(page: Any, text: Any, number: int) -> list[_Line]:
    from pypdfium2.raw import FPDFText_GetUnicode

    # Read one by one, the characters keep the indices by which their places are known.
    characters = "".join(chr(FPDFText_GetUnicode(text, index)) for index in range(text.count_chars()))
    _, foot, _, head = page.get_bbox()
    lines: list[_Line] = []
    for line in re.finditer(r"\S[^\r\n]*", characters.replace("\0", "\ufffd")):
        powers = (at.start() for at in re.finditer(r"(?<=\d)[-−]?\d", line[0]))
        spelled = list(line[0].rstrip())
        for offset in powers:
            if _is_raised(text, line.start() + offset):  # or 10⁹ would be 109
                spelled[offset] = "^" + spelled[offset]
        joined = "".join(spelled).translate(_LINE_END_HYPHENS)
        joined = joined.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        height = (text.get_charbox(line.start(), loose=True)[1] - foot) / (head - foot)
        if lines and abs(lines[-1].height - height) < _SAME_LINE:  # PDFium ends a line at a superscript
            start = lines.pop()
            joined, height = start.text + " " * (joined[0] not in "/,.;)") + joined, start.height
        lines.append(_Line(joined, height, number))
    return lines


def _is_raised(text: Any, index: int) -> bool:
    (_, base, _, top), (_, bottom, _, own_top) = (
        text.get_charbox(at, loose=True) for at in (index - 1, index)
    )
    return bottom - base > (top - base) / 4 and own_top - bottom < (top - base) * 0.85


def _running_lines(pages: list[list[_Line]]) -> tuple[list[_Line], list[_Line]]:
    """Return the lines at the head and at the foot that are repeated on every page, or on all but one."""
    repeats = Counter(key for page in pages for key in {line.key for line in page})

    def is_running(line: _Line) -> bool:
        return repeats[line.key] >= max(2, len(pages) - 1) and not _MARGIN < line.height < 1 - _MARGIN

    headers, footers = [], []
    for page in pages:
        upwards = sorted(page, key=lambda line: line.height)
        headers += takewhile(lambda line: line.height > 0.5 and is_running(line), reversed(upwards))
        footers += reversed(list(takewhile(lambda line: line.height < 0.5 and is_running(line), upwards)))
    return headers, footers
