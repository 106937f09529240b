"""One note's values with the reviewers' decisions applied. The review page and every table show these."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ...data import Codebook, Record, Value, Variable
from ...store import Basis, Decision, Result, Ruling, RunFolder, answer_subject, short_digest, state_of

NOT_REVIEWED, ACCEPTED, MUST_BE_READ = "not reviewed", "accepted", "must be read"
CONFIRMED, CORRECTED, DISPUTED, CHECK_AGAIN = "confirmed", "corrected", "disputed", "check again"
ENTERED, HIDDEN = "entered", "hidden"
FAILED, NOT_ASKED, NOT_APPLICABLE = "failed", "not asked", "not applicable"


@dataclass(frozen=True)
class Field:
    """One variable of a form.

    Attributes:
        ruling: For a blind reviewer, it holds only their own decisions.
        finding: The program's. None if it has none, or if it is hidden.
        state: `stated`, `inferred`, `not stated`, `not applicable`, `failed`, `not asked` or `disputed`. It
            is `hidden` while the program's answer is hidden and nobody has given a value.
        has_value: False while there is nothing to confirm: no answer, a hidden one, or a dispute.
        review: `not reviewed`, `accepted`, `confirmed`, `corrected`, `disputed` or `check again`. A value
            that was given with the program's answer hidden is `entered`.
        applies: Whether the variable's condition holds. None until the values that it tests are known.
        blind: Other reviewers' decisions are hidden.
    """

    variable: Variable
    basis: Basis
    ruling: Ruling
    finding: dict[str, Any] | None
    state: str
    value: Value = None
    has_value: bool = False
    review: str = NOT_REVIEWED
    applies: bool | None = True
    blind: bool = False

    @property
    def name(self) -> str:
        return self.variable.name

    @property
    def is_open(self) -> bool:
        """Whether it waits to be read. A dispute waits to be settled, which is another job."""
        if self.applies is False:
            return self.review == CHECK_AGAIN
        return bool(self.applies) and self.review in (NOT_REVIEWED, CHECK_AGAIN)

    @property
    def evidence(self) -> list[dict[str, Any]]:
        """The passages that a reviewer last selected for this value, or else the program's."""
        given = (d for d in reversed(self.ruling.on(self.basis).decisions) if d.content == self.value)
        selected = next(filter(None, (decision.details.get("evidence") for decision in given)), None)
        return selected or (self.finding or {}).get("evidence", [])

    @property
    def mark(self) -> str:
        """A digest of what is shown. A page that sends back another one is out of date."""
        shown = self.value, self.has_value, self.applies, self.blind
        return short_digest(self.basis.note, self.basis.definition, *shown)

    def decision_of(self, who: str) -> Decision | None:
        """Return a reviewer's latest decision on the present note and definition."""
        return self.ruling.on(self.basis).by_reviewer.get(who)


@dataclass(frozen=True)
class NoteForm:
    """A note's form, with a field for each variable in the codebook's order."""

    run: RunFolder
    result: Result
    fields: dict[str, Field]

    @property
    def id(self) -> str:
        return self.result["id"]

    @cached_property
    def record(self) -> Record:
        return self.run.record(self.id)


@dataclass(frozen=True)
class Blinding:
    """What is kept from the reviewer `who` until they have finished a note.

    Attributes:
        hides_others: Two are to read the note, and neither sees the other's decisions.
        hides_answers: The program's answers are hidden.
        settling: A value on which two have already disagreed is shown.
    """

    who: str
    hides_others: bool
    hides_answers: bool
    settling: bool = False

    def covers(self, ruling: Ruling) -> bool:
        """Return whether the reviewer is one of those who are to read a value first."""
        readers = 2 if self.hides_others else 1
        others = ruling.by_reviewer.keys() - {self.who}
        return len(others) < readers and not (self.settling and ruling.disputed)


def form_of(
    run: RunFolder, result: Result, accepted: Collection[str] = (), blinding: Blinding | None = None
) -> NoteForm:
    """Return a note's form. `accepted` names the variables that an audit lets pass unread."""
    fields, bases = dict[str, Field](), run.bases(result["id"])
    for variable in run.codebook.in_asking_order():
        field = _with_decisions(_as_answered(run, result, variable, bases[variable.name], blinding))
        if variable.name in accepted and field.review == NOT_REVIEWED and field.has_value:
            field = replace(field, review=ACCEPTED)
        fields[variable.name] = _under_condition(field, run.codebook, fields)
    return NoteForm(run, result, {name: fields[name] for name in run.codebook})


def _as_answered(
    run: RunFolder, result: Result, variable: Variable, basis: Basis, blinding: Blinding | None
) -> Field:
    name = variable.name
    ruling = run.decisions[answer_subject(result["id"], name)]
    blind = False
    if blinding and blinding.covers(ruling.on(basis)):
        if blind := blinding.hides_others:
            ruling = Ruling(
                id=ruling.id, decisions=tuple(d for d in ruling.decisions if d.who == blinding.who)
            )
        if blinding.hides_answers:
            return Field(variable, basis, ruling, None, HIDDEN, blind=blind)
    if not (finding := run.finding(result, name)):
        failed = result["status"] == "failed" and run.was_asked(result, name)
        return Field(variable, basis, ruling, None, FAILED if failed else NOT_ASKED, blind=blind)
    has_value = (state := state_of(finding)) not in (FAILED, NOT_APPLICABLE)
    return Field(variable, basis, ruling, finding, state, finding["value"], has_value, blind=blind)


def _with_decisions(field: Field) -> Field:
    if not field.ruling.decisions:
        return field
    if not (decision := field.ruling.standing):
        return replace(field, value=None, has_value=False, state=DISPUTED, review=DISPUTED)
    value, outdated = decision.content, decision.is_outdated(field.basis)
    if outdated and not _is_legal(value, field.variable):
        return replace(field, review=CHECK_AGAIN)
    review = ENTERED if field.state == HIDDEN else CORRECTED if decision.action == "edit" else CONFIRMED
    if not (field.has_value and value == field.value):
        field = replace(field, state="not stated" if field.variable.is_silent(value) else "stated")
    return replace(field, value=value, has_value=True, review=CHECK_AGAIN if outdated else review)


def _under_condition(field: Field, codebook: Codebook, earlier: Mapping[str, Field]) -> Field:
    """A correction of one variable can change whether another applies."""
    if not (tested := [earlier[name] for name in field.variable.depends_on]):
        return field
    if not all(other.has_value for other in tested):
        return replace(field, applies=None)
    if codebook.applies(field.name, {other.name: other.value for other in tested}):
        return replace(field, state=NOT_ASKED) if field.state == NOT_APPLICABLE else field
    left_over = field.ruling.standing and field.ruling.standing.content is not None
    review = CHECK_AGAIN if left_over else field.review if field.review == DISPUTED else NOT_REVIEWED
    return replace(field, state=NOT_APPLICABLE, value=None, has_value=True, applies=False, review=review)


def _is_legal(value: Value, variable: Variable) -> bool:
    try:
        return value == [] or variable.parse(value) == value
    except ValueError:
        return False
