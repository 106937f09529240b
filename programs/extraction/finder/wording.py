"""What to look for in a note, worked out from a variable's own words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ....data import SeveralOf, Variable, YesNo
from ....data.text import Assertion, Document, read_unit, word_list
from .vocabulary import Measurement, Term, has_any, terms_of
from .words import words_of

Name = tuple[Term, ...]
"""Terms that name a thing when they stand close together."""

_RUN_TOGETHER = re.compile(r"(?<=[a-z])(?=[A-Z])")
_AFTER_THE_SUBJECT = re.compile(
    r"[(;,]\s*(?:in|per|if|such as|e\.g|without|summed|as)\b.*|\(.*?\)", re.DOTALL
)
_OR = re.compile(r"\bor\b|/", re.IGNORECASE)
_ALTERNATIVE = re.compile(r"\bor\b|[,;]|\bsuch as\b", re.IGNORECASE)
_LONGEST_NAME = 4
_QUALIFIED = {"relatives": Assertion.RELATIVE, "allergies": Assertion.ALLERGY}


@dataclass(frozen=True)
class Wording:
    """A variable's words, sorted by what they can tell.

    Attributes:
        cues: Words that a model wrote, or that were learned.
    """

    variable: Variable
    cues: tuple[str, ...] = ()

    def __hash__(self) -> int:
        return hash((self.variable.name, self.cues))

    @classmethod
    def of(cls, variable: Variable, cues: tuple[str, ...] = ()) -> "Wording":
        """Return the wording, which is worked out once for all notes."""
        return _shared(cls(variable, cues))

    @cached_property
    def title(self) -> str:
        """The variable's name as words."""
        return _RUN_TOGETHER.sub(" ", self.variable.name).replace("_", " ").lower()

    @cached_property
    def question(self) -> str:
        """The description's first sentence. Later ones tend to say what does not count."""
        return next((sentence.text for sentence in Document(self.variable.description).sentences), "")

    @cached_property
    def subject(self) -> Name:
        """The terms of the question, without its asides."""
        return self._without_unit(terms_of(_AFTER_THE_SUBJECT.sub("", self.question)))

    @cached_property
    def names(self) -> list[Name]:
        """The ways in which a note may name what the variable is about."""
        names = [self._without_unit(terms_of(self.title)), self.subject]
        if self.needed:
            names = [self._bare(name) for name in names]
        names += [(Term((cue.strip(),)),) for cue in self.variable.cues]
        return [name for name in dict.fromkeys(names) if 0 < len(name) <= _LONGEST_NAME]

    @cached_property
    def terms(self) -> dict[Term, float]:
        """Each term that hints at a passage on its own, and how much it does."""
        meanings = " ".join(getattr(self.variable, "values", {}).values())
        weighted = [
            (terms_of(f"{self.variable.description} {meanings}"), 0.5),
            (self.cue_terms, 1.0),
            (self.subject, 1.0),
            (self._without_unit(terms_of(self.title)), 2.0),
        ]
        return {term: weight for terms, weight in weighted for term in terms if term not in self._setting}

    @cached_property
    def _setting(self) -> set[Term]:
        """The words of a yes/no question that any note may have.

        In "Whether a drain was left in the wound", neither "left" nor "wound" hints at a drain.
        """
        title, lists = set(terms_of(self.title)), word_list("wording")
        words = words_of(self.question.lower())
        end = next((place for place, word in enumerate(words) if word in lists["settings"]), len(words))
        asked = terms_of(" ".join(words[:end]))
        if not (isinstance(self.variable, YesNo) and title & {*asked}):
            return set()
        telling = (term for term in asked if term.phrases[0] not in lists["everyday"])
        return {*terms_of(self.question)} - {*title, *telling}

    @cached_property
    def cue_terms(self) -> list[Term]:
        """The cues, but for general words and the names of other measurements."""
        read = [(cue.strip(), terms_of(cue)) for cue in self.cues]
        return [
            Term((cue,))
            for cue, terms in read
            if self._without_unit(terms) and all(t.measurement in (None, self.measurement) for t in terms)
        ]

    @cached_property
    def counted(self) -> tuple[str, ...]:
        """The words for the thing that a count is of, which its name and its question both begin with."""
        return tuple(
            phrase for name in (self.names or [self.subject]) for t in name[:1] for phrase in t.phrases
        )

    @cached_property
    def measurement(self) -> Measurement | None:
        """The common measurement that the variable is, or is a kind of."""
        return next((term.measurement for name in self.names for term in name if term.measurement), None)

    @cached_property
    def is_plain_measurement(self) -> bool:
        """Whether it is just that measurement: the patient's weight, and not a specimen's."""
        terms = self.subject or self._without_unit(terms_of(self.title))
        return bool(self.measurement) and all(term.measurement == self.measurement for term in terms)

    @cached_property
    def cancelling(self) -> frozenset[Assertion]:
        """The assertions under which a mention is no answer. A question on family history wants relatives."""
        wanted = {
            Assertion.UNCERTAIN: True,
            Assertion.RELATIVE: self.asks("relatives"),
            Assertion.ALLERGY: self.asks("allergies"),
            Assertion.HYPOTHETICAL: self.asks("possibilities"),
            Assertion.PAST: self.asks("past") or not self.asks("now"),
        }
        return frozenset(assertion for assertion in Assertion if not wanted.get(assertion))

    @cached_property
    def needed(self) -> frozenset[Assertion]:
        """The assertions that a mention must have. For a family history, the patient's own stroke is none."""
        variable = self.variable
        subjects = [self.subject, terms_of(self.title)] if isinstance(variable, YesNo) else []
        if isinstance(variable, SeveralOf):
            subjects = [terms_of(value) for value in variable.values]
        if not any(map(self._bare, subjects)):
            return frozenset()
        return frozenset(assertion for kind, assertion in _QUALIFIED.items() if self.asks(kind))

    def _bare(self, terms: Iterable[Term]) -> Name:
        """The terms without those, such as "family", that an assertion stands for."""
        words = [word for kind in _QUALIFIED for word in word_list("wording")[kind]]
        return tuple(term for term in terms if not has_any(term.phrases[0], words))

    def asks(self, kind: str) -> bool:
        """Return whether the name or the question has a word of that list in `wording.yaml`."""
        return has_any(f"{self.title} . {self.question}", word_list("wording")[kind])

    @cached_property
    def invites_inference(self) -> bool:
        """Whether the description asks for a judgement, and not only for what is written."""
        return has_any(self.variable.description, word_list("wording")["inference"])

    @cached_property
    def preference(self) -> str:
        """Which of several values is wanted: the `first`, `last`, `highest` or `lowest`."""
        text, lists = f"{self.title} {self.variable.description}", word_list("wording")
        return next((kind for kind in ("highest", "lowest", "last") if has_any(text, lists[kind])), "first")

    def value_names(self, value: str) -> list[Name]:
        """Return the ways in which a note may name a listed value. Either half of "strain or sprain" does."""
        return self._value_names[value]

    def meaning_names(self, value: str) -> list[Name]:
        """Return the short alternatives in a value's meaning, such as both of "spinal or epidural"."""
        parts = _ALTERNATIVE.split(getattr(self.variable, "values", {})[value])
        names = (
            tuple(terms_of(part)) for part in parts if not has_any(part, ["no", "not", "never", "without"])
        )
        return [name for name in names if 0 < len(name) <= _LONGEST_NAME]

    @cached_property
    def _value_names(self) -> dict[str, list[Name]]:
        return {
            value: [tuple(terms) for part in _OR.split(value) if (terms := terms_of(part, is_value=True))]
            for value in getattr(self.variable, "values", ())
        }

    def _without_unit(self, terms: list[Term]) -> Name:
        unit = {*terms_of(getattr(self.variable, "unit", ""))}
        return tuple(t for t in dict.fromkeys(terms) if t not in unit and not read_unit(t.phrases[0]))


@lru_cache(maxsize=1024)
def _shared(wording: Wording) -> Wording:
    return wording
