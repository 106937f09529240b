"""The labelled sets, as one question for each note and variable that has a label."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from medrounds.data import Codebook, Records, Value

_HERE = Path(__file__).parent
VARIABLES = {
    "tcga-pathology": [
        "cancer_type",
        "t_stage",
        "n_stage",
        "nodes_examined",
        "nodes_positive",
        "gleason_score",
    ],
    "medcalc": ["age", "weight", "height", "heart_rate", "systolic_bp", "sodium", "creatinine", "albumin"],
    "neiss": ["body_part", "diagnosis"],
    "context": ["temporality", "negation"],
    "language": [],
}


@dataclass(frozen=True)
class Item:
    """One variable of one note. `row` names its line in the tables."""

    row: str
    codebook: Codebook
    name: str
    text: str
    gold: Value


def codebook_of(data: Path, name: str) -> Codebook:
    own = data / name / "codebook.yaml"
    return Codebook.read(own if own.exists() else _HERE.parent / "consolidation" / f"{name}.yaml")


def records_of(data: Path, name: str, split: str) -> Records:
    return Records(next((data / name).glob(f"{split}.*")))


def items(data: Path, name: str, split: str, limit: int | None = None) -> Iterator[Item]:
    """Yield a set's questions, a variable at a time, so that the engine reads its instructions once."""
    if name == "language":
        for line in map(
            json.loads, islice((_HERE / "language.jsonl").read_text("utf-8").splitlines(), limit)
        ):
            codebook = Codebook.from_dict({"variables": line["variable"]})
            yield Item("sentences", codebook, *codebook, line["text"], line["expected"])
        return
    codebook = codebook_of(data, name)
    labelled = [(r, codebook.labels(r)[0]) for r in islice(records_of(data, name, split), limit)]
    for variable in VARIABLES[name]:
        yield from (
            Item(variable, codebook, variable, record.text, labels[variable])
            for record, labels in labelled
            if variable in labels
        )
