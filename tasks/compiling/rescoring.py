"""Scoring a reviewed program against the one that was compiled, on the rows that it was compiled from."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import dspy

from ...models import runs_here
from ...optimizers import Attempt, Evaluator, Ledger
from ...store import PROVENANCE_FOLDER, CompiledProgram, Manifest
from ..model_settings import ModelSettings, asking
from ..registry import task_named
from .parts import Part, learnable
from .provenance import REPLIES, Scores
from .rulebook import Rulebook


@dataclass(frozen=True)
class Rescoring:
    """One part's scores before and after review.

    Attributes:
        scores: For all rows, and for any unseen ones: their number, and scores before and after review.
        fixed: The ids of the rows that score higher after it.
    """

    name: str
    scores: dict[str, tuple[int, Scores, Scores]]
    fixed: list[str]
    broke: list[str]


def rescore(
    rulebook: Rulebook, model: ModelSettings, on_progress: Callable[[int, int], None], concurrency: int = 8
) -> list[Rescoring]:
    """Score the reviewed program. Only the rows whose prompts have changed cost anything.

    A fault of the machine is raised, and gives no score. `on_progress` hears the rows done and the total.
    """
    folder, compiled, reviewed = rulebook.folder / PROVENANCE_FOLDER, rulebook.compiled, rulebook.reviewed()
    task = task_named(compiled.task).from_stored(rulebook.provenance.task)
    lm = Ledger(path=folder / REPLIES).meter(model.load())
    task = task.set_up(lambda: lm, folder)
    parts, done = learnable(task.parts(rulebook.provenance.records)), []
    total = 2 * sum(len(part.examples) for part in parts)

    def attempts(part: Part, learned: CompiledProgram) -> list[Attempt]:
        program, evaluator = part.program.deepcopy(), Evaluator(part.metric, concurrency)
        program.load_state(learned.predictors)

        def attempt(example: dspy.Example) -> Attempt:
            result = evaluator.attempt(program, example)
            done.append(example.id)
            on_progress(len(done), total)
            return result

        return evaluator.each(attempt, part.examples)

    held_out = {part.name: set(() if part.refitted else part.held_out) for part in rulebook.provenance.parts}
    with asking(lm):
        return [
            _compare(part, attempts(part, compiled), attempts(part, reviewed), held_out[part.name])
            for part in parts
        ]


def model_of(program: Path, given: ModelSettings) -> ModelSettings:
    """Return the model that a program was compiled with, as far as the user has named no other.

    A stored name is taken only for a model in this process. No text goes to a server unasked.
    """
    if not (manifest := Manifest.read(program / PROVENANCE_FOLDER)):
        return given
    ours = runs_here(manifest.model) and not (given.name or given.api_base or given.adapter)
    sampling = {name: manifest.settings.get(name) for name in ("seed", "temperature", "full_precision")}
    unset = {name: value for name, value in sampling.items() if getattr(given, name) in (None, False)}
    return replace(given, name=manifest.model if ours else given.name, **unset)


def _compare(part: Part, before: list[Attempt], after: list[Attempt], held_out: set[str]) -> Rescoring:
    pairs = list(zip(before, after, strict=True))
    groups = {"Held-out rows": [pair for pair in pairs if pair[0].example.id in held_out], "All rows": pairs}
    scores = {
        name: (len(rows), part.scores([old for old, _ in rows]), part.scores([new for _, new in rows]))
        for name, rows in groups.items()
        if rows
    }
    fixed = [new.example.id for old, new in pairs if new.score > old.score]
    broke = [new.example.id for old, new in pairs if new.score < old.score]
    return Rescoring(part.name, scores, fixed, broke)
