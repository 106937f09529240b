"""Whole commands, from the start of the process to its end."""

import json
import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean

from medrounds.data import Records

from .setting import Figures, Setting, peak_memory_gb

_TOKEN_CASES = 8


def _medrounds(*arguments: str | Path) -> tuple[str, float]:
    start = time.perf_counter()
    command = [Path(sys.executable).with_name("medrounds"), *arguments]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return output, round(time.perf_counter() - start, 2)


def demo(setting: Setting, out: Path) -> Figures:
    output, seconds = _medrounds("demo", "--json", "--out", out, "--model", f"hf:{setting.model}")
    return {
        "seconds": seconds,
        "of_which_diagnosing": round(json.loads(output)["usage"]["seconds"], 1),
        "peak_memory_gb": peak_memory_gb(resource.RUSAGE_CHILDREN),
        "help_seconds": _medrounds("--help")[1],
        "inspect_seconds": _medrounds("inspect", setting.cases)[1],
    }


def tokens(setting: Setting, out: Path) -> Figures:
    """The cost of a case with every offline source on. A reused prefix counts in full."""
    flags = "--bank", setting.bank, "--limit", str(_TOKEN_CASES), "--model", f"hf:{setting.model}"
    output, _ = _medrounds("diagnose", setting.cases, *flags, "--out", out, "--json")
    usages = [json.loads(line)["usage"] for line in output.splitlines()]
    totals = [usage["prompt_tokens"] + usage["completion_tokens"] for usage in usages]
    lengths = [len(record.text) for record in Records(setting.cases)]
    scores = json.loads(_medrounds("evaluate", out, "--gold", setting.cases, "--json")[0])["metrics"]
    return {
        "records": len(usages),
        "mean_tokens": round(fmean(totals)),
        "most_tokens": max(totals),
        "completion_tokens": round(fmean(usage["completion_tokens"] for usage in usages)),
        "case_characters": round(fmean(lengths[:_TOKEN_CASES])),
        "case_characters_in_whole_file": round(fmean(lengths)),
        "peak_memory_gb": peak_memory_gb(resource.RUSAGE_CHILDREN),
        **{name: round(score["value"], 3) for name, score in scores.items()},
    }
