"""Tying a value to the words of the note that show it."""

import re

import dspy
from dspy.utils.exceptions import AdapterParseError, ContextWindowExceededError
from rapidfuzz import fuzz

from ...data import Categorical, RecordError, SeveralOf, Value, Variable, YesNo, as_text, means_nothing
from ...knowledge import Phrases, search_terms
from ...signatures.extraction import QuoteEvidence, Span
from .passages import Passage, as_shown

_SHORT_NOTE = 400
_LEAST_LIKENESS = 85
_SHORTEST_QUOTE = 3


class EvidenceFinder(dspy.Module):
    """The model quotes and code finds the quote, so evidence is always the note's own words."""

    def __init__(self) -> None:
        super().__init__()
        self.quote = dspy.Predict(QuoteEvidence)

    def forward(self, variable: Variable, value: Value, passage: Passage) -> dspy.Prediction:
        sentences = passage.sentences()
        if len(sentences) <= 1 and len(passage.text) <= _SHORT_NOTE:
            return dspy.Prediction(spans=sentences)
        spans: list[Span] = []
        for item in value if isinstance(value, list) else [value]:
            # In a short note, a sentence that names the value can hardly be about anything else.
            naming = _naming(variable, item, sentences) if len(passage.text) <= _SHORT_NOTE else []
            spans += (
                naming or self._quoted(variable, item, passage) or closest_sentence(variable, item, passage)
            )
        return dspy.Prediction(spans=spans)

    def _quoted(self, variable: Variable, value: Value, passage: Passage) -> list[Span]:
        """The whole sentences, so that a negation just outside the quote is not lost."""
        answer = f"{variable.name.replace('_', ' ')}: {as_text(value)}\n{variable.description}".strip()
        try:
            quote = self.quote(text=as_shown(passage.text), answer=answer).quote.strip("… .\"'")
        except (AdapterParseError, ContextWindowExceededError, RecordError):
            return []
        found = fuzz.partial_ratio_alignment(
            _folded(quote), _folded(passage.text), score_cutoff=_LEAST_LIKENESS
        )
        if not found or len(quote) < _SHORTEST_QUOTE:
            return []
        quoted = passage.words(found.dest_start, found.dest_end)
        return [
            sentence if len(sentence.text) <= _SHORT_NOTE else quoted
            for sentence in passage.sentences()
            if min(sentence.end, quoted.end) - max(sentence.start, quoted.start) >= _SHORTEST_QUOTE
        ]


def closest_sentence(variable: Variable, value: Value, passage: Passage) -> list[Span]:
    """The sentence that shares the most words with the value and its variable, if any shares one."""
    meaning = variable.values.get(str(value), "") if isinstance(variable, Categorical | SeveralOf) else ""
    weights = dict.fromkeys(search_terms(f"{variable.description} {meaning}"), 1)
    weights |= dict.fromkeys(search_terms(variable.name), 3)
    if _can_be_named(variable, value):
        weights |= dict.fromkeys(search_terms(as_text(value)), 4)

    def closeness(sentence: Span) -> int:
        phrases = Phrases(sentence.text)
        return sum(weight for term, weight in weights.items() if term in phrases)

    best = max(passage.sentences(), key=closeness, default=None)
    return [best] if best and closeness(best) > 1 else []


def _naming(variable: Variable, value: Value, sentences: list[Span]) -> list[Span]:
    if not isinstance(variable, Categorical | SeveralOf) or not _can_be_named(variable, value):
        return []
    return [sentence for sentence in sentences if str(value) in Phrases(sentence.text)]


def _can_be_named(variable: Variable, value: Value) -> bool:
    return not isinstance(variable, YesNo) and not means_nothing(value)


def _folded(text: str) -> str:
    """Lower case and plain spaces, with every character still in its place."""
    return "".join(char.lower()[0] for char in re.sub(r"\s", " ", text))
