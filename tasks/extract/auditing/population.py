"""Which of a run's values an audit can speak for."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ....store import FinishedRun, Result
from ....store.audit import method_key
from ....store.journal import Entry
from ....store.manifest import FIRST_SETUP, definition_digest

COMPILED_ON = "compiled on"
ADDED_LATER = "added after the draw"
OTHER_METHOD = "made in another way"
MACHINE_FAULT = "failed by a fault of the machine"


@dataclass(frozen=True)
class Population:
    """One variable's values that were all made in the same way: the commonest among the unreviewed.

    Attributes:
        findings: By record.
        left_out: For each other record, why.
    """

    method: str
    findings: dict[str, Entry]
    left_out: dict[str, str]


def population(run: FinishedRun, variable: str, left_out: dict[str, str]) -> Population:
    """Return the values of a variable, without those of the records that are already `left_out`."""
    left_out, methods = dict(left_out), _methods(run, variable, left_out)
    method = _commonest(run, variable, methods)
    findings = {}
    for name, own in methods.items():
        finding = finding_of(run.results[name], variable)
        if own != method:
            left_out[name] = OTHER_METHOD
        elif finding["state"] == "failed" and run.results[name].get("machine_fault"):
            left_out[name] = MACHINE_FAULT
        else:
            findings[name] = finding
    return Population(method, findings, left_out)


def finding_of(result: Result, variable: str) -> Entry:
    """Return a variable's `value`, `state` and `confidence` from any tool's result, with what else it has."""
    values = result.get("values") or {}
    # Of a record that failed, ours keeps the variables that did not.
    if variable not in values or (result["status"] != "ok" and "origin" not in result):
        return {"value": None, "state": "failed", "confidence": None}
    entry: Any = values[variable] if isinstance(values[variable], dict) else {"value": values[variable]}
    is_number = type(confidence := entry.get("confidence")) in (int, float) and math.isfinite(confidence)
    state = entry.get("state") or ("not stated" if entry.get("value") is None else "stated")
    return {"value": None} | entry | {"state": state, "confidence": confidence if is_number else None}


def _commonest(run: FinishedRun, variable: str, methods: dict[str, str | None]) -> str:
    """Reviewed values keep an earlier program's answers, and need no promise, so they only break a tie."""
    decided = run.decisions.subjects("value") if run.manifest else []
    reviewed = {record for record, name in decided if name == variable}
    counts = Counter(method for method in methods.values() if method)
    unreviewed = Counter(method for name, method in methods.items() if name not in reviewed)
    return max(reversed(list(counts)), key=lambda method: (unreviewed[method], counts[method]), default="")


def _methods(run: FinishedRun, variable: str, left_out: Collection[str]) -> dict[str, str | None]:
    """None for a record that was never asked the variable as it is now worded."""
    names = (name for name in run.results if name not in left_out)
    if not run.manifest:
        return dict.fromkeys(names, "another tool")
    wording = definition_digest(run.codebook[variable])
    methods = {
        key: method_key(setup, variable)
        for key, setup in run.manifest.setups.items()
        if setup.definitions.get(variable) == wording
    }
    first = {"setups": {variable: FIRST_SETUP}}
    return {
        name: methods.get(run.results[name].get("origin", first)["setups"].get(variable)) for name in names
    }
