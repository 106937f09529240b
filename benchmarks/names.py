"""The name matcher against the Disease Ontology, and the entity finder against BC5CDR. No model is run."""

import json
import random
import zlib
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path
from typing import Any

import click

from medrounds.knowledge import Lexicon, name_key
from medrounds.metrics import NameMatcher

from .bench import publish

_SIBLING_PAIRS = 50_000


@click.command()
@click.option(
    "--data", type=click.Path(exists=True, path_type=Path), required=True, help="The public data sets."
)
def main(data: Path) -> None:
    """Publish the share of each kind of pair that is accepted, then print precision and recall."""
    lexicon, same = Lexicon.default(), NameMatcher.default().same
    diseases = _read(data / "disease-ontology" / "diseases.jsonl")
    # Read only the even half while changing the matcher.
    held_out = _pairs([disease for disease in diseases if zlib.crc32(disease["id"].encode()) % 2])
    kinds = _pairs(diseases) | {"exact synonyms of the held-out half": held_out["exact synonyms"]}
    publish(
        "names",
        {
            kind: {"pairs": len(pairs), "accepted": sum(same(*pair) for pair in pairs) / len(pairs)}
            for kind, pairs in kinds.items()
        },
    )

    counts: Counter[str] = Counter()
    for abstract in _read(data / "bc5cdr" / "dev.jsonl"):
        gold = Counter(name_key(mention["text"]) for mention in abstract["mentions"])
        found = Counter(name_key(mention.words) for mention in lexicon.mentions(abstract["text"]))
        counts.update(gold=gold.total(), found=found.total(), right=(gold & found).total())
    precision, recall = counts["right"] / counts["found"], counts["right"] / counts["gold"]
    click.echo(f"entities: precision {precision:.1%}, recall {recall:.1%} of {counts['gold']:,} mentions")


def _pairs(diseases: list[dict[str, Any]]) -> dict[str, list[tuple[str, str]]]:
    children = defaultdict(list)
    for disease in diseases:
        for parent in disease["parents"]:
            children[parent].append(disease["name"])
    siblings = sorted({pair for names in children.values() for pair in combinations(names, 2)})
    return {
        "exact synonyms": [
            (disease["name"], synonym["text"])
            for disease in diseases
            for synonym in disease["synonyms"]
            if synonym["scope"] == "EXACT"
        ],
        "parents": [(child, parent) for parent, names in children.items() for child in names],
        "siblings": random.Random(0).sample(siblings, min(len(siblings), _SIBLING_PAIRS)),
    }


def _read(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


if __name__ == "__main__":
    main()
