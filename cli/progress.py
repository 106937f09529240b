"""Showing a run as it goes."""

import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self

from rich import progress

from .console import err, out, say

if TYPE_CHECKING:
    from ..optimizers import Ledger

_LOG_EVERY_SECONDS = 30


class RunProgress:
    """A bar on a terminal, and a line now and then in a log. Both give the cost of a record."""

    def __init__(self, total: int, resumed: int) -> None:
        self.total, self.resumed = total, resumed
        self._sums: Counter[str] = Counter()
        self._started = self._logged = time.monotonic()
        self._bar = progress.Progress(
            progress.SpinnerColumn(),
            progress.BarColumn(bar_width=20),
            progress.TextColumn("{task.description}"),
            progress.TimeRemainingColumn(),
            console=err,
            transient=True,
            refresh_per_second=2,
            speed_estimate_period=3600,
            redirect_stdout=False,
            disable=not err.is_terminal,
        )
        self._task = self._bar.add_task(self.summary, total=total, completed=resumed)

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.stop()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Take the bar off the screen while a result is printed there."""
        if not (out.is_terminal and err.is_terminal):
            yield
            return
        self._bar.stop()
        yield
        self._bar.start()

    @property
    def failed(self) -> int:
        return self._sums["failed"]

    @property
    def summary(self) -> str:
        new = self._sums["records"]
        counts = f"{self.resumed + new - self.failed:,} of {self.total:,} done"
        if self.failed:
            counts += f", {self.failed:,} failed"
        if not new:
            return counts
        tokens, seconds = self._sums["tokens"] / new, (time.monotonic() - self._started) / new
        return f"{counts}, {tokens:,.0f} tokens and {seconds:.1f} s a record"

    def advance(self, result: dict[str, Any]) -> None:
        usage, failed = result["usage"], result["status"] == "failed"
        self._sums.update(
            records=1, failed=failed, tokens=usage["prompt_tokens"] + usage["completion_tokens"]
        )
        self._bar.update(self._task, advance=1, description=self.summary)
        for warning in result.get("warnings", []):
            say(f"Record {result['id']}: {warning}")
        if failed:
            say(f"Record {result['id']} failed: {result['error']}")
        if not err.is_terminal and time.monotonic() - self._logged > _LOG_EVERY_SECONDS:
            self._logged = time.monotonic()
            if self.resumed + self._sums["records"] < self.total:
                say(self.summary)


@contextmanager
def spending(ledger: "Ledger", expected: int) -> Iterator[None]:
    """Show an optimiser's stages, and now and then the tokens that it has spent."""
    logger, logged = logging.getLogger("medrounds"), time.monotonic()
    rounded = round(expected, -2)

    def report(spent: int) -> None:
        nonlocal logged
        if time.monotonic() - logged > _LOG_EVERY_SECONDS:
            logged = time.monotonic()
            over = f"{spent:,} tokens spent, which is over the estimate."
            say(over if spent > rounded else f"{spent:,} of about {rounded:,} tokens spent.")

    level, stream = logger.level, err.file
    logger.setLevel(logging.INFO)
    ledger.on_spend = report
    err.file = stream  # DSPy's optimisers run with standard error diverted
    try:
        yield
    finally:
        logger.setLevel(level)
        err.file = None  # pyright: ignore[reportAttributeAccessIssue]
