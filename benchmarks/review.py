"""The time from a key to the next note on screen, in a large run, with `medrounds review` in Chromium.

The notes are real and are used over and over. Their values are the finder's best candidates, with random
confidences, since the model has no part in what is timed.
"""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import click
import psutil
from playwright.sync_api import Page, sync_playwright

from medrounds.data import EXAMPLES, Codebook, Record, Records
from medrounds.data.text import Document
from medrounds.programs.extraction import find
from medrounds.store import (
    Manifest,
    RunFolder,
    Setup,
    answer_subject,
    json_line,
    replacing,
    short_digest,
    write_json,
)
from medrounds.store.decisions import Proposal
from medrounds.store.results import RECORDS_FILE, RESULTS_FILE, record_entry
from medrounds.tasks.extract.auditing.sample import USUAL_SIZE, draw_sample

_DIFFERENT_NOTES, _REVIEWED_NOTES, _PRESSES = 100, 2000, 30
_CASES = {
    "confirm the rest of a note": ("notes", {}, "Control+Enter"),
    "confirm a value in the queue": ("queue", {}, "Enter"),
    "confirm the rest, in the sample": ("sample", {}, "Control+Enter"),
    "confirm a value, under a search and a filter": (
        "notes",
        {"search": "anesthesia", "variable": "side", "value": "Left"},
        "Enter",
    ),
}
# From the key until the frame that shows the next note has been drawn.
_STOPWATCH = """() => {
  addEventListener("keydown", (event) => { window.began = event.timeStamp; window.took = null; }, true);
  const stop = () => requestAnimationFrame(() => setTimeout(() => (window.took = performance.now() - began)));
  new MutationObserver(() => document.body.ariaBusy === "false" && stop())
    .observe(document.body, { attributeFilter: ["aria-busy"] });
}"""


@click.command()
@click.argument("size", type=int)
@click.option("--notes", "source", type=click.Path(path_type=Path), required=True, help="Used over and over.")
@click.option("--work", type=click.Path(path_type=Path), required=True, help="Keeps the run and review.json.")
def main(size: int, source: Path, work: Path) -> None:
    """Time decisions in a run of so many notes. A run that is already in the folder is used again."""
    if not (run := work / f"run-{size}").exists():
        _fill(run, source, size)
    figures: dict[str, Any] = {"notes": size, "cores": len(os.sched_getaffinity(0)), "milliseconds": {}}
    with laptop() as tab:
        start = time.perf_counter()
        with review_of(run) as address:
            figures["starts_seconds"] = round(time.perf_counter() - start, 1)
            figures["first_note_seconds"] = _opening(tab, address)
            listing = _listing(tab, address, "notes", {"search": "in no note at all"})
            figures["fruitless_search_seconds"] = _opening(tab, listing)
            for name, (view, filters, key) in _CASES.items():
                tab.goto(_listing(tab, address, view, filters).replace("/list?", "/?"))
                figures["milliseconds"][name] = _pressing(tab, key)
    figures["load_average"] = round(os.getloadavg()[0], 1)
    write_json(work / "review.json", figures)
    click.echo(json.dumps(figures, indent=2))


@contextmanager
def laptop() -> Iterator[Page]:
    """Open a tab of a small laptop's size, which can reach loopback alone."""
    with sync_playwright() as playwright:
        flags = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        yield browser.new_page(viewport={"width": 1366, "height": 650})


@contextmanager
def review_of(folder: Path) -> Iterator[str]:
    """Run the command, and give the address that it prints."""
    command = [sys.executable, "-m", "medrounds.cli", "review", str(folder), "--reviewer", "reviewer-1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def _listing(tab: Page, address: str, view: str, filters: dict[str, Any]) -> str:
    """Return the address of a filtered list."""
    reply = tab.request.post(address.replace("/?", f"/values/search?view={view}&"), form=filters)
    return urljoin(address, reply.json()["next"])


def _opening(tab: Page, address: str) -> float:
    start = time.perf_counter()
    tab.goto(address)
    return round(time.perf_counter() - start, 2)


def _pressing(tab: Page, key: str) -> dict[str, int]:
    tab.evaluate(_STOPWATCH)
    times, earlier = [], _processor_seconds()
    for _ in range(_PRESSES):
        before = tab.url
        tab.keyboard.press(key)
        while (took := tab.evaluate("window.took")) is None:
            time.sleep(0.3)
        if tab.url == before or not tab.locator("#form").count():
            raise click.ClickException(f"{key} led to no other note: {tab.get_by_role('alert').inner_text()}")
        times.append(took)
    spent = _processor_seconds()
    spent.subtract(earlier)
    means = {f"{name}_cpu": round(1000 * seconds / _PRESSES) for name, seconds in spent.items()}
    return {"median": round(statistics.median(times)), "slowest": round(max(times)), **means}


def _processor_seconds() -> Counter[str]:
    """What the server and the browser have used. Unlike the clock, it leaves out waiting for a busy core."""
    used = Counter[str]()
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "medrounds.cli" in process.cmdline():
                used["server"] += sum(process.cpu_times()[:2])
            elif "chrom" in process.name():
                used["browser"] += sum(process.cpu_times()[:2])
    return used


def _fill(folder: Path, source: Path, size: int) -> None:
    codebook, chance = Codebook.read(EXAMPLES / "operations.yaml"), random.Random(0)
    settings = {"codebook": codebook.to_dict()}
    setup = Setup(medrounds="benchmark", model="none", settings=settings)
    operations = (record.text for record in Records(source) if "ANESTHESIA" in record.text)
    notes = [(text, _found(codebook, text)) for text in islice(operations, _DIFFERENT_NOTES)]
    with replacing(folder / RECORDS_FILE) as records, replacing(folder / RESULTS_FILE) as results:
        for number in range(size):
            text, found = notes[number % len(notes)]
            record = Record(f"n{number}", f"{text}\nNote {number}.")
            values = {name: each | {"confidence": chance.uniform(0.3, 1)} for name, each in found.items()}
            origin = {"note": short_digest(record.text), "setups": dict.fromkeys(codebook, setup.key)}
            records.write(json_line(record_entry(record)))
            results.write(json_line({"id": record.id, "status": "ok", "values": values, "origin": origin}))
    Manifest(task="extract", settings=settings, model="none", finished=True, setups={setup.key: setup}).write(
        folder
    )
    with RunFolder(folder) as run:
        draw_sample(run, USUAL_SIZE, "reviewer-2")
        proposals = [
            Proposal(answer_subject(record.id, name), 0, "accept", each["value"], run.basis(record.id, name))
            for record, result in islice(run, min(_REVIEWED_NOTES, size // 2))
            for name, each in result["values"].items()
        ]
        run.decisions.decide_all("reviewer-2", proposals)


def _found(codebook: Codebook, text: str) -> dict[str, dict[str, Any]]:
    note, values = Document(text), {}
    for name, variable in codebook.items():
        clues = find(variable, note)
        best = max(clues.offered, key=lambda candidate: candidate.score, default=None)
        evidence = [span.model_dump() for span in clues.passages[:2]] if best else []
        values[name] = {"value": best.value if best else None, "evidence": evidence}
    return values


if __name__ == "__main__":
    main()
