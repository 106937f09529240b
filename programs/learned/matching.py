"""Where a rule applies in a note, and what the rules about mentions do to its candidates."""

import string
from collections.abc import Sequence

from ...data.text import Assertion, Document
from ..clues import Place, is_inside, outside
from ..rules import Rule
from .question import Question
from .words import phrase_key, words_of

_NEAR = 60
_IN_A_WORD = f"{string.ascii_letters}{string.digits}.,/"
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
    return [span for span in matches(rule, question.note) if not is_inside(span[0], question.unread)]


def _is_similar(example: str, text: str) -> bool:
    ours, theirs = set(words_of(example).plain), set(phrase_key(text).split())
    return len(ours & theirs) >= _LEAST_LIKENESS * max(len(ours | theirs), 1)


def narrowed(question: Question, rules: Sequence[Rule]) -> Question:
    """Return the question without the words that `rules` cancel, ignore or pass over."""
    note = question.note
    ignored = [place for rule in rules if rule.kind == "ignore_section" for place in matches(rule, note)]
    cancelled = [_near(note, *place) for r in rules if r.kind == "cancels" for place in matches(r, note)]
    question = question.ruling_out([*ignored, *cancelled])
    for preferred in (matches(rule, note) for rule in rules if rule.kind == "prefer_section"):
        mentions = (mention for candidate in question.candidates for mention in candidate.mentions)
        if any(mention.score > 0 and is_inside(mention.start, preferred) for mention in mentions):
            gaps = outside((0, len(note.text)), preferred)
            question = question.ruling_out(gap for gap in gaps if note.text[slice(*gap)].strip())
    return question


def _near(note: Document, start: int, end: int) -> Place:
    """The words round a phrase, within its sentence. No number is cut, or a model would misread the rest."""
    sentence = note.sentence_at(start)
    first, last = max(sentence.start, start - _NEAR), min(sentence.end, end + _NEAR)
    before = note.text[sentence.start : first].rstrip(_IN_A_WORD)
    after = note.text[last : sentence.end].lstrip(_IN_A_WORD)
    return sentence.start + len(before), sentence.end - len(after)


def _heads(rule: Rule, title: str) -> bool:
    return any(f" {phrase_key(heading)} " in f" {phrase_key(title)} " for heading in rule.when)
