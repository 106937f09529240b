"""Reading the result files, and writing their figures as Markdown. What was not measured is a dash."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

RESULTS = Path(__file__).parents[1] / "results"
_NOT_MEASURED = "–"


class Figures(dict[str, Any]):
    """A JSON object in which a missing key gives an empty object, so that any path can be followed."""

    def __missing__(self, _: str) -> "Figures":
        return Figures()


def read(name: str) -> Figures:
    """Return the figures of `results/NAME.json`, or none if there is no such file."""
    path = RESULTS / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8"), object_hook=Figures) if path.exists() else Figures()


def number(value: Any, spelling: str = ",") -> str:
    """Return a number in the given format."""
    return format(value, spelling) if isinstance(value, int | float) else _NOT_MEASURED


def percent(share: Any, spelling: str = ".1f") -> str:
    """Return a share of 1 as a score out of 100."""
    return number(100 * share if isinstance(share, int | float) else None, spelling)


def interval(estimate: Any, spelling: str = ".1f") -> str:
    """Return an estimate out of 100, with its interval."""
    if not estimate:
        return _NOT_MEASURED
    return "{} ({} to {})".format(*(percent(estimate[key], spelling) for key in ("value", "low", "high")))


def out_of(part: Any, whole: Any) -> str:
    """Return a count such as "3 of 13"."""
    return f"{part:,} of {whole:,}" if whole and isinstance(part, int) else _NOT_MEASURED


def share(part: Any, whole: Any) -> str:
    """Return a count as a whole number out of 100."""
    return percent(part / whole if whole and isinstance(part, int) else None, ".0f")


def total(rows: Iterable[Figures]) -> Figures:
    """Return the sum of each count over the rows."""
    sums = Figures()
    for row in rows:
        sums |= {key: sums.get(key, 0) + count for key, count in row.items() if isinstance(count, int)}
    return sums


def table(header: Sequence[str], rows: Iterable[Sequence[str]], *, measured: Any = None) -> str:
    """Return a table without the rows that hold no figure. The CPUs that `measured` records go below it."""
    kept = [row for row in rows if set(row[1:]) != {_NOT_MEASURED}]
    if not kept:
        return "This has not been measured."
    lines = [f"| {' | '.join(row)} |" for row in [header, *kept]]
    lines.insert(1, "|---" * len(header) + "|")
    cpus = "; ".join(dict.fromkeys(_cpus(measured)))
    return "\n".join(lines) + (f"\n\nCPU: {cpus}." if cpus else "")


def _cpus(figures: Any) -> Iterator[str]:
    if isinstance(figures, dict):
        yield from [figures["cpu"]] if "cpu" in figures else []
        figures = list(figures.values())
    for each in figures if isinstance(figures, list) else ():
        yield from _cpus(each)
