"""Stage 2: three ways from the sources' opinions to one `differential` and its `reasoning`."""

from typing import Annotated, Any, Literal

import dspy
import pydantic

from ...data import Items, RecordError
from ...knowledge import Lexicon
from ...models import fit_evidence, with_output
from ...signatures.diagnosis import IntegrateEvidence, RankedDiagnosis, WeighCandidates
from ..odds import DiagnosisOdds
from .opinions import Candidate, Diagnosis, Opinion, merge_synonyms, vote, with_leads

MOST_DIAGNOSES = 10
_LEADING = 5
_JUSTIFIED = 3
_CONTENDERS = 12
# The power to which a probability is raised. At 1, the embedded model ranked worse than retrieval alone.
_MODELS_SAY = 0.25
_NEVER_ZERO = 1e-8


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
    """Code matches and votes, and the model weighs the leading candidates.

    Where the model gives probabilities, they correct each candidate's support, and that settles the order.
    A model that is sure then has its way, and one that is not defers to the sources.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__()
        self.lexicon = lexicon
        self.odds = DiagnosisOdds()
        self.weigh = dspy.Predict(WeighCandidates)

    def forward(self, case: str, opinions: list[Opinion]) -> dspy.Prediction:
        candidates = with_leads(vote(merge_synonyms(opinions, self.lexicon)), opinions, self.lexicon)
        settled = self._by_odds(case, candidates)
        leading = settled[:_JUSTIFIED] if settled else candidates[:_LEADING]
        verdict, _ = fit_evidence(lambda shown: self._weigh(case, shown), leading, keep=1)
        weighed = {line.diagnosis: line for line in _with_sources(verdict.ranking, candidates, self.lexicon)}
        lines = {c.name: c.as_diagnosis() for c in candidates} | weighed
        order = [c.name for c in settled] if settled else dict.fromkeys([*weighed, *lines])
        differential = [lines[name] for name in order][:MOST_DIAGNOSES]
        return dspy.Prediction(differential=differential, reasoning=f"{_tally(leading)}\n{verdict.reasoning}")

    def _by_odds(self, case: str, candidates: list[Candidate]) -> list[Candidate] | None:
        contenders = sorted(candidates, key=lambda candidate: -candidate.support)[:_CONTENDERS]
        if not (odds := self.odds(case, [candidate.name for candidate in contenders]).probabilities):
            return None
        return sorted(contenders, key=lambda c: -c.support * (odds[c.name] + _NEVER_ZERO) ** _MODELS_SAY)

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
    return with_output(signature, "ranking", Annotated[list[line], Items(count, count)])


def _tally(candidates: list[Candidate]) -> str:
    def votes(candidate: Candidate) -> str:
        ranks = [f"{source} #{rank}" for source, rank in candidate.ranks.items()]
        return ", ".join(ranks + [f"{s} by retrieval" for s in candidate.leads if s not in candidate.ranks])

    return f"Votes: {'; '.join(f'{candidate.name} ({votes(candidate)})' for candidate in candidates)}."
