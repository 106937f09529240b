"""What the templates of reports and of the review page may call. They escape every text themselves."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any, NamedTuple

import jinja2

from ..data import as_words, is_chinese
from ..metrics import Estimate
from ..programs.learned import explain
from ..programs.note import note_words

_WORDS = re.compile(r"[!-~]+\s*|.", re.DOTALL)
_METRICS = {
    "accuracy": "Accuracy",
    "macro_f1": "Mean over the values (macro-F1)",
    "f1": "Overlap with the labelled diagnoses (F1)",
    "hit@1": "Right diagnosis ranked first",
    "hit@5": "Right diagnosis in the first five",
    "hit@10": "Right diagnosis in the first ten",
}


def environment() -> jinja2.Environment:
    """Return the reports' templates."""
    templates = jinja2.Environment(loader=jinja2.PackageLoader(str(__package__)), autoescape=True)
    equip(templates)
    return templates


def equip(templates: jinja2.Environment) -> None:
    """Give templates the filters and functions of this file."""
    templates.trim_blocks = templates.lstrip_blocks = True
    templates.finalize = _encodable
    templates.filters |= {"as_words": as_words, "interval": interval, "count": "{:,.0f}".format}
    templates.filters |= {
        "percent": percent,
        "points": points,
        "counted": counted,
        "metric": lambda name: _METRICS.get(name, name),
    }
    templates.filters["explain"] = explain
    templates.globals |= {"pieces": pieces, "changes": changes, "headings": headings}


def interval(estimate: Estimate | None) -> str:
    """Return a score with its interval, or a dash if there is none."""
    return f"{estimate.value:.3f} ({estimate.low:.3f} to {estimate.high:.3f})" if estimate else "–"


def percent(share: float) -> str:
    """Return a share in whole per cents, with a decimal where rounding would make it none or all."""
    if 0 < share < 0.005 or 0.995 <= share < 1:
        return f"{min(max(share, 0.001), 0.999):.1%}"
    return f"{share:.0%}"


def points(difference: float) -> str:
    """Return a difference of shares in percentage points, with its sign."""
    return f"{100 * difference:+.1f}".replace("-", "−")


def counted(count: int, noun: str) -> str:
    """Return words such as "1 row" or "1,200 rows"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


class Piece(NamedTuple):
    """Part of a note. `fields` are the places, among a form's fields, of those that it is evidence for."""

    start: int
    text: str
    fields: list[int]


def pieces(text: str, evidence: Iterable[Iterable[dict[str, Any]]]) -> Iterator[Piece]:
    """Yield all of a note, cut wherever any field's evidence begins or ends."""
    spans = [(span["start"], span["end"], place) for place, some in enumerate(evidence) for span in some]
    # HTML would drop or merge these, and a selection is counted in the characters that the browser holds.
    shown = text.replace("\r\n", " \n").replace("\r", "\n").replace("\0", " ")
    for start, end in pairwise(sorted({0, len(text), *(edge for span in spans for edge in span[:2])})):
        yield Piece(start, shown[start:end], sorted({place for a, b, place in spans if a <= start < b}))


def changes(old: Any, new: Any) -> Iterator[tuple[str, str]]:
    """Yield each run of words of two versions, and whether it was `kept`, `removed` or `added`."""
    before, after = (_WORDS.findall(as_words(part)) for part in (old, new))
    for kind, start, end, new_start, new_end in SequenceMatcher(a=before, b=after).get_opcodes():
        yield "".join(before[start:end]), "kept" if kind == "equal" else "removed"
        if kind != "equal":
            yield "".join(after[new_start:new_end]), "added"


def headings(case: str) -> dict[str, str]:
    """Return the heading of each part of a note, in the language of its case."""
    return note_words(chinese=is_chinese(case))


def _encodable(value: Any) -> Any:
    """Half of a surrogate pair, which JSON can hold, has no UTF-8 form."""
    return value.encode(errors="replace").decode() if type(value) is str else value
