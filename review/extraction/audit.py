"""Drawing the random sample, and auditing the run from it."""

from collections.abc import Callable
from typing import Any

from ...store.audit import Sample
from ...tasks.extract.auditing.audit import VariableAudit, audit_run
from ...tasks.extract.auditing.sample import USUAL_SIZE, draw_sample
from ...tasks.extract.form import DISPUTED
from ...tasks.extract.reviewing.desk import BLIND_SAMPLE, Desk
from ...tasks.extract.reviewing.worklists import Filters, Worklist
from ..page import Page, typed, typed_number

_LARGEST_SAMPLE = 100_000


class AuditPage(Page):
    """The random sample, and what it shows."""

    name, title = "audit", "Audit"

    def __init__(self, desk: Desk) -> None:
        self.desk, self.run = desk, desk.run
        self._latest: tuple[Any, list[VariableAudit]] = None, []

    def routes(self) -> dict[str, Callable[..., Any]]:
        return {"POST /sample": self.draw, "POST /": self.audit}

    def refresh(self) -> None:
        self.desk.refresh()

    def index(self) -> str:
        items = list(Worklist(self.desk, self.reviewer, "sample", Filters()).items())
        audit, (made, variables) = self.desk.acceptance.audit, self._latest
        return self.render(
            "audit",
            sample=Sample.read(self.run.path),
            size=len(items) or min(USUAL_SIZE, len(self.run)),
            read=sum(not item.to_do for item in items),
            disputes=sum(field.review == DISPUTED for item in items for field in item.fields),
            audit=audit,
            variables=variables if audit == made and not self.desk.acceptance.lapsed else [],
        )

    def draw(self) -> dict[str, str]:
        size = int(typed_number("size", "The size", max(1, len(self.desk.sample)), _LARGEST_SAMPLE))
        if (blind := bool(typed("blind"))) != self.desk.sample_is_blind:
            plan = self.run.decisions[BLIND_SAMPLE]
            self.run.decisions.decide(plan.id, plan.revision, self.reviewer, "edit", blind)
        return self.go("index", f"The sample has {len(draw_sample(self.run, size, self.reviewer)):,} notes.")

    def audit(self) -> dict[str, str]:
        variables = audit_run(self.run.path, typed_number("target", "The target", 50, 99.9) / 100)
        self.desk.refresh()
        self._latest = self.desk.acceptance.audit, variables
        return self.go("index", "The lists and the final table now mark what is accepted.")
