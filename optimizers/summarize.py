"""The consolidation paper's method: reflect on each error, then summarise the reflections that worked."""

import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass, field

import dspy
from dspy.teleprompt.teleprompt import Teleprompter

from ..models import UNUSABLE_REPLY, fit_evidence, signature_of
from ..signatures.reflection import ReflectOnError, SummarizeErrors
from .evaluator import Attempt, Evaluator, Metric, row_ids
from .guidance import Guidance, Guide, describe_fields, describe_task, sampling
from .ledger import BudgetSpentError, metering

logger = logging.getLogger(__name__)

_SUMMARY_TOKENS = 4000


@dataclass(frozen=True)
class Correction:
    """What reflection made of one error.

    Attributes:
        row: The example's id.
        rounds: How many it took. None if the error still stood after the last.
        reflection: The one that worked.
    """

    row: str
    rounds: int | None = None
    reflection: str = ""


@dataclass
class SummaryReport:
    """One predictor's errors, and the passage that was added to its instructions. It may quote patients.

    Attributes:
        corrections: One for each error that was reflected on.
        unguided: The errors left out because no chain of thought reached their right answer.
    """

    corrections: list[Correction] = field(default_factory=list)
    unguided: list[str] = field(default_factory=list)
    summary: str = ""

    def corrected_after(self, rounds: int) -> float | None:
        """Return the share of the errors reflected on that were right within so many rounds."""
        within = [(correction.rounds or rounds + 1) <= rounds for correction in self.corrections]
        return sum(within) / len(within) if within else None


class SummarizeReflections(Teleprompter):
    """Reflects on each error, and adds a summary of the reflections to the instructions.

    This is the paper's baseline. As in the paper, the summary is added whether or not it helps.

    Args:
        metric: Says whether an example is answered rightly.
        guidance: What the reflecting model is told of the right answer.
        teacher: Writes the chains of thought of `cota` and `coto`.
        max_rounds: Reflections on one error, each of which sees those before it.
        max_reflections: How many of those that worked are summarised, for each predictor.
        seed: Chooses them, when more worked.

    Attributes:
        reports: By predictor's name, after `compile`.
    """

    def __init__(
        self,
        metric: Metric,
        *,
        guidance: Guidance = "gtr",
        teacher: dspy.BaseLM | None = None,
        max_rounds: int = 5,
        max_reflections: int = 10,
        num_threads: int = 8,
        seed: int = 0,
    ) -> None:
        self.evaluator = Evaluator(metric, num_threads)
        self.guide = Guide(guidance, teacher)
        self.max_rounds, self.max_reflections, self.seed = max_rounds, max_reflections, seed
        self.reflect = dspy.Predict(ReflectOnError)
        self.summarize = dspy.Predict(SummarizeErrors)
        self.reports: dict[str, SummaryReport] = {}

    def compile(  # pyright: ignore[reportIncompatibleMethodOverride]
        self,
        student: dspy.Module,
        *,
        trainset: Sequence[dspy.Example],
        valset: Sequence[dspy.Example] | None = None,
    ) -> dspy.Module:
        """Return a copy of `student` with the summary in its instructions. The method uses no `valset`."""
        program, self.reports = student.deepcopy(), {}
        with metering() as ledger:
            guide = self.guide.metered_by(ledger)
            attempts = dict(zip(row_ids(trainset), self.evaluator.run(student, trainset), strict=True))
            for name, predictor in program.named_predictors():
                if errors := {row: attempt for row, attempt in attempts.items() if attempt.blames(name)}:
                    logger.info("Reflecting on %d errors.", len(errors))
                    with ledger.keeping_back(_SUMMARY_TOKENS):
                        report = self.reports[name] = self._reflect_on_all(student, name, errors, guide)
                    report.summary = self._summary(predictor, report)
                    _add_to_instructions(predictor, report.summary)
        if not any(report.summary for report in self.reports.values()):
            logger.warning("No reflection corrected an error, so the program is unchanged.")
        return program

    def _reflect_on_all(
        self, student: dspy.Module, name: str, errors: dict[str, Attempt], guide: Guide
    ) -> SummaryReport:
        report, predictor = SummaryReport(), dict(student.named_predictors())[name]

        def work(row: str) -> Correction | None:
            try:
                if guidance := guide.on(errors[row], name, predictor):
                    return self._correct(student, name, row, errors[row], guidance)
                report.unguided.append(row)
            except BudgetSpentError:
                pass
            return None

        report.corrections = list(filter(None, self.evaluator.each(work, errors)))
        report.unguided.sort()
        if unseen := len(errors) - len(report.corrections) - len(report.unguided):
            logger.warning("The budget left %d errors without reflection.", unseen)
        return report

    def _correct(
        self, student: dspy.Module, name: str, row: str, error: Attempt, guidance: str
    ) -> Correction:
        """Reflect, put the reflection in the prompt and try the same example again, until it is right."""
        original, latest = dict(student.named_predictors())[name], error.steps[name]
        earlier: list[str] = []
        for attempt in range(1, self.max_rounds + 1):
            try:
                reflection = self.reflect(
                    task=describe_task(original),
                    given=describe_fields(latest.inputs),
                    guidance=guidance,
                    attempt=f"{attempt} of {self.max_rounds}",
                    earlier_reflections=earlier,
                    wrong_reply=describe_fields(latest.outputs),
                    config=sampling(None, attempt),
                )
            except UNUSABLE_REPLY:
                continue
            statements = " ".join(reflection.statements)
            reminded = student.deepcopy()
            _add_to_instructions(dict(reminded.named_predictors())[name], statements)
            retry = self.evaluator.attempt(reminded, error.example)
            if name in retry.steps and not retry.blames(name):
                return Correction(row, attempt, f"{reflection.explanation} {statements}")
            earlier, latest = [*earlier, statements], retry.steps.get(name, latest)
        return Correction(row)

    def _summary(self, predictor: dspy.Predict, report: SummaryReport) -> str:
        worked = [correction.reflection for correction in report.corrections if correction.rounds]
        if not worked:
            return ""
        chosen = random.Random(self.seed).sample(worked, min(len(worked), self.max_reflections))
        try:
            reply, _ = fit_evidence(
                lambda shown: self.summarize(task=describe_task(predictor), reflections=shown), chosen, keep=1
            )
        except (*UNUSABLE_REPLY, BudgetSpentError) as error:
            logger.warning("The reflections could not be summarised. %s", str(error).partition("\n")[0])
            return ""
        return reply.summary


def _add_to_instructions(predictor: dspy.Predict, passage: str) -> None:
    if passage:
        predictor.signature = signature_of(predictor).with_instructions(
            f"{signature_of(predictor).instructions}\n{passage}"
        )
