"""A codebook: the variables to extract, and how a record's gold labels are read."""

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, Self

import pydantic

from ..decoding import as_text
from ..errors import InputError, first_problem
from ..records.columns import find_column, plain_name
from ..records.record import Record
from ..yaml_files import read_yaml
from .dates import Date
from .listed import Categorical, SeveralOf, YesNo
from .numbers import Integer, Number
from .redcap.dictionary import read_dictionary
from .redcap.importing import checked_boxes
from .text import Text
from .times import Time
from .variable import Value, Variable

TYPES: tuple[type[Variable], ...] = (Categorical, YesNo, Integer, Number, Date, Time, Text, SeveralOf)
"""The types of variable. A new one is one file, and one entry here."""

_DICTIONARY_SUFFIXES = frozenset({".csv", ".tsv", ".xlsx"})
# The tables that medrounds writes have these columns, and head a variable of the same name as `id_value`.
_OWN_COLUMNS = frozenset({"id", "text", "patient", "status"})


class Codebook(Mapping[str, Variable]):
    """Variables by name.

    Example:
        >>> Codebook.read("codebook.yaml").select(["anesthesia"])
        >>> Codebook.from_dict({"variables": {"side": {"values": ["left", "right"]}}})
    """

    def __init__(self, variables: Iterable[Variable]) -> None:
        self._variables: dict[str, Variable] = {}
        spelled: dict[str, str] = {}
        for variable in variables:
            if twin := spelled.get(plain_name(variable.name)):
                raise InputError(f"The variables {twin!r} and {variable.name!r} read as one. Rename one.")
            spelled[plain_name(variable.name)] = variable.name
            self._variables[variable.name] = variable
        self._variables = {name: self._with_checked_conditions(each) for name, each in self.items()}
        try:
            TopologicalSorter({name: each.depends_on for name, each in self.items()}).prepare()
        except CycleError as error:
            circle = " -> ".join(reversed(error.args[1]))
            raise InputError(f'These variables depend on each other: {circle}. Remove one "when:".') from None

    def _with_checked_conditions(self, variable: Variable) -> Variable:
        """Check `when` against the variables that it tests, and spell their names as the codebook does."""
        place, names = f'Variable {variable.name!r}, "when:"', {}
        for alternative in variable.when:
            for written, condition in alternative.items():
                if not (name := written if written in self else find_column([written], self)):
                    raise InputError(f"{place} names {written!r}, which is not in the codebook.")
                try:
                    condition.check(self[name])
                except ValueError as error:
                    raise InputError(f"{place} tests {name!r}, but {error}.") from None
                names[written] = name
        when = tuple({names[written]: test for written, test in each.items()} for each in variable.when)
        return variable if when == variable.when else variable.model_copy(update={"when": when})

    def __getitem__(self, name: str) -> Variable:
        return self._variables[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._variables)

    def __len__(self) -> int:
        return len(self._variables)

    @classmethod
    def read(cls, path: str | Path, form: str | None = None) -> Self:
        """Read a YAML codebook or a REDCap data dictionary, and log what the latter cannot give.

        Args:
            form: The dictionary's form to take, or several with commas between. By default, all.
        """
        path = Path(path)
        if path.suffix.lower() not in _DICTIONARY_SUFFIXES:
            if form:
                raise InputError(f"{path} has no forms. --form is for a REDCap data dictionary (CSV).")
            return cls.from_dict(read_yaml(path), str(path))
        if not (variables := read_dictionary(path, form.split(",") if form else ())):
            raise InputError(f"{form or path} has no field that can be extracted.")
        return cls(variables)

    @classmethod
    def from_dict(cls, content: Any, source: str = "The codebook") -> Self:
        """Return the codebook that plain data describes, laid out as in YAML. `source` names it in errors."""
        entries = content.get("variables") if isinstance(content, Mapping) else None
        if not entries or not isinstance(entries, Mapping):
            raise InputError(f'{source} has no variables. Under "variables:", give each one as "name:".')
        return cls(
            _variable(str(name), entry, f"{source}, variable {name!r}") for name, entry in entries.items()
        )

    def to_dict(self) -> dict[str, Any]:
        """Return the codebook as plain data, which `from_dict` reads."""
        return {
            "variables": {
                name: {
                    "type": variable.kind,
                    **variable.model_dump(mode="json", exclude={"name"}, exclude_defaults=True),
                }
                for name, variable in self.items()
            }
        }

    def select(self, names: Iterable[str]) -> Self:
        """Return the named variables and those that they depend on, in the codebook's order."""
        found = {name: find_column([name], self) for name in names}
        if not found or None in found.values():
            unknown = next((name for name, known in found.items() if not known), "")
            raise InputError(f"The codebook has no variable {unknown!r}. It has: {', '.join(self)}.")
        needed = self._after_dependencies(filter(None, found.values()))
        return type(self)(variable for name, variable in self.items() if name in needed)

    def in_asking_order(self) -> list[Variable]:
        """Return the variables in the codebook's order, except that each follows those that it depends on."""
        return list(self._after_dependencies(self).values())

    def _after_dependencies(self, names: Iterable[str]) -> dict[str, Variable]:
        ordered: dict[str, Variable] = {}

        def add(name: str) -> None:
            if name not in ordered:
                for dependency in self[name].depends_on:
                    add(dependency)
                ordered[name] = self[name]

        for name in names:
            add(name)
        return ordered

    def applies(self, name: str, values: Mapping[str, Value]) -> bool:
        """Return whether a variable's `when` holds. A variable that `values` lacks counts as not stated."""
        alternatives = self[name].when
        return not alternatives or any(
            all(condition.holds(self[other], values.get(other)) for other, condition in alternative.items())
            for alternative in alternatives
        )

    def labels(self, record: Record) -> tuple[dict[str, Value], list[str]]:
        """Return a record's gold values, and a line on each illegal label. An empty cell is no label."""
        labels, problems = {}, []
        for name, variable in self.items():
            if (cell := gold_cell(record, name)) is not None:
                try:
                    labels[name] = variable.parse(cell)
                except ValueError as error:
                    problems.append(f"{record.place or record.id}, {name}: {error}.")
        return labels, problems


