"""The text of an HTML page, as a browser shows it."""

import codecs
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from ...decoding import open_text, read_at_most
from ..columns import ReadOptions
from .layout import POWER, STRUCK_OUT, table_row

_DECLARED_ENCODING = re.compile(rb"""<(?:meta|\?xml)[^>]*(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.I)
_CLOSING = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_UNSEEN = "//head|//script|//style|//template|//del|//*[@hidden]|//select/option[not(@selected)]"
_STRUCK = (
    "//s | //strike | //*[contains(@style, 'line-through')][not(self::tr or self::table)] | "
    "//tr[contains(@style, 'line-through')]/*"
)
_INPUTS_WITHOUT_TEXT = frozenset({"hidden", "password", "button", "submit", "reset", "image", "file"})


def read_html(path: Path, options: ReadOptions) -> str:
    """Return a page's text, read in the encoding that it declares, or else in the user's."""
    with open_text(path, _declared_encoding(path) or options.encoding) as file:
        return html_text(read_at_most(file, path))


def _declared_encoding(path: Path) -> str | None:
    with path.open("rb") as file, suppress(LookupError):
        if (head := file.read(4096)).startswith(codecs.BOM_UTF8):
            return "utf-8"
        if found := _DECLARED_ENCODING.search(head):
            name = codecs.lookup(found[1].decode()).name
            return "cp1252" if name in {"iso8859-1", "ascii"} else name  # as the HTML standard says
    return None


def html_text(html: str) -> str:
    """Return a page's visible text, with a line for each paragraph and each row of a table."""
    import lxml.html

    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    # A browser shows what follows the closing tags, and lxml does not.
    page: Any = lxml.html.document_fromstring(b"<html>" + _CLOSING.sub("", html).encode(), parser)
    if parser.error_log.filter_from_fatals():
        raise ValueError("the page was not read to its end")
    for element in page.xpath(_UNSEEN):
        element.drop_tree()
    for element in page.iter("input"):
        element.tag, element.text = "span", _filled_in(element)
    for element in page.iter("sup"):
        if POWER.match(element.text_content()):
            element.text = "^" + (element.text or "")
    for element in page.xpath(_STRUCK):
        element.text = STRUCK_OUT[0] + (element.text or "")
        if len(element):
            element[-1].tail = (element[-1].tail or "") + STRUCK_OUT[1]
        else:
            element.text += STRUCK_OUT[1]
    for cell in page.xpath("//tr/*[@rowspan > 1]"):  # so that the cells below stay under their headings
        row = cell.getparent()
        for below in islice(row.itersiblings("tr"), int(float(cell.get("rowspan"))) - 1):
            below.insert(row.index(cell), row.makeelement("td"))
    # The library sets cells side by side, which mixes the sentences of a page that is laid out in columns.
    for row in reversed(list(page.iter("tr"))):
        text = table_row([_text(cell) for cell in row])
        row[:], row.tag, row.text = [], "pre", text
    return _text(page)


def _filled_in(field: Any) -> str | None:
    """Return what an input of a form shows."""
    if (kind := field.get("type", "").lower()) in ("checkbox", "radio"):
        return "☐ " if field.get("checked") is None else "☒ "
    return None if kind in _INPUTS_WITHOUT_TEXT else field.get("value")


def _text(element: Any) -> str:
    from inscriptis import Inscriptis

    if element.tag in ("td", "th"):
        element.tag = "div"
    for table in element.iter("table"):
        table.tag = "div"
    return Inscriptis(element).get_text().strip()
