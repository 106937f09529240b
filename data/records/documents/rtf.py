"""The text of an RTF document, with its tracked changes accepted.

striprtf keeps deleted and hidden text, and leaves out headers, footers, footnotes and text boxes. So the
document's tokens are sorted before it reads them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ... import limits
from ..columns import ReadOptions
from .layout import POWER, STRUCK_OUT, in_symbol_font, with_margins

_TOKEN = re.compile(r"\\([a-zA-Z]+)(-?\d+)? ?|\\'[0-9a-fA-F]{2}|\\.|[{}]|[\r\n]+|[^\\{}\r\n]+", re.DOTALL)
_PARTS = {
    **{f"{part}{pages}": part for part in ("header", "footer") for pages in ("", "l", "r", "f")},
    **dict.fromkeys(["footnote", "shptxt"], "aside"),
    **dict.fromkeys(["pict", "objdata", "fldinst", "themedata", "datastore"], "unread"),
}
_PRINTING_WORDS = frozenset(
    {"u", "par", "line", "tab", "emdash", "endash", "bullet", "lquote", "rquote", "ldblquote", "rdblquote"}
)
_SYMBOL_FONT = re.compile(r"\\f(\d+)[^;]{0,200}?[ }]Symbol[;{]")
_SYMBOL_FIELD = re.compile(r'\{\\\*\\fldinst[ {][^{}]*?SYMBOL (\d+) \\\\f "Symbol"[^{}]*\}')
_MINUS_SIGNS = "-", "\\u8722"
_BREAK = "\ue000"  # sets the parts apart on their way through the library


@dataclass(frozen=True)
class _Style:
    """The formatting that changes what a reader sees, named by RTF's control words."""

    deleted: bool = False
    v: bool = False  # hidden
    strike: bool = False
    super: bool = False
    font: str = ""


def read_rtf(path: Path, options: ReadOptions) -> str:
    """Return an RTF document's text, between its headers and footers."""
    from striprtf.striprtf import rtf_to_text

    source = path.read_bytes().decode("latin-1").removeprefix("\xef\xbb\xbf").lstrip()
    if not source.startswith("{\\rtf"):
        raise ValueError("no RTF header")
    parts = _sorted_tokens(source, path)
    *body, end = parts["body"]
    others = [f"\\par {_BREAK}{{{''.join(parts[name])}}}" for name in ("aside", "header", "footer")]
    text = rtf_to_text("".join([*body, *others, end]), errors="replace")
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text, asides, headers, footers = re.sub(r" \| \n", "\n", text).rsplit(_BREAK, 3)
    return with_margins(text + asides, [headers], [footers])


def _sorted_tokens(source: str, path: Path) -> dict[str, list[str]]:
    """Return the tokens that a reader sees, by the part of the document that holds them."""
    symbol_fonts = set(_SYMBOL_FONT.findall(source[:200_000]))
    source = _SYMBOL_FIELD.sub(lambda field: f"{{{in_symbol_font(chr(int(field[1])))}}}", source)
    parts: dict[str, list[str]] = {name: [] for name in ("body", *_PARTS.values())}
    part, style, shown, kept = "body", _Style(), _Style(), 0
    opened: list[tuple[str, _Style]] = []
    for token, word, number in _tokens(source):
        if token == "{":
            opened.append((part, style))
        elif token == "}":
            outer, style = opened.pop()
            if outer != part:
                parts[part].append("\\par ")
            part = outer
        elif word in _PARTS and part != "unread":
            part, style = _PARTS[word], _Style()
            continue
        elif word in _PRINTING_WORDS or not (word or token == "\\*"):
            if style.deleted or style.v or part == "unread":
                continue
            token = _marks(shown, style, token) + _encoded(token, style.font in symbol_fonts)
            shown = style
        else:
            style = _restyled(style, word, number)
            token = " | " if word in ("cell", "nestcell") else token
        parts[part].append(f"\\{word}{number} " if token.startswith("\\") and word else token)
        kept += len(token)
        limits.check(path, kept, limits.RECORD_CHARACTERS)
        if not opened:
            return parts
    raise ValueError("the document is cut short")


def _tokens(source: str) -> Iterator[tuple[str, str, str]]:
    """Yield each token, with its control word and number if it has them. Binary data is passed over."""
    position = 0
    while found := _TOKEN.match(source, position):
        position = found.end()
        if found[1] == "bin":
            position += abs(int(found[2] or 0))
        elif found[0][0] not in "\r\n":
            yield found[0], found[1] or "", found[2] or ""


def _restyled(style: _Style, word: str, number: str) -> _Style:
    match word:
        case "deleted" | "v" | "strike" | "super":
            return replace(style, **{word: number != "0"})
        case "striked":  # twice
            return replace(style, strike=number != "0")
        case "nosupersub":
            return replace(style, super=False)
        case "f":
            return replace(style, font=number)
    return _Style() if word == "plain" else style


def _marks(before: _Style, now: _Style, text: str) -> str:
    """Return the marks that show that text is struck out or raised from here on."""
    struck = STRUCK_OUT[before.strike] if before.strike != now.strike else ""
    is_power = now.super and not before.super and (POWER.match(text) or text.strip() in _MINUS_SIGNS)
    return struck + ("^" if is_power else "")


def _encoded(token: str, is_symbol: bool) -> str:
    """Return text with its raw bytes escaped, so that the library reads them in the document's code page."""
    if is_symbol and token.startswith("\\'") and token[2:]:
        return in_symbol_font(chr(int(token[2:], 16)))
    if token.startswith("\\"):
        return token
    if is_symbol and not token.endswith(";"):
        return in_symbol_font(token)
    return token.translate({code: f"\\'{code:x}" for code in range(128, 256)})
