"""Deciding one value from a person's rules, the learned weights and the model's reply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from scipy.special import expit, softmax

from ...models import Choice
from ..clues import Mention
from ..rules import Rule
from .matching import counting_matches, matches, narrowed
from .question import Question
from .weights import Calibration, Signals, Weights

Judge = Callable[[Question], Choice]
"""Asks the model. Its probabilities are by candidate value; for a list, each is that item's own."""

MODEL = "model"
_SIGNAL_NAMES = {
    "finder": "finder",
    "mentions": "mentions",
    "words": "words",
    "probe": "hidden state",
}
_UNASKED = ", without the model"
_SENTENCES = {
    MODEL: "The model chose it.",
    "finder": "Code chose it, by how closely the note's words match the variable.",
    "check": "Code checked the model's answer against the note, and changed it.",
    "condition": "The variable's condition does not hold.",
    "calibration": "The learned calibration decided it.",
    "mentions": "The learned ranking of mentions decided it.",
    "words": "The note's words decided it, by what the labels taught of them.",
    "hidden state": "Its likeness to the labelled notes, in the model's hidden state, decided it.",
}


@dataclass(frozen=True)
class Decision:
    """A value and what decided it.

    Attributes:
        decided_by: Such as "model", "words" or a rule's sentence. `explain` words it for a reviewer.
        question: As the rules left it.
        choice: The model's own reply. None if it was not asked.
        probabilities: By candidate value, where the candidates were weighed.
        mentions: For the value, or each item of a list, its best mention or a rule's phrase, if it has one.
    """

    value: Any
    confidence: float | None
    decided_by: str
    question: Question
    choice: Choice | None = None
    probabilities: dict[Any, float] | None = None
    mentions: dict[Any, Mention] = field(default_factory=dict)


def decide(question: Question, judge: Judge, rules: Sequence[Rule], weights: Weights) -> Decision:
    """Answer by a person's rule, or else without the model if the weights are sure, or else with it."""
    theirs = [rule for rule in rules if rule.by_person and matches(rule, question.note)]
    if any(rule.kind in ("advice", "example", "cue") and (rule.when or rule.text) for rule in theirs):
        # Such a rule works through the model, so nothing learned may overrule the model on this note.
        rules, weights = theirs, Weights()
    question = narrowed(question, theirs)
    binding = [rule for rule in theirs if rule.kind == "means" and counting_matches(rule, question)]
    if binding and not question.takes_several:
        return _by_rule(question, max(reversed(binding), key=lambda rule: _longest_match(rule, question)))
    demanded = [_by_rule(question, rule) for rule in binding]

    if not any(rule.kind == "prefer_section" for rule in theirs):  # a learned rule might rule out its section
        question = narrowed(question, [rule for rule in rules if not rule.by_person])
    weighed = [r for r in rules if r.kind == "means" and not r.by_person and counting_matches(r, question)]
    question = question.including(rule.value for rule in weighed)
    decision = (
        None if any(rule.kind == "advice" for rule in theirs) else _without_model(question, weighed, weights)
    )
    decision = decision or _with_model(question, judge(question), weighed, weights)
    return _with_items(decision, demanded)


def explain(decided_by: str) -> str:
    """Return a finding's `decided_by` as a sentence or two for a reviewer."""
    reason = decided_by.removesuffix(_UNASKED)
    author, _, rule = reason.partition("rule: ")
    sentence = (
        f"{(author or 'a learned ').capitalize()}rule decided it: {rule}"
        if rule
        else _SENTENCES.get(reason, reason)
    )
    return sentence if reason == decided_by else f"{sentence} The model was not asked."


def outcome(question: Question, scores: np.ndarray) -> tuple[Any, float, np.ndarray]:
    """Return the answer that the candidates' scores give, its probability, and each candidate's."""
    if question.takes_several:
        each = expit(scores)
        chosen = [value for value, score in zip(question.values, scores, strict=True) if score > 0]
        return chosen, float(np.maximum(each, 1 - each).prod()), each
    each = softmax(scores)
    return question.values[int(each.argmax())], float(each.max()), each


def _without_model(question: Question, rules: Sequence[Rule], weights: Weights) -> Decision | None:
    if not weights.shortcut or not question.candidates:
        return None
    signals = weights.signals(question, rules)
    decision = _weigh(question, signals, weights.shortcut.calibration, rules, weights)
    if (decision.confidence or 0) < weights.shortcut.threshold:
        return None
    return replace(decision, decided_by=f"{decision.decided_by}{_UNASKED}")


