"""`ClinicalNoteWriter`: a case in, a reviewed note out."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, get_args

import dspy

from ...data import InputError
from ...knowledge import KnowledgeBase, Lexicon, least_probability_to_verify
from ...models import fit_evidence
from ...signatures.note import ClinicalNote
from ..base import Program
from ..multidx import MultiDx, Opinion
from ..multidx.ranking import Ranker, Ranking
from ..reflection import Parts
from ..steps import Steps, takes_all_steps
from .collection import InformationCollector
from .consultation import AGENTS, PARTS, Agent, Consultation
from .coordinator import Coordinator
from .diagnosis import DifferentialDiagnostician, PreliminaryDiagnostician

Reflection = Literal["full", "no-coordinator", "none"]

_SUGGESTIONS = 5


class ClinicalNoteWriter(Program):
    """Three agents write a note and reflect on their own parts, and a coordinator reviews all three.

    Args:
        kb: Defaults to the bundled base.
        reflection: `no-coordinator` and `none` are the paper's ablations. Under all three, code checks
            that the collected sections come from the case.
        max_rounds: The most drafts in each loop, the agents' and the coordinator's.
        steps: How much the model writes. By default `all` for a large model and `few` for a small one.
        paper: Follow the paper: the model rewrites the case into sections, no disease is suggested, and
            every agent writes again after any objection.
        seed: A diagnosing program, such as `MultiDx`, whose differential the preliminary diagnosis sees.
            Without one, it sees the diseases whose findings best fit the case.

    Returns a prediction with the `note`, the open `objections`, all the `rounds` of review, the diagnoses
    that are `absent` from the knowledge base, and the `probability` of the first final diagnosis. The note is
    `faithful` if its collected sections all come from the case. It is `supported` if its diagnoses have
    entries and that probability is high enough. It is `verified` if it is both, and no objection is open.

    Example:
        >>> ClinicalNoteWriter()(case="A 58-year-old woman has ...").note.final_diagnosis
    """

    task = "note"

    def __init__(
        self,
        kb: KnowledgeBase | None = None,
        *,
        reflection: Reflection = "full",
        max_rounds: int = 2,
        steps: Steps | None = None,
        paper: bool = False,
        seed: dspy.Module | None = None,
    ) -> None:
        super().__init__()
        if reflection not in get_args(Reflection) or max_rounds < 1:
            raise InputError(
                f"Give a reflection from {', '.join(get_args(Reflection))}, and at least one round."
            )
        self.settings = {"preset": "paper" if paper else None}
        self.kb = KnowledgeBase.default() if kb is None else kb
        self.max_rounds, self.paper, self.seed = max_rounds, paper, seed
        self.steps: Steps | None = "all" if paper else steps
        self.reflects = reflects = reflection != "none"
        bank = getattr(seed.integrate, "bank", None) if isinstance(seed, MultiDx) else None
        self.ranker = Ranker(Lexicon.default(), self.kb, bank)
        self.collector = InformationCollector(
            Lexicon.default(), max_rounds if reflects and not paper else 1, rewrites=paper
        )
        self.diagnostician = PreliminaryDiagnostician(self.kb, max_rounds, reflects=reflects)
        self.differentiator = DifferentialDiagnostician(self.kb, max_rounds, reflects=reflects)
        self.coordinator = Coordinator(self.kb) if reflection == "full" else None

    def forward(self, case: str) -> dspy.Prediction:
        # Nothing here can be dropped to make room, so this only turns an overflow into a clear error.
        return fit_evidence(lambda _: self._consult(self._open(case, writes=True)))[0]

    def review(self, case: str, note: ClinicalNote) -> dspy.Prediction:
        """Put a finished note through every check once, and rewrite nothing. Returns what `forward` does."""
        consultation, parts = self._open(case, writes=False), note.model_dump()
        agents = self.collector, self.diagnostician, self.differentiator
        drafts: dict[Agent, dspy.Prediction] = {}
        for name, agent in zip(AGENTS, agents, strict=True):
            draft = {part: parts[part] for part in PARTS[name]}
            drafts[name] = dspy.Prediction(parts=draft, objections=agent.review(consultation, draft))
        return self._conclude(consultation, drafts, self._coordinate(consultation, drafts, AGENTS))

    def _open(self, case: str, *, writes: bool) -> Consultation:
        all_steps = takes_all_steps(self.steps, self)
        seeded = self.seed(case=case) if self.seed and writes else dspy.Prediction()
        # The threshold for a verified note was measured without a model's lists, so they are left out.
        opinions = [opinion.model_copy(update={"suspects": []}) for opinion in seeded.get("opinions", [])]
        asks = not all_steps and (self.reflects or writes)
        consultation = Consultation(case, self.kb, all_steps, partial(self._rank, case, opinions, asks))
        if seeded.get("differential"):
            consultation.suggestions = [line.diagnosis for line in seeded.differential[:_SUGGESTIONS]]
        elif writes and not self.paper:
            consultation.suggestions = consultation.leaders
        return consultation

    def _rank(self, case: str, opinions: list[Opinion], asks: bool, among: Sequence[str]) -> Ranking:
        return self.ranker.rank(case, opinions, all_steps=False, asks=asks, among=among)

    def _consult(self, consultation: Consultation) -> dspy.Prediction:
        drafts: dict[Agent, dspy.Prediction] = {}
        objections: dict[Agent, list[str]] = {}
        due = AGENTS
        for _ in range(self.max_rounds if self.coordinator else 1):
            for agent in due:
                drafts[agent] = self._write(agent, consultation, _parts(drafts), objections.get(agent, []))
            objections = self._coordinate(consultation, drafts, due)
            if not objections:
                break
            due = AGENTS if self.paper else AGENTS[min(map(AGENTS.index, objections)) :]
        return self._conclude(consultation, drafts, objections)

    def _write(
        self, agent: Agent, consultation: Consultation, note: Parts, objections: list[str]
    ) -> dspy.Prediction:
        if agent == "collection":
            return self.collector(consultation, objections)
        return (self.diagnostician if agent == "diagnosis" else self.differentiator)(
            consultation, note, objections
        )

    def _coordinate(
        self, consultation: Consultation, drafts: dict[Agent, dspy.Prediction], written: tuple[Agent, ...]
    ) -> dict[Agent, list[str]]:
        """The objections to what has just been written, by the agent at fault."""
        if not self.coordinator:
            return {}
        final = drafts["differential"].parts["final_diagnosis"][0]
        found: dict[Agent, list[str]] = {
            a: self.coordinator(consultation, a, drafts[a].parts, final).objections for a in written
        }
        if self.paper:  # the paper's collector does not reflect, so code's objections go this way
            found["collection"] = found["collection"] + drafts["collection"].objections
        return {agent: objections for agent, objections in found.items() if objections}

    def _conclude(
        self,
        consultation: Consultation,
        drafts: dict[Agent, dspy.Prediction],
        coordinator: dict[Agent, list[str]],
    ) -> dspy.Prediction:
        note = ClinicalNote(**_parts(drafts))
        objections = [
            {"agent": agent, "objection": objection}
            for agent in AGENTS
            for objection in dict.fromkeys(drafts[agent].objections + coordinator.get(agent, []))
        ]
        probability = consultation.ranking.probability_of(next(iter(note.final_diagnosis), ""))
        doubts = self._doubts(consultation, note, probability)
        named = dict.fromkeys([note.initial_diagnosis, *note.final_diagnosis])
        return dspy.Prediction(
            note=note,
            verified=not (objections or doubts),
            faithful=not any(each["agent"] == "collection" for each in objections),
            supported=not doubts,
            probability=round(probability, 4),
            objections=objections + [{"agent": "differential", "objection": doubt} for doubt in doubts],
            absent=[name for name in named if not self.kb.find(name)],
            rounds=consultation.rounds,
        )

    def _doubts(self, consultation: Consultation, note: ClinicalNote, probability: float) -> list[str]:
        """Why the final diagnoses are not supported. No rewriting can mend these, so no agent is told."""
        words, entries = consultation.words, {name: self.kb.find(name) for name in note.final_diagnosis}
        if unknown := [name for name, entry in entries.items() if not entry]:
            return [words["no_entry"].format(name=name) for name in unknown]
        if consultation.chinese:  # the threshold was measured in English alone
            return [words["unmeasured"]]
        name = next(iter(entries), words["missing"])
        least = least_probability_to_verify(entry) if (entry := entries.get(name)) else 1
        if probability >= least:
            return []
        return [words["unsupported"].format(name=name, probability=probability, least=least)]


def _parts(drafts: dict[Agent, dspy.Prediction]) -> Parts:
    return {name: part for draft in drafts.values() for name, part in draft.parts.items()}
