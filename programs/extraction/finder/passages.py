"""Choosing the passages that a model is shown."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from ....data import Categorical, SeveralOf, Text, YesNo
from ....data.text import Document, word_list
from ....knowledge.names import is_abbreviation
from ....knowledge.ontologies import everyday_terms
from ....signatures.extraction import Span
from ...clues import SHORT_NOTE, Candidate, Clues, Place, outside
from .search import Search
from .vocabulary import general_words

_LONGEST_PASSAGE = 220
_ROOM_BESIDE_MENTIONS = 300
_ROOM = 700
_CLEAR_MENTION = 3.0
_LETTERS = re.compile("[A-Z]+")


def choose_passages(search: Search, candidates: Sequence[Candidate]) -> tuple[Span, ...]:
    """Return the passages on a variable, the most telling first.

    Each offered candidate's mentions come first. Sentences with the variable's words fill what room is left.
    """
    note, offered = search.note, sorted((c for c in candidates if c.offered), key=lambda c: -c.score)
    mentions = [
        mention
        for rank in range(2)
        for candidate in offered
        for mention in candidate.mentions[rank : rank + 1]
        if not rank or mention.score >= 0
    ]
    is_clear = any(mention.score >= _CLEAR_MENTION for mention in mentions)
    chosen = _within(_ROOM, _around_each(note, ((m.start, m.end) for m in mentions), search.unread), [])
    if mentions and not isinstance(search.wording.variable, Categorical | SeveralOf):
        return tuple(chosen)
    others = _around_each(note, _by_relevance(search), search.unread)
    return tuple(_within(_ROOM_BESIDE_MENTIONS if is_clear else _ROOM, others, chosen))


def around(note: Document, start: int, end: int, size: int = _LONGEST_PASSAGE) -> Span:
    """Return the sentence that holds some words, or as many whole words of it as fit in `size` characters."""
    first, last = note.sentence_at(start).start, max(note.sentence_at(max(start, end - 1)).end, end)
    text, spare = note.text, max(size - (end - start), 0)
    if last - first > size:
        # What comes before a mention says more about it than what comes after.
        opening = max(first, min(start - spare * 2 // 3, last - size))
        closing = min(last, max(end, opening + size))
        first = opening if opening == first else text.find(" ", opening, start) + 1 or start
        last = closing if closing == last else max(text.rfind(" ", end, closing), end)
    return Span(start=first, end=last, text=text[first:last])


def passages_text(clues: Clues) -> str:
    """Return a short note whole, or else the passages in the note's order, each on a line."""
    note = clues.note
    if len(note.text) <= SHORT_NOTE:
        return as_shown(clues.text_to_read())
    lines, title = [], ""
    for passage in sorted(_with_gist(clues), key=lambda passage: passage.start):
        section = note.sentence_at(passage.start).section
        headed = (
            section.title not in ("", title) and section.kind and not passage.text.startswith(section.title)
        )
        lines.append(f"{section.title}: " * bool(headed) + " ".join(passage.text.split()))
        title = section.title
    return "\n".join(map(as_shown, lines))


def as_shown(text: str) -> str:
    """Return a text that is all in capitals in lower case, but for its abbreviations.

    Capitals take nearly twice the tokens, and where there is nothing else they tell nothing.
    """
    if not text.isupper():
        return text
    return _LETTERS.sub(lambda word: word[0] if word[0] in _abbreviations() else word[0].lower(), text)


@cache
def _abbreviations() -> frozenset[str]:
    listed = [phrase for group in word_list("synonyms")["same"] for phrase in group]
    listed += [name for entry in word_list("measurements")["measurements"] for name in entry["names"]]
    listed += [name for term in everyday_terms() for name in term.synonyms]
    everyday = general_words() - {"all"}
    return frozenset(
        name for name in listed if len(name) > 1 and is_abbreviation(name) and name.lower() not in everyday
    )


def _around_each(note: Document, places: Iterable[Place], unread: Sequence[Place]) -> Iterator[Span]:
    """Yield the passage round each place, as far as the nearest words that are ruled out."""
    for start, end in places:
        passage = around(note, start, end)
        for first, last in outside((passage.start, passage.end), unread):
            if first <= start < last:
                yield Span(start=first, end=last, text=note.text[first:last])


def _within(room: int, passages: Iterable[Span], chosen: list[Span]) -> list[Span]:
    for passage in passages:
        if chosen and sum(len(each.text) for each in [*chosen, passage]) > room:
            break
        if not any(each.start < passage.end and passage.start < each.end for each in chosen):
            chosen.append(passage)
    return chosen


def _with_gist(clues: Clues) -> list[Span]:
    """Where no value is named, a category may be about the whole note, so its summary and opening join in."""
    variable, note, passages = clues.variable, clues.note, list(clues.passages)
    is_named = any(candidate.mentions for candidate in clues.offered)
    if is_named or not isinstance(variable, Categorical | Text) or isinstance(variable, YesNo):
        return passages
    sentences = sorted(note.sentences, key=lambda sentence: sentence.section.kind != "summary")
    openings = ((sentence.start, sentence.start) for sentence in sentences)
    return _within(_ROOM, _around_each(note, openings, clues.unread), passages)


def _by_relevance(search: Search) -> Iterator[Place]:
    """The best word of each sentence that has any. A word that is all over the note counts for less."""
    hits = [*search.hints, *((place, "", 3.0) for place in search.subject)]
    counts = Counter(term for _, term, _ in hits)
    by_sentence = defaultdict[int, dict[str, tuple[float, Place]]](dict)
    for place, term, weight in hits:
        start = search.note.sentence_at(place[0]).start
        by_sentence[start].setdefault(term, (weight / counts[term] ** 0.25, place))

    def relevance(start: int) -> float:
        kind = search.note.sentence_at(start).section.kind
        return sum(weight for weight, _ in by_sentence[start].values()) * {"summary": 1.5, "detail": 0.5}.get(
            kind, 1
        )

    for start in sorted(by_sentence, key=lambda start: (-relevance(start), start)):
        yield max(by_sentence[start].values())[1]
