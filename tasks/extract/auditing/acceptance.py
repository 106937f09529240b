"""Which of a run's values its latest audit accepts unread."""

from ....store import Result, RunFolder, Setup
from ....store.audit import Audit, decision_key, method_key, note_key


class Acceptance:
    """Tells which values a run's latest audit accepts. It does not follow later decisions.

    Attributes:
        audit: None if the run has had no audit, and so nothing is accepted.
        lapsed: The variables of which a label has been changed since, so that nothing of them is accepted.
    """

    def __init__(self, run: RunFolder) -> None:
        self._run, self.audit = run, Audit.read(run.path)
        self._methods: dict[tuple[str, str], str] = {}
        promises = self.audit.promises if self.audit else {}
        in_force = set(map(decision_key, run.decisions.rulings("value"))) if promises else set()
        self.lapsed = [name for name, promise in promises.items() if not promise.rests_on <= in_force]

    def accepted(self, result: Result) -> set[str]:
        """Return the variables whose values in this result may be accepted unread.

        That is none of a note that the audit did not cover, and none that was made in another way.
        """
        run, name = self._run, result["id"]
        if not self.audit or note_key(name, run.basis(name).note) not in self.audit.frame:
            return set()
        return {
            variable
            for variable, promise in self.audit.promises.items()
            if variable in run.codebook
            and variable not in self.lapsed
            and (finding := run.finding(result, variable))
            and promise.accepts(finding)
            and self._method(run.setup_of(result, variable), variable) == promise.method
        }

    def _method(self, setup: Setup | None, variable: str) -> str:
        if (key := (setup.key if setup else "", variable)) not in self._methods:
            self._methods[key] = method_key(setup, variable)
        return self._methods[key]
