"""Writing to the terminal: results to standard output, and all else to standard error."""

import json
import logging
import shlex
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import TYPE_CHECKING, Any

import click
from rich import box
from rich.console import Console
from rich.live import Live
from rich.spinner import Spinner
from rich.table import Column, Table
from rich.text import Text

from ..data import progress
from ..store import printable

if TYPE_CHECKING:
    from ..metrics import Estimate

_TICK_SECONDS = 0.5
_LOG_EVERY_SECONDS = 30

# Notes are full of brackets and colons, which rich would otherwise take for markup and emoji.
out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)


class Status:
    """Says what the command is doing: beside a spinner on a terminal, and now and then in a log."""

    def __init__(self) -> None:
        self._words: str | Callable[[], str] = ""
        self._lock, self._spinner = threading.Lock(), Spinner("dots")
        quiet: Any = {"auto_refresh": False, "redirect_stdout": False, "redirect_stderr": False}
        self._live = Live(self._spinner, console=err, transient=True, **quiet)

    def show(self, words: str | Callable[[], str]) -> None:
        """Show these words, or a function's latest, until others take their place or a result is printed."""
        self._words = words

    def hide(self) -> None:
        """Take the spinner off the screen."""
        with self._lock:
            self._words = ""
            self._live.stop()

    @contextmanager
    def running(self) -> Iterator[None]:
        """Keep it up to date from a thread, so that it moves even while the command imports or waits."""
        ended = threading.Event()
        threading.Thread(target=self._tick, args=[ended], daemon=True).start()
        try:
            yield
        finally:
            ended.set()
            self.hide()

    def _tick(self, ended: threading.Event) -> None:
        began = logged = time.monotonic()
        while not ended.wait(_TICK_SECONDS):
            with self._lock:
                if not (words := self._words):
                    continue
                words = printable(words if isinstance(words, str) else words()).removesuffix(".")
                line = f"{words} ({timedelta(seconds=int(time.monotonic() - began))})"
                if err.is_terminal:
                    self._spinner.update(text=Text(line))
                    self._live.start()
                    self._live.refresh()
                elif time.monotonic() - logged > _LOG_EVERY_SECONDS:
                    logged = time.monotonic()
                    say(line)


class Notices(logging.Handler):
    """Shows the library's warnings and steps as plain lines, and its steps and counts as the status."""

    _held: list[str] | None = None
    _said: set[str]

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno < logging.INFO:
            status.show(record.getMessage())
        elif record.levelno < logging.WARNING:
            status.hide()
            say(record.getMessage())
            if not (err.is_terminal and getattr(record, "has_own_bar", False)):
                status.show(getattr(record, "status", record.getMessage()))
        elif self._held is None:
            self._say_once(record.getMessage())
        else:
            self._held.append(record.getMessage())

    @contextmanager
    def held(self) -> Iterator[None]:
        """Show warnings only once the block has succeeded, so that an error stands alone."""
        self._held = messages = []
        try:
            yield
        finally:
            self._held = None
        for message in messages:
            self._say_once(message)

    def start(self) -> None:
        """Forget the warnings of an earlier command."""
        self._said = set()

    def _say_once(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            say(message)


status, notices = Status(), Notices()


@contextmanager
def reporting() -> Iterator[None]:
    """Show the status and the library's messages while a command runs."""
    logger = logging.getLogger("medrounds")
    notices.start()
    logger.addHandler(notices)
    logger.setLevel(logging.INFO)
    progress.logger.setLevel(logging.DEBUG)
    logging.getLogger("dspy.clients.lm").setLevel(logging.ERROR)  # it tells of cut-off replies a second time
    err.file = sys.stderr  # DSPy's optimisers run with standard error diverted
    try:
        with status.running():
            yield
    finally:
        logger.setLevel(logging.NOTSET)
        progress.logger.setLevel(logging.NOTSET)
        logger.removeHandler(notices)


def say(message: str) -> None:
    """Write a message to standard error."""
    err.print(printable(message), soft_wrap=True)


def say_next(words: str, *arguments: object) -> None:
    """Name the command that usually comes next."""
    say(f"Next, {words}: medrounds {shlex.join(map(str, arguments))}")


def time_left(seconds: float) -> str:
    """Return words such as "about 5 minutes left"."""
    if seconds < 90:
        return "about a minute left" if seconds > 45 else "under a minute left"
    amount, unit = (seconds / 60, "minutes") if seconds < 7200 else (seconds / 3600, "hours")
    return f"about {amount:.0f} {unit} left"


def print_text(text: str, style: str | None = None) -> None:
    """Write a result to standard output."""
    status.hide()
    out.print(printable(text), style=style, soft_wrap=True)


def print_heading(text: str) -> None:
    """Write a heading to standard output."""
    print_text(f"\n{text}\n", "bold")


def print_json(value: Any) -> None:
    """Write one line of JSON to standard output."""
    status.hide()
    click.echo(json.dumps(value))


def print_table(header: list[str], rows: list[list[str]]) -> None:
    """Print a table. Long cells wrap, and are never cut."""
    columns = [Column(printable(name), overflow="fold") for name in header]
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*map(printable, row))
    status.hide()
    out.print(table)


def estimate_cells(estimate: "Estimate | None", sign: str = "") -> list[str]:
    """Return the cells for a value and its interval."""
    if estimate is None:
        return ["-", ""]
    return [f"{estimate.value:{sign}.3f}", f"{estimate.low:{sign}.3f} to {estimate.high:{sign}.3f}"]


def counted(number: int, noun: str) -> str:
    """Return words such as "1 row" or "1,200 rows"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
