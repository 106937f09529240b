"""Adding 100 notes to runs of several sizes, against a loopback server that answers at once.

Filling a large run through the model would take most of an hour and measure nothing new. So the command
extracts one note, and the store copies that result to the other notes. All that is timed is the real command.
"""

import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import islice
from pathlib import Path
from typing import Any

import click
import psutil

from medrounds.data import EXAMPLES, Record, Records
from medrounds.store import (
    FinishedRun,
    RunFolder,
    json_line,
    replacing,
    short_digest,
    write_csv,
    write_json,
)
from medrounds.store.results import RECORDS_FILE, RESULTS_FILE, TRACES_FILE, record_entry

from .loopback import answering

Figures = dict[str, Any]

_ADDED = 100
_CODEBOOK = "--codebook", str(EXAMPLES / "thrombectomy.yaml"), "--variables", "anesthesia", "--no-evidence"
_RAY_HOST = "127.0.0.2"  # Ray would take 127.0.0.1 to mean the machine's outward address


@click.command()
@click.argument("sizes", nargs=-1, type=int, required=True)
@click.option("--notes", "source", type=click.Path(path_type=Path), required=True, help="Used over and over.")
@click.option("--work", type=click.Path(path_type=Path), required=True, help="Keeps the runs and scale.json.")
@click.option("--ray", is_flag=True, help="Also add notes on a Ray cluster of one node, on loopback.")
@click.option("--pages", is_flag=True, help="Also time the writing of each run's report.")
def main(sizes: tuple[int, ...], source: Path, work: Path, ray: bool, pages: bool) -> None:
    """Time additions to runs of so many notes."""
    texts, figures = [record.text for record in islice(Records(source), 1000)], {}
    with answering({"anesthesia": "Local"}) as address:
        for size in sizes:
            growth = _Growth(texts, work / str(size), address)
            figures[size] = growth.measure(size, ray)
            if pages:
                figures[size]["report"] = _measured(
                    "report", growth.run, "--out", growth.run.with_suffix(".html")
                )
            write_json(work / "scale.json", figures)
            click.echo(f"{size}: {json.dumps(figures[size])}")


class _Growth:
    def __init__(self, texts: list[str], folder: Path, address: str) -> None:
        self.texts, self.address, self.size = texts, address, 0
        self.notes, self.run = folder / "notes.csv", folder / "run"
        shutil.rmtree(folder, ignore_errors=True)

    def measure(self, size: int, ray: bool) -> Figures:
        self._fill(size)
        figures = {"index_rebuilt_seconds": _timed(lambda: RunFolder(self.run).index.close())}
        for backend in ("local", "ray") if ray else ("local",):
            with _cluster() if backend == "ray" else nullcontext():
                figures[f"{backend}, only the new notes"] = self._add(self.size, backend)
                figures[f"{backend}, every note so far"] = self._add(0, backend)
        return figures | {"input_mb": round(self.notes.stat().st_size / 1e6, 1)}

    def _record(self, number: int) -> Record:
        return Record(str(number), f"Note {number}.\n{self.texts[number % len(self.texts)]}")

    def _fill(self, size: int) -> None:
        self._add(0, "local", 1)
        first = FinishedRun.read(self.run)
        result, ((_, calls),) = first.results["0"], first.traces()
        with (
            replacing(self.run / RECORDS_FILE) as records,
            replacing(self.run / RESULTS_FILE) as results,
            replacing(self.run / TRACES_FILE) as traces,
        ):
            for record in map(self._record, range(size)):
                origin = result["origin"] | {"note": short_digest(record.text)}
                records.write(json_line(record_entry(record)))
                results.write(json_line(result | {"id": record.id, "origin": origin}))
                traces.write(json_line({"id": record.id, "calls": calls}))
        self.size = size

    def _add(self, first: int, backend: str, count: int = _ADDED) -> Figures:
        self.size += count
        rows = ([record.id, record.text] for record in map(self._record, range(first, self.size)))
        write_csv(self.notes, [["id", "text"], *rows])
        flags = "--api-base", self.address, "--out", self.run, "--backend", backend
        figures = _measured("extract", self.notes, *_CODEBOOK, *flags)
        with RunFolder(self.run) as run:
            if len(run) != self.size:
                raise click.ClickException(f"The run should have {self.size} notes.")
        return figures


@contextmanager
def _cluster() -> Iterator[None]:
    with socket.create_server((_RAY_HOST, 0)) as free:
        port = free.getsockname()[1]
    before = dict(os.environ)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        # Without this file, the head asks cloud providers' metadata addresses where it is running.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        os.environ.update(HOME=home, RAY_TMPDIR=home, RAY_ADDRESS=f"{_RAY_HOST}:{port}", PYTHONUNBUFFERED="1")
        os.environ.update(RAY_AUTH_MODE="token", RAY_AUTH_TOKEN=secrets.token_hex(32))
        start = [sys.executable, "-m", "ray.scripts.scripts", "start", "--block", "--head", f"--port={port}"]
        start += [f"--node-ip-address={_RAY_HOST}", "--num-cpus=1", "--object-store-memory=100000000"]
        start += ["--include-dashboard=false", "--disable-usage-stats"]
        node = psutil.Popen(start, stdout=subprocess.PIPE, text=True)
        try:
            if not any("Ray runtime started" in line for line in node.stdout):
                raise click.ClickException("Ray did not start.")
            yield
        finally:
            for process in [*node.children(recursive=True), node]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            os.environ.clear()
            os.environ.update(before)


def _timed(action: Callable[[], Any]) -> float:
    start = time.perf_counter()
    action()
    return round(time.perf_counter() - start, 3)


def _measured(*arguments: Any) -> Figures:
    """The figures are those of the command's own process, and not of the one that it was forked from."""
    start, peak, cpu = time.perf_counter(), 0, 0.0
    with psutil.Popen(
        [sys.executable, "-m", "medrounds.cli", *arguments], stdout=subprocess.DEVNULL
    ) as process:
        while process.poll() is None:
            status, cpu = Path(f"/proc/{process.pid}/status").read_text(), sum(process.cpu_times()[:2])
            peak = int(found[1]) if (found := re.search(r"VmHWM:\s*(\d+)", status)) else peak
            time.sleep(0.05)
    if process.returncode:
        raise click.ClickException(f"{arguments[0]} ended with status {process.returncode}.")
    seconds = round(time.perf_counter() - start, 1)
    return {"seconds": seconds, "cpu_seconds": round(cpu, 1), "peak_memory_mb": round(peak / 1000)}


if __name__ == "__main__":
    main()
