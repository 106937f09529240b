"""The errors that medrounds raises on purpose. Each message names the cause and the fix."""

import pydantic


class MedroundsError(Exception):
    """The root of every error that a user can mend."""


class InputError(MedroundsError):
    """A file, column or setting cannot be used as given."""


class ModelError(MedroundsError):
    """The model cannot be loaded or reached, so no record could succeed."""


class RecordError(MedroundsError):
    """One record cannot be finished. Others still can."""


class MissingExtraError(MedroundsError):
    """An optional dependency is not installed."""

    def __init__(self, purpose: str, extra: str) -> None:
        super().__init__(
            f'{purpose} needs the "{extra}" extra. In a clone of medrounds, run: pip install ".[{extra}]"'
        )


def describe_error(error: BaseException) -> str:
    """Return an error as one line. One that medrounds did not raise keeps its type's name."""
    # Pydantic's own message would quote the value, which may be a patient's words.
    said = first_problem(error) if isinstance(error, pydantic.ValidationError) else str(error)
    message = " ".join(said.split())
    return message if isinstance(error, MedroundsError) else f"{type(error).__name__}: {message}"


def first_problem(error: pydantic.ValidationError) -> str:
    """Return what is wrong and with which key, in words for the person who wrote the file."""
    problem = error.errors()[0]
    place = ", ".join(f"item {part + 1}" if isinstance(part, int) else repr(part) for part in problem["loc"])
    match problem["type"]:
        case "missing":
            return f"{place} is missing."
        case "extra_forbidden":
            return f"{place} is not a known key here. Correct or remove it."
    message = problem["msg"].removeprefix("Value error, ").rstrip(".")
    return f"{place}: {message}." if place else f"{message}."
