"""Running a program on one record."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import dspy
from pydantic_core import to_jsonable_python

from ..data import Record, RecordError, describe_error
from ..models import UNUSABLE_REPLY, Call, CallLog, raise_if_fatal
from ..store import WHOLE, Result, state_of

Values = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Work:
    """A record, and what an earlier result already says of it.

    Attributes:
        kept: The entries of the earlier `values` that still hold. A new answer replaces one.
        known: Those of them that are not to be asked again.
    """

    record: Record
    kept: Values = field(default_factory=dict)
    known: Values = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    """One attempt at a record. `answered` has the parts for which the result holds what this attempt gave."""

    result: Result
    calls: list[Call]
    answered: set[str]


@dataclass(frozen=True)
class Job:
    """A program, how a record goes in and a result comes out, and what a run records of it.

    A program whose output `values` holds a codebook's variables can be run on part of a record.

    Attributes:
        text_field: The argument that takes a record's text.
        outputs: The prediction's fields to keep, each with the value that it has in a failed record.
        settings: What a run folder refuses to change without `--redo`.
        materials: What may change as a run grows, such as the `codebook` or a knowledge base's digest.
        learned: For each variable that runs compiled, or for `WHOLE`, a digest of what it has learned.
        inputs: Gives the program's other arguments.
        sources: The paths that the materials were read from, where those are known.
    """

    program: dspy.Module
    text_field: str
    outputs: dict[str, Any]
    settings: dict[str, Any] = field(default_factory=dict)
    materials: dict[str, Any] = field(default_factory=dict)
    learned: dict[str, str] = field(default_factory=dict)
    inputs: Callable[[Work], dict[str, Any]] = lambda _: {}
    sources: dict[str, str] = field(default_factory=dict)

    def attempt(self, work: Work) -> Outcome:
        """Run one record. A fault becomes a failed result, unless every other record would meet it too."""
        log, start, marks = CallLog(self.program), time.perf_counter(), {}
        try:
            outputs, error = self._predict(work, log), None
        except Exception as fault:
            raise_if_fatal(fault)
            outputs, error = self.outputs, describe_error(fault)
            marks = {} if isinstance(fault, UNUSABLE_REPLY) else {"machine_fault": True}
        answered = set() if error else {WHOLE}
        if "values" in outputs:
            fresh = {name: each for name, each in outputs["values"].items() if _replaces(each, name, work)}
            values, answered = outputs["values"] | work.kept | fresh, set(fresh)
            failed = [f"{name}: {v.get('error')}" for name, v in values.items() if state_of(v) == "failed"]
            outputs, error = outputs | {"values": values}, error or " ".join(failed) or None
        usage = {**log.totals(), "seconds": round(time.perf_counter() - start, 3)}
        status = "ok" if error is None else "failed"
        result = {"id": work.record.id, "status": status, "error": error, **marks, "usage": usage, **outputs}
        return Outcome(result, log.calls, answered)

    def _predict(self, work: Work, log: CallLog) -> dict[str, Any]:
        if not (record := work.record).text:
            raise RecordError(record.error or f"{record.place or 'The record'} has no text.")
        # DSPy's own history and trace would hold every note of a long run in memory.
        with dspy.context(callbacks=[*dspy.settings.callbacks, log], trace=[], disable_history=True):
            prediction = self.program(**{self.text_field: record.text}, **self.inputs(work))
        return {name: to_jsonable_python(prediction[name]) for name in self.outputs}


def _replaces(finding: dict[str, Any], name: str, work: Work) -> bool:
    """Return whether a new finding takes the place of the stored one.

    A known value is replaced only if it no longer applies. A stored value is never replaced by a failure.
    """
    if name in work.known:
        return state_of(finding) == "not applicable"
    stored = work.kept.get(name)
    return state_of(finding) != "failed" or not stored or state_of(stored) in ("failed", "not applicable")
