"""All that a compiled program has learned, and scoring it again."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import flask

from ..data import InputError, describe_error
from ..programs import Rule
from ..store import PROVENANCE_FOLDER, CompiledProgram, short_digest, sole_writer
from ..tasks import ModelSettings
from ..tasks.compiling.entries import PartEntry
from ..tasks.compiling.rescoring import Rescoring, rescore
from ..tasks.compiling.rulebook import Rulebook
from .page import Page, typed

KINDS = {
    "means": "These words mean a value",
    "cue": "Look for the answer near these words",
    "cancels": "A mention near these words does not count",
    "prefer_section": "Prefer the sections with these headings",
    "ignore_section": "Ignore the sections with these headings",
    "example": "Show the model an example",
    "advice": "Show the model advice",
}


@dataclass
class _Scoring:
    """Of `program`, as it was when scoring began."""

    program: CompiledProgram
    running: bool = True
    done: int = 0
    total: int = 0
    results: list[Rescoring] = field(default_factory=list)
    error: str = ""


class RulesPage(Page):
    """All that a program learned. Each decision goes into it at once, so what is shown is what runs."""

    name, title = "rules", "What the program learned"

    def __init__(self, folder: Path, model: ModelSettings) -> None:
        self.folder, self.model = folder, model
        self.rulebook, self._compiled_at = Rulebook(folder), self._last_compiled()
        self.scoring: _Scoring | None = None
        self._starting = threading.Lock()
        self.next_step = f"Next, add --program {folder} to your {self.rulebook.compiled.task} command."

    def routes(self) -> dict[str, Callable[..., Any]]:
        return {
            "POST /<int:place>": self.decide,
            "POST /<int:place>/preview": self.preview,
            "POST /score": self.score,
            "GET /progress": self.progress,
            "POST /save": self.save,
        }

    def refresh(self) -> None:
        if self._compiled_at != (latest := self._last_compiled()):
            self.rulebook, self._compiled_at = Rulebook(self.folder), latest
        self.rulebook.decisions.refresh()

    def index(self) -> str:
        place = flask.request.args.get("step", 0, type=int)
        values = {"place": place, "step": self._step(place), "kinds": KINDS}
        return self.render("rules", rulebook=self.rulebook, scoring=self.scoring, **values)

    def element_id(self, about: str) -> str:
        """Return a name for a subject's card that stays the same when other cards come and go."""
        return f"card-{short_digest(about)}"

    def undone_additions(self, step: str) -> list[tuple[str, Rule]]:
        """Return the rules that this reviewer added and then took back, each with its subject."""
        decisions = self.rulebook.decisions
        return [
            (ruling.id, Rule.model_validate(undone.content))
            for ruling in decisions.rulings("added rule")
            if ruling.subject[1] == step and not ruling.decisions
            if (undone := decisions.undone(ruling.id, self.reviewer))
        ]

    def decide(self, place: int) -> dict[str, str]:
        rulebook, step, about = self.rulebook, self._step(place), typed("about")
        wordings = {entry.ruling.id: entry.wording for entry in rulebook.entries(step)}
        others = [
            *(part.ruling.id for part in _every(rulebook.parts(step))),
            *dict(self.undone_additions(step)),
        ]
        if about and about not in (*wordings, *others):
            flask.abort(404, "That rule is no longer there. Load the page again.")

        def edited() -> dict[str, Any] | None:
            old = wordings.get(about)
            if about in others or (old and not typed("edited")):
                return None
            return self._typed_rule(step).model_dump(mode="json")

        rulebook.copy_if_edited()
        self.record(rulebook.decisions, about or rulebook.next_addition(step), edited)
        return self._saved()

    def preview(self, place: int) -> dict[str, Any]:
        """Return the sentence of the rule that is being typed, and how many labelled notes it matches."""
        try:
            rule = self._typed_rule(self._step(place))
        except InputError as error:  # its words can be counted before the rest is filled in
            words = Rule(advice="Not written yet.", when=(typed("when"),))
            return {"sentence": str(error), "matches": self.matches(words) if words.when else ""}
        return {"sentence": str(rule), "matches": self.matches(rule)}

    def matches(self, rule: Rule) -> str:
        private = " It quotes a patient, so it is kept out of the file that is shared." * rule.private
        if rule.kind == "example":
            return f"It is shown beside similar notes.{private}"
        found, total = len(self.rulebook.matching(rule)), len(self.rulebook.records)
        return f"Matches {found:,} of the {total:,} labelled notes.{private}"

    def score(self) -> dict[str, str]:
        with self._starting:
            if not (self.scoring and self.scoring.running):
                self.scoring = _Scoring(self.rulebook.reviewed())
                threading.Thread(target=self._score, args=[self.scoring], daemon=True).start()
        return self.go("index", step=flask.request.args.get("step"))

    def progress(self) -> dict[str, Any]:
        scoring = self.scoring
        return {"running": scoring.running, "done": scoring.done, "total": scoring.total} if scoring else {}

    def save(self) -> dict[str, str]:
        self.rulebook.copy_if_edited()
        return self._saved()

    def _saved(self) -> dict[str, str]:
        self.refresh()
        self.rulebook.save()
        return self.go("index", "The program is saved.", step=flask.request.args.get("step"))

    def _step(self, place: int) -> str:
        steps = self.rulebook.steps
        return steps[place] if 0 <= place < len(steps) else flask.abort(404, "The program has no such step.")

    def _typed_rule(self, step: str) -> Rule:
        return self.rulebook.typed(step, typed("kind"), typed("when"), typed("value"), typed("words"))

    def _last_compiled(self) -> int:
        return (self.folder / PROVENANCE_FOLDER / "report.json").stat().st_mtime_ns

    def _score(self, scoring: _Scoring) -> None:
        def advance(done: int, total: int) -> None:
            scoring.done, scoring.total = done, total

        try:
            with sole_writer(self.folder):  # it adds to the replies that compiling keeps
                scoring.results = rescore(self.rulebook, self.model, advance)
        except Exception as error:  # this thread has nobody else to tell
            scoring.error = describe_error(error)
        scoring.running = False


def _every(parts: Sequence[PartEntry]) -> Iterator[PartEntry]:
    for part in parts:
        yield from (part, *_every(part.details))
