"""Advice in prose, which a model writes from a group of like errors."""

from collections.abc import Sequence
from dataclasses import dataclass

import dspy

from ...knowledge import split_words
from ...models import UNUSABLE_REPLY, fit_evidence
from ...programs import Rule
from ...programs.learned.words import words_of
from ...signatures.reflection import ProposedRule, ProposeRules
from ..evaluator import UNLABELLED
from ..guidance import Guide, describe_fields, describe_task, sampling
from .report import Proposal
from .workbench import Confusion, Workbench

_ERRORS_SHOWN = 3


@dataclass(frozen=True)
class AdviceWriter:
    """Asks for advice, from the guide's teacher if it has one."""

    guide: Guide

    def propose(
        self, bench: Workbench, confusion: Confusion, failed: Sequence[Rule], round_: int
    ) -> list[Proposal]:
        """Return advice from some of the group's errors. The others stay unseen, so that they can test it."""
        rows = confusion.rows[: min(_ERRORS_SHOWN, (len(confusion.rows) + 1) // 2)]
        errors = [(row, text) for row in rows if (text := self._describe(bench, row))]
        if not errors:
            return []
        write = dspy.Predict(ProposeRules, **sampling(self.guide.teacher, round_))
        write.lm = self.guide.teacher
        task, tried = describe_task(bench.predictor), [str(rule) for rule in failed]
        try:
            reply, shown = fit_evidence(
                lambda shown: write(task=task, errors=[text for _, text in shown], failed_rules=tried),
                errors,
                keep=1,
            )
        except UNUSABLE_REPLY:
            return []
        sources = [row for row, _ in shown]
        return [
            Proposal(_rule(written, bench, confusion, sources), "reflection", sources)
            for written in reply.rules
            if written.rule.strip()
        ]

    def _describe(self, bench: Workbench, row: int) -> str | None:
        attempt = bench.attempts[row]
        if (guidance := self.guide.on(attempt, bench.name, bench.predictor)) is None:
            return None
        step = attempt.steps[bench.name]
        return (
            f"{describe_fields(step.inputs)}\nThe wrong answer: {describe_fields(step.outputs)}\n{guidance}"
        )


def _rule(written: ProposedRule, bench: Workbench, confusion: Confusion, sources: list[int]) -> Rule:
    """A keyword that none of the errors holds cannot be what set them apart."""
    keywords = (" ".join(split_words(keyword)).lower() for keyword in written.keywords)
    when = dict.fromkeys(
        word for word in keywords if any(any(words_of(bench.notes[row].text).find(word)) for row in sources)
    )
    value = None if confusion.gold is UNLABELLED else confusion.gold
    return Rule(advice=" ".join(written.rule.split()), when=tuple(when), value=value)
