# /// script
# requires-python = ">=3.11,<3.13"
# dependencies = ["medspacy==1.3.1", "numpy<2"]
# ///
"""Prints medspaCy's answers to a ConText file as `results.jsonl`. It runs apart, on an older spaCy."""

import csv
import json
import sys
from pathlib import Path

import medspacy
from loguru import logger

logger.disable("PyRuSH")  # it logs every token
nlp = medspacy.load()
context = nlp.get_pipe("medspacy_context")


def answers(concept: str, sentence: str) -> dict[str, str]:
    """With its default rules. The concept is given, and the sentence has it in capitals."""
    with nlp.select_pipes(disable=["medspacy_context"]):
        document = nlp(sentence)
    start = sentence.find(concept.upper())
    start = start if start >= 0 else sentence.lower().find(concept.lower())
    bounds = (start, start + len(concept)) if start >= 0 else (0, len(sentence))
    document.ents = [document.char_span(*bounds, "CONCEPT", alignment_mode="expand")]
    (found,) = (entity._ for entity in context(document).ents)
    time = "hypothetical" if found.is_hypothetical else "historical" if found.is_historical else "recent"
    return {"negation": "negated" if found.is_negated else "affirmed", "temporality": time}


with Path(sys.argv[1]).open(encoding="utf-8", newline="") as file:
    for row in csv.DictReader(file):
        values = answers(*row["text"].removeprefix("Concept: ").split("\n", 1))
        named = {name: {"value": value} for name, value in values.items()}
        print(json.dumps({"id": row["id"], "status": "ok", "values": named}))
