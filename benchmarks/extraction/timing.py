"""What the variables of a pathology report cost, in seconds and in tokens."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import dspy

from medrounds.data import Codebook, Record
from medrounds.models import CallLog, in_parallel
from medrounds.programs import Extractor

from ..bench import Figures

_AT_ONCE = 8


def answered(extractor: Extractor, reports: Sequence[Record]) -> Figures:
    """Return the new tokens that a report takes, and its answers. Cue words are written beforehand."""
    in_parallel(extractor.cue_words, extractor.codebook.values(), _AT_ONCE)
    with dspy.context(callbacks=[log := CallLog(extractor)]):
        found = in_parallel(lambda report: extractor(text=report.text), reports, _AT_ONCE)
    tokens = sum(call.prompt_tokens - call.reused_tokens + call.completion_tokens for call in log.calls)
    answers = [{name: finding.value for name, finding in each.values.items()} for each in found]
    return {"new_tokens": round(tokens / len(reports)), **tally(extractor.codebook, reports, answers)}


def timed(job: dict[str, Any], reports: Sequence[Record], source: Path | None = None) -> Figures:
    """Return what a report costs in a new process, and its answers.

    Args:
        job: What `stopwatch.py` reads, but for the texts.
        source: A folder with another version of `medrounds` in it.
    """
    output = subprocess.check_output(
        [sys.executable, "-P", Path(__file__).with_name("stopwatch.py")],
        input=json.dumps(job | {"texts": [report.text for report in reports]}, default=str).encode(),
        env=os.environ | ({"PYTHONPATH": str(source.resolve())} if source else {}),
    )
    result, codebook = json.loads(output), Codebook.from_dict(job["codebook"])
    seconds = round(result["seconds"] / len(reports), 1)
    return {"cpu_seconds": seconds, **tally(codebook, reports, result["answers"])}


def tally(codebook: Codebook, reports: Sequence[Record], answers: Sequence[dict[str, object]]) -> Figures:
    """Count the right and the invented values among the reports' labels."""
    pairs = [
        (gold, answer.get(name))
        for report, answer in zip(reports, answers, strict=True)
        for name, gold in codebook.labels(report)[0].items()
    ]
    return {
        "reports": len(reports),
        "n": len(pairs),
        "right": sum(gold == answer for gold, answer in pairs),
        "not_stated": sum(gold is None for gold, _ in pairs),
        "invented": sum(gold is None and answer is not None for gold, answer in pairs),
    }
