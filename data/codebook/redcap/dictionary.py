"""A REDCap data dictionary, as variables."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from ...decoding import as_text
from ...errors import InputError
from ...records.columns import find_column, plain_name
from ...records.tables.table import Table
from ..variable import Variable
from .fields import Field, as_variable, plain_words
from .logic import Alternative, as_alternatives

# Each column's heading in the file that REDCap's pages give, and its name in the API's export.
_COLUMNS = {
    "name": ("Variable / Field Name", "field_name"),
    "form": ("Form Name",),
    "section": ("Section Header",),
    "type": ("Field Type",),
    "label": ("Field Label",),
    "choices": ("Choices, Calculations, OR Slider Labels", "select_choices_or_calculations"),
    "note": ("Field Note",),
    "validation": ("Text Validation Type OR Show Slider Number",),
    "min": ("Text Validation Min",),
    "max": ("Text Validation Max",),
    "logic": ("Branching Logic (Show field only if...)", "branching_logic"),
    "annotation": ("Field Annotation",),
}
_NEEDED = ("name", "form", "type", "label")
logger = logging.getLogger(__name__)


def read_dictionary(path: Path, forms: Sequence[str] = ()) -> list[Variable]:
    """Return the fields of the named forms, or of all, and log what cannot be taken over and why."""
    fields = list(_fields(path))
    record_id, present = fields[0].name, list(dict.fromkeys(each.form for each in fields))
    chosen = {form: find_column([form], present) for form in forms or present}
    if unknown := [form for form, found in chosen.items() if not found]:
        raise InputError(f"{path} has no form {unknown[0]!r}. It has: {', '.join(present)}.")
    by_name = {each.name: each for each in fields if each.form in chosen.values()}

    variables: dict[str, Variable] = {}
    spelled, problems = dict[str, str](), defaultdict[str, list[str]](list)
    for name, each in by_name.items():
        try:
            variable = as_variable(each, record_id)
            if (twin := spelled.setdefault(plain_name(name), name)) != name:
                raise ValueError(f"its name reads the same as {twin}")
            variables[name] = variable
        except ValueError as error:
            problems[f"Not extracted ({error})"].append(name)
    for name, variable in variables.items():
        try:
            variables[name] = _with_range(variable, by_name[name])
        except ValueError:
            problems["Range not checked (its minimum and maximum are not fixed values in order)"].append(name)
    for name in [name for name in variables if by_name[name].logic]:
        try:
            variables[name] = _with_logic(name, variables, by_name)
        except ValueError as error:
            problems[f"Always asked, as the branching logic cannot be followed ({error})"].append(name)
    for problem, names in problems.items():
        logger.warning("%s: %s.", problem, ", ".join(names))
    return list(variables.values())


def _fields(path: Path) -> Iterator[Field]:
    try:
        rows = list(Table(path, lambda names: bool(find_column(_COLUMNS["name"], names))))
    except InputError as error:
        if isinstance(error.__cause__, UnicodeError):  # --encoding is for the notes
            raise InputError(f'{path} is not UTF-8 text. In Excel, save it as "CSV UTF-8".') from error
        raise
    header = rows[0].cells if rows else {}
    columns = {key: find_column(names, header) for key, names in _COLUMNS.items()}
    if missing := [key for key in _NEEDED if not columns[key]]:
        raise InputError(
            f"{path} is not a REDCap data dictionary: it has no rows under {_COLUMNS[missing[0]][0]!r}. "
            "Download the dictionary from REDCap, or write the codebook in YAML."
        )
    sections: dict[str, str] = {}
    seen: set[str] = set()
    for row in rows:
        found = Field(**{key: as_text(row.cells.get(name or "")).strip() for key, name in columns.items()})
        if not (found.name and found.form) or found.name in seen:
            raise InputError(f"{path}, row {row.number} needs a form, and a field name of its own.")
        seen.add(found.name)
        sections[found.form] = found.section or sections.get(found.form, "")
        yield replace(found, section=sections[found.form], type=found.type.lower())


def _changed(variable: Variable, **keys: Any) -> Variable:
    return type(variable).model_validate(variable.model_dump() | keys)


def _with_range(variable: Variable, source: Field) -> Variable:
    bounds = {key: bound.replace(",", ".") for key in ("min", "max") if (bound := getattr(source, key))}
    return _changed(variable, **bounds) if bounds else variable


def _with_logic(name: str, variables: dict[str, Variable], fields: dict[str, Field]) -> Variable:
    """Return a variable with its branching logic as `when`, or raise `ValueError` with why it cannot be."""
    alternatives = as_alternatives(fields[name].logic, variables)
    description = as_variable(fields[name], "", _context(alternatives, fields)).description
    try:
        variable = _changed(variables[name], when=alternatives, description=description)
        for alternative in variable.when:
            for tested, condition in alternative.items():
                condition.check(variables[tested])
    except ValueError:
        raise ValueError("it compares a field with a value that the field cannot have") from None
    graph = {each.name: each.depends_on for each in (variables | {name: variable}).values() if each.when}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError:
        raise ValueError("it depends on itself") from None
    return variable


def _context(alternatives: list[Alternative], fields: dict[str, Field]) -> str:
    """Return the question and answer that lead to a field, where there is only one way to it."""
    if len(alternatives) != 1:
        return ""
    *_, (tested, condition) = alternatives[0].items()
    answers = condition.get("one_of") or condition.get("all_of") or ()
    return " ".join([plain_words(fields[tested].label), " or ".join(answers)]) if answers else ""
