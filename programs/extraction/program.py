"""`Extractor`: a note in, each variable's value out."""

import logging
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, Self
from weakref import WeakSet

import dspy
from dspy.utils.exceptions import ContextWindowExceededError

from ...data import Codebook, InputError, RecordError, SeveralOf, Value, Variable, YesNo
from ...knowledge import shorten
from ...signatures.extraction import Finding, field_name, variable_signature
from ..advised import AdvisedPredict
from .evidence import EvidenceFinder, closest_sentence
from .passages import Passage, as_shown, chunks

logger = logging.getLogger(__name__)

Mode = Literal["answer", "reasoning"]

CHUNK_CHARACTERS = 12_000
_SHORTEST_CHUNK = 200
_warned_of: WeakSet[dspy.BaseLM] = WeakSet()


class Extraction(dspy.Prediction):
    """Each variable's bare value is a field. `values` has its confidence and evidence too."""

    @property
    def values(self) -> dict[str, Finding]:  # pyright: ignore[reportIncompatibleMethodOverride]
        return self["values"]


class Extractor(dspy.Module):
    """Fills in a codebook from a note, with one predictor for each variable.

    Args:
        codebook: A `Codebook`, the path of one, or its content.
        mode: `answer` asks for the value alone. `reasoning` is the paper's chain of thought.
        max_examples: How many of each variable's examples to show. The paper shows two.
        evidence: Whether to find the words behind each value, which can take a further model call.
        chunk_characters: A longer note is read in parts, as is one that the model's context cannot hold.

    Example:
        >>> Extractor("codebook.yaml")(text=note).values["anesthesia"].value
        'General'
    """

    def __init__(
        self,
        codebook: Codebook | Mapping[str, Any] | str | Path,
        mode: Mode = "answer",
        *,
        max_examples: int | None = None,
        evidence: bool = True,
        chunk_characters: int = CHUNK_CHARACTERS,
    ) -> None:
        super().__init__()
        if mode not in ("answer", "reasoning"):
            raise InputError(f"Unknown mode {mode!r}. Choose answer or reasoning.")
        if not isinstance(codebook, Codebook):
            codebook = (
                Codebook.from_dict(codebook) if isinstance(codebook, Mapping) else Codebook.read(codebook)
            )
        self.codebook = codebook
        self.mode: Mode = mode
        self.max_examples, self.evidence = max_examples, evidence
        self.chunk_characters = max(chunk_characters, _SHORTEST_CHUNK)
        self.readers = {name: _reader(variable, mode, max_examples) for name, variable in codebook.items()}
        self.evidence_finder = EvidenceFinder()

    def forward(self, text: str) -> Extraction:
        note = Passage(text, 0, len(text))
        values = {name: self._extract(variable, note) for name, variable in self.codebook.items()}
        return Extraction({**{name: finding.value for name, finding in values.items()}, "values": values})

    def only(self, name: str) -> Self:
        """A copy for an optimiser: one variable, no evidence, and so one predictor to work on."""
        single = self.deepcopy()
        single.codebook, single.readers = self.codebook.select([name]), {name: single.readers[name]}
        single.evidence = False
        single.evidence_finder._compiled = True  # DSPy's mark for a module that optimisers leave alone
        return single

    def _extract(self, variable: Variable, note: Passage) -> Finding:
        readings = self._read_in_parts(variable, note, self.chunk_characters)
        finding, sources = readings[0][1], [note]
        if len(readings) > 1:
            finding = self._settle(variable, readings)
            sources = _sources(finding.value, readings)
        if self.evidence and finding.value not in (None, []):
            found = (self.evidence_finder(variable, finding.value, source).spans for source in sources)
            finding.evidence = sorted(set().union(*found), key=lambda span: span.start)
        return finding

    def _read_in_parts(
        self, variable: Variable, passage: Passage, size: int
    ) -> list[tuple[Passage, Finding]]:
        readings = []
        for chunk in chunks(passage, size):
            try:
                readings.append((chunk, self._read(variable, chunk.text)))
            except ContextWindowExceededError as error:
                if len(chunk.text) < 2 * _SHORTEST_CHUNK:
                    raise RecordError(
                        f"The instructions and examples of {variable.name} leave no room for a note. Shorten "
                        f"them, or use a model with a larger context. ({error.message})"
                    ) from error
                readings += self._read_in_parts(variable, chunk, len(chunk.text) * 3 // 5)
        return readings

    def _read(self, variable: Variable, text: str) -> Finding:
        reader = self.readers[variable.name]
        choice = reader(text=as_shown(text)).choice
        if choice.confidence is None and choice.prediction.get("logprobs") is None:
            _warn_of_no_confidence(reader.lm or dspy.settings.lm)
        try:
            return Finding(value=variable.parse(choice.value), confidence=choice.confidence)
        except ValueError as error:  # DSPy's own adapters enforce no bounds
            raise RecordError(f"The model gave no legal {variable.name}: {error}.") from error

    def _settle(self, variable: Variable, readings: list[tuple[Passage, Finding]]) -> Finding:
        """One value from the parts of a long note. A part that is silent must not outvote one that tells."""
        readings = sorted(readings, key=lambda reading: -(reading[1].confidence or 0))
        findings = [finding for _, finding in readings]
        telling = [finding for finding in findings if finding.value not in (None, [])] or findings[-1:]
        if isinstance(variable, SeveralOf):
            items = [item for finding in telling for item in variable.parse(finding.value)]
            return Finding(value=variable.parse(items), confidence=telling[-1].confidence)
        if isinstance(variable, YesNo):
            return next((finding for finding in findings if variable.rank(finding.value)), findings[-1])
        if all(finding.value == telling[0].value for finding in telling):
            return telling[0]
        return self._reread(variable, [finding.value for finding in telling], readings) or telling[0]

    def _reread(
        self, variable: Variable, answers: Iterable[Value], readings: list[tuple[Passage, Finding]]
    ) -> Finding | None:
        """Where the parts disagree, the model reads the evidence for each of their answers side by side."""
        spans = {
            span
            for answer in answers
            for source in _sources(answer, readings)
            for span in self.evidence_finder(variable, answer, source).spans
            + closest_sentence(variable, answer, source)
        }
        if not spans:
            return None
        room = max(len(chunk.text) for chunk, _ in readings) // len(spans)
        texts = (shorten(span.text, room) for span in sorted(spans, key=lambda span: span.start))
        return self._read(variable, "\n".join(texts))


def _warn_of_no_confidence(lm: dspy.BaseLM) -> None:
    """Once for a model, however many copies of the program an optimiser makes."""
    if lm not in _warned_of:
        _warned_of.add(lm)
        logger.warning("This model reports no log-probabilities, so its values have no confidence.")


def _sources(value: Value, readings: list[tuple[Passage, Finding]]) -> list[Passage]:
    """The parts in which to seek a value's evidence: every part that adds to a list, or else the surest."""
    if isinstance(value, list):
        return [chunk for chunk, finding in readings if finding.value]
    return [max(readings, key=lambda reading: (reading[1].value == value, reading[1].confidence or 0))[0]]


def _reader(variable: Variable, mode: Mode, max_examples: int | None) -> AdvisedPredict:
    reader = AdvisedPredict(variable_signature(variable, reasoning=mode == "reasoning"))
    reader.demos = [
        dspy.Example(
            text=example.text,
            **({"reasoning": example.reasoning} if mode == "reasoning" and example.reasoning else {}),
            **{field_name(variable): variable.parse(example.value)},
        )
        for example in variable.examples[:max_examples]
    ]
    return reader
