"""What an extraction teaches.

Its prompts are made again by the uncompiled program, as a student will be asked: on the passages that code
finds, or on the whole note under the paper's preset. They lack any rules, which the student is to learn.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from dspy.utils.exceptions import AdapterParseError
from pydantic_core import to_jsonable_python

from ...data import InputError, Record, Value
from ...data.text import Document
from ...models import CompactAdapter, conversation, last_output, signature_of
from ...programs import AdvisedPredict, Extractor
from ...programs.extraction import SHORT_NOTE, ReaderInput, as_shown, find, question_on
from ...signatures.extraction import as_reply, field_name
from ...signatures.students import codebook_signature
from ...store import FinishedRun, Prompting, state_of
from ..teaching.choice import Candidate, Corrected, Dropped, ExportSettings, Taught
from .cues import read_cues
from .scorecard import summarise_problems


@dataclass(frozen=True)
class _Answer:
    value: Value
    corrected: bool = False


def reader_step(variable: str) -> str:
    """Return the name of the extractor's predictor for a variable."""
    return f"readers[{variable!r}]"


class ValueTeacher:
    """Turns each record of an extraction into training examples."""

    def __init__(self, run: FinishedRun, settings: ExportSettings) -> None:
        self.run, self.settings = run, settings
        self.reasons = run.settings["mode"] == "reasoning" and settings.per != "answer"
        self._examples = run.settings.get("max_examples")
        self._extractors = {
            "answer": Extractor(run.codebook),
            "reasoning": Extractor(run.codebook, "reasoning", max_examples=self._examples),
        }
        self._cues = read_cues(run.path)
        self._whole = codebook_signature(run.codebook)

    def __call__(self, candidate: Candidate) -> Iterator[Taught]:
        labels, problems = self.run.codebook.labels(candidate.gold) if candidate.gold else ({}, [])
        if problems:
            raise InputError(f"{summarise_problems(problems)} Correct them.")
        answers = self._answers(candidate, labels)
        if self.settings.per == "case":
            yield self._case(candidate, list(answers.values()))
        else:
            yield from (
                answer if isinstance(answer, Dropped) else self._step(candidate, name, answer)
                for name, answer in answers.items()
            )

    def _answers(self, candidate: Candidate, labels: dict[str, Value]) -> dict[str, _Answer | Dropped]:
        """A correction of one variable can rule another out."""
        codebook, answers = self.run.codebook, dict[str, _Answer | Dropped]()
        for variable in codebook.in_asking_order():
            known = {name: each.value for name, each in answers.items() if isinstance(each, _Answer)}
            name, is_settled = variable.name, all(other in known for other in variable.depends_on)
            if is_settled and not codebook.applies(name, known):
                answers[name] = _Answer(None) if self.settings.per == "case" else Dropped.NOT_ASKED
            else:
                answers[name] = self._answer(candidate, name, labels)
        return {name: answers[name] for name in codebook}

    def _answer(self, candidate: Candidate, name: str, labels: dict[str, Value]) -> _Answer | Dropped:
        """A reviewer's word goes before the gold file's, which goes before the program's."""
        if (ruling := self.run.ruling(candidate.record.id, name)).decisions:
            decision = ruling.standing
            return _Answer(decision.content, decision.action == "edit") if decision else Dropped.DISPUTED
        finding = candidate.result["values"].get(name)
        if finding and state_of(finding) == "not applicable":
            return Dropped.NOT_ASKED
        finding = finding if finding and state_of(finding) != "failed" else None
        if name in labels and (finding is None or finding["value"] != labels[name]):
            if self.settings.use_gold and candidate.record.text:
                return _Answer(labels[name], corrected=True)
            return Dropped.WRONG if finding else Dropped.FAILED
        if self.settings.gold and name not in labels and not self.settings.keep_unlabelled:
            return Dropped.UNLABELLED
        return _Answer(finding["value"]) if finding else Dropped.FAILED

    def _step(self, candidate: Candidate, name: str, answer: _Answer) -> Taught:
        step = reader_step(name)
        replies = [call["reply"] for call in candidate.calls if call["step"] == step]
        variable = self.run.codebook[name]
        field = field_name(variable)
        reasoning = self._reasoning(name, replies, {field: answer.value}) if self.reasons else {}
        prompting = Prompting(
            task="extract",
            mode="reasoning" if reasoning else "answer",
            paper=bool(reasoning and self._examples),
        )
        reader = self._extractors["reasoning" if reasoning else "answer"].readers[name]
        if isinstance(question := self._question(candidate.record, name, reader), Dropped):
            return question
        # The reply is spelled as its choices are: 52 for 52.0, and "not stated" for a category's null.
        reply = as_reply(variable, answer.value)
        spelled = [choice for choice in last_output(question.signature)[1] or [reply] if choice == reply]
        if not spelled:
            return Dropped.NOT_ASKED
        value = spelled[0]
        messages = conversation(
            question.signature, {"text": question.text, **reasoning, field: value}, question.demos
        )
        example = candidate.example(messages, prompting, step)
        return Corrected(example) if answer.corrected else example

    def _question(self, record: Record, name: str, reader: AdvisedPredict) -> ReaderInput | Dropped:
        if not self._examples:
            note = Document(record.text, record.date)
            cues = self._cues.get(name, ()) if len(note.text) > SHORT_NOTE else ()
            return question_on(reader, find(self.run.codebook[name], note, cues)) or Dropped.NOT_ASKED
        if len(record.text) > self.run.settings["chunk_size"]:
            return Dropped.IN_PARTS
        return ReaderInput(as_shown(record.text), reader.signature, reader.demos)

    def _reasoning(self, name: str, replies: list[str], answer: dict[str, Value]) -> dict[str, Any]:
        """Return the model's reasoning, unless it led to another value than the one that is taught."""
        if not replies:
            return {}
        try:
            reply = CompactAdapter().parse(
                signature_of(self._extractors["reasoning"].readers[name]), replies[-1]
            )
        except AdapterParseError:
            return {}
        ((field, value),) = answer.items()
        return {"reasoning": reply["reasoning"]} if to_jsonable_python(reply[field]) == value else {}

    def _case(self, candidate: Candidate, answers: list[_Answer | Dropped]) -> Taught:
        kept = [answer for answer in answers if isinstance(answer, _Answer)]
        if reason := next((answer for answer in answers if isinstance(answer, Dropped)), None):
            return reason
        pairs = zip(self._whole.output_fields, self.run.codebook.values(), kept, strict=True)
        values = {field: as_reply(variable, answer.value) for field, variable, answer in pairs}
        messages = conversation(self._whole, {"text": as_shown(candidate.record.text), **values})
        example = candidate.example(messages, Prompting(task="extract", form="case"))
        return Corrected(example) if any(answer.corrected for answer in kept) else example
