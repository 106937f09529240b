"""The diagnose task: its settings, its program, and what an optimiser learns it from."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

import dspy

from ...data import InputError, ReadOptions, Record
from ...knowledge import BENCHMARK_SITES, CaseBank, KnowledgeBase, Web
from ...metrics import NameMatcher, diagnosis_metric, gold_diagnoses, rank_of
from ...optimizers.ranking import FitRanking
from ...programs import BANK_SOURCES, DiagnosisStudent, DirectDiagnosis, MedAgents, MultiDx, SelfRefinement
from ...programs.multidx.program import default_sources
from ...programs.steps import Steps
from ...runner import Job
from ...store import Form, Prompting
from ..compiling.parts import Part
from ..task import load_compiled
from .task import CaseTask, whole_program

Method = Literal["multidx", "vote", "direct", "self-refine", "medagents", "web-research"]

_WITHOUT_SOURCES = {"direct": DirectDiagnosis, "self-refine": SelfRefinement, "medagents": MedAgents}
_OUTPUTS = {"differential": [], "reasoning": "", "opinions": [], "odds": {}, "warnings": []}


@dataclass(frozen=True)
class DiagnoseTask(CaseTask):
    """The settings of `medrounds diagnose`. A method ignores those that it has no use for.

    Attributes:
        index: Keeps the bank's index. Without it, the run folder does.
        bank_options: How to read the bank.
        program: The folder of a compiled program.
        sectioned: The cases are already in sections, so the paper's preset leaves out `soap`.
        steps: How much the model writes. By default its size decides.
        stage: Compile only the sources (1) or their integration (2).
        student: The model is a student that gives a whole case or its answer in one call.
    """

    name: ClassVar[str] = "diagnose"
    answer: ClassVar[str] = "differential"
    produces: ClassVar[str] = "A ranked list of diagnoses"

    method: Method = "multidx"
    sources: Sequence[str] | None = None
    bank: Path | None = None
    bank_options: ReadOptions | None = None
    index: Path | None = None
    k: int = 10
    paper: bool = False
    search_url: str | None = None
    allowed_hosts: Sequence[str] = ()
    kb: Path | None = None
    program: Path | None = None
    sectioned: bool = False
    stage: int | None = None
    student: Form | None = None
    steps: Steps | None = None

    def for_student(self, prompting: Prompting) -> Self:
        if prompting.form != "step":
            return replace(self, student=prompting.form)
        method = prompting.method if self.method == "multidx" else self.method
        return replace(self, method=method, paper=self.paper or prompting.paper, steps=self.steps or "all")

    def prepare(self, out: Path | None) -> Job:
        flags = {"method": self.method, "preset": "paper" if self.paper else None}
        settings, materials = {"method": "student" if self.student else self.method}, {}
        if self.student:
            program = DiagnosisStudent(answer_only=self.student == "answer")
        elif self.method in _WITHOUT_SOURCES:
            program = _WITHOUT_SOURCES[self.method]()
        else:
            program, materials = self._multidx(out)
            settings = flags | {"sources": ",".join(program.sources), "k": self.k}
            settings |= {"steps": self.steps} if self.steps else {}
        if isinstance(program, MultiDx):
            program.settings = flags
        return Job(program, "case", _OUTPUTS, settings, materials, load_compiled(program, self.program))

    def as_stored(self) -> dict[str, Any]:
        paths = {name: path.resolve() for name in ("bank", "index", "kb") if (path := getattr(self, name))}
        return CaseTask.as_stored(replace(self, search_url=None, **paths))

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> Self:
        task = super().from_stored(stored)
        if task.method == "web-research" or "web" in (task.sources or ()):
            raise InputError("This program searches the web. Score it with diagnose and evaluate instead.")
        return task

    def parts(self, records: Sequence[Record]) -> list[Part]:
        program: Any = self.prepare(None).program
        if isinstance(program, MultiDx) and self.stage:
            for module in program.sources.values() if self.stage == 2 else [program.integrate]:
                module._compiled = True  # DSPy's mark for a module that optimisers leave alone
        part = whole_program(self.name, program, records, diagnosis_metric, self._at_fault)
        ranks = self.method == "multidx" and not (self.student or self.paper or self.stage == 1)
        return [replace(part, fit=_fit_ranking if ranks else None)]

    def _at_fault(self, example: dspy.Example, prediction: dspy.Prediction) -> str:
        """The second stage can only rank what a source has named."""
        if self.method != "multidx" or self.student:
            return ""
        named = [each.diagnosis for o in prediction.opinions for each in (*o.suspects, *o.leads)]
        return "integrate" if rank_of(named, gold_diagnoses(example), NameMatcher.default()) else "sources"

    def _multidx(self, out: Path | None) -> tuple[MultiDx, dict[str, Any]]:
        sources = self._sources()
        bank, kb = None, knowledge_base(self.kb) if "kb" in sources else None
        if self.bank and set(sources) & set(BANK_SOURCES):
            bank = CaseBank.read(self.bank, self.index or (out and out / "index"), self.bank_options)
        program = MultiDx(
            bank,
            sources=None if self.sources is None and sources == default_sources(self.paper) else sources,
            steps=self.steps,
            k=self.k,
            paper=self.paper or self.method == "web-research",  # alone, a source must name all ten
            weigh=self.method == "multidx",
            web=self._web() if "web" in sources else None,
            kb=kb,
        )
        return program, {
            "bank_digest": bank.digest[:16] if bank else None,
            "kb_digest": kb_digest(kb) if kb else None,
        }

    def _sources(self) -> Sequence[str]:
        if self.method == "web-research":
            return ["web"]
        if self.sources is not None:
            return self.sources
        return BANK_SOURCES if self.paper and self.sectioned and self.bank else default_sources(self.paper)

    def _web(self) -> Web:
        blocked = BENCHMARK_SITES if self.paper else ()
        return Web(self.search_url, allowed_hosts=self.allowed_hosts, blocked_sites=blocked)


def _fit_ranking(program: MultiDx, examples: list[dspy.Example]) -> MultiDx:
    return FitRanking().compile(program, trainset=examples)


def knowledge_base(path: Path | None) -> KnowledgeBase:
    """Return the knowledge base at a path, or else the bundled one."""
    return KnowledgeBase.read(path) if path else KnowledgeBase.default()


def kb_digest(kb: KnowledgeBase) -> str:
    """Identify a knowledge base by its content."""
    return hashlib.sha256(kb.as_json()).hexdigest()[:16]
