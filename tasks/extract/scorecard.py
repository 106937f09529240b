"""An extraction's values beside their gold labels."""

import logging
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ...data import (
    Categorical,
    Codebook,
    Date,
    InputError,
    Number,
    SeveralOf,
    Variable,
    as_text,
    gold_cell,
    split_list,
)
from ...metrics import NO_ANSWER, ValueScore, VariableScores
from ...store import Result, state_of
from ...store.journal import Entry
from ..scoring.scorecards import Pairs, Scorecard

logger = logging.getLogger(__name__)

_PROBLEMS_SHOWN = 10


class Labelled(NamedTuple):
    """One value beside its label. The answer of a value that failed is `NO_ANSWER`."""

    label: Any
    answer: Any
    right: bool
    independent: bool = True


class VariableScorecard(Scorecard):
    """Scores each variable. Without a codebook, the answers show which labels are lists, dates or numbers.

    Attributes:
        variables: Those that the run predicts.
        rows: For each variable that has labels, its labelled values by record.
    """

    def __init__(self, pairs: Pairs, codebook: Codebook) -> None:
        self._codebook = codebook
        self.variables = list(codebook or {name: None for result, _ in pairs for name in _values(result)})
        self.rows: dict[str, dict[str, Labelled]] = {}
        problems: list[str] = []
        for name in self.variables:
            answers = {record.id: answer_of(finding_of(result, name)) for result, record in pairs}
            read, found = codebook[name].parse if codebook else _reader_for(answers.values()), {}
            for result, record in pairs:
                if (label := gold_cell(record, name)) is not None and was_asked(result, name):
                    try:
                        label = read(label)
                    except ValueError as error:
                        problems.append(f"{record.place}, {name}: {error}.")
                    found[record.id] = label, answers[record.id]
            if found:
                # Sorted, so that an interval does not depend on the order of the records.
                self.rows[name] = labelled(codebook.get(name), dict(sorted(found.items())))
        self.ids = list({identifier: None for rows in self.rows.values() for identifier in rows})
        self._scores = {name: scores_of(codebook.get(name), r.values()) for name, r in self.rows.items()}
        if problems:
            logger.warning("%s Until you correct them, they lower the scores.", summarise_problems(problems))
        if self.ids and (unlabelled := [name for name in self.variables if name not in self.rows]):
            logger.warning(
                "The gold file has no labels for %s, so those get no score.", ", ".join(unlabelled)
            )

    def metrics(self, seed: int) -> dict[str, Any]:
        return {name: scores.metrics(seed) for name, scores in self._scores.items()}

    def counts(self) -> dict[str, int]:
        return {name: len(rows) for name, rows in self.rows.items()}

    def errors(self) -> dict[str, dict[str, Any]]:
        return {
            name: {"invented": scores.invented, "missed": scores.missed, "sizes": scores.error_sizes}
            for name, scores in self._scores.items()
        }

    def by_value(self) -> dict[str, dict[str, ValueScore]]:
        return {name: scores.by_value() for name, scores in self._scores.items()}

    def compare(self, other: "VariableScorecard", seed: int) -> dict[str, Any]:
        return {
            name: self._scores_on(name, shared).compare(other._scores_on(name, shared), seed)
            for name, rows in self.rows.items()
            if (shared := [record for record in rows if record in other.rows.get(name, ())])
        }

    def _scores_on(self, name: str, records: Iterable[str]) -> VariableScores:
        return scores_of(self._codebook.get(name), [self.rows[name][record] for record in records])


def labelled(variable: Variable | None, pairs: Mapping[str, tuple[Any, Any]]) -> dict[str, Labelled]:
    """Mark each record's pair of label and answer as right or wrong."""
    right = scores_of(variable, pairs.values()).right if pairs else []
    return {name: Labelled(*pair, mark) for (name, pair), mark in zip(pairs.items(), right, strict=True)}


def scores_of(variable: Variable | None, rows: Iterable[Sequence[Any]]) -> VariableScores:
    """Score rows that begin with a label and an answer. A listed "not stated" is the same as a null."""
    silent = variable.not_stated if isinstance(variable, Categorical) else None
    pairs = ([None if value == silent else value for value in row[:2]] for row in rows)
    gold, answers = zip(*pairs, strict=True)
    return VariableScores(gold, answers, variable and isinstance(variable, Categorical | SeveralOf))


def finding_of(result: Result, variable: str) -> Entry:
    """Return a variable's `value`, `state` and `confidence` from any tool's result, with what else it has."""
    values = _values(result)
    # Of a record that failed, ours keeps the variables that did not.
    if variable not in values or (result["status"] != "ok" and "origin" not in result):
        return {"value": None, "state": "failed", "confidence": None}
    entry: Any = values[variable] if isinstance(values[variable], dict) else {"value": values[variable]}
    is_number = type(confidence := entry.get("confidence")) in (int, float) and math.isfinite(confidence)
    return {"value": None, **entry, "state": state_of(entry), "confidence": confidence if is_number else None}


def answer_of(finding: Entry) -> Any:
    """Return the value to score, which is `NO_ANSWER` for a finding that failed."""
    return NO_ANSWER if finding["state"] == "failed" else finding["value"]


def was_asked(result: Result, variable: str) -> bool:
    """Return whether a note was asked for a variable, which in a run that has grown it may not have been."""
    return variable in result.get("origin", {}).get("setups", [variable])


def _values(result: Result) -> dict[str, Any]:
    if not isinstance(values := result.get("values") or {}, dict):
        raise InputError(f'Record {result["id"]!r}: write "values" as {{"variable": {{"value": ...}}}}.')
    return values


def _reader_for(answers: Iterable[Any]) -> Callable[[Any], Any]:
    told = [answer for answer in answers if answer is not None and answer is not NO_ANSWER]
    if any(isinstance(answer, list) for answer in told):
        return split_list
    kind: type[Variable] | None = None
    if told and all(re.fullmatch(r"\d{4}-\d\d-\d\d", as_text(answer)) for answer in told):
        kind = Date
    elif told and all(type(answer) in (int, float) for answer in told):
        kind = Number
    return kind(name="").parse if kind else lambda label: label


def summarise_problems(problems: Sequence[str]) -> str:
    """Return one message on the labels that cannot be read."""
    more = f" And {len(problems) - _PROBLEMS_SHOWN:,} more." if len(problems) > _PROBLEMS_SHOWN else ""
    return f"Some labels are not values of the codebook. {' '.join(problems[:_PROBLEMS_SHOWN])}{more}"
