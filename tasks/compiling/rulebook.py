"""All that a compiled program has learned, as reviewers have left it."""

import json
import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

import pydantic

from ...data import Categorical, InputError, SeveralOf, Variable, first_problem
from ...data.text import Document
from ...optimizers import SummaryReport
from ...optimizers.consolidate import Quality, RuleRecord
from ...optimizers.consolidate.privacy import PrivacyScreen, public_words
from ...programs import Rule
from ...programs.learned import STATE_KEYS, Learned, LearnedPart, matches
from ...programs.rules import RuleKind
from ...store import (
    PROGRAM_FILE,
    PROVENANCE_FOLDER,
    CompiledProgram,
    Decisions,
    Ruling,
    shared_lock,
    short_digest,
    subject,
    write_text,
)
from ..registry import task_named
from .entries import EARLIER, PartEntry, RuleEntry, is_rejected
from .provenance import PartResult, Provenance

logger = logging.getLogger(__name__)


class Rulebook:
    """The rules and other parts of the program in `folder`, which must still have its provenance.

    Record a reviewer's word in `decisions`, under an entry's `ruling.id`. The content of an edit is the dump
    of a rule from `typed`. `save` then writes the program with every decision applied.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.provenance = Provenance.read(folder)
        self.compiled = self.provenance.program
        self.decisions = Decisions(folder / PROVENANCE_FOLDER)
        self.records = {record.id: record for record in self.provenance.records}
        self.steps = [name for name, state in self.compiled.predictors.items() if "signature" in state]
        self._reports = {step: r for part in self.provenance.parts for step, r in part.reports.items()}
        self._variables = task_named(self.compiled.task).step_variables(self.provenance.task)

    def steps_of(self, part: PartResult) -> list[str]:
        """Return the steps that were compiled together as one part."""
        return [step for step in self.steps if not self._variables or self.title(step) == part.name]

    def variable(self, step: str) -> Variable | None:
        """Return the variable that a step extracts. A step of another task has none."""
        return self._variables.get(step)

    def title(self, step: str) -> str:
        """Return the name under which a step is shown."""
        return variable.name if (variable := self.variable(step)) else step

    def values(self, step: str) -> list[str]:
        """Return the listed values that a rule can name."""
        variable = self.variable(step)
        return list(variable.values) if isinstance(variable, Categorical | SeveralOf) else []

    def kinds(self, step: str) -> tuple[RuleKind, ...]:
        """Return the kinds of rule that a step can take."""
        return get_args(RuleKind) if self.variable(step) else ("advice",)

    def quality(self, step: str) -> Quality | None:
        """Return how the step did in cross-validation, before any review. Its text is for the user."""
        return getattr(self._reports.get(step), "quality", None)

    def entries(self, step: str) -> list[RuleEntry]:
        """Return the learned rules, then those that reviewers added."""
        added = [RuleEntry(step, ruling) for ruling in self._rulings("added rule", step)]
        entries = (entry for entry in [*self._learned(step), *added] if entry.wording)
        return [replace(entry, problem=self._problem(entry)) for entry in entries]

    def parts(self, step: str) -> list[PartEntry]:
        """Return everything but the rules that can change an answer, in plain words."""

        def entry(part: LearnedPart) -> PartEntry:
            ruling = self.decisions[subject("part", step, part.id)]
            return PartEntry(part, ruling, tuple(map(entry, part.details)))

        state = self.compiled.predictors[step]
        parts = Learned.from_state(state).parts()
        if demos := state.get("demos"):
            shown = "\n".join(json.dumps(demo, ensure_ascii=False) for demo in demos)
            parts.append(LearnedPart("demos", "Kept examples", f"The model is shown these first.\n{shown}"))
        instructions = state["signature"]["instructions"]
        is_rewritten = instructions != self.provenance.instructions.get(step, instructions)
        if is_rewritten and self.compiled.optimizer in ("gepa", "mipro"):
            parts.append(LearnedPart("signature", "New instructions", instructions))
        return list(map(entry, parts))

    def next_addition(self, step: str) -> str:
        """Return the subject under which a rule can be added."""
        return subject("added rule", step, len(self.decisions.subjects("added rule")))

    def typed(self, step: str, kind: str, when: str = "", value: str = "", words: str = "") -> Rule:
        """Return the rule that a person has typed, or raise an `InputError` that says what is wrong.

        Args:
            when: Phrases or headings, set apart by commas or line breaks.
            value: For `means` and `example`, as a label is typed. Empty is "not stated".
            words: The advice, or the example's text.
        """
        if kind not in self.kinds(step):
            raise InputError(f"Choose a kind of rule from: {', '.join(self.kinds(step))}.")
        fields: dict[str, Any] = {"kind": kind, "by_person": True, "when": () if kind == "example" else when}
        if kind in ("advice", "example"):
            fields["advice" if kind == "advice" else "text"] = " ".join(words.split())
        try:
            if kind in ("means", "example") and (variable := self.variable(step)):
                fields["value"] = _legal(variable, value or None, one_item=kind == "means")
            rule = Rule.model_validate(fields)
        except pydantic.ValidationError as error:
            raise InputError(first_problem(error)) from error
        except ValueError as error:
            raise InputError(f"{error}.") from error
        objection = (
            "" if self.compiled.holds_patient_text else self._screen.objection(rule.advice, *rule.when)
        )
        # Only a variable's rules can be kept apart from the file that is shared.
        if objection and not self.variable(step):
            raise InputError(f"{objection} Reword it, so that the program can still be shared.")
        return rule.model_copy(update={"private": kind == "example" or bool(objection)})

    def matching(self, rule: Rule) -> list[str]:
        """Return the ids of the labelled notes that a rule applies to. No model is asked."""
        return [name for name, note in self._notes.items() if matches(rule, note)]

    def decided(self) -> dict[str, list[Rule]]:
        """Return each step's learned rules that someone has decided on."""
        return {
            step: [entry.learned for entry in self._learned(step) if entry.learned and entry.ruling.revision]
            for step in self.steps
        }

    def reviewed(self) -> CompiledProgram:
        """Return the program with every decision applied."""
        program = self.compiled.model_copy(deep=True)
        for step in self.steps:
            self._revise(step, program.predictors[step])
        return program

    @property
    def is_saved(self) -> bool:
        """Whether the program's file holds just what was compiled, with every decision applied."""
        saved, reviewed = CompiledProgram.read(self.folder), self.reviewed()
        return all(
            _meaning(saved.predictors.get(s, {})) == _meaning(reviewed.predictors[s]) for s in self.steps
        )

    def save(self) -> None:
        """Write the program with every decision applied."""
        # Under the lock, the last of several processes to write has read every decision.
        with shared_lock(self.folder / PROVENANCE_FOLDER / ".program.lock"):
            self.decisions.refresh()
            self.reviewed().write(self.folder)

    def copy_if_edited(self) -> None:
        """Keep a copy of a program that may have been edited by hand, which `save` would replace."""
        file = self.folder / PROGRAM_FILE
        with suppress(InputError):  # an edit may have damaged it
            if not file.is_file() or self.is_saved:
                return
        text = file.read_text("utf-8", "replace")
        write_text(copy := self.folder / PROVENANCE_FOLDER / f"edited-{short_digest(text)}.json", text)
        logger.warning(
            "%s is not what compile and review made, so it is replaced. It is kept as %s. To make an edit "
            "last, add it as a rule in review.",
            *(file, copy),
        )

    def _revise(self, step: str, state: dict[str, Any]) -> None:
        """An extractor keeps a list of rules. Other predictors' rules, and summaries, are instructions."""
        compiled = learned = Learned.from_state(state)
        off = [ruling.subject[2] for ruling in self._rulings("part", step) if is_rejected(ruling)]
        if "signature" in off:
            state["signature"]["instructions"] = self.provenance.instructions[step]
        for entry in self.entries(step):
            old, new = entry.learned if entry.origin != EARLIER else None, entry.in_force
            if old == new:
                continue
            if self.variable(step) and entry.origin != "summary":
                rules = [rule for rule in learned.rules if rule != old]
                learned = replace(learned, rules=(*rules, new) if new else tuple(rules))
            else:
                _reword(state["signature"], old, new, "\n" if entry.origin == "summary" else "\n- ")
        for part in off:
            learned = learned.without(part)
        if "demos" in off:
            state.pop("demos", None)
        if learned != compiled:
            for key in STATE_KEYS & state.keys():
                del state[key]
            state |= learned.to_state()

    def _learned(self, step: str) -> Iterator[RuleEntry]:
        def ruling(rule: Rule) -> Ruling:
            name = self.provenance.first_names.get(step, {}).get(rule.id, rule.id)
            return self.decisions[subject("rule", step, name)]

        report = self._reports.get(step)
        if isinstance(report, SummaryReport):
            rows = [correction.row for correction in report.corrections]
            records = [RuleRecord(Rule(advice=report.summary), "summary", rows)] if report.summary else []
        else:
            records = report.rules if report else []
        yield from (RuleEntry(step, ruling(each.rule), each.rule, each.origin, each) for each in records)
        for rule in self.provenance.earlier_rules.get(step, []):
            if all(rule.id != each.rule.id for each in records):
                yield RuleEntry(step, ruling(rule), rule, EARLIER)

    def _rulings(self, kind: str, step: str) -> list[Ruling]:
        return [ruling for ruling in self.decisions.rulings(kind) if ruling.subject[1] == step]

    def _problem(self, entry: RuleEntry) -> str:
        rule, variable = entry.wording, self.variable(entry.step)
        try:
            if rule and variable and rule.kind in ("means", "example"):
                _legal(variable, rule.value, one_item=rule.kind == "means")
        except ValueError as error:
            return f"The codebook has changed: {error}."
        return ""

    @cached_property
    def _notes(self) -> dict[str, Document]:
        return {name: Document(record.text) for name, record in self.records.items()}

    @cached_property
    def _screen(self) -> PrivacyScreen:
        public = "\n".join(map(public_words, self._variables.values()))
        return PrivacyScreen((record.text for record in self.records.values()), public)


def _legal(variable: Variable, label: Any, *, one_item: bool) -> Any:
    value = variable.parse(label)
    if not (one_item and isinstance(variable, SeveralOf)):
        return value
    if not isinstance(value, list) or len(value) != 1:
        raise ValueError(f"Name one of {', '.join(variable.values)}")
    return value[0]


def _reword(signature: dict[str, Any], old: Rule | None, new: Rule | None, mark: str) -> None:
    line = f"{mark}{new}" if new else ""
    before, found, after = signature["instructions"].rpartition(f"{mark}{old}")
    signature["instructions"] = (
        f"{before}{line}{after}" if old and found else signature["instructions"] + line
    )


def _meaning(state: dict[str, Any]) -> tuple[Any, ...]:
    """What a saved state does, whichever release wrote it."""
    return Learned.from_state(state), {key: value for key, value in state.items() if key not in STATE_KEYS}
