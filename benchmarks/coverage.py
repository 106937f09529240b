"""The share of each public set's gold diagnoses that the bundled knowledge base has an entry for."""

from pathlib import Path

import click

from medrounds.data import Records
from medrounds.knowledge import KnowledgeBase

from .bench import publish

_FILES = (
    "ddxplus/dev.jsonl",
    "direct/samples.jsonl",
    "medbullets/op4.jsonl",
    "medcasereasoning/dev.jsonl",
    "medqa/dev.jsonl",
    "medqa/train.jsonl",
    "rjua-qa/valid.jsonl",
)


@click.command()
@click.option(
    "--data", type=click.Path(exists=True, path_type=Path), required=True, help="The public data sets."
)
def main(data: Path) -> None:
    """A diagnosis counts once for each case that has it. Questions that ask for no diagnosis are left out."""
    base, figures = KnowledgeBase.default(), {}
    for file in _FILES:
        cases = [r for r in Records(data / file) if r.cells.get("question_type", "diagnosis") == "diagnosis"]
        found = [base.find(name) is not None for case in cases for name in case.diagnoses]
        figures[file.removesuffix(".jsonl")] = {"found": sum(found), "diagnoses": len(found)}
    publish("coverage", figures)


if __name__ == "__main__":
    main()
