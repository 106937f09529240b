"""Advice for a plain `dspy.Predict`, from the phrases that set one value's notes apart."""

from collections import defaultdict

from ...knowledge import Phrases, search_terms
from ...programs import Rule
from ...programs.rules import quoted
from ..evaluator import UNLABELLED, same_label
from .report import Proposal
from .workbench import Confusion, Workbench

_LONGEST_PHRASE = 2
_LEAST_PURITY = 0.7
_FEWEST_PATIENTS = 2


class Miner:
    """Proposes rules without a model, for a predictor that has nowhere to keep weights."""

    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self._gold = {row: step.gold for row, step in bench.steps.items() if step.gold is not UNLABELLED}
        self._phrases = {row: Phrases(bench.notes[row].text).up_to(_LONGEST_PHRASE) for row in self._gold}
        self._rows: dict[str, list[int]] = defaultdict(list)
        for row, phrases in self._phrases.items():
            for key in phrases:
                self._rows[key].append(row)

    def propose(self, confusion: Confusion) -> list[Proposal]:
        """Return rules from the phrases of the errors that mostly go with the right value, the best first.

        Each is written from the first error that holds it, so that every other row can test it.
        """
        found: dict[str, tuple[float, Proposal]] = {}
        for row in confusion.rows:
            for key, phrase in self._phrases.get(row, {}).items():
                if key not in found and _can_be_a_cue(phrase) and (merit := self._merit(key, confusion)):
                    found[key] = merit, Proposal(_favouring(confusion.gold, phrase), "mining", [row])
        ranked = sorted(found.values(), key=lambda pair: (-pair[0], pair[1].rule.when[0].count(" ")))
        return [proposal for _, proposal in ranked]

    def _merit(self, key: str, confusion: Confusion) -> float:
        rows = self._rows[key]
        agreeing = [row for row in rows if same_label(self._gold[row], confusion.gold)]
        purity = len(agreeing) / len(rows)
        if purity < _LEAST_PURITY or len(set(map(self.bench.patient, agreeing))) < _FEWEST_PATIENTS:
            return 0
        errors = sum(self.bench.attempts[row].blames(self.bench.name) for row in agreeing)
        return errors * len(agreeing) / (len(rows) + 1)


def _favouring(value: object, phrase: str) -> Rule:
    return Rule(advice=f"the answer is likely to be {quoted(value)}.", when=(phrase,), value=value)


def _can_be_a_cue(phrase: str) -> bool:
    return any(len(term) > 1 or not term.isascii() for term in search_terms(phrase))