def _with_model(question: Question, choice: Choice, rules: Sequence[Rule], weights: Weights) -> Decision:
    calibration = weights.calibration
    if not question.takes_several:
        question = question.including([choice.value])
    as_given = Decision(choice.value, choice.confidence, MODEL, question, choice, choice.probabilities)
    if not rules and calibration == Calibration():
        return as_given
    only_softens = calibration.keeps_order
    if not rules and only_softens and not choice.probabilities:
        if choice.confidence is None:
            return as_given
        platt = Calibration(slope=calibration.scale * calibration.slope, shift=calibration.shift)
        return replace(as_given, confidence=platt.confidence(choice.confidence))
    signals = weights.signals(question, rules) | weights.model_signals(question, choice)
    decision = replace(_weigh(question, signals, calibration, rules, weights, choice), choice=choice)
    if choice.confidence is None and only_softens:  # nothing has measured how far to trust this model
        return replace(decision, confidence=None, probabilities=None)
    return decision


def _weigh(
    question: Question,
    signals: Signals,
    calibration: Calibration,
    rules: Sequence[Rule],
    weights: Weights,
    choice: Choice | None = None,
) -> Decision:
    scores = calibration.scores(question.values, signals)
    value, probability, each = outcome(question, scores)
    items = value if question.takes_several else [value]
    mentions = {
        candidate.value: max(
            candidate.mentions, key=lambda mention: weights.rank(question, candidate, mention)
        )
        for candidate in question.candidates
        if candidate.value in items and candidate.mentions
    }
    favouring = [rule for rule in rules if rule.value in items]
    mentions = {rule.value: _phrase_of(rule, question) for rule in favouring if rule.when} | mentions

    if choice and (choice.value == value or (not (choice.value or value) and question.takes_several)):
        reason, value = MODEL, choice.value
    else:
        signal = _strongest(question, signals, calibration, scores, choice)
        reason = (
            f"rule: {favouring[0]}"
            if signal == "rules" and favouring
            else _SIGNAL_NAMES.get(signal, "calibration")
        )
    probabilities = dict(zip(question.values, each.tolist(), strict=True)) if question.is_listed else None
    confidence = calibration.confidence(probability)
    return Decision(value, confidence, reason, question, None, probabilities, mentions)


def _strongest(
    question: Question, signals: Signals, calibration: Calibration, scores: np.ndarray, choice: Choice | None
) -> str:
    """The signal that does the most to put the answer ahead of the model's, or else of the runner-up."""
    parts = {name: getattr(calibration, name) * signal for name, signal in signals.items() if name != "scale"}
    parts["bias"] = calibration.scores(question.values, {})
    if question.takes_several:
        towards = np.sign(scores) * (np.sign(scores) != np.sign(signals["scale"]) if choice else 1)
    else:
        order = np.argsort(-scores, kind="stable")
        towards = np.zeros(len(scores))
        towards[question.values.index(choice.value) if choice else order[min(1, len(order) - 1)]] = -1
        towards[order[0]] = 1
    return max(parts, key=lambda name: parts[name] @ towards)


def _by_rule(question: Question, rule: Rule) -> Decision:
    mentions = {rule.value: _phrase_of(rule, question)}
    return Decision(rule.value, 1.0, f"a person's rule: {rule}", question, mentions=mentions)


def _phrase_of(rule: Rule, question: Question) -> Mention:
    start, end = counting_matches(rule, question)[0]
    return Mention(start, end, route="stated" if question.is_listed else "worked out")


def _with_items(decision: Decision, demanded: Sequence[Decision]) -> Decision:
    """Add to a list the items that a person's rules demand."""
    if not (ruled := [each for each in demanded if each.value not in (decision.value or ())]):
        return decision
    items = {*(decision.value or ()), *(each.value for each in ruled)}
    return replace(
        decision,
        value=[value for value in decision.question.values if value in items],
        decided_by=ruled[0].decided_by,
        mentions=decision.mentions | {each.value: each.mentions[each.value] for each in ruled},
    )


def _longest_match(rule: Rule, question: Question) -> int:
    return max(end - start for start, end in counting_matches(rule, question))
