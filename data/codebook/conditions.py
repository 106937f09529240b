"""The `when:` key, which makes a variable depend on the values of others."""

import operator
from typing import TYPE_CHECKING, Annotated, Any

import pydantic

if TYPE_CHECKING:
    from .variable import Value, Variable

_COMPARISONS = {"above": operator.gt, "min": operator.ge, "below": operator.lt, "max": operator.le}


def _as_list(written: Any) -> Any:
    return written if isinstance(written, list | tuple) else [written]


_Labels = Annotated[tuple[Any, ...], pydantic.BeforeValidator(_as_list)]


class Condition(pydantic.BaseModel, frozen=True, extra="forbid"):
    """A test of one variable's value. Every part that is given must hold.

    A bare label, or a list of labels, is short for `one_of`. A `multiple` variable matches each value that
    it includes, and a value that is not stated matches the label `not stated`.
    """

    one_of: _Labels = ()
    all_of: _Labels = ()
    none_of: _Labels = ()
    above: Any = None
    min: Any = None
    below: Any = None
    max: Any = None

    @pydantic.model_validator(mode="before")
    @classmethod
    def _expand(cls, written: Any) -> Any:
        if written in ("", [], {}):
            raise ValueError("give the value that the variable must have")
        return written if isinstance(written, dict | cls) else {"one_of": written}

    def check(self, variable: "Variable") -> None:
        """Raise `ValueError` if a label is not legal for the variable that is tested."""
        for label in (*self.one_of, *self.all_of, *self.none_of):
            variable.parse(label)
        for key, bound in self._bounds():
            if variable.is_silent(value := variable.parse(bound)) or isinstance(value, list):
                raise ValueError(f"no value can be {key} {bound!r}")

    def holds(self, variable: "Variable", value: "Value") -> bool:
        """Return whether the tested variable's value meets the condition."""

        def matches(label: Any) -> bool:
            wanted = variable.parse(label)
            if variable.is_silent(wanted):
                return variable.is_silent(value)
            if isinstance(wanted, list) and isinstance(value, list):
                return set(wanted) <= set(value)
            return wanted == value

        return (
            (not self.one_of or any(map(matches, self.one_of)))
            and all(map(matches, self.all_of))
            and not any(map(matches, self.none_of))
            and all(
                not variable.is_silent(value)
                and _COMPARISONS[key](variable.rank(value), variable.rank(variable.parse(bound)))
                for key, bound in self._bounds()
            )
        )

    def _bounds(self) -> list[tuple[str, Any]]:
        return [(key, bound) for key in _COMPARISONS if (bound := getattr(self, key)) is not None]


def _as_alternatives(written: Any) -> Any:
    alternatives = _as_list(written)
    if not all(isinstance(alternative, dict) and alternative for alternative in alternatives):
        raise ValueError("name a variable and its value, such as {drain: Yes}")
    return alternatives


When = Annotated[tuple[dict[str, Condition], ...], pydantic.BeforeValidator(_as_alternatives)]
"""Alternatives, of which one must hold. Each maps variables' names to conditions, which must all hold."""
