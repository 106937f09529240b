"""Which proposals become rules, and which rules stay."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations

from ...knowledge import split_words
from ...programs import Rule
from ..evaluator import same_label
from .report import Proposal, RuleRecord
from .workbench import Outcome, Workbench

_FIXES_FOR_A_BREAK = 2
# Each rule that most rows see costs a run over all of them.
_WIDE_TRIALS = 6
# A `means` rule is tried with each in turn: one that tips a close call, and one that overrules.
_WEIGHTS = 4.0, 10.0
_NO_HELP = "It does not help on other rows."
_ROW_LISTS = "errors", "fixed", "broke"


class Admission:
    """Keeps the list of one predictor's rules, and the evidence on each.

    Attributes:
        rejected: Every proposal that was turned away or retired, with the reason.
    """

    def __init__(self, bench: Workbench, max_rules: int) -> None:
        self.bench, self.max_rules = bench, max_rules
        self.rejected: list[RuleRecord] = []
        self._admitted: list[RuleRecord] = []
        self._seen: set[str] = {rule.id for rule in bench.inherited}
        self._wide_trials = 0

    def records(self) -> list[RuleRecord]:
        return list(self._admitted)

    def failed(self, value: object) -> list[Rule]:
        """Return the latest advice for `value` that was tried in vain."""
        advice = (record.rule for record in self.rejected if record.rule.kind == "advice")
        return [rule for rule in advice if rule.value is None or same_label(rule.value, value)][-4:]

    def consider(self, proposals: Iterable[Proposal]) -> bool:
        """Try each proposal on top of the rules admitted so far, and return whether any was admitted."""
        before = len(self._admitted)
        for proposal in proposals:
            if proposal.rule.id not in self._seen:
                self._seen.add(proposal.rule.id)
                proposal, objection, outcome = self._try(proposal)
                record = self._record(proposal, outcome, objection)
                (self.rejected if objection else self._admitted).append(record)
                if not objection:
                    self.bench.adopt([*self.bench.rules, proposal.rule], outcome)
        return len(self._admitted) > before

    def tidy(self) -> None:
        """Merge rules that say the same, then retire those that the rest have made needless."""
        while any(self._merge(*pair) for pair in combinations(self.records(), 2)):
            pass
        for record in reversed(self.records()):
            self._retire_or_recount(record)

    def _try(self, proposal: Proposal) -> tuple[Proposal, str, Outcome]:
        """Return the proposal as it would be kept, any objection to it, and its outcome."""
        rule, screen = proposal.rule, self.bench.screen
        if rule.kind == "advice":
            # A plain predictor keeps its advice in its instructions, which have no private part.
            if objection := screen.objection(rule.advice, *rule.when, private=self.bench.applies_rules):
                return proposal, objection, {}
        elif any(screen.is_a_name(word.casefold()) for phrase in rule.when for word in split_words(phrase)):
            return proposal, "It holds what may be a person's name.", {}
        if rule.kind == "example" or screen.objection(rule.advice, *rule.when):
            rule = rule.model_copy(update={"private": True})
        if rule.kind == "means":
            weighed = [rule.model_copy(update={"weight": weight}) for weight in _WEIGHTS]
            gains = {
                each.weight: self._of_others(self.bench.foreseen_gains(each), proposal) for each in weighed
            }
            rule = max(weighed, key=lambda each: (_helps(gains[each.weight]), sum(gains[each.weight])))
            if not _helps(gains[rule.weight]):
                return proposal, _NO_HELP, {}
        proposal = replace(proposal, rule=rule)
        return proposal, *self._examine(proposal)

    def _of_others(self, gains: dict[int, float], proposal: Proposal) -> list[float]:
        """The gains of the patients that a proposal was not written from."""
        authors = set(map(self.bench.patient, proposal.sources))
        return [gain for row, gain in gains.items() if self.bench.patient(row) not in authors]

    def _examine(self, proposal: Proposal) -> tuple[str, Outcome]:
        """Return any objection to a proposal, and its outcome. The cheapest test comes first."""
        bench, rule = self.bench, proposal.rule
        rules, reach = [*bench.rules, rule], bench.reach(rule)
        authors = set(map(bench.patient, proposal.sources))
        others = [row for row in reach if bench.patient(row) not in authors]
        if len(bench.rules) >= self.max_rules:
            return "The list of rules is full.", {}
        if not (errors := [row for row in others if bench.attempts[row].score < 1]):
            return "It concerns no error but those that it was written from.", {}
        outcome = bench.try_out(rules, proposal.sources)
        if sum(bench.gains(outcome).values()) <= 0:
            return "It does not correct the errors that it was written from.", outcome
        if rule.kind != "means" and 2 * len(reach) > len(bench.attempts):
            self._wide_trials += 1
            if self._wide_trials > _WIDE_TRIALS:
                return "It concerns most rows, and enough such rules have been tried.", outcome
        for rows in (errors, reach):
            outcome |= bench.try_out(rules, [row for row in rows if row not in outcome])
            if not _helps(self._of_others(bench.gains(outcome), proposal)):
                return _NO_HELP, outcome
        if sum(gain for row, gain in bench.gains(outcome).items() if row not in bench.training) < 0:
            return "It lowers the score on the validation rows.", outcome
        return "", outcome

    def _merge(self, first: RuleRecord, second: RuleRecord) -> bool:
        same_advice = first.rule.model_copy(update={"when": second.rule.when}) == second.rule
        if not (first.rule.kind == "advice" and same_advice and first.rule.when and second.rule.when):
            return False
        rule = first.rule.model_copy(
            update={"when": tuple(dict.fromkeys(first.rule.when + second.rule.when))}
        )
        rules = [rule if kept == first.rule else kept for kept in self.bench.rules if kept != second.rule]
        outcome = self.bench.try_out(rules, self.bench.reach(rule))
        if sum(self.bench.gains(outcome).values()) < 0:
            return False
        self.bench.adopt(rules, outcome)
        both = {
            name: list(dict.fromkeys(getattr(first, name) + getattr(second, name))) for name in _ROW_LISTS
        }
        self._admitted[self._admitted.index(first)] = replace(first, rule=rule, **both)
        self._admitted.remove(second)
        return True

    def _retire_or_recount(self, record: RuleRecord) -> None:
        bench = self.bench
        rules = [rule for rule in bench.rules if rule != record.rule]
        outcome = bench.try_out(rules, bench.reach(record.rule))
        losses = bench.gains(outcome)
        if sum(losses.values()) >= 0:
            bench.adopt(rules, outcome)
            self._admitted.remove(record)
            self.rejected.append(replace(record, rejected="The other rules make it needless."))
        else:
            fixed, broke = self._fixed_and_broke({row: -loss for row, loss in losses.items()})
            self._admitted[self._admitted.index(record)] = replace(record, fixed=fixed, broke=broke)

    def _record(self, proposal: Proposal, outcome: Outcome, objection: str) -> RuleRecord:
        errors = [self.bench.ids[row] for row in proposal.sources]
        fixed, broke = self._fixed_and_broke(self.bench.gains(outcome))
        return RuleRecord(proposal.rule, proposal.origin, errors, fixed, broke, objection)

    def _fixed_and_broke(self, gains: dict[int, float]) -> tuple[list[str], list[str]]:
        ids, rows = self.bench.ids, sorted(gains)
        return [ids[row] for row in rows if gains[row] > 0], [ids[row] for row in rows if gains[row] < 0]


def _helps(gains: list[float]) -> bool:
    won, lost = sum(gain for gain in gains if gain > 0), -sum(gain for gain in gains if gain < 0)
    return won > 0 and won >= _FIXES_FOR_A_BREAK * lost
