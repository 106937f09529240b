"""Which of a run's values an audit can speak for."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from ....store import FinishedRun
from ....store.audit import method_key
from ....store.journal import Entry
from ....store.manifest import FIRST_SETUP, definition_digest
from ..scorecard import finding_of

COMPILED_ON = "compiled on"
ADDED_LATER = "added after the draw"
OTHER_METHOD = "made in another way"
MACHINE_FAULT = "failed by a fault of the machine"


@dataclass(frozen=True)
class Population:
    """The values of one variable that an audit covers. All were made with one model, program and wording.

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


def reviewed_records(run: FinishedRun, variable: str) -> set[str]:
    """Return the records in which a decision on a variable is in force."""
    decided = run.decisions.subjects("value") if run.manifest else []
    records = (record for record, name in decided if name == variable and record in run.records)
    return {record for record in records if run.ruling(record, variable).standing}


def _commonest(run: FinishedRun, variable: str, methods: dict[str, str | None]) -> str:
    """Return the method of most of the unreviewed values. Reviewed ones need no promise, and break ties."""
    reviewed = reviewed_records(run, variable)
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
