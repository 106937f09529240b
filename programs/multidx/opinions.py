"""What a source says about a case, and the vote between sources."""

from dataclasses import dataclass, field

from pydantic import BaseModel

from ...knowledge import Lexicon
from ...signatures.diagnosis import Suspect


class Reference(BaseModel):
    """Something that a source read. `id` is a bank case's id or a page's address."""

    id: str
    text: str


class Opinion(BaseModel):
    """One source's ranked list and what it rests on, or the reason why there is none."""

    source: str
    suspects: list[Suspect] = []
    references: list[Reference] = []
    error: str | None = None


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
    """

    name: str
    evidence: str
    ranks: dict[str, int] = field(default_factory=dict)

    def as_diagnosis(self, justification: str = "") -> Diagnosis:
        return Diagnosis(
            diagnosis=self.name, justification=justification or self.evidence, sources=list(self.ranks)
        )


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


def vote(candidates: list[Candidate]) -> list[Candidate]:
    """Most sources first. Between equals, the higher sum of reciprocal ranks."""
    return sorted(candidates, key=lambda c: (-len(c.ranks), -sum(1 / rank for rank in c.ranks.values())))
