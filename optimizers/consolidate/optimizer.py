"""`Consolidate`: labelled examples in, tested rules and weights out."""

import logging
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import dspy
from dspy.teleprompt.teleprompt import Teleprompter

from ...models import reads_whole_notes
from ...programs import AdvisedPredict, Rule
from ...programs.base import Program
from ...programs.learned import Calibration, Learned
from ..evaluator import UNLABELLED, Attempt, Evaluator, Metric
from ..guidance import Guidance, Guide
from ..ledger import BudgetSpentError, metering
from .admission import Admission
from .advice import AdviceWriter
from .fitting import Allowed, Row
from .mining import Miner
from .report import ConsolidationReport, Proposal, RuleRecord
from .typed_rules import RuleWriter
from .workbench import Workbench

logger = logging.getLogger(__name__)

_GROUPS_A_ROUND = 6
_MINED_FOR_A_GROUP = 2


class Consolidate(Teleprompter):
    """Learns rules and weights from labelled examples, and keeps only what helps on other examples.

    It takes any program and metric. Where a predictor is an `AdvisedPredict`, as `Extractor`'s are, code
    applies typed rules and learned weights to it. A plain `dspy.Predict` gets advice in its instructions.
    Examples may carry an `id`, for the reports, and a `patient`.

    Args:
        metric: Scores an example's prediction. 1 is right.
        guidance: What the model that writes rules is told of the right answer.
        teacher: Writes the rules and any chains of thought. Defaults to the program's model.
        rounds: Of reflection on the errors that remain. With 0, no model writes a rule.
        mine: Learn from the notes' own words: which go with each value, and which mark the right mention.
        calibrate: Correct the model's probabilities, and its leaning towards some values.
        hidden_state: Also learn from the hidden state of a model that runs in this process.
        skip_model: Answer without the model where cross-validation shows that nothing is lost.
        max_rules: For each predictor.

    Attributes:
        reports: By predictor's name, after `compile`. They may quote patients.

    Example:
        >>> optimizer = Consolidate(metric=extraction_metric)
        >>> better = optimizer.compile(Extractor("codebook.yaml"), trainset=examples)
    """

    def __init__(
        self,
        metric: Metric,
        *,
        guidance: Guidance = "gtr",
        teacher: dspy.BaseLM | None = None,
        rounds: int = 2,
        mine: bool = True,
        calibrate: bool = True,
        hidden_state: bool = True,
        skip_model: bool = True,
        max_rules: int = 20,
        num_threads: int = 8,
    ) -> None:
        self.evaluator = Evaluator(metric, num_threads)
        self.guide = Guide(guidance, teacher)
        self.allowed = Allowed(calibrate, mine, hidden_state, skip_model)
        self.rounds, self.max_rules = rounds, max_rules
        self.reports: dict[str, ConsolidationReport] = {}

    def compile(  # pyright: ignore[reportIncompatibleMethodOverride]
        self,
        student: dspy.Module,
        *,
        trainset: Sequence[dspy.Example],
        valset: Sequence[dspy.Example] | None = None,
    ) -> dspy.Module:
        """Return an improved copy of `student`.

        Rules are written from `trainset`, and tested on its other rows and on any `valset`. Weights are
        fitted to both. Rules that the student has already are kept, and its weights are fitted afresh.
        """
        program, self.reports = _without_weights(student), {}
        with metering() as ledger:
            guide = self.guide.metered_by(ledger)
            attempts = self.evaluator.run(program, [*trainset, *(valset or ())])
            several = len({name for attempt in attempts for name in attempt.steps}) > 1
            for name, _ in program.named_predictors():
                bench = Workbench(program, name, attempts, len(trainset), self.evaluator)
                if bench.steps:
                    if several:
                        logger.info("Improving the step %s.", name)
                    self.reports[name] = self._write_rules(bench, guide)
                    attempts = bench.attempts
            self._fit_weights(program, attempts)
        if program.dump_state() == student.dump_state():
            logger.warning(
                "Nothing helped on rows that it was not learned from, so the program is unchanged."
            )
        if isinstance(program, Program) and isinstance(student, Program):
            program.holds_patient_text = student.holds_patient_text and _has_changed(student)
        return program

    def refit(self, program: dspy.Module, examples: Sequence[dspy.Example]) -> dspy.Module:
        """Return the result of `compile` with its weights fitted again, to these examples. Its rules stay."""
        program = _without_weights(program)
        with metering():
            self._fit_weights(program, self.evaluator.run(program, examples))
        return program

    def _write_rules(self, bench: Workbench, guide: Guide) -> ConsolidationReport:
        errors = sum(attempt.blames(bench.name) for attempt in bench.attempts)
        admission, writer = Admission(bench, self.max_rules), RuleWriter(bench, guide)
        # A small model does worse for being given advice, even advice that is right.
        takes_advice = not bench.applies_rules or reads_whole_notes(bench.predictor.lm or dspy.settings.lm)
        with suppress(BudgetSpentError):
            for round_ in range(self.rounds):
                if bench.confusions():
                    logger.info("Writing rules from the errors, round %d.", round_ + 1)
                admitted = bench.applies_rules and admission.consider(writer.propose())
                if takes_advice:
                    admitted |= admission.consider(self._advice(bench, guide, admission, round_))
                if not admitted:
                    break
        with suppress(BudgetSpentError):
            if self.allowed.words and not bench.applies_rules:
                miner, confusions = Miner(bench), bench.confusions()
                admission.consider(p for each in confusions for p in miner.propose(each)[:_MINED_FOR_A_GROUP])
            admission.tidy()
        return ConsolidationReport(errors, admission.records(), admission.rejected)

    def _advice(self, bench: Workbench, guide: Guide, admission: Admission, round_: int) -> list[Proposal]:
        writer = AdviceWriter(guide)
        by_confusion = self.evaluator.each(
            lambda confusion: writer.propose(bench, confusion, admission.failed(confusion.gold), round_),
            bench.confusions()[:_GROUPS_A_ROUND],
        )
        return [proposal for proposals in by_confusion for proposal in proposals]

    def _fit_weights(self, program: dspy.Module, attempts: Sequence[Attempt]) -> None:
        from .fitting.selection import fit_weights  # scikit-learn is slow to import

        for name, report in self.reports.items():
            bench = Workbench(program, name, attempts, len(attempts), self.evaluator)
            if isinstance(predictor := bench.predictor, AdvisedPredict) and bench.steps:
                weights, private, report.quality = fit_weights(
                    _rows(bench),
                    partial(_rules_from, predictor.rules, report.rules),
                    bench.screen,
                    self.allowed,
                    (predictor.lm or dspy.settings.lm).model,
                )
                predictor.learned = replace(predictor.learned, weights=weights, private_weights=private)
                report.calibrated = (private or weights).calibration != Calibration()