def gold_cell(record: Record, variable: str) -> Any:
    """Return the record's cell under a variable's name, or None if it is unlabelled."""
    if (boxes := checked_boxes(record.cells, variable)) is not None:
        return boxes
    names = [f"{variable}_value", variable] if plain_name(variable) in _OWN_COLUMNS else [variable]
    column = find_column(names, (name for name in record.cells if name not in record.not_labels))
    return record.cells[column] if column and as_text(record.cells[column]).strip() else None


def _variable(name: str, entry: Any, place: str) -> Variable:
    if not isinstance(entry, Mapping):
        raise InputError(f'{place} needs "description:" and "values:" or "type:", indented below it.')
    keys = {str(key).lower(): value for key, value in entry.items() if value not in ("", None)}
    if "type" not in keys and "values" not in keys:
        raise InputError(f'{place} needs "values:" or "type:".')
    stated = keys.pop("type", None)
    by_name = {plain_name(name): kind for kind in TYPES for name in (kind.kind, *kind.aliases)}
    if (kind := by_name.get(plain_name(str(stated or "categorical")))) is None:
        known = ", ".join(kind.kind for kind in TYPES)
        raise InputError(f"{place} has the unknown type {stated!r}. Choose from: {known}.")
    try:
        variable = kind.model_validate({**keys, "name": name})
    except pydantic.ValidationError as error:
        raise InputError(f"{place}: {first_problem(error)}") from error
    if not stated and isinstance(variable, Categorical) and variable.is_yes_or_no:
        return YesNo.model_validate({**keys, "name": name})
    return variable
