"""What a source says about a case, and the vote between sources."""

import math
from dataclasses import dataclass, field, replace

from pydantic import BaseModel

from ...knowledge import Lexicon
from ...signatures.diagnosis import Suspect

_FIRST_SUSPECT = 0.25


class Reference(BaseModel):
    """Something that a source read. `id` is a bank case's id or a page's address."""

    id: str
    text: str


class Lead(BaseModel):
    """A disease to which retrieval alone points. A model's first suspect has a `weight` of a quarter."""

    diagnosis: str
    evidence: str
    weight: float


class Opinion(BaseModel):
    """One source's ranked list and what it rests on, or the reason why there is none."""

    source: str
    suspects: list[Suspect] = []
    references: list[Reference] = []
    error: str | None = None
    leads: list[Lead] = []


class Diagnosis(BaseModel):
    """One line of a differential."""

    diagnosis: str
    justification: str
    sources: list[str]


@dataclass
class Candidate:
    """One disease, under whatever names the sources gave it.

    Attributes:
        ranks: Its place in the list of each source that named it, from 1.
        evidence: What the first source to rank it highest gave for it.
        leads: Its weight in the leads of each source that has it there.
    """

    name: str
    evidence: str
    ranks: dict[str, int] = field(default_factory=dict)
    leads: dict[str, float] = field(default_factory=dict)

    @property
    def support(self) -> float:
        return sum(_FIRST_SUSPECT / rank for rank in self.ranks.values()) + sum(self.leads.values())

    def as_diagnosis(self, justification: str = "") -> Diagnosis:
        sources = list(self.ranks | self.leads)
        return Diagnosis(diagnosis=self.name, justification=justification or self.evidence, sources=sources)


def distinct(suspects: list[Suspect], lexicon: Lexicon) -> dict[str, Suspect]:
    """The first mention of each disease, by concept."""
    first: dict[str, Suspect] = {}
    for suspect in suspects:
        if concept := lexicon.concept(suspect.diagnosis):
            first.setdefault(concept, suspect)
    return first


def merge_synonyms(opinions: list[Opinion], lexicon: Lexicon) -> list[Candidate]:
    candidates: dict[str, Candidate] = {}
    for opinion in opinions:
        for rank, (concept, suspect) in enumerate(distinct(opinion.suspects, lexicon).items(), start=1):
            candidate = candidates.setdefault(concept, Candidate(suspect.diagnosis, suspect.evidence))
            if all(rank < other for other in candidate.ranks.values()):
                candidate.name, candidate.evidence = suspect.diagnosis, suspect.evidence
            candidate.ranks[opinion.source] = rank
    return list(candidates.values())


def with_leads(candidates: list[Candidate], opinions: list[Opinion], lexicon: Lexicon) -> list[Candidate]:
    """The candidates, and after them the leads that no model took up, the weightiest first."""
    merged = {lexicon.concept(candidate.name): replace(candidate, leads={}) for candidate in candidates}
    for source, lead in ((opinion.source, lead) for opinion in opinions for lead in opinion.leads):
        if concept := lexicon.concept(lead.diagnosis):
            weights = merged.setdefault(concept, Candidate(lead.diagnosis, lead.evidence)).leads
            weights[source] = weights.get(source, 0) + lead.weight
    return sorted(merged.values(), key=lambda candidate: -math.inf if candidate.ranks else -candidate.support)


def vote(candidates: list[Candidate]) -> list[Candidate]:
    """Most sources first. Between equals, the higher sum of reciprocal ranks."""
    return sorted(candidates, key=lambda c: (-len(c.ranks), -sum(1 / rank for rank in c.ranks.values())))
