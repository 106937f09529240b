"""One workload on the product, on llama.cpp's server and on stock DSPy. Loading is not timed."""

import os
import shutil
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import dspy

from medrounds.models import CompactAdapter, load_model
from medrounds.runner import Manifest, Result, RunFolder, run_records

from ..llama_cpp import serve
from .breakdown import watch_runtime
from .setting import Figures, Setting, peak_memory_gb
from .stock import StockEngine
from .workloads import Workload

MakeWorkload = Callable[[Setting], Workload]


def product(make: MakeWorkload, setting: Setting, out: Path) -> Figures:
    workload = make(setting)
    with watch_runtime() as breakdown:
        lm = load_model(f"hf:{setting.model}", max_tokens=workload.max_tokens)
        breakdown.clear()
        figures = _batched(workload, lm, out)
    spent = {name: round(amount, 1) for name, amount in breakdown.items()}
    return {**figures, "peak_memory_gb": peak_memory_gb(), "breakdown": spent}


def llama_cpp(make: MakeWorkload, setting: Setting, out: Path) -> Figures:
    workload = make(setting)
    with serve(
        setting.model, setting.work, "--ctx-size", "16384", "--threads", str(os.cpu_count())
    ) as address:
        lm = load_model(api_base=address, temperature=0.0, max_tokens=workload.max_tokens)
        return _batched(workload, lm, out)


def stock(make: MakeWorkload, setting: Setting, out: Path) -> Figures:
    """Records run one after another, so their times add up, and the run can be resumed."""
    whole = make(setting)
    workload = replace(whole, records=whole.records[: setting.stock_limit])
    engine = StockEngine(setting.model)
    lm = dspy.LM("stock", engine=engine, cache=False, temperature=0.0, max_tokens=workload.max_tokens)
    with dspy.context(lm=lm, adapter=dspy.ChatAdapter()):
        results = _run(workload, out, concurrency=1)
    return _figures(workload, results, sum(result["usage"]["seconds"] for result in results))


def _batched(workload: Workload, lm: dspy.LM, out: Path) -> Figures:
    shutil.rmtree(out, ignore_errors=True)
    start = time.perf_counter()
    with dspy.context(lm=lm, adapter=CompactAdapter()):
        results = _run(workload, out, concurrency=8)
    return _figures(workload, results, time.perf_counter() - start)


def _run(workload: Workload, out: Path, concurrency: int) -> list[Result]:
    with RunFolder.open(out) as folder:
        folder.begin(Manifest(task=out.name, settings={}, model="", program_digest="", input_digest=""))
        # Decoding is greedy, so a record that failed would only fail again.
        folder.done.update(record.id for record in workload.records if folder.has(record.id))
        results = list(run_records(workload.job, workload.records, folder=folder, concurrency=concurrency))
        folder.finish(record.id for record in workload.records)
    return results


def _figures(workload: Workload, results: list[Result], seconds: float) -> Figures:
    scores = [workload.score(*pair) for pair in zip(results, workload.records, strict=True)]
    costs = "calls", "prompt_tokens", "completion_tokens"
    return {
        "records": len(results),
        "seconds": round(seconds, 1),
        "failed": sum(result["status"] == "failed" for result in results),
        "with_failed_source": sum(bool(result.get("warnings")) for result in results),
        **{name: round(fmean(score[name] for score in scores), 3) for name in scores[0]},
        **{name: round(fmean(result["usage"][name] for result in results), 1) for name in costs},
    }