def _without_weights(student: dspy.Module) -> dspy.Module:
    program = student.deepcopy()
    for predictor in program.predictors():
        if isinstance(predictor, AdvisedPredict):
            predictor.learned = Learned(predictor.learned.rules)
    return program


def _has_changed(student: Program) -> bool:
    """Whether an earlier optimiser, whose work was not screened, may have written in the instructions."""
    return any(getattr(each, "has_added_instructions", False) for each in student.predictors())


def _rows(bench: Workbench) -> list[Row]:
    """The labelled rows that the model answered. A person's rule has decided the others."""
    return [
        Row(bench.ids[row], bench.patient(row), step.decision.question, step.decision.choice, step.gold)
        for row, step in bench.steps.items()
        if step.decision and step.decision.choice and step.gold is not UNLABELLED
    ]


def _rules_from(rules: Sequence[Rule], records: Sequence[RuleRecord], seen: Collection[str]) -> list[Rule]:
    """Leave out a rule that only the unseen rows gave rise to or vouched for, or it would flatter them."""
    unearned = {
        record.rule.id
        for record in records
        if not any(row in seen for row in record.errors)
        or not any(row in seen and row not in record.errors for row in record.fixed)
    }
    return [rule for rule in rules if rule.id not in unearned and not rule.by_person]
