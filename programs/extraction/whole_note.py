"""Judging for a strong model, which reads the whole note, in parts if need be."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import dspy
from dspy.utils.exceptions import ContextWindowExceededError
from semantic_text_splitter import TextSplitter

from ...data import RecordError, SeveralOf, YesNo
from ...models import UNUSABLE_REPLY, reads_whole_notes
from ...signatures.extraction import Span, counting, quoting
from ..advised import AdvisedPredict
from ..clues import SHORT_NOTE, Clues
from .check import check
from .finder import Wording, as_shown, is_count
from .judge import ReaderInput, Verdict, ask_reader, dated

CHUNK_CHARACTERS = 12_000
SHORTEST_CHUNK = 200


@dataclass(frozen=True)
class WholeNoteJudge:
    """Asks one variable of one note.

    Attributes:
        quotes: Whether the model also gives the words that show its answer.
    """

    reader: AdvisedPredict
    clues: Clues
    quotes: bool = True

    def verdict(self, chunk_characters: int = CHUNK_CHARACTERS) -> Verdict:
        """Return one answer for the note. A part that is silent never outvotes one that tells."""
        text, variable = self.clues.note.text, self.clues.variable
        outcomes = list(self._read_in_parts(Span(start=0, end=len(text), text=text), chunk_characters))
        verdicts = [outcome for outcome in outcomes if isinstance(outcome, Verdict)]
        if not outcomes:  # rules have left nothing to read
            return Verdict(None, decided_by="finder")
        if len(outcomes) == 1 and verdicts:
            return verdicts[0]
        verdicts.sort(key=lambda verdict: -(verdict.confidence or 0))
        telling = [verdict for verdict in verdicts if self._tells(verdict)]
        if not telling:
            # A part that could not be read may have held the value.
            if failure := next((outcome for outcome in outcomes if isinstance(outcome, Exception)), None):
                raise failure
            return verdicts[-1]
        if isinstance(variable, SeveralOf):
            items = [item for verdict in telling for item in variable.parse(verdict.value) or ()]
            return replace(telling[-1], value=variable.parse(items), passages=_passages(telling))
        if counts := tuple(dict.fromkeys(count for verdict in telling for count in verdict.counts)):
            return replace(telling[-1], counts=counts, passages=_passages(telling))
        if all(verdict.value == telling[0].value for verdict in telling):
            return telling[0]
        return self._reread(telling) or telling[0]

    def _read_in_parts(self, passage: Span, size: int) -> Iterator[Verdict | Exception]:
        for chunk in chunks(passage, size):
            try:
                if self.clues.text_to_read(chunk.start, chunk.end):
                    yield self._read((chunk,))
            except ContextWindowExceededError as error:
                if len(chunk.text) < 2 * SHORTEST_CHUNK:
                    raise RecordError(
                        f"The instructions and examples of {self.clues.variable.name} leave no room for a "
                        f"note. Shorten them, or use a model with a larger context. ({error.message})"
                    ) from error
                yield from self._read_in_parts(chunk, len(chunk.text) * 3 // 5)
            except UNUSABLE_REPLY as error:
                yield error

    def _read(self, passages: tuple[Span, ...]) -> Verdict:
        text = "\n".join(self.clues.text_to_read(passage.start, passage.end) for passage in passages)
        variable, signature = self.clues.variable, self.reader.signature
        # A small model that is made to read whole notes lists terms without end.
        if is_count(Wording.of(variable)) and reads_whole_notes(self.reader.lm or dspy.settings.lm):
            signature = counting(signature)
        elif self.quotes and len(self.clues.note.text) > SHORT_NOTE:
            signature = quoting(signature)
        question = ReaderInput(dated(self.clues, as_shown(text)), signature, self.reader.demos)
        choice = ask_reader(self.reader, variable, question)
        quote, counts = choice.prediction.get("quote", ""), tuple(choice.prediction.get("counts", ()))
        return Verdict(choice.value, choice.confidence, choice.probabilities, choice, passages, quote, counts)

    def _tells(self, verdict: Verdict) -> bool:
        variable = self.clues.variable
        if isinstance(variable, YesNo):
            return bool(variable.rank(verdict.value))
        return not variable.is_silent(check(self.clues, verdict).value)

    def _reread(self, verdicts: list[Verdict]) -> Verdict | None:
        """Where the parts disagree, the model reads the evidence for each of their answers side by side."""
        found = {span for verdict in verdicts for span in check(self.clues, verdict).evidence}
        passages = tuple(sorted(found, key=lambda span: span.start))
        if not passages:
            return None
        try:
            verdict = self._read(passages)
        except UNUSABLE_REPLY:
            return None
        return verdict if self._tells(verdict) else None


def chunks(passage: Span, size: int) -> list[Span]:
    """Return parts of at most `size` characters that cover a passage. They overlap by a tenth."""
    if len(passage.text) <= size:
        return [passage]
    splitter = TextSplitter(size, overlap=size // 10, trim=False)
    return [
        Span(start=passage.start + offset, end=passage.start + offset + len(text), text=text)
        for offset, text in splitter.chunk_indices(passage.text)
    ]


def _passages(verdicts: list[Verdict]) -> tuple[Span, ...]:
    return tuple(passage for verdict in verdicts for passage in verdict.passages)
