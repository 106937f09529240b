"""The extract task: its settings, its program, and what an optimiser learns it from."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar, Self

import dspy

from ...data import Codebook, InputError, Record, Variable
from ...metrics import NO_ANSWER, Estimate, VariableScores, extraction_metric
from ...models import in_parallel
from ...optimizers import Attempt
from ...programs import ExtractionStudent, Extractor
from ...programs.extraction import CHUNK_CHARACTERS, Mode, Reading
from ...runner import Job, Work
from ...signatures.extraction import Finding, field_name
from ...store import CompiledProgram, FinishedRun, Prompting, RunFolder
from ..compiling.parts import Part
from ..model_settings import asking
from ..scoring.scorecards import Pairs, Scoring
from ..task import FileWriter, Task, load_compiled
from ..teaching.choice import ExportSettings
from .corrections import REVIEWED, Exports
from .cues import CUES_FILE, Cues, add_cues, read_cues
from .scorecard import VariableScorecard, summarise_problems
from .tables import run_tables
from .teaching import ValueTeacher, reader_step

logger = logging.getLogger(__name__)

_PAPER_EXAMPLES = 2
_AT_ONCE = 8


@dataclass(frozen=True)
class ExtractTask(Task):
    """The settings of `medrounds extract`.

    Attributes:
        mode: Defaults to the compiled program's, then to the preset's, then to `answer`.
        paper: The paper's chain of thought, with two examples, on the whole note.
        program: The folder of a compiled program. Variables that it lacks run uncompiled.
        uncompiled: Variables for which the compiled program is not used.
        in_one_call: The model is a student that gives every variable at once.
        read: Whether the model is shown passages or whole notes. By default, that depends on its size.
        is_student: The model was fine-tuned on this codebook, one variable at a time.
        cues: Cue words by variable. `set_up` fills them in from the run's `cues.yaml` and the model.
    """

    name: ClassVar[str] = "extract"
    answer: ClassVar[str] = "values"
    produces: ClassVar[str] = "The codebook's values"
    review_step: ClassVar[str] = "confirm or correct the values"
    setting_files: ClassVar[tuple[str, ...]] = (CUES_FILE,)

    codebook: Codebook
    mode: Mode | None = None
    paper: bool = False
    program: Path | None = None
    evidence: bool = True
    chunk_characters: int | None = None
    in_one_call: bool = False
    uncompiled: tuple[str, ...] = ()
    read: Reading = "auto"
    is_student: bool = False
    cues: Cues = field(default_factory=dict)
    codebook_file: Path | None = None

    def for_student(self, prompting: Prompting) -> Self:
        if prompting.form == "case":
            return replace(self, in_one_call=True)
        read = "passages" if self.read == "auto" and not prompting.paper else self.read
        taught = replace(self, read=read, is_student=True)
        return (
            taught if self.mode or self.paper else replace(taught, mode=prompting.mode, paper=prompting.paper)
        )

    def set_up(self, load_model: Callable[[], dspy.BaseLM], out: Path | None) -> Self:
        """Have the model write cue words for the variables that have none yet."""
        task = replace(self, cues=read_cues(out) | self.cues)
        extractor = task._uncompiled()
        missing = [variable for name, variable in self.codebook.items() if name not in task.cues]
        if self.in_one_call or extractor.read == "whole" or not missing:
            return task
        with asking(load_model()):
            if not extractor.shows_passages(missing[0].name):
                return task
            logger.info("Asking the model which words point to %d of the variables.", len(missing))
            written = in_parallel(lambda variable: extractor.cue_words(variable).cues, missing, _AT_ONCE)
        cues = {variable.name: words for variable, words in zip(missing, written, strict=True)}
        if out:
            add_cues(out, cues)
        return replace(task, cues=task.cues | cues)

    def prepare(self, out: Path | None) -> Job:
        if self.in_one_call and self.program:
            raise InputError("This student gives all variables in one call, and takes no --program.")
        extractor = self._uncompiled()
        return Job(
            ExtractionStudent(self.codebook, evidence=self.evidence) if self.in_one_call else extractor,
            "text",
            {"values": {}},
            settings={
                "mode": extractor.mode,
                "max_examples": extractor.max_examples,
                "evidence": self.evidence,
            }
            | ({} if self.read == "auto" or self.is_student else {"read": self.read}),
            materials={"codebook": self.codebook.to_dict(), "chunk_size": extractor.chunk_characters},
            learned=load_compiled(extractor, self.program, self.codebook, self.uncompiled),
            inputs=_further_inputs,
            sources={"codebook": str(self.codebook_file)} if self.codebook_file else {},
        )

    @classmethod
    def files(cls, by_patient: bool) -> dict[str, FileWriter]:
        return run_tables(by_patient)

    @classmethod
    def run_changed(cls, run: RunFolder) -> None:
        for name, problem in Exports(run).catch_up().items():
            logger.warning("%s is out of date. %s", run.path / REVIEWED / name, problem)

    @classmethod
    def scorecard(cls, run: FinishedRun, pairs: Pairs, scoring: Scoring) -> VariableScorecard:
        return VariableScorecard(pairs, run.codebook)

    @classmethod
    def teacher(cls, run: FinishedRun, settings: ExportSettings) -> ValueTeacher:
        return ValueTeacher(run, settings)

    def as_stored(self) -> dict[str, Any]:
        named = "mode", "paper", "chunk_characters", "read", "is_student", "cues"
        return {"codebook": self.codebook.to_dict(), **{name: getattr(self, name) for name in named}}

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> Self:
        settings: dict[str, Any] = {**stored, "codebook": Codebook.from_dict(stored["codebook"])}
        return cls(**settings)

    @classmethod
    def step_variables(cls, stored: dict[str, Any]) -> dict[str, Variable]:
        return {reader_step(name): each for name, each in Codebook.from_dict(stored["codebook"]).items()}

    def parts(self, records: Sequence[Record]) -> list[Part]:
        """Return a part for each variable, with the records that have its label."""
        if self.in_one_call:
            raise InputError("This student gives all variables in one call. Compile one taught --per step.")
        read = [(record, *self.codebook.labels(record)) for record in records]
        if problems := [problem for _, _, found in read for problem in found]:
            raise InputError(
                f"{summarise_problems(problems)} Correct them, or add the values to the codebook."
            )
        extractor, parts = self._uncompiled(), []
        load_compiled(extractor, self.program, self.codebook, self.uncompiled)
        for name, variable in self.codebook.items():
            examples = [
                dspy.Example(
                    {"id": record.id, "patient": record.patient, "text": record.text}
                    | {"values": {name: labels[name]}, field_name(variable): labels[name]}
                    | ({"written": record.date} if record.date else {})
                ).with_inputs("text", "written")
                for record, labels, _ in read
                if name in labels
            ]
            if examples:
                single = extractor.only(name)
                idle = [single.cue_words.write]
                parts.append(Part(name, single, examples, extraction_metric, _variable_scores, idle))
        if not parts:
            raise InputError(f"No record has a label. Add a column for each of: {', '.join(self.codebook)}.")
        if unlabelled := [name for name in self.codebook if name not in {part.name for part in parts}]:
            logger.warning(
                "No record has a label for %s, so nothing is learned for those.", ", ".join(unlabelled)
            )
        return parts

    def check_labels(self, records: Iterable[Record]) -> None:
        """Warn of labels that `evaluate` and `compile` would stumble on."""
        if problems := [problem for record in records for problem in self.codebook.labels(record)[1]]:
            logger.warning("%s Correct them before you evaluate or compile.", summarise_problems(problems))

    def _uncompiled(self) -> Extractor:
        compiled = CompiledProgram.read(self.program).settings if self.program else {}
        usual = {"mode": "reasoning", "max_examples": _PAPER_EXAMPLES} if self.paper else {}
        if (mode := self.mode or usual.get("mode")) and mode != compiled.get("mode", mode):
            raise InputError(
                f"{self.program} was compiled in {compiled['mode']} mode. Drop --mode and --preset."
            )
        settings: dict[str, Any] = usual | {"mode": mode or "answer"} | compiled
        extractor = Extractor(
            self.codebook,
            settings["mode"],
            max_examples=settings.get("max_examples"),
            evidence=self.evidence,
            chunk_characters=self.chunk_characters or CHUNK_CHARACTERS,
            is_student=self.is_student,
            read="whole" if self.read == "auto" and settings.get("max_examples") else self.read,
        )
        extractor.cue_words.written.update(self.cues)
        return extractor


def _further_inputs(work: Work) -> dict[str, Any]:
    known = {name: Finding.model_validate(entry) for name, entry in work.known.items()}
    return {name: given for name, given in {"known": known, "written": work.record.date}.items() if given}


def _variable_scores(attempts: Sequence[Attempt]) -> dict[str, Estimate | None]:
    (name,) = attempts[0].example["values"]
    gold = [attempt.example["values"][name] for attempt in attempts]
    findings = [attempt.prediction and attempt.prediction["values"][name] for attempt in attempts]
    answers = [each.value if each and each.state != "failed" else NO_ANSWER for each in findings]
    return VariableScores(gold, answers).metrics()
