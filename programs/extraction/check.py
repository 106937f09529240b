"""The third step of extraction: code checks an answer against the note, and ties it to its evidence."""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from rapidfuzz import fuzz

from ...data import Categorical, Date, Number, SeveralOf, Text, Value
from ...data.text import Document
from ...signatures.extraction import Finding, Span, State
from ..clues import SHORT_NOTE, Candidate, Clues, Mention
from .finder import around
from .judge import Verdict

_LEAST_LIKENESS = 85
_SHORTEST_QUOTE = 3
_LONGEST_EVIDENCE = 400
_PASSAGES_KEPT = 3


def check(clues: Clues, verdict: Verdict) -> Finding:
    """Return the finding that a verdict supports.

    A number, date, time or text is a value only if code can reach it from the note: stated, converted or
    summed. A listed value that the note does not name is marked as inferred.
    """
    variable, quoted = clues.variable, locate(clues.note, verdict.quote)
    if total := _summed(clues, verdict):
        return total
    if variable.is_silent(verdict.value):
        return _finding(verdict, verdict.value, "not stated")
    if isinstance(variable, Categorical | SeveralOf):
        return _listed(clues, verdict, quoted)
    if isinstance(variable, Text):
        if words := locate(clues.note, str(verdict.value)):
            with suppress(ValueError):  # a type of text may refuse the note's words
                return _finding(
                    verdict, variable.parse(words.text), "stated", _sentences(clues.note, [words])
                )
    elif candidate := _reached(clues, verdict.value, quoted):
        if candidate.problem:
            return Finding(value=None, state="failed", error=candidate.problem, decided_by="check")
        return _supported(clues, verdict, candidate.value, _best(candidate.mentions, quoted))
    if variable.required:
        return _finding(verdict, verdict.value, "inferred", _grounds(clues, verdict, quoted))
    return Finding(value=None, state="not stated", decided_by="check")


def locate(note: Document, quote: str) -> Span | None:
    """Return the whole words of the note that a model quoted, allowing for small slips."""
    quote, text = quote.strip("… .\"'\n"), note.text
    if not _SHORTEST_QUOTE <= len(quote) <= 2 * len(text):
        return None
    found = fuzz.partial_ratio_alignment(_folded(quote), _folded(text), score_cutoff=_LEAST_LIKENESS)
    if not found:
        return None
    start, end = found.dest_start, found.dest_end
    while start > 0 and text[start - 1 : start + 1].isalnum() and text[start].isascii():
        start -= 1
    while end < len(text) and text[end - 1 : end + 1].isalnum() and text[end].isascii():
        end += 1
    return Span(start=start, end=end, text=text[start:end])


def _listed(clues: Clues, verdict: Verdict, quoted: Span | None) -> Finding:
    items = verdict.value if isinstance(verdict.value, list) else [verdict.value]
    named = [[m for m in c.mentions if m.score >= 0] for item in items if (c := clues.candidate(item))]
    mentions = [mention for found in named if found for mention in _best(found, quoted)]
    if quoted and len(items) == 1 and not any(_is_in(mention, quoted) for mention in mentions):
        return _finding(verdict, verdict.value, "inferred", _sentences(clues.note, [quoted]))
    if all(named) and mentions:
        return _supported(clues, verdict, verdict.value, mentions)
    evidence = [*_sentences(clues.note, mentions), *_grounds(clues, verdict, quoted)]
    return _finding(verdict, verdict.value, "inferred", evidence)


