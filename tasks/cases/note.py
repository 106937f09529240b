"""The note task: its settings, its program and its Markdown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar, Self

import dspy

from ...data import Record, is_chinese
from ...metrics import NameMatcher, f1_metric, gold_diagnoses, rank_of
from ...programs import ClinicalNoteWriter, NoteStudent
from ...programs.note import Reflection, note_words
from ...programs.steps import Steps
from ...runner import Job
from ...store import Form, Prompting, Result, RunFolder, printable, replacing
from ..compiling.parts import Part
from ..task import FileWriter, load_compiled
from .diagnose import DiagnoseTask, kb_digest, knowledge_base
from .task import CaseTask, whole_program

_OUTPUTS = {
    "note": None,
    "verified": False,
    "faithful": False,
    "supported": False,
    "probability": None,
    "objections": [],
    "absent": [],
    "rounds": [],
}
# What would make a heading, a link, a tag, code or emphasis of a patient's words.
_MARKUP = re.compile(r"[\\`*\[]|<(?=[A-Za-z/!?])|(?<!\w)_|^[ \t]*[#>=~-]", re.MULTILINE)


@dataclass(frozen=True)
class NoteTask(CaseTask):
    """The settings of `medrounds note`.

    Attributes:
        seed: Diagnoses each case first, for the preliminary diagnosis to start from.
        steps: How much the model writes. By default its size decides.
        program: The folder of a compiled program.
        student: The model is a student that gives a whole note or its diagnosis in one call.
    """

    name: ClassVar[str] = "note"
    answer: ClassVar[str] = "note"
    produces: ClassVar[str] = "A structured note"
    review_step: ClassVar[str] = "have a clinician approve or correct each note before it is used"

    kb: Path | None = None
    reflection: Reflection = "full"
    max_rounds: int = 2
    paper: bool = False
    seed: DiagnoseTask | None = None
    program: Path | None = None
    student: Form | None = None
    steps: Steps | None = None

    def for_student(self, prompting: Prompting) -> Self:
        if prompting.form != "step":
            return replace(self, student=prompting.form, seed=None)
        return replace(self, paper=self.paper or prompting.paper, steps=self.steps or "all")

    def prepare(self, out: Path | None) -> Job:
        kb = knowledge_base(self.kb)
        seed = self.seed and self.seed.prepare(out)
        if self.student:
            program = NoteStudent(kb, answer_only=self.student == "answer")
        else:
            program = ClinicalNoteWriter(
                kb,
                reflection=self.reflection,
                max_rounds=self.max_rounds,
                steps=self.steps,
                paper=self.paper,
                seed=seed and seed.program,
            )
        settings = {
            "reflection": self.reflection,
            "max_rounds": self.max_rounds,
            "preset": "paper" if self.paper else None,
            **({"steps": self.steps} if self.steps else {}),
            **({"method": "student"} if self.student else {}),
        }
        materials = {"kb_digest": kb_digest(kb), "bank_digest": seed and seed.materials.get("bank_digest")}
        return Job(program, "case", _OUTPUTS, settings, materials, load_compiled(program, self.program))

    @classmethod
    def files(cls, by_patient: bool) -> dict[str, FileWriter]:
        return {"notes.md": write_markdown}

    def as_stored(self) -> dict[str, Any]:
        stored = CaseTask.as_stored(replace(self, kb=self.kb and self.kb.resolve(), seed=None))
        return stored | {"seed": self.seed and self.seed.as_stored()}

    def parts(self, records: Sequence[Record]) -> list[Part]:
        program: Any = self.prepare(None).program
        at_fault = (lambda *_: "") if self.student else _at_fault
        return [whole_program(self.name, program, records, f1_metric, at_fault)]


def _at_fault(example: dspy.Example, prediction: dspy.Prediction) -> str:
    """The differential diagnosis can only choose among the diseases that it was handed."""
    handed = [prediction.note.initial_diagnosis, *prediction.note.disease_list]
    had_it = rank_of(handed, gold_diagnoses(example), NameMatcher.default())
    return "differentiator.conclude" if had_it else "diagnostician.diagnose"


def as_markdown(result: Result) -> str:
    """Return one successful result as Markdown, with its headings in the note's language."""
    note = result["note"]
    words = note_words(chinese=is_chinese(note["medical_history"] or note["initial_diagnosis"]))
    blocks = [
        f"# {words['note']}: {_plain(result['id'])}",
        words["verified" if result["verified"] and result.get("supported") else "unverified"],
    ]
    lists = {"objections": [entry["objection"] for entry in result["objections"]], "absent": result["absent"]}
    for name, part in [(name, part) for name, part in (note | lists).items() if part]:
        body = "\n".join(f"- {_plain(item)}" for item in part) if isinstance(part, list) else _plain(part)
        blocks += [f"## {words[name]}", body.replace("\n", "  \n") if isinstance(part, str) else body]
    return printable("\n\n".join(blocks) + "\n")


def write_markdown(run: RunFolder, path: Path) -> None:
    """Write every note of a run into one file."""
    with replacing(path) as file:
        file.writelines(f"{as_markdown(result)}\n".encode() for _, result in run if result["status"] == "ok")


def _plain(text: str) -> str:
    return _MARKUP.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", text)
