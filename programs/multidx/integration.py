"""Stage 2: three ways from the sources' opinions to one `differential` and its `reasoning`."""

from typing import Annotated, Any, Literal

import dspy
import pydantic

from ...data import Items, RecordError
from ...knowledge import Lexicon
from ...models import fit_evidence
from ...signatures.diagnosis import IntegrateEvidence, RankedDiagnosis, WeighCandidates
from .opinions import Candidate, Diagnosis, Opinion, merge_synonyms, vote

MOST_DIAGNOSES = 10
_LEADING = 5
_JUSTIFIED = 3


class Vote(dspy.Module):
    """Matching and voting alone, with no model call."""

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__()
        self.lexicon = lexicon

    def forward(self, case: str, opinions: list[Opinion]) -> dspy.Prediction:
        candidates = vote(merge_synonyms(opinions, self.lexicon))[:MOST_DIAGNOSES]
        differential = [candidate.as_diagnosis() for candidate in candidates]
        return dspy.Prediction(differential=differential, reasoning=_tally(candidates))


class VoteAndWeigh(dspy.Module):
    """Code matches and votes. The model weighs the leading candidates, and the rest follow by vote."""

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__()
        self.lexicon = lexicon
        self.weigh = dspy.Predict(WeighCandidates)

    def forward(self, case: str, opinions: list[Opinion]) -> dspy.Prediction:
        candidates = vote(merge_synonyms(opinions, self.lexicon))
        verdict, _ = fit_evidence(lambda shown: self._weigh(case, shown), candidates[:_LEADING], keep=1)
        ranked = _with_sources(verdict.ranking, candidates, self.lexicon)
        named = {diagnosis.diagnosis for diagnosis in ranked}
        rest = [candidate.as_diagnosis() for candidate in candidates if candidate.name not in named]
        reasoning = f"{_tally(candidates[:_LEADING])}\n{verdict.reasoning}"
        return dspy.Prediction(differential=(ranked + rest)[:MOST_DIAGNOSES], reasoning=reasoning)

    def _weigh(self, case: str, leading: list[Candidate]) -> dspy.Prediction:
        signature = _ranking_among(self.weigh.signature, tuple(candidate.name for candidate in leading))
        lines = [f"{candidate.name} ({candidate.evidence})" for candidate in leading]
        return self.weigh(case=case, candidates=lines, signature=signature)


class IntegrateInOneCall(dspy.Module):
    """The paper's stage 2: the model matches, votes and weighs in one call."""

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__()
        self.lexicon = lexicon
        self.integrate = dspy.Predict(IntegrateEvidence)

    def forward(self, case: str, opinions: list[Opinion]) -> dspy.Prediction:
        lines = [
            (rank, f"{opinion.source} {rank}. {suspect.diagnosis}: {suspect.evidence}")
            for opinion in opinions
            for rank, suspect in enumerate(opinion.suspects, start=1)
        ]
        # The foot of every list is dropped before the head of any.
        verdict, _ = fit_evidence(
            lambda shown: self.integrate(case=case, suspects=[line[1] for line in lines if line in shown]),
            sorted(lines, key=lambda line: line[0]),
            keep=1,
        )
        ranked = _with_sources(verdict.ranking, merge_synonyms(opinions, self.lexicon), self.lexicon)
        if not ranked:
            raise RecordError("The model named no diagnosis.")
        return dspy.Prediction(differential=ranked[:MOST_DIAGNOSES], reasoning=verdict.reasoning)


def _with_sources(
    ranking: list[RankedDiagnosis], candidates: list[Candidate], lexicon: Lexicon
) -> list[Diagnosis]:
    """Code, not the model, says which sources stand behind a diagnosis. Repeats are dropped."""
    by_concept = {lexicon.concept(candidate.name): candidate for candidate in candidates}
    ranked: dict[str, Diagnosis] = {}
    for line in ranking:
        if concept := lexicon.concept(line.diagnosis):
            candidate = by_concept.get(concept, Candidate(line.diagnosis, ""))
            ranked.setdefault(concept, candidate.as_diagnosis(line.justification))
    return list(ranked.values())


def _ranking_among(signature: Any, names: tuple[str, ...]) -> type[dspy.Signature]:
    """`signature` with the ranking's diagnoses limited to `names`."""
    one_of_names: Any = Literal[names]
    line = pydantic.create_model("Ranked", __base__=RankedDiagnosis, diagnosis=(one_of_names, ...))
    count = min(len(names), _JUSTIFIED)
    ranking = Annotated[list[line], Items(count, count)]
    return signature.delete("ranking").append("ranking", dspy.OutputField(), ranking)


def _tally(candidates: list[Candidate]) -> str:
    votes = (
        f"{candidate.name} ({', '.join(f'{source} #{rank}' for source, rank in candidate.ranks.items())})"
        for candidate in candidates
    )
    return f"Votes: {'; '.join(votes)}."
