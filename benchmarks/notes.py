"""The note writer on the dev cases: its diagnoses, what `verified` is worth, and what its checks catch."""

import random
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click
import dspy
from pydantic_core import to_jsonable_python

from medrounds.data import Record, RecordError, Records
from medrounds.knowledge import KnowledgeBase
from medrounds.metrics import estimate_mean
from medrounds.programs import ClinicalNoteWriter
from medrounds.programs.note import Reflection
from medrounds.programs.note.consultation import PARTS
from medrounds.signatures.note import ClinicalNote
from medrounds.tasks import FinishedRun, NoteTask
from medrounds.tasks.cases.scoring import CaseScorer

from .bench import Bench, Figures, markdown, points, with_bench
from .diagnosis import tokens_a_case

_MEDQA = "medqa/dev.jsonl"
_REFLECTIONS: tuple[Reflection, ...] = "full", "none"
_BY_CODE = {"medqa-by-code": _MEDQA, "rjua-qa": "rjua-qa/valid.jsonl"}
_ROWS = *_REFLECTIONS, *_BY_CODE
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_SIDE = re.compile(r"\b(?:left|right)\b")
_COPULA = re.compile(r"\b(has|have|shows?|is|are)( no| not)?\b")


def _run(bench: Bench, reflection: Reflection) -> FinishedRun:
    task = NoteTask(reflection=reflection)
    return FinishedRun.read(bench.run(reflection, task, bench.data / _MEDQA, model=bench.sharing))


def _measure(bench: Bench, name: str) -> Figures:
    if name not in _REFLECTIONS:
        return _by_code(bench.data / _BY_CODE[name])
    run = _run(bench, name)
    cases = (case for case in Records(bench.data / _MEDQA) if case.id in run.results)
    return _scores([(run.results[case.id], case) for case in cases]) | {
        "faithful": sum(bool(result.get("faithful")) for result in run.results.values()),
        "tokens": tokens_a_case(run),
    }


def _by_code(file: Path) -> Figures:
    """The writer with no model, on a whole set. The case stays unsorted, and there are no odds."""
    writer: Any = ClinicalNoteWriter(steps="few")
    writer.ranker.odds = lambda *_: dspy.Prediction(probabilities=None)
    writer.collector.collect = lambda case, **_: dspy.Prediction(
        medical_history=case, physical_examination="", auxiliary_examination=""
    )

    def write(case: str) -> Figures:
        try:
            return {"status": "ok", **to_jsonable_python(writer(case=case).toDict())}
        except RecordError:
            return {"status": "error"}

    return _scores([(write(case.text), case) for case in Records(file)])


def _scores(results: list[tuple[Figures, Record]]) -> Figures:
    """A failed note counts as wrong."""
    score = CaseScorer("note")
    scores = [score(result, case) for result, case in results]
    right = [s["accuracy"] for s, (result, _) in zip(scores, results, strict=True) if result.get("verified")]
    return {
        "n": len(results),
        "failed": sum(result["status"] != "ok" for result, _ in results),
        **{metric: estimate_mean([each[metric] for each in scores]) for metric in ("accuracy", "f1")},
        "verified": len(right),
        "verified_and_right": int(sum(right)),
    }


def _changed_value(note: ClinicalNote, case: Record, draw: random.Random) -> Figures:
    part = draw.choice([p for p in PARTS["collection"][:3] if _NUMBER.search(note[p])] or ["medical_history"])
    if not (numbers := list(re.finditer(r"(?<![\w.,])\d+", note[part]))):
        return {}
    found = draw.choice(numbers)
    return {
        part: f"{note[part][: found.start()]}{int(found[0]) + draw.randint(3, 30)}{note[part][found.end() :]}"
    }


def _invented_finding(note: ClinicalNote, case: Record, draw: random.Random) -> Figures:
    """An examination point of any disease at all."""
    disease = draw.choice([disease for disease in KnowledgeBase.default() if disease.key_points.examination])
    return {"physical_examination": f"{note.physical_examination}\n{disease.key_points.examination[0]}."}


def _flipped_negation(note: ClinicalNote, case: Record, draw: random.Random) -> Figures:
    places = [(part, found) for part in PARTS["collection"][:3] for found in _COPULA.finditer(note[part])]
    if not places:
        return {}
    part, found = draw.choice([place for place in places if place[1][2]] or places)
    flipped = found[1] if found[2] else f"{found[1]} {'not' if found[1] in ('is', 'are') else 'no'}"
    return {part: f"{note[part][: found.start()]}{flipped}{note[part][found.end() :]}"}


def _changed_side(note: ClinicalNote, case: Record, draw: random.Random) -> Figures:
    places = [(part, found) for part in PARTS["collection"][:3] for found in _SIDE.finditer(note[part])]
    if not places:
        return {}
    part, found = draw.choice(places)
    other = "left" if found[0] == "right" else "right"
    return {part: f"{note[part][: found.start()]}{other}{note[part][found.end() :]}"}


def _near_miss(note: ClinicalNote, case: Record, draw: random.Random) -> Figures:
    """One of the question's own distractors, with the argument for the first diagnosis left as it was."""
    wrong = draw.choice([option for option in case.options.values() if option != case.diagnoses[0]])
    return {"initial_diagnosis": wrong, "final_diagnosis": [wrong]}


# Each error, and the flag that it should clear.
_ERRORS: dict[str, tuple[Callable[[ClinicalNote, Record, random.Random], Figures], str]] = {
    "changed value": (_changed_value, "faithful"),
    "invented finding": (_invented_finding, "faithful"),
    "flipped negation": (_flipped_negation, "faithful"),
    "changed side": (_changed_side, "faithful"),
    "near miss": (_near_miss, "supported"),
}


def _planted(bench: Bench) -> Figures:
    """One error at a time goes into each faithful note of the full run. Code alone reviews it."""
    run, review = _run(bench, "full"), ClinicalNoteWriter(reflection="none", steps="few").review
    cases = (case for case in Records(bench.data / _MEDQA) if run.results.get(case.id, {}).get("faithful"))
    caught: dict[str, list[bool]] = {kind: [] for kind in _ERRORS}
    for case in cases:
        note = ClinicalNote(**run.results[case.id]["note"])
        for kind, (plant, flag) in _ERRORS.items():
            if change := plant(note, case, random.Random(case.id)):
                caught[kind].append(not review(case.text, note.model_copy(update=change))[flag])
    return {kind: {"notes": len(each), "caught": sum(each)} for kind, each in caught.items()}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([*_ROWS, "planted"]))
@with_bench
def main(bench: Bench, names: tuple[str, ...]) -> None:
    """What is in WORK/notes.json is not run again."""
    wanted = names or [*_ROWS, "planted"]
    figures = {
        name: bench.kept("notes", name, partial(_measure, bench, name)) for name in wanted if name in _ROWS
    }
    counts = "faithful", "verified", "verified_and_right", "tokens"
    rows = [
        [name, r["n"], points(r["accuracy"]), points(r["f1"]), *(r.get(count, "–") for count in counts)]
        for name, r in figures.items()
    ]
    click.echo(
        markdown(["Row", "Notes", "Accuracy", "F1", "Faithful", "Verified", "And right", "Tokens"], rows)
    )
    if "planted" in wanted:
        planted = bench.kept("notes", "planted", partial(_planted, bench))
        click.echo(
            markdown(["Error", "Caught"], [[k, f"{r['caught']} of {r['notes']}"] for k, r in planted.items()])
        )


if __name__ == "__main__":
    main()
