"""The values of the final table: a note's as they stand after review, and a patient's from those."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...data import Codebook, Value, Variable
from ...programs import roll_up
from ...signatures.extraction import Finding
from ...store import state_of
from ...store.journal import Entry
from .form import (
    ACCEPTED,
    CHECK_AGAIN,
    CONFIRMED,
    CORRECTED,
    DISPUTED,
    FAILED,
    MUST_BE_READ,
    NOT_APPLICABLE,
    NOT_ASKED,
    NOT_REVIEWED,
    Field,
    NoteForm,
)

PARTLY_REVIEWED, NOTES_ACCEPTED = "partly reviewed", "notes accepted"

_UNKNOWN = DISPUTED, FAILED, NOT_ASKED
_UNSETTLED = DISPUTED, CHECK_AGAIN, MUST_BE_READ, PARTLY_REVIEWED, NOT_REVIEWED
_LEAST_SETTLED_FIRST = *_UNSETTLED, NOTES_ACCEPTED, ACCEPTED, CORRECTED, CONFIRMED


@dataclass(frozen=True)
class FinalValue:
    """One variable of one note or patient.

    Attributes:
        state: As a `Field` has it.
        review: As a `Field` has it, but `must be read` in place of `not reviewed` after an audit. For a
            patient, it can also be `partly reviewed` or `notes accepted`.
        confidence: The program's. None for a value that a person gave.
        notes: For a patient, the ids of the notes that give the value.
        conflicting: For a patient, whether another note gives another value.
    """

    value: Value
    state: str
    review: str = NOT_REVIEWED
    reviewer: str = ""
    confidence: float | None = None
    notes: Sequence[str] = ()
    conflicting: bool = False


def note_values(form: NoteForm, *, is_audited: bool) -> dict[str, FinalValue]:
    """Return one note's final values, which are those that its form shows."""
    final: dict[str, FinalValue] = {}
    for variable in form.run.codebook.in_asking_order():
        field = form.fields[variable.name]
        if field.state == NOT_APPLICABLE and field.review == NOT_REVIEWED:
            final[field.name] = _ruled_out_by([final[name] for name in variable.depends_on])
        else:
            review = MUST_BE_READ if is_audited and field.review == NOT_REVIEWED else field.review
            final[field.name] = FinalValue(
                field.value, field.state, review, _reviewer(field), _confidence(field)
            )
    return final


def unreviewed_values(findings: Mapping[str, Entry | None]) -> dict[str, FinalValue]:
    """Return the program's own answers as one note's values. A variable without one counts as failed."""
    return {
        name: FinalValue(each["value"], state_of(each), confidence=each.get("confidence"))
        if each
        else FinalValue(None, FAILED)
        for name, each in findings.items()
    }


def patient_values(
    codebook: Codebook, notes: Mapping[str, Mapping[str, FinalValue]]
) -> dict[str, FinalValue]:
    """Return a patient's final values, from those of their notes, which are by id and oldest first."""
    final: dict[str, FinalValue] = {}
    for variable in codebook.in_asking_order():
        name, tested = variable.name, {other: final[other] for other in variable.depends_on}
        final[name] = _rolled_up(variable, {note: values[name] for note, values in notes.items()})
        # The note that gave this value may have been outvoted on the variable that it depends on.
        is_known = not any(each.state in _UNKNOWN for each in tested.values())
        if is_known and not codebook.applies(name, {other: each.value for other, each in tested.items()}):
            final[name] = replace(_ruled_out_by(list(tested.values())), conflicting=bool(final[name].notes))
    return final


def _reviewer(field: Field) -> str:
    decision = field.ruling.standing
    return field.ruling.credited if decision and decision.content == field.value else ""


def _confidence(field: Field) -> float | None:
    if field.finding and field.has_value and field.finding["value"] == field.value:
        return field.finding.get("confidence")
    return None


def _ruled_out_by(tested: Sequence[FinalValue]) -> FinalValue:
    """A value that does not apply is as settled as the values that rule it out."""
    review = min((each.review for each in tested), key=_LEAST_SETTLED_FIRST.index, default=NOT_REVIEWED)
    return FinalValue(None, NOT_APPLICABLE, CONFIRMED if review == CORRECTED else review, _reviewers(tested))


def _rolled_up(variable: Variable, notes: Mapping[str, FinalValue]) -> FinalValue:
    findings = {
        note: Finding(value=each.value, confidence=1.0 if each.reviewer else each.confidence)
        for note, each in notes.items()
        if each.state not in (*_UNKNOWN, NOT_APPLICABLE)
    }
    rolled, states = roll_up(variable, findings), {each.state for each in notes.values()}
    if variable.is_silent(rolled.value):
        # A note that was not read might have stated it.
        state = next(each for each in (*_UNKNOWN, "not stated", *sorted(states)) if each in states)
    else:
        state = "inferred" if {notes[note].state for note in rolled.notes} == {"inferred"} else "stated"
    reviews = {each.review for each in notes.values()}
    if NOT_REVIEWED in reviews and len(reviews) > 1:
        reviews.add(PARTLY_REVIEWED)
    # An audit's promise is about each note's value, and not about their roll-up.
    if ACCEPTED in reviews and len(notes) > 1:
        reviews.add(NOTES_ACCEPTED)
    review, reviewers = min(reviews, key=_LEAST_SETTLED_FIRST.index), _reviewers(list(notes.values()))
    confidence = max((sure for note in rolled.notes if (sure := notes[note].confidence)), default=None)
    return FinalValue(rolled.value, state, review, reviewers, confidence, rolled.notes, rolled.disputed)


def _reviewers(values: Sequence[FinalValue]) -> str:
    return "; ".join(dict.fromkeys(name for each in values for name in each.reviewer.split("; ") if name))
