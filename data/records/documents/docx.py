"""The text of a Word document, with its tracked changes accepted."""

import io
import posixpath
import zipfile
from pathlib import Path
from typing import Any

from ... import limits
from ...errors import InputError
from ..columns import ReadOptions
from ..packages import XML_PARTS, check_office_file
from .html import html_text
from .layout import in_symbol_font, with_margins

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_NAMESPACES = {"w": _W.strip("{}")}
_STRICT_NAMESPACE = "http://purl.oclc.org/ooxml/wordprocessingml/main"
_UNSEEN = (
    "//w:r[w:rPr/w:vanish[not(@w:val='0' or @w:val='false')]] | //w:sdt[w:sdtPr/w:showingPlcHdr] | "
    "//*[local-name()='blip' or local-name()='imagedata']"
)
_BREAK = "\ue000"  # sets the headers, the body and the footers apart on their way through the library


def read_docx(path: Path, options: ReadOptions) -> str:
    """Return a Word document's text, between its headers and footers."""
    import mammoth

    check_office_file(path, limits.UNPACKED_DOCUMENT_BYTES)
    html = mammoth.convert_to_html(_prepared(path), include_embedded_style_map=False).value
    headers, footers, body = html_text(html.replace(">↑</a>", "></a>")).split(_BREAK, 2)
    return with_margins(body, [headers], [footers])


def _prepared(path: Path) -> io.BytesIO:
    """Return the document without pictures, and with what Mammoth would leave out moved into its body."""
    from lxml import etree  # pyright: ignore[reportAttributeAccessIssue]

    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist() if name.endswith(XML_PARTS)}

    def parsed(name: str) -> Any:
        xml = parts[name.lstrip("/")].replace(_STRICT_NAMESPACE.encode(), _NAMESPACES["w"].encode())
        return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))

    def linked(name: str) -> list[Any]:
        folder, file = posixpath.split(name)
        links = posixpath.join(folder, "_rels", f"{file}.rels")
        return list(parsed(links)) if links in parts else []

    (main,) = (each.get("Target").lstrip("/") for each in linked("") if _is(each, "officeDocument"))
    document = parsed(main)
    body = document.find(f"{_W}body")
    if document.find(f".//{_W}altChunk") is not None:
        raise InputError(f"{path} embeds a part that only Word reads. Open it there, and save it again.")
    margins = []
    for kind in ("header", "footer"):
        for link in linked(main):
            if _is(link, kind):
                margins += parsed(posixpath.join(posixpath.dirname(main), link.get("Target")))
        margins.append(paragraph := body.makeelement(f"{_W}p"))
        paragraph.append(_run(body, _BREAK))
    body[:0] = margins
    _show_as_word_does(document)
    etree.strip_tags(document, f"{_W}fldSimple", f"{_W}hyperlink", f"{_W}dir", f"{_W}bdo")
    parts[main] = etree.tostring(document)
    with zipfile.ZipFile(prepared := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return prepared


def _find(element: Any, path: str) -> Any:
    return element.xpath(path, namespaces=_NAMESPACES)


def _is(link: Any, kind: str) -> bool:
    return link.get("Type", "").endswith(f"/{kind}")


def _show_as_word_does(document: Any) -> None:
    """Remove hidden text and unfilled prompts, and turn what is shown in other ways into plain runs."""
    for element in _find(document, _UNSEEN):
        element.getparent().remove(element)
    for choices in _find(document, "//w:ddList[w:listEntry]"):
        chosen = int(_find(choices, "string(w:result/@w:val)") or 0)
        entry = choices.findall(f"{_W}listEntry")[chosen]
        next(choices.iterancestors(f"{_W}r")).addprevious(_run(document, entry.get(f"{_W}val")))
    for formula in _find(document, "//w:p/*[starts-with(local-name(), 'oMath')]"):
        formula.addprevious(_run(document, " ".join(formula.itertext())))
    for text in _find(document, "//w:r[w:rPr/w:rFonts/@w:ascii='Symbol']/w:t"):
        text.text = in_symbol_font(text.text or "")
    for double in _find(document, "//w:dstrike[not(@w:val='0' or @w:val='false')]"):
        double.getparent().insert(0, document.makeelement(f"{_W}strike"))
    for element in document.iter(f"{_W}cr", f"{_W}ptab"):
        element.tag = f"{_W}br"
    for element in document.iter(f"{_W}br"):  # a page break may be all that is between two words
        element.attrib.clear()


def _run(document: Any, text: str) -> Any:
    run = document.makeelement(f"{_W}r")
    run.append(document.makeelement(f"{_W}t"))
    run[0].text = text
    return run
