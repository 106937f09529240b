"""How well reviewers agree, and where they do not."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ....store import Decision, Ruling, RunFolder


@dataclass(frozen=True)
class Agreement:
    """Of the `n` values of a variable that two read without seeing each other's, how many `agreed`.

    Attributes:
        kappa: Cohen's. None without a pair, or if both reviewers only ever gave one value.
    """

    variable: str
    n: int
    agreed: int
    kappa: float | None


@dataclass(frozen=True)
class Disagreement:
    """A value on which reviewers have differed. It is settled unless its ruling is `disputed`."""

    note: str
    variable: str
    ruling: Ruling


def agreement(run: RunFolder) -> list[Agreement]:
    """Return each variable's agreement. Settling a disagreement does not raise it."""
    pairs: dict[str, list[tuple[str, str]]] = {name: [] for name in run.codebook}
    for ruling in run.decisions.rulings("value"):
        if len(readings := _independent(ruling)) == 2 and (name := ruling.subject[2]) in pairs:
            first, second = (_category(decision) for decision in readings)
            pairs[name].append((first, second))
    return [
        Agreement(name, len(some), sum(first == second for first, second in some), cohens_kappa(some))
        for name, some in pairs.items()
    ]


def disagreements(run: RunFolder) -> list[Disagreement]:
    """Return every value that two reviewers gave differently, blind or not, with the unsettled first."""
    found = [
        Disagreement(*ruling.subject[1:], ruling=ruling)
        for ruling in run.decisions.rulings("value")
        if len(ruling.by_reviewer) > 1 and _have_differed(ruling)
    ]
    current = (each for each in found if each.variable in run.codebook and each.note in run)
    return sorted(current, key=lambda each: not each.ruling.disputed)


def cohens_kappa(pairs: Sequence[tuple[str, str]]) -> float | None:
    """Return the agreement beyond chance between the first and the second of each pair."""
    firsts, seconds = Counter(first for first, _ in pairs), Counter(second for _, second in pairs)
    by_chance = sum(count * seconds[category] for category, count in firsts.items())
    agreed, n = sum(first == second for first, second in pairs), len(pairs)
    return (n * agreed - by_chance) / (n * n - by_chance) if by_chance < n * n else None


def _independent(ruling: Ruling) -> list[Decision]:
    """The last decision that each of the first two reviewers made without seeing another's, by name."""
    own: dict[str, Decision] = {}
    earlier: set[str] = set()
    for decision in ruling.decisions:
        if decision.basis in (None, ruling.decisions[-1].basis):
            if decision.blind or earlier <= {decision.who}:
                own[decision.who] = decision
            earlier.add(decision.who)
    return sorted(list(own.values())[:2], key=lambda decision: decision.who)


def _have_differed(ruling: Ruling) -> bool:
    latest = [d for d in ruling.by_reviewer.values() if d.basis in (None, ruling.decisions[-1].basis)]
    return not all(map(ruling.decisions[-1].agrees_with, [*_independent(ruling), *latest]))


def _category(decision: Decision) -> str:
    value = decision.content
    return json.dumps(float(value) if isinstance(value, int) else value)
