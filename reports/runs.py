"""What a report shows of one run."""

import base64
import gzip
import json
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import Any

import jinja2
from markupsafe import Markup

from ..data import Record, Records
from ..metrics import diagnoses_of
from ..store import Setup
from ..store.audit import Audit
from ..store.manifest import FIRST_SETUP
from ..tasks import Evaluation, ExtractTask, FinishedRun
from ..tasks.cases.scoring import CaseScorer, answer_in
from ..tasks.compiling.compiled_on import KnownNotes
from ..tasks.extract.auditing.audit import USUAL_TARGET, audit_variables, label_source
from ..tasks.extract.auditing.labels import GoldFile, LabelSource
from ..tasks.extract.scorecard import VariableScorecard
from ..tasks.gold import gold_for
from ..tasks.registry import task_of
from ..tasks.scoring.scorecards import Scorecard
from . import cases
from .variables import VariableView

WHOLE_UP_TO = 500
"""The records of a run up to this size are all in the page. Those of a larger one are packed, and paged."""


@dataclass(frozen=True)
class RunView:
    """A run, with its scores on `gold` if there is one. Otherwise its reviewed sample gives the labels."""

    name: str
    run: FinishedRun
    gold: Records | None = None
    evaluation: Evaluation | None = None
    card: Scorecard | None = field(default=None, repr=False)

    @cached_property
    def task(self) -> str:
        return task_of(self.run).name

    @cached_property
    def failures(self) -> Counter[str]:
        """How many records failed by a fault of the `machine`, and how many by the model's `answer`."""
        failed = (result for result in self.run.results.values() if result["status"] != "ok")
        return Counter("machine" if result.get("machine_fault") else "answer" for result in failed)

    @property
    def patients(self) -> int:
        return len({record.patient for record in self.run.records.values()} - {""})

    @property
    def setups(self) -> list[Setup]:
        """The ways in which its present answers were made."""
        first = {"setups": {"": FIRST_SETUP}}
        results = self.run.results.values() if self.run.manifest else ()
        keys = {key for result in results for key in result.get("origin", first)["setups"].values()}
        return (
            [each for key, each in self.run.manifest.setups.items() if key in keys]
            if self.run.manifest
            else []
        )

    def mean_usage(self, *names: str) -> float:
        return fmean(sum(result["usage"][name] for name in names) for result in self.run.results.values())

    @cached_property
    def kept_audit(self) -> Audit | None:
        return Audit.read(self.run.path) if self.run.manifest else None

    @property
    def target(self) -> float:
        return self.kept_audit.target if self.kept_audit else USUAL_TARGET

    @cached_property
    def variables(self) -> dict[str, VariableView]:
        """Empty unless the run is an extraction."""
        run, card = self.run, self.card
        if not (source := self._source):
            return {name: VariableView(name, run) for name in run.codebook}
        views = (
            VariableView.from_gold(run, audit, card, self.evaluation.metrics)
            if self.evaluation and isinstance(card, VariableScorecard)
            else VariableView.from_sample(run, audit)
            for audit in audit_variables(run, source, self.target, KnownNotes(run.path))
        )
        return {view.name: view for view in views}

    @cached_property
    def labelled(self) -> dict[str, Record]:
        """The gold file's row for each record that has one."""
        if isinstance(self._source, GoldFile):
            return self._source.rows
        return gold_for(self.run, self.gold) if self.gold is not None else {}

    @cached_property
    def compiled_on(self) -> int:
        """How many of the gold file's records the program has learned from."""
        known, records = KnownNotes(self.run.path), self.run.records
        return sum(row in known or records.get(name, row) in known for name, row in self.labelled.items())

    @cached_property
    def wrong_cases(self) -> dict[str, str]:
        """The first diagnosis of each labelled case in which it is wrong. That of a failed case is empty."""
        if self.task not in ("diagnose", "note"):
            return {}
        score, results = CaseScorer(self.task), self.run.results
        scores = {name: score(results[name], row) for name, row in self.labelled.items() if row.diagnoses}
        return {
            name: next(iter(diagnoses_of(answer_in(results[name]))), "")
            for name, each in scores.items()
            if not each.get("hit@1", each.get("accuracy"))
        }

    @cached_property
    def wrong(self) -> set[str]:
        """The records with a wrong value or first diagnosis."""
        return {*self.wrong_cases, *(m.record for each in self.variables.values() for m in each.mistakes)}

    def records(self, templates: jinja2.Environment) -> list[Markup]:
        """Return each as an article. Another tool's run keeps no text, and so has none."""
        template = templates.select_template([f"{self.run.task}.html", "record.html"])
        shared: dict[str, Any] = {"view": self, "cases": cases}
        return [
            Markup(template.render(shared, record=record, result=self.run.results[record.id]))
            for record in self.run.records.values()
        ]

    @cached_property
    def _source(self) -> LabelSource | None:
        if self.gold is not None and isinstance(self.card, VariableScorecard):
            return GoldFile(self.run, self.gold, self.card)
        return label_source(self.run, None) if self.task == ExtractTask.name else None


def packed(articles: list[Markup]) -> str:
    return base64.b64encode(gzip.compress(json.dumps(articles).encode(), 6, mtime=0)).decode()
