"""Values in the columns and codes of REDCap's import and export files."""

import re
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from ...decoding import as_text
from ..labels import label_key
from ..listed import Categorical, SeveralOf, YesNo, box_suffix
from ..variable import Value, Variable

_MISSING = "", "na", "nan", "null"  # as R, pandas and databases write an empty cell
_UNTICKED = "0", "no", "unchecked"


def redcap_columns(codebook: Mapping[str, Variable]) -> list[str]:
    """Return the header of an import file: the record's id, then a column for each field or checkbox."""
    return list(redcap_row(codebook, "", {}))


def redcap_row(codebook: Mapping[str, Variable], record: str, values: Mapping[str, Value]) -> dict[str, str]:
    """Return one record's cells by column, in REDCap's codes.

    A value that is None or absent gives blank cells, which an import leaves as they are in REDCap.
    """
    id_field = next((each.redcap.record_id for each in codebook.values() if each.redcap), "record_id")
    row = {id_field: record}
    for name, variable in codebook.items():
        value = values.get(name)
        if isinstance(variable, SeveralOf):
            for choice in variable.values:
                ticked = str(int(choice in value)) if isinstance(value, list) else ""
                row[name + box_suffix(variable.codes.get(choice, choice))] = ticked
        else:
            row[name] = "" if value is None else _cell(variable, value)
    return row


def _cell(variable: Variable, value: Value) -> str:
    if isinstance(variable, YesNo) and not variable.codes:
        return str(int(variable.rank(value)))
    if isinstance(variable, Categorical):
        return variable.codes.get(str(value), str(value))
    validation = variable.redcap.validation if variable.redcap else ""
    if isinstance(value, int | float):
        number = Decimal(as_text(value))
        if places := re.search(r"_(\d)dp", validation):
            number = number.quantize(Decimal(10) ** -int(places[1]), ROUND_HALF_UP)
        return f"{number:f}".replace(".", "," if validation.endswith("comma_decimal") else ".")
    return f"{value}:00" if validation == "time_hh_mm_ss" else str(value)


def checked_boxes(cells: Mapping[str, Any], name: str) -> list[str] | None:
    """Return the suffixes of a checkbox field's ticked columns in an export, or None if none is filled."""
    boxes = {
        column.removeprefix(name): label_key(cell)
        for column, cell in cells.items()
        if column.startswith(f"{name}___")
    }
    filled = {suffix: cell for suffix, cell in boxes.items() if cell not in _MISSING}
    return [suffix for suffix, cell in filled.items() if cell not in _UNTICKED] if filled else None
