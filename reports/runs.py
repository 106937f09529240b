"""What a report shows of one run."""

import base64
import gzip
import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import Any

import jinja2
from markupsafe import Markup

from ..data import Records
from ..store import Setup
from ..store.audit import Audit
from ..store.manifest import FIRST_SETUP
from ..tasks import Evaluation, FinishedRun, Task
from ..tasks.compiling.compiled_on import KnownNotes
from ..tasks.extract.auditing.audit import USUAL_TARGET, audit_variables, label_source
from ..tasks.extract.auditing.labels import GoldFile, LabelSource
from ..tasks.extract.scorecard import VariableScorecard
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
    def task(self) -> type[Task]:
        return task_of(self.run)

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
        if not self.run.manifest:
            return []
        origins = (each.get("origin", {"setups": {"": FIRST_SETUP}}) for each in self.run.results.values())
        keys = {key for origin in origins for key in origin["setups"].values()}
        return [each for key, each in self.run.manifest.setups.items() if key in keys]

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
        """The run's variables by name, if its task has any."""
        run, card, views = self.run, self.card, {}
        if not (source := self._source):
            return {name: VariableView(name, run) for name in run.codebook}
        for audit in audit_variables(run, source, self.target, KnownNotes(run.path)):
            name, rows, accuracy = audit.variable, audit.labels.rows, audit.accuracy
            if self.evaluation and isinstance(card, VariableScorecard) and name in card.rows:
                # A gold file's scores are those of `evaluate`, which leaves out fewer rows than an audit.
                rows, accuracy = card.rows[name], self.evaluation.metrics[name]["accuracy"]
            views[name] = VariableView(name, run, audit, rows, accuracy)
        return views

    @property
    def mistakes(self) -> Mapping[str, tuple[str, str]]:
        """The label and the answer of each record that is wrong as a whole."""
        return self.card.mistakes if self.card else {}

    @cached_property
    def wrong(self) -> set[str]:
        """The records with a wrong answer or a wrong value."""
        return {*self.mistakes, *(m.record for each in self.variables.values() for m in each.mistakes)}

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
        return label_source(self.run, None) if self.run.codebook else None


def packed(articles: list[Markup]) -> str:
    """Return the articles compressed, as text that the page's script unpacks."""
    return base64.b64encode(gzip.compress(json.dumps(articles).encode(), 6, mtime=0)).decode()
