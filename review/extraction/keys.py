"""The digit keys that choose a variable's listed values."""

import re

from ...data import Categorical, SeveralOf, Variable


def keys_of(variable: Variable) -> dict[str, str]:
    """Return the digit that chooses each listed value at once. A digit never chooses another number.

    Where the values hold digits, as 0 to 6 and T1 to T4 do, each has its own. If two would share one, as 1
    and 10 would, none has a key, and the value is typed.
    """
    if not isinstance(variable, Categorical | SeveralOf):
        return {}
    keys = {value: digits for value in variable.values if (digits := "".join(re.findall(r"\d", value)))}
    keys = keys or variable.codes or {value: str(place) for place, value in enumerate(variable.values, 1)}
    single = all(re.fullmatch("[0-9]", key) for key in keys.values())
    return keys if single and len(set(keys.values())) == len(keys) else {}
