"""What a run of `diagnose` or `note` teaches."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...knowledge import shorten
from ...metrics import diagnoses_of
from ...models import conversation
from ...programs.note.consultation import PARTS
from ...programs.students import for_case
from ...signatures.note import OBJECTIONS
from ...signatures.students import NameDiagnoses, WriteDifferential, WriteNote, continuing
from ...store import FinishedRun, Form, Prompting, Result, TrainingExample
from ..teaching.choice import Candidate, Corrected, Dropped, ExportSettings, Taught
from .scoring import CaseScorer, is_right

# A student has no sources, so it must not learn to cite them.
_FROM_THE_SOURCES = re.compile(r"\A(?:Votes: |Suggested by ).*\n?")
_JUSTIFICATION = 400  # characters: the most that a student may write
_HINT = re.compile(rf"\n*{re.escape(OBJECTIONS)}:(?:\n- .*)+")


@dataclass(frozen=True)
class CaseTeacher:
    """Turns each case of a run into training examples."""

    run: FinishedRun
    settings: ExportSettings

    def __call__(self, candidate: Candidate) -> Iterator[Taught]:
        settings, result = self.settings, candidate.result
        ruling = self.run.ruling(candidate.record.id)
        decision = ruling.standing
        gold = candidate.gold if candidate.gold and candidate.gold.diagnoses and not decision else None
        wrong = gold and not is_right(CaseScorer(self.run.task)(result, gold))
        if decision and decision.action == "reject":
            yield Dropped.REJECTED
        elif gold and settings.use_gold and candidate.record.text and (wrong or settings.per == "answer"):
            # The answer alone: all that the program wrote on its way led somewhere else.
            example = self._answer(candidate, list(gold.diagnoses))
            yield Corrected(example) if wrong else example
        elif result["status"] != "ok" and not (ruling.edited and candidate.record.text):
            yield Dropped.FAILED
        elif wrong:
            yield Dropped.WRONG
        elif settings.gold and not (gold or decision or settings.keep_unlabelled):
            yield Dropped.UNLABELLED
        elif settings.verified and not (_is_verified(result) or decision):
            yield Dropped.UNVERIFIED
        elif not (_is_verified(result) or decision or gold or settings.keep_unverified):
            yield Dropped.UNCHECKED
        elif ruling.edited:
            yield Corrected(self._in_one_call(candidate, {"note": ruling.edited}), whole_case=True)
        elif settings.per == "step" and self.run.settings.get("method") != "student":  # it has no steps
            yield from self._steps(candidate)
        else:
            yield self._in_one_call(candidate, result)

    def _in_one_call(self, candidate: Candidate, result: Result) -> TrainingExample:
        if self.settings.per == "answer":
            return self._answer(candidate, diagnoses_of(result))
        if note := result.get("note"):
            # A prefix stops short of the diagnosis, which would give the answer away.
            draw = random.Random(f"{self.settings.seed} {candidate.record.id}")
            given = draw.randint(0, len(PARTS["collection"])) if self.settings.prefixes else 0
            return self._whole(candidate, "case", continuing(WriteNote, given), note)
        lines = [
            {
                "diagnosis": line["diagnosis"],
                "justification": shorten(_FROM_THE_SOURCES.sub("", line["justification"]), _JUSTIFICATION),
            }
            for line in result["differential"]
        ]
        reply = {"reasoning": _FROM_THE_SOURCES.sub("", result["reasoning"]), "differential": lines}
        return self._whole(candidate, "case", WriteDifferential, reply)

    def _answer(self, candidate: Candidate, diagnoses: list[str]) -> TrainingExample:
        return self._whole(candidate, "answer", NameDiagnoses, {"final_diagnosis": diagnoses})

    def _whole(
        self, candidate: Candidate, form: Form, signature: Any, reply: dict[str, Any]
    ) -> TrainingExample:
        case = candidate.record.text
        messages = conversation(for_case(signature, case), {"case": case, **reply})
        return candidate.example(messages, Prompting(task=self.run.task, form=form))

    def _steps(self, candidate: Candidate) -> Iterator[TrainingExample]:
        """A redraft is taught as the reply to the first prompt, which had no objection in it."""
        settings = self.run.settings
        prompting = Prompting(
            task=self.run.task, method=settings.get("method", ""), paper=settings.get("preset") == "paper"
        )
        latest = {}
        for call in _standing(candidate):
            prompt = [{**m, "content": _HINT.sub("", m["content"]).lstrip("\n")} for m in call["messages"]]
            messages = [*prompt, {"role": "assistant", "content": call["reply"]}]
            latest[repr(prompt)] = candidate.example(messages, prompting, call["step"])
        return iter(latest.values())


def _is_verified(result: Result) -> bool:
    """A differential is not held to this. A note without `supported` was marked on faithfulness alone."""
    return "note" not in result or bool(result.get("verified") and result.get("supported"))


def _standing(candidate: Candidate) -> list[dict[str, Any]]:
    """The calls behind the result, without those of a note's abandoned drafts."""
    calls = [call for call in candidate.calls if call["reply"].strip()]
    if not (note := candidate.result.get("note")):
        return calls
    wanted = {"collector.collect.sort": len(calls), "differentiator.weigh": len(note["disease_list"])}
    kept: list[dict[str, Any]] = []
    for call in reversed(calls):
        if sum(other["step"] == call["step"] for other in kept) < wanted.get(call["step"], 1):
            kept.insert(0, call)
    return kept
