"""Rules that code can apply, from a model's reflection on an error.

A small model cannot follow advice, but it can say which words decided an answer. Where those words stand in
the note then shows which kinds of rule they could make.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import Any, Literal

import dspy

from ...data.text import Sentence
from ...knowledge import search_terms, shorten
from ...models import UNUSABLE_REPLY, ask, reads_whole_notes, signature_of, with_output
from ...programs import Rule
from ...programs.clues import SHORT_NOTE, Mention
from ...programs.extraction import as_shown
from ...programs.learned import Question
from ...programs.learned.words import words_of
from ...programs.rules import RuleKind, quoted
from ...signatures.reflection import FindCancellingWords, FindDecidingWords
from ..evaluator import UNLABELLED, same_label
from ..guidance import Guide, describe_fields
from .report import Proposal
from .workbench import Workbench

_ERRORS_A_ROUND = 10
_EXAMPLES_A_ROUND = 2
_LONGEST_PHRASE = 3
_LONGEST_EXAMPLE = 300
_LONGEST_TEXT = 700
_SENTENCES_SHOWN = 2
_MOST_WORDS = 60
_WORDS_TAKEN = 3


class RuleWriter:
    """Reflects on a few errors at a time, and on none twice."""

    def __init__(self, bench: Workbench, guide: Guide) -> None:
        self.bench, self.guide = bench, guide
        self._reflected: set[int] = set()

    def propose(self) -> list[Proposal]:
        """Return rules from one error of each kind in turn. Those that cost no call to test come first."""
        bench, by_label = self.bench, defaultdict[str, list[int]](list)
        for confusion in bench.confusions():
            by_label[quoted(confusion.gold)] += confusion.rows
        kinds = [
            list(filter(self._is_new, rows)) for rows in sorted(by_label.values(), key=len, reverse=True)
        ]
        rows = [row for row in chain(*zip_longest(*kinds)) if row is not None]
        # A rule must put another row right, so the only error with its label is the least promising.
        rows = sorted(rows, key=lambda row: len(by_label[quoted(bench.steps[row].gold)]) == 1)[
            :_ERRORS_A_ROUND
        ]
        self._reflected.update(rows)
        written = zip(rows, bench.evaluator.each(lambda row: list(self._rules(row)), rows), strict=True)
        proposals = [Proposal(rule, "reflection", [row]) for row, rules in written for rule in rules]
        examples = [each for each in proposals if each.rule.kind == "example"]
        others = [each for each in proposals if each not in examples]
        return [*sorted(others, key=lambda each: each.rule.kind != "means"), *examples[:_EXAMPLES_A_ROUND]]

    def _is_new(self, row: int) -> bool:
        step = self.bench.steps[row]
        return row not in self._reflected and step.gold is not UNLABELLED and step.decision is not None

    def _rules(self, row: int) -> Iterator[Rule]:
        bench, step = self.bench, self.bench.steps[row]
        assert step.decision
        question = step.decision.question
        lacking, surplus = _difference(question, step.gold, step.answer)
        right, wrong = _sentences(question, lacking), _sentences(question, surplus)[:1]
        text = question.note.text
        if len(text) > SHORT_NOTE:
            text = "\n".join(each.text for each in right) or describe_fields(step.inputs)
        if lacking and (guidance := self.guide.on(bench.attempts[row], bench.name, bench.predictor)):
            phrases = self._ask(FindDecidingWords, question, text=text, guidance=guidance)
            for value in lacking:
                # A number or a date is the note's own, so no phrase stands for one, but for a count of none.
                if question.is_listed or value in (None, 0):
                    yield from (Rule(kind="means", when=(phrase,), value=value) for phrase in phrases)
            if len(question.note.text) > SHORT_NOTE and question.variable:
                yield from _each("cue", [phrase for phrase in phrases if not _is_in_view(phrase, question)])
        if wrong and len(question.note.text) > SHORT_NOTE:
            answer = quoted(step.answer)
            yield from _each(
                "cancels", self._ask(FindCancellingWords, question, text=wrong[0].text, wrong_answer=answer)
            )
        yield from _about_sections(right[:1], wrong)
        if len(example := right[0].text if right else text) <= _LONGEST_EXAMPLE:
            yield Rule(kind="example", text=example, value=step.gold)

    def _ask(self, signature: Any, question: Question, text: str, **inputs: str) -> list[str]:
        """Return the model's phrases and their parts, where the note really holds them."""
        variable, text = question.variable, shorten(as_shown(text), _LONGEST_TEXT)
        task = f"Give the {variable.name.replace('_', ' ')}. {variable.description}" if variable else ""
        inputs |= {"task": task or signature_of(self.bench.predictor).instructions, "text": text}
        try:
            if reads_whole_notes(self.guide.teacher or dspy.settings.lm):
                quotes = self._predictor(signature)(**inputs).evidence
            else:
                quotes = self._choose_words(signature, inputs)
        except UNUSABLE_REPLY:
            return []
        words = words_of(question.note.text)
        return [phrase for phrase in dict.fromkeys(chain(*map(_parts, quotes))) if any(words.find(phrase))]

    def _choose_words(self, signature: Any, inputs: dict[str, str]) -> list[str]:
        """Asked to quote, a small model repeats the right answer. So it chooses among the text's words."""
        words = tuple(dict.fromkeys(filter(_is_telling, words_of(inputs["text"]).written)))[:_MOST_WORDS]
        if len(words) < 2:
            return list(words)
        choice = ask(self._predictor(with_output(signature, "evidence", Literal[words])), **inputs)
        odds = choice.probabilities or {choice.value: 1.0}
        return sorted(odds, key=lambda word: -odds[word])[:_WORDS_TAKEN]

    def _predictor(self, signature: Any) -> dspy.Predict:
        predictor = dspy.Predict(signature)
        predictor.lm = self.guide.teacher
        return predictor


