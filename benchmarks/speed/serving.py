"""What the runner and the adapter add to the time of a server that answers in 200 ms."""

import json
import multiprocessing
import shutil
import time
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import dspy

from medrounds.models import CompactAdapter, load_model
from medrounds.runner import Manifest, RunFolder, run_records

from .setting import Figures, Setting
from .workloads import closed_set

_DELAY = 0.2
_IN_FLIGHT = 32
_ROUNDS = 50


class _Server(ThreadingHTTPServer):
    request_queue_size = 4 * _IN_FLIGHT


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self._send({"data": [{"id": "slow"}]})

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        time.sleep(_DELAY)
        message = {"role": "assistant", "content": '{"body_part": "hand"}'}
        self._send({"model": "slow", "choices": [{"index": 0, "message": message, "finish_reason": "stop"}]})

    def _send(self, reply: object) -> None:
        body = json.dumps(reply).encode()
        self.send_response_only(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def serving(setting: Setting, out: Path) -> Figures:
    shutil.rmtree(out, ignore_errors=True)
    workload = closed_set(setting)
    notes = workload.records
    records = [replace(notes[n % len(notes)], id=str(n)) for n in range(_IN_FLIGHT * _ROUNDS)]
    with _Server(("127.0.0.1", 0), _Handler) as server:
        process = multiprocessing.get_context("fork").Process(target=server.serve_forever)
        process.start()
        try:
            lm = load_model(api_base=f"http://127.0.0.1:{server.server_port}/v1")
            start = time.perf_counter()
            with dspy.context(lm=lm, adapter=CompactAdapter()), RunFolder.open(out) as folder:
                folder.begin(
                    Manifest(task="serving", settings={}, model="", program_digest="", input_digest="")
                )
                results = list(run_records(workload.job, records, folder=folder, concurrency=_IN_FLIGHT))
            seconds = time.perf_counter() - start
        finally:
            process.kill()
    return {
        "requests": len(results),
        "failed": sum(result["status"] == "failed" for result in results),
        "seconds": round(seconds, 2),
        "ideal_seconds": _ROUNDS * _DELAY,
    }
