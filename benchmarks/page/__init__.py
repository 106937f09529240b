"""The tables of docs/benchmarks.md and the README, built from benchmarks/results.

A page marks each table's place with `<!-- table: NAME -->` and `<!-- end -->`, where NAME is a function of
`tables.py`. Run `python -m benchmarks.page` after a result has changed. It needs no data set or model.
"""

import re
from pathlib import Path

from . import tables

_ROOT = Path(__file__).parents[2]
_PLACE = re.compile(r"(<!-- table: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)

PAGES = _ROOT / "README.md", _ROOT / "docs" / "benchmarks.md"


def filled_in(page: str) -> str:
    """Return the text of a page with each of its tables built afresh."""
    return _PLACE.sub(lambda place: f"{place[1]}\n{getattr(tables, place[2])()}\n\n{place[3]}", page)
