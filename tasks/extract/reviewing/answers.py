"""Checking and recording what a reviewer enters in a form, and taking it back."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from itertools import takewhile
from typing import Any

import pydantic

from ....data import Date, InputError, Number, SeveralOf, Value, Variable, as_words
from ....data.text import Document
from ....programs.extraction import find
from ....store import Decisions, Ruling, StaleDecisionError
from ....store.decisions import Proposal
from ..form import Field, NoteForm

_HUGE = 10**15
_EARLIEST_YEAR, _YEARS_AHEAD = 1880, 20


class Answer(pydantic.BaseModel, frozen=True):
    """A reviewer's word on one field.

    Attributes:
        mark: The field's, as it was shown. So is `revision`.
        typed: The value as it was typed or chosen. Empty is "not stated", and None confirms what was shown.
        evidence: Where each passage that the reviewer selected starts and ends.
    """

    mark: str
    revision: int
    typed: str | list[str] | None = None
    evidence: list[tuple[int, int]] = []


def record_answers(form: NoteForm, who: str, answers: Mapping[str, Answer]) -> dict[str, Value]:
    """Record the answers to a form, all or none, and return the values that were recorded."""
    codebook, together = form.run.codebook, secrets.token_hex(4)
    if gone := answers.keys() - form.fields.keys():
        raise StaleDecisionError(f"The run has no variable {min(gone)!r}. Look at the form again.")
    values, proposals = {name: field.value for name, field in form.fields.items()}, dict[str, Proposal]()
    for field in (form.fields[variable.name] for variable in codebook.in_asking_order()):
        answer = answers.get(field.name)
        if answer and answer.mark != field.mark:
            raise _stale(field, answer)
        # Another of these answers may rule it out.
        if field.applies and not codebook.applies(field.name, values):
            if answer and answer.typed:
                raise InputError(f"{field.name} would no longer apply. Press Escape in its box to clear it.")
            values[field.name] = None
        elif answer:
            values[field.name] = value = _value(field, answer)
            details = {"together": together} | _evidence(form.record.text, answer.evidence)
            action = "accept" if _is_the_programs(form, field.name, value) else "edit"
            revision = None if field.blind else answer.revision
            proposals[field.name] = Proposal(field.ruling.id, revision, action, value, field.basis, details)
    form.run.decisions.decide_all(who, list(proposals.values()))
    return {name: proposal.content for name, proposal in proposals.items()}


def last_step(decisions: Decisions, who: str) -> tuple[str, list[str]] | None:
    """Return the note and the variables of the decisions that a reviewer made last, with one key."""

    def step(ruling: Ruling) -> str:
        own = ruling.by_reviewer.get(who)
        return (own and own.details.get("together")) or ruling.id

    rulings = (ruling for ruling in decisions.latest(who) if ruling.subject[0] == "value")
    if not (last := next(rulings, None)):
        return None
    same = [last, *takewhile(lambda ruling: step(ruling) == step(last), rulings)]
    return last.subject[1], list(dict.fromkeys(each.subject[2] for each in reversed(same)))


def read_selection(variable: Variable, text: str, start: int, end: int) -> Value:
    """Return the value that selected words give. The finder converts units and reads numbers in words."""
    routes = {
        candidate.value: mention.route
        for candidate in find(variable, Document(text)).candidates
        for mention in candidate.mentions
        if mention.start < end and start < mention.end and mention.route != "summed" and not candidate.problem
    }
    if "converted" not in routes.values():  # else the words' own number is in another unit
        with suppress(ValueError):
            return variable.parse(" ".join(text[start:end].split()))
    found = list(routes)
    if isinstance(variable, SeveralOf) and found:
        return [str(item) for item in found]
    if len(found) != 1:
        raise InputError(f"These words give no single value of {variable.name}. Type the value.")
    return found[0]


def _value(field: Field, answer: Answer) -> Value:
    variable = field.variable
    if answer.typed is None:
        if not field.has_value:
            raise InputError(f"{field.name} has no value to confirm. Give one, or Delete for not stated.")
        if field.value is not None or field.applies is False:
            return field.value
    if answer.typed == [] and isinstance(variable, SeveralOf):
        return []
    try:
        return _plausible(variable, variable.parse(answer.typed or None))
    except ValueError as error:
        problem = error if answer.typed else "it is required, so it needs a value"
        raise InputError(f"{field.name}: {problem}.") from error


def _plausible(variable: Variable, value: Any) -> Value:
    """A slip of the finger can give a legal number or date that no note means."""
    if isinstance(variable, Number) and value and abs(value) >= _HUGE:
        raise ValueError(f"{value:g} is too large")
    if isinstance(variable, Date) and value:
        early = int(value[:4]) < _EARLIEST_YEAR and not variable.min
        if early or (int(value[:4]) > date.today().year + _YEARS_AHEAD and not variable.max):
            raise ValueError(f"check the year of {value}")
    return value


def _is_the_programs(form: NoteForm, name: str, value: Value) -> bool:
    finding = form.run.finding(form.result, name)
    return bool(finding and finding.get("state") != "failed" and finding["value"] == value)


def _evidence(text: str, spans: Sequence[tuple[int, int]]) -> dict[str, Any]:
    if not all(0 <= start < end <= len(text) for start, end in spans):
        raise InputError("The selected words are not in the note. Select them again.")
    passages = [{"start": start, "end": end} for start, end in sorted(set(spans))]
    return {"evidence": passages} if passages else {}


def _stale(field: Field, answer: Answer) -> StaleDecisionError:
    if field.ruling.revision != answer.revision and (decision := field.ruling.standing):
        what = f"{decision.who} changed {field.name} to {as_words(decision.content)}"
    else:
        what = f"{field.name} changed"
    return StaleDecisionError(f"{what} after you opened it, so yours was not saved. Look at it again.")
