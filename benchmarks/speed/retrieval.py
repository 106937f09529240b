"""Indexing and searching a large bank, made by mixing the sentences of the public ones."""

import random
import shutil
import time
import tracemalloc
from collections.abc import Iterator
from pathlib import Path

from medrounds.data import Records
from medrounds.knowledge import BankCase, CaseBank, Lexicon
from medrounds.knowledge.steps import split_steps
from medrounds.knowledge.words import sentences
from medrounds.programs.multidx.sources import CaseSource, TraceSource

from .setting import Figures, Setting


def retrieval(size: int, setting: Setting, out: Path) -> Figures:
    shutil.rmtree(out, ignore_errors=True)
    Lexicon.default()
    cases = list(_synthesise(setting, size))

    start = time.perf_counter()
    CaseBank(cases, index=out)
    built = time.perf_counter()
    bank = CaseBank(cases, index=out)
    loaded = time.perf_counter()
    queries = [record.text for record in Records(setting.cases)]
    for source in (CaseSource(bank), TraceSource(bank)):
        for query in queries:
            source.retrieve(query)
    searched = time.perf_counter()

    # Tracing is slow, so it gets a build of its own.
    tracemalloc.start()
    CaseBank(cases)
    _, peak = tracemalloc.get_traced_memory()
    return {
        "cases": size,
        "index_seconds": round(built - start, 1),
        "index_memory_gb": round(peak / 1e9, 2),
        "reload_seconds": round(loaded - built, 1),
        "milliseconds_a_case": round((searched - loaded) / len(queries) * 1000, 1),
    }


def _synthesise(setting: Setting, size: int) -> Iterator[BankCase]:
    """Each case has as many sentences and steps as a real one."""
    real = list(Records(setting.bank))
    shapes = [(r.diagnoses[0], len(sentences(r.text)), len(split_steps(r.reasoning))) for r in real]
    texts = [*real, *Records(setting.data / "medqa" / "train.jsonl")]
    all_sentences = [sentence for record in texts for sentence in sentences(record.text)]
    all_steps = [step for record in real for step in split_steps(record.reasoning)]
    draw = random.Random(0)
    for number in range(size):
        diagnosis, sentence_count, step_count = draw.choice(shapes)
        text = " ".join(draw.choices(all_sentences, k=sentence_count))
        steps = enumerate(draw.choices(all_steps, k=step_count), start=1)
        yield BankCase(str(number), text, diagnosis, "\n".join(f"{place}. {step}" for place, step in steps))
