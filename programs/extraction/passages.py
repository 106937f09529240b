"""Parts of a note that remember where in it they lie."""

from dataclasses import dataclass

from semantic_text_splitter import TextSplitter

from ...knowledge import sentence_bounds
from ...signatures.extraction import Span


@dataclass(frozen=True)
class Passage:
    note: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.note[self.start : self.end]

    def span(self, start: int, end: int) -> Span:
        """From offsets into the passage to offsets into the note."""
        start, end = self.start + start, self.start + end
        return Span(start=start, end=end, text=self.note[start:end])

    def words(self, start: int, end: int) -> Span:
        """The span, widened so that it cuts no word."""
        text = self.text
        while start > 0 and text[start - 1 : start + 1].isalnum():
            start -= 1
        while end < len(text) and text[end - 1 : end + 1].isalnum():
            end += 1
        return self.span(start, end)

    def sentences(self) -> list[Span]:
        return [self.span(*bounds) for bounds in sentence_bounds(self.text)]


def chunks(passage: Passage, size: int) -> list[Passage]:
    """Parts of at most `size` characters that cover the passage. They overlap, and end where sentences do."""
    if len(passage.text) <= size:
        return [passage]
    splitter = TextSplitter(size, overlap=size // 10, trim=False)
    return [
        Passage(passage.note, passage.start + offset, passage.start + offset + len(text))
        for offset, text in splitter.chunk_indices(passage.text)
    ]


def as_shown(text: str) -> str:
    """Capitals take nearly twice the tokens, and in a note that has nothing else they tell nothing."""
    return text.lower() if text.isupper() else text