def _difference(question: Question, gold: Any, answer: Any) -> tuple[list[Any], list[Any]]:
    """The values that the answer lacks, and those that it has and should not."""
    if not question.takes_several:
        return [gold], [answer]
    gold, answer = gold or [], answer or []
    return [item for item in gold if item not in answer], [item for item in answer if item not in gold]


def _sentences(question: Question, values: Sequence[Any]) -> list[Sentence]:
    """Those with the best mentions of the values."""
    mentions: list[Mention] = [
        mention
        for candidate in question.candidates
        if any(same_label(candidate.value, value) for value in values)
        for mention in candidate.mentions
    ]
    return list(dict.fromkeys(question.note.sentence_at(each.start) for each in mentions))[:_SENTENCES_SHOWN]


def _parts(quote: str) -> Iterator[str]:
    """A quotation seldom recurs whole, so its words are proposed too. Numbers are the patient's own."""
    for stretch in re.split(r"\b\d[\d.]*\b|[,;:()]", quote.casefold()):
        words = words_of(stretch).written
        if 1 < len(words) <= _LONGEST_PHRASE and search_terms(stretch):
            yield " ".join(words)
        yield from filter(_is_telling, words)


def _is_telling(word: str) -> bool:
    return bool(search_terms(word)) and not word[0].isdigit() and (len(word) > 1 or not word.isascii())


def _is_in_view(phrase: str, question: Question) -> bool:
    """Whether the finder has found the phrase already, so that it would be no new cue."""
    return any(any(words_of(passage.text).find(phrase)) for passage in question.passages)


def _about_sections(right: Sequence[Sentence], wrong: Sequence[Sentence]) -> Iterator[Rule]:
    good, bad = ({sentence.section.title.casefold() for sentence in each} for each in (right, wrong))
    yield from _each("ignore_section", sorted(bad - good - {""}))
    yield from _each("prefer_section", sorted(good - bad - {""}) if wrong else [])


def _each(kind: RuleKind, phrases: Sequence[str]) -> Iterator[Rule]:
    return (Rule(kind=kind, when=(phrase,)) for phrase in phrases)
