"""Scoring the diagnoses of a differential or a note."""

from dataclasses import dataclass
from typing import Any

from ...data import InputError, Record, Records, tracked
from ...knowledge import Lexicon
from ...metrics import Judge, NameMatcher, argument_of, diagnoses_of, is_right_choice, rank_of, set_f1
from ...models import in_parallel
from ...store import FinishedRun, Result
from ..model_settings import asking
from ..scoring.scorecards import Pairs, RecordScorecard, Scoring
from ..scoring.verdicts import judge_name, recorded_judge

_DEPTHS = 1, 5, 10


@dataclass(frozen=True)
class CaseScorer:
    """Scores one result against its gold record. A failed record is wrong, whatever it says.

    Attributes:
        judge: Adds its verdict on names, and scores the reasoning.
        seen: The concepts of a bank's diagnoses. With them, each score is also given as seen or unseen.
    """

    task: str
    judge: Judge | None = None
    seen: frozenset[str] | None = None

    def __call__(self, result: Result, gold: Record) -> dict[str, Any]:
        answer = answer_in(result)
        names, given = self.judge or NameMatcher.default(), diagnoses_of(answer)
        if self.task == "note":
            choice = is_right_choice(given[0], gold.diagnoses, gold.options) if given else None
            first = rank_of(given[:1], gold.diagnoses, names) == 1 if choice is None else bool(choice)
            scores: dict[str, Any] = {"accuracy": first, "f1": set_f1(given, gold.diagnoses, names)}
        else:
            rank = rank_of(given[: max(_DEPTHS)], gold.diagnoses, names)
            scores = {f"hit@{k}": rank is not None and rank <= k for k in _DEPTHS}
        if self.seen is not None:
            group = "seen" if self.seen & set(map(Lexicon.default().concept, gold.diagnoses)) else "unseen"
            scores |= {f"{name}_{group}": score for name, score in scores.items()}
        if self.judge and gold.reasoning:
            scores["reasoning_recall"] = self.judge.reasoning_recall(argument_of(answer), gold.reasoning)
        return scores


def is_right(scores: dict[str, Any]) -> bool:
    """Return whether a case's scores say that its first diagnosis is right."""
    return scores["hit@1" if "hit@1" in scores else "accuracy"]


def answer_in(result: Result) -> Result:
    """Return a result whose answer has the right shape. A failed record's is empty."""
    answer = result if result["status"] == "ok" else {}
    lines, place = answer.get("differential") or [], f"Record {str(result.get('id'))!r}"
    if not isinstance(lines, list) or not all(isinstance(line, dict) for line in lines):
        raise InputError(f'{place}: write "differential" as a list of {{"diagnosis": "..."}}.')
    if not isinstance(answer.get("note") or {}, dict):
        raise InputError(f'{place}: write "note" as {{"final_diagnosis": "..."}}.')
    return answer


def case_scorecard(task: str, run: FinishedRun, pairs: Pairs, scoring: Scoring) -> RecordScorecard:
    """Score the cases that have a gold diagnosis."""
    pairs = [(result, record) for result, record in pairs if record.diagnoses]
    judge = scoring.judge and recorded_judge(scoring.judge, run.path)
    bank = Records(scoring.bank, needs=("diagnosis",)) if scoring.bank else ()
    seen = frozenset(Lexicon.default().concept(name) for record in bank for name in record.diagnoses)
    scorer = CaseScorer(task, judge, seen if bank else None)

    def score(place: int) -> dict[str, float]:
        result, gold = pairs[place]
        scores = scorer(result, gold)
        if judge and scoring.control and gold.reasoning and len(pairs) > 1:
            another = argument_of(answer_in(pairs[place - 1][0]))
            scores["reasoning_recall_control"] = judge.reasoning_recall(another, gold.reasoning)
            scores["reasoning_recall_ceiling"] = judge.reasoning_recall(gold.reasoning, gold.reasoning)
        return scores

    with asking(None):
        if judge:
            judge.check([(record.diagnoses[0], record.reasoning) for _, record in pairs])
        places = tracked(range(len(pairs)), len(pairs), "Scoring")
        scores = in_parallel(score, places, scoring.concurrency if judge else 1)
    by_id = {record.id: row for (_, record), row in zip(pairs, scores, strict=True)}
    card = RecordScorecard(by_id, scoring.judge and judge_name(scoring.judge))
    card.mistakes = {
        record.id: ("; ".join(record.diagnoses), next(iter(diagnoses_of(answer_in(result))), ""))
        for result, record in pairs
        if not is_right(by_id[record.id])
    }
    return card
