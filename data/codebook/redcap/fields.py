"""One field of a REDCap data dictionary, as a variable."""

import re
from dataclasses import dataclass
from typing import Any

from ...records.documents.html import html_text
from ..dates import Date
from ..labels import label_key
from ..listed import Categorical, SeveralOf, YesNo
from ..numbers import Integer, Number
from ..text import Text
from ..times import Time
from ..variable import Variable

_NOT_QUESTIONS = {
    "calc": "calculated by REDCap",
    "descriptive": "not a question",
    "file": "a file or a signature",
    "sql": "its choices come from a database",
}
_ACTION_TAGS = {"@CALCTEXT": "calculated by REDCap", "@CALCDATE": "calculated by REDCap", "@HIDDEN": "hidden"}
_VALIDATIONS: dict[str, type[Variable]] = {
    "": Text,
    "int|integer": Integer,
    r"float|number(_\ddp)?(_comma_decimal)?": Number,
    "date(_ymd|_mdy|_dmy)?": Date,
    "time(_hh_mm_ss)?": Time,
}
_LONGEST_HEADING = 200


@dataclass(frozen=True)
class Field:
    """A row of a data dictionary. `section` is the last heading above it on its form."""

    name: str
    form: str
    section: str
    type: str
    label: str
    choices: str
    note: str
    validation: str
    min: str
    max: str
    logic: str
    annotation: str


def as_variable(field: Field, record_id: str, context: str = "") -> Variable:
    """Return a field without its range and logic, or raise `ValueError` with why it cannot be extracted.

    Args:
        record_id: The name of the project's first field.
        context: The question that this one follows, without which "Please specify" means nothing.
    """
    tags = (_ACTION_TAGS.get(tag) for tag in re.findall(r"@[A-Z-]+", field.annotation))
    if field.name == record_id:
        raise ValueError("the record's id")
    if reason := _NOT_QUESTIONS.get(field.type) or next(filter(None, tags), None):
        raise ValueError(reason)
    kind, keys = _type_and_keys(field)
    validation = field.validation if field.type == "text" else ""
    keys |= {
        "description": _description(field, context),
        "redcap": {"record_id": record_id, "validation": validation},
    }
    return kind.model_validate({"name": field.name, **keys})


def plain_words(text: str) -> str:
    """Return a label on one line, without its markup and embedded fields."""
    words = html_text(text) if re.search(r"</?[a-zA-Z][^<>]*>|&#?\w+;", text) else text
    return " ".join(re.sub(r"\{\w+(:\w+)?\}", "", words).split())


def _type_and_keys(field: Field) -> tuple[type[Variable], dict[str, Any]]:
    match field.type:
        case "yesno" | "truefalse":
            return YesNo, {"codes": {"Yes": "1", "No": "0"}}
        case "dropdown" | "radio" | "checkbox":
            codes = _codes(field.choices)
            one_of = YesNo if codes.keys() == {"Yes", "No"} else Categorical
            return SeveralOf if field.type == "checkbox" else one_of, {"values": list(codes), "codes": codes}
        case "slider":
            return Integer, {"min": 0, "max": 100}
        case "notes":
            return Text, {}
        case "text" if field.choices:
            raise ValueError("its choices come from an ontology")
        case "text":
            return _validated(field)
    raise ValueError(f"the unknown field type {field.type!r}")


def _validated(field: Field) -> tuple[type[Variable], dict[str, Any]]:
    kind = next((kind for names, kind in _VALIDATIONS.items() if re.fullmatch(names, field.validation)), None)
    if kind is None:
        raise ValueError(f"no type of variable has the format {field.validation}")
    if issubclass(kind, Number):
        return kind, {"unit": _unit(field)}
    order = field.validation.removeprefix("date_")
    return kind, {"date_order": order} if order in ("dmy", "mdy") else {}


def _unit(field: Field) -> str:
    """Return the unit that the field's note gives, or its label in brackets, as in `Weight (kg)`."""
    from ...text import read_unit  # slow to import, and only a dictionary needs it here

    label = plain_words(field.label)
    bracketed = [] if " per " in label else re.findall(r"\((?:in )?([^()]+)\)", label)
    return next(filter(read_unit, [plain_words(field.note), *bracketed]), "")


def _codes(choices: str) -> dict[str, str]:
    """Read `1, Left | 2, Right`. Only the first comma ends a code."""
    pairs = [choice.partition(",") for choice in re.split(r"\||\\n|\n", choices) if choice.strip()]
    if not pairs or not all(code.strip() and comma for code, comma, _ in pairs):
        raise ValueError("its choices are not written as 1, Left | 2, Right")
    labels = {code.strip(): plain_words(label) or code.strip() for code, _, label in pairs}
    keys = list(map(label_key, labels.values()))
    return {
        label if keys.count(label_key(label)) == 1 else f"{label} ({code})": code
        for code, label in labels.items()
    }


def _description(field: Field, context: str) -> str:
    question = plain_words(field.label) or field.name
    if note := plain_words(field.note):
        question += f" ({note})"
    if field.type == "slider" and (anchors := plain_words(field.choices).strip("| ")):
        question += f" (a scale, from lowest to highest: {anchors})"
    section = plain_words(field.section)
    heading = section if len(section) <= _LONGEST_HEADING else ""
    return " > ".join(filter(None, [heading, context, question]))
