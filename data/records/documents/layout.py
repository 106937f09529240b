"""How the parts of a document are set out as plain text, the same for every format."""

import re
from collections.abc import Iterable

STRUCK_OUT = "[struck out: ", "]"
POWER = re.compile(r"[-−]?\d")
"""The start of raised text that gets a `^` before it. Without one, 10⁹ would read as 109."""

PAGE_NUMBER = re.compile(r"\bpage:?\s*(\d{1,4})(?:\s*(?:of|/)\s*\d+)?", re.IGNORECASE)

_SYMBOL_FONT_OFFSET = 0xF000  # Word keeps the Symbol font's µ as an m that is moved up by this much
_SYMBOLS = dict(zip("abgdDm\xa3\xb3\xb1\xb0\xb4\xb7\xae\xad\xaf", "αβγδΔµ≤≥±°×•→↑↓", strict=True))
_AS_TYPED = {_SYMBOL_FONT_OFFSET + ord(code): char for code, char in _SYMBOLS.items()}
_AS_TYPED |= {_SYMBOL_FONT_OFFSET + code: chr(code) for code in b" %()+,-./0123456789:;<=>"}
_AS_TYPED |= {0xA0: " ", 0xAD: "", 0x2011: "-", 0xFEFF: ""}


def in_symbol_font(text: str) -> str:
    """Return text that is set in the Symbol font in the form that `tidy` turns into Greek and signs."""
    return text.translate({code: _SYMBOL_FONT_OFFSET + code for code in range(256)})


def table_row(cells: list[str]) -> str:
    """Return a row on one line or, if a cell has several lines, each cell below the one before."""
    if any("\n" in cell for cell in cells):
        return "\n".join(filter(None, cells))
    return " | ".join(cells) if any(cells) else ""


def with_margins(body: str, headers: Iterable[str], footers: Iterable[str]) -> str:
    """Return the body between its headers and footers, each line of which is kept once, unnumbered."""

    def once(parts: Iterable[str]) -> str:
        lines = (PAGE_NUMBER.sub("", line).strip() for part in parts for line in part.split("\n"))
        return "\n".join(dict.fromkeys(line for line in lines if not re.fullmatch(r"\W*\d{0,3}\W*", line)))

    return f"{once(headers)}\n\n{body}\n\n{once(footers)}"


def tidy(text: str) -> str:
    """Return text with the usual characters, no space around a line, and no more than one empty line."""
    lines = (line.strip() for line in text.translate(_AS_TYPED).splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
