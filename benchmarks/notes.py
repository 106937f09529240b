"""The note writer on MedQA: its three kinds of reflection, and what its review catches."""

import random
import re
from collections.abc import Callable
from functools import partial
from itertools import islice
from statistics import fmean

import click
import dspy

from medrounds.data import OPTIONS_HEADING, Record, Records
from medrounds.knowledge import KnowledgeBase
from medrounds.models import CompactAdapter, in_parallel
from medrounds.programs import ClinicalNoteWriter
from medrounds.programs.note import Reflection
from medrounds.programs.note.consultation import PARTS
from medrounds.signatures.note import ClinicalNote
from medrounds.tasks import FinishedRun, NoteTask, evaluate_runs

from .bench import Bench, Figures, markdown, points, with_bench

_CASES = 20
_REFLECTIONS: tuple[Reflection, ...] = "none", "no-coordinator", "full"
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_COPULA = re.compile(r"\b(has|have|shows?|is|are)( no| not)?\b")


def _reflection(bench: Bench, reflection: Reflection) -> Figures:
    gold = bench.data / "medqa" / "dev.jsonl"
    run = FinishedRun.read(
        bench.run(reflection, NoteTask(reflection=reflection), gold, _CASES, bench.sharing)
    )
    results, (evaluation,) = list(run.results.values()), evaluate_runs([run.path], gold)
    given = [set(_NUMBER.findall(run.records[result["id"]].text)) for result in results]
    written = [
        {n for part in PARTS["collection"] for n in _NUMBER.findall((r["note"] or {}).get(part, ""))}
        for r in results
    ]
    return {
        "accuracy": evaluation.metrics["accuracy"],
        "failed": evaluation.failed,
        "verified": fmean(result["verified"] for result in results),
        "invented_numbers": sum(
            len(w - g) for w, g, r in zip(written, given, results, strict=True) if r["verified"]
        ),
        "numbers_kept": sum(len(w & g) for w, g in zip(written, given, strict=True)) / sum(map(len, given)),
        "tokens": round(
            fmean(r["usage"]["prompt_tokens"] + r["usage"]["completion_tokens"] for r in results)
        ),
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


def _wrong_diagnosis(note: ClinicalNote, case: Record, draw: random.Random) -> Figures:
    """Any disease of the knowledge base."""
    wrong = draw.choice(KnowledgeBase.default()).name
    return {"initial_diagnosis": wrong, "final_diagnosis": [wrong]}


def _near_miss(note: ClinicalNote, case: Record, draw: random.Random) -> Figures:
    """One of the question's own distractors, with the argument for the right diagnosis left as it was."""
    wrong = draw.choice([option for option in case.options.values() if option != case.diagnoses[0]])
    return {"initial_diagnosis": wrong, "final_diagnosis": [wrong]}


_ERRORS: dict[str, Callable[[ClinicalNote, Record, random.Random], Figures] | None] = {
    "sound": None,
    "changed value": _changed_value,
    "invented finding": _invented_finding,
    "flipped negation": _flipped_negation,
    "wrong diagnosis": _wrong_diagnosis,
    "near miss": _near_miss,
}


def _planted(bench: Bench, kind: str) -> Figures:
    """A sound note is one written with the gold diagnosis as its only option, that passes code's check."""
    reviewers = [ClinicalNoteWriter(reflection=reflection) for reflection in _REFLECTIONS]
    cases, wanted = iter(Records(bench.data / "medqa" / "dev.jsonl")), bench.cut(_CASES) or _CASES

    def write(case: Record) -> tuple[Record, dspy.Prediction]:
        return case, reviewers[0](case=f"{case.text}{OPTIONS_HEADING}{case.diagnoses[0]}")

    def is_rejected(pair: tuple[Record, ClinicalNote]) -> bool | None:
        (case, note), plant = pair, _ERRORS[kind]
        change = plant(note, case, random.Random(case.id)) if plant else {}
        if plant and not change:
            return None
        # Each reviewer has all the checks of the one before, so the cheapest objection settles it.
        return not all(
            reviewer.review(case.text, note.model_copy(update=change)).verified for reviewer in reviewers
        )

    with dspy.context(lm=bench.sharing.load(), adapter=CompactAdapter()):
        sound: list[tuple[Record, ClinicalNote]] = []
        while batch := list(islice(cases, wanted - len(sound))):
            sound += [(case, made.note) for case, made in in_parallel(write, batch, 4) if made.verified]
        verdicts = [verdict for verdict in in_parallel(is_rejected, sound, 4) if verdict is not None]
    return {"notes": len(verdicts), "rejected": sum(verdicts)}


@click.command()
@click.argument("tables", nargs=-1, type=click.Choice(["reflection", "planted"]))
@with_bench
def main(bench: Bench, tables: tuple[str, ...]) -> None:
    """On the first 20 dev cases. What is in WORK/notes.json is not run again."""
    if not tables or "reflection" in tables:
        rows = {name: bench.kept("notes", name, partial(_reflection, bench, name)) for name in _REFLECTIONS}
        click.echo(
            markdown(
                [
                    "Reflection",
                    "Accuracy",
                    "Verified",
                    "Invented numbers, if verified",
                    "Numbers kept",
                    "Tokens",
                ],
                [
                    [
                        n,
                        points(r["accuracy"]),
                        f"{r['verified']:.0%}",
                        r["invented_numbers"],
                        f"{r['numbers_kept']:.0%}",
                        r["tokens"],
                    ]
                    for n, r in rows.items()
                ],
            )
        )
    if not tables or "planted" in tables:
        rows = {kind: bench.kept("notes", kind, partial(_planted, bench, kind)) for kind in _ERRORS}
        click.echo(
            markdown(["Note", "Rejected"], [[k, f"{r['rejected']} of {r['notes']}"] for k, r in rows.items()])
        )


if __name__ == "__main__":
    main()
