"""Where a rule applies in a note, and what the rules about mentions do to its candidates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...data.text import Assertion, Document
from ...signatures.extraction import Span
from ..clues import Mention, Place
from ..rules import Rule
from .question import Question
from .words import phrase_key, words_of

_NEAR = 60
_LEAST_LIKENESS = 0.4


def matches(rule: Rule, document: Document) -> list[Place]:
    """Return the spans of a note that a rule is about. A rule without phrases is about all of it."""
    if rule.kind in ("prefer_section", "ignore_section"):
        return [(s.start, s.end) for s in document.sentences if _heads(rule, s.section.title)]
    if rule.kind == "example" and _is_similar(rule.text, document.text):
        return [(0, len(document.text))]
    if rule.kind == "example":
        return [(s.start, s.end) for s in document.sentences if _is_similar(rule.text, s.text)]
    if not rule.when:
        return [(0, len(document.text))]
    words = words_of(document.text)
    spans = [span for phrase in rule.when for span in words.find(phrase)]
    spans = [(start, end) for start, end in spans if end <= document.sentence_at(start).end]
    if rule.kind == "means" and not rule.even_if_negated:
        return [span for span in spans if Assertion.NEGATED not in document.assertions(*span)]
    return spans


def counting_matches(rule: Rule, question: Question) -> list[Place]:
    """Return a rule's `matches`, less those in words that another rule has ruled out."""
    return [span for span in matches(rule, question.note) if not _inside(span[0], question.unread)]


def _is_similar(example: str, text: str) -> bool:
    ours, theirs = set(words_of(example).plain), set(phrase_key(text).split())
    return len(ours & theirs) >= _LEAST_LIKENESS * max(len(ours | theirs), 1)


def narrowed(question: Question, rules: Sequence[Rule]) -> Question:
    """Return the question without the mentions that `rules` cancel, ignore or pass over."""
    for rule in sorted(rules, key=lambda rule: rule.kind == "prefer_section"):
        if rule.kind in ("cancels", "ignore_section"):
            question = _ruling_out(question, rule)
        elif rule.kind == "prefer_section":
            question = _preferring(question, matches(rule, question.note))
    return question


def _ruling_out(question: Question, rule: Rule) -> Question:
    document, spans = question.note, matches(rule, question.note)
    if rule.kind == "cancels":
        sentences = [document.sentence_at(start) for start, _ in spans]
        spans = [
            (max(sentence.start, start - _NEAR), min(sentence.end, end + _NEAR))
            for (start, end), sentence in zip(spans, sentences, strict=True)
        ]
    if not spans:
        return question
    question = question.keeping(lambda mention: not _inside(mention.start, spans))
    passages = tuple(part for passage in question.passages for part in _outside(passage, spans))
    return replace(question, passages=passages, unread=(*question.unread, *spans))


def _outside(passage: Span, spans: Sequence[Place]) -> Iterator[Span]:
    """What is left of a passage, so that the model does not read what has been ruled out."""
    place = passage.start
    for start, end in sorted([*spans, (passage.end, passage.end)]):
        stop = min(start, passage.end)
        if stop > place and (text := passage.text[place - passage.start : stop - passage.start]).strip():
            yield Span(start=place, end=stop, text=text)
        place = max(place, end)


def _preferring(question: Question, spans: Sequence[Place]) -> Question:
    def is_preferred(mention: Mention) -> bool:
        return _inside(mention.start, spans)

    mentions = (mention for candidate in question.candidates for mention in candidate.mentions)
    found = any(mention.score > 0 and is_preferred(mention) for mention in mentions)
    return question.keeping(is_preferred) if found else question


def _heads(rule: Rule, title: str) -> bool:
    return any(f" {phrase_key(heading)} " in f" {phrase_key(title)} " for heading in rule.when)


def _inside(offset: int, spans: Sequence[Place]) -> bool:
    return any(start <= offset < end for start, end in spans)