def _reached(clues: Clues, value: Value, quoted: Span | None) -> Candidate | None:
    """The candidate that the model meant. It may have rounded or skipped a conversion, or misread a date."""
    usable = [
        candidate
        for candidate in clues.candidates
        if candidate.offered or any(m.score >= 0 or _is_in(m, quoted) for m in candidate.mentions)
    ]
    if same := next((candidate for candidate in usable if candidate.value == value), None):
        return same
    if isinstance(clues.variable, Date):
        year, month, day = str(value).split("-")
        return next((candidate for candidate in usable if candidate.value == f"{year}-{day}-{month}"), None)
    if not isinstance(clues.variable, Number) or not isinstance(value, int | float):
        return None
    as_written = {quantity.start for quantity in clues.note.quantities if quantity.number == value}
    for candidate in usable:
        converted = tuple(mention for mention in candidate.mentions if mention.route == "converted")
        is_close = isinstance(candidate.value, int | float) and math.isclose(
            candidate.value, value, rel_tol=0.03
        )
        if mentions := converted if is_close else tuple(m for m in converted if m.start in as_written):
            return replace(candidate, mentions=mentions)
    return None


def _summed(clues: Clues, verdict: Verdict) -> Finding | None:
    """The sum of the terms that a model listed, if each is a number in its quote, or one event, or none."""
    terms = [(term.count, locate(clues.note, term.quote)) for term in verdict.counts]
    if not terms or not all(words for _, words in terms):
        return None
    is_written = [
        any(q.number == count and words and words.start <= q.start < words.end for q in clues.note.quantities)
        for count, words in terms
    ]
    if not all(written or count <= 1 for written, (count, _) in zip(is_written, terms, strict=True)):
        return None
    try:
        total = clues.variable.parse(sum(count for count, _ in terms))
    except ValueError:
        return None
    verdict = verdict if total == verdict.value else replace(verdict, confidence=None, decided_by="check")
    evidence = _sentences(clues.note, [words for _, words in terms if words])
    return _finding(verdict, total, "stated" if all(is_written) else "inferred", evidence)


def _best(mentions: Sequence[Mention], quoted: Span | None) -> list[Mention]:
    """The terms of a sum, or else the mention that the model quoted, or else the finder's best."""
    if mentions[0].route == "summed":
        return [mention for mention in mentions if mention.route == "summed"]
    return [next((mention for mention in mentions if _is_in(mention, quoted)), mentions[0])]


def _supported(clues: Clues, verdict: Verdict, value: Value, mentions: Sequence[Mention]) -> Finding:
    is_worked_out = all(mention.route == "worked out" for mention in mentions)
    return _finding(
        verdict, value, "inferred" if is_worked_out else "stated", _sentences(clues.note, mentions)
    )


def _grounds(clues: Clues, verdict: Verdict, quoted: Span | None) -> list[Span]:
    """What an inferred value rests on: the model's quote, or the best of the passages that it read."""
    if quoted:
        return _sentences(clues.note, [quoted])
    read = [p for p in clues.passages if any(s.start <= p.start < s.end for s in verdict.passages)]
    sentences = clues.note.sentences
    if not read and len(sentences) == 1 and len(clues.note.text) <= SHORT_NOTE:
        return _sentences(clues.note, [Mention(sentences[0].start, sentences[0].end)])
    return read[:_PASSAGES_KEPT]


def _sentences(note: Document, places: Iterable[Mention | Span]) -> list[Span]:
    """Whole sentences, so that a negation just outside the words is not lost."""
    return [around(note, place.start, place.end, _LONGEST_EVIDENCE) for place in places]


def _finding(verdict: Verdict, value: Value, state: State, evidence: Iterable[Span] = ()) -> Finding:
    spans = sorted(set(evidence), key=lambda span: (span.start, -span.end))
    outermost = [
        span for place, span in enumerate(spans) if all(span.end > other.end for other in spans[:place])
    ]
    return Finding(
        value=value,
        confidence=verdict.confidence,
        evidence=outermost,
        state=state,
        decided_by=verdict.decided_by,
    )


def _is_in(mention: Mention, quoted: Span | None) -> bool:
    return bool(quoted and quoted.start < mention.end and mention.start < quoted.end)


def _folded(text: str) -> str:
    """Lower case and plain spaces, with every character still in its place."""
    return "".join(char.lower()[0] for char in re.sub(r"\s", " ", text))
