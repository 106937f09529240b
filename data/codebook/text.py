"""The `text` type of variable."""

from typing import Any, ClassVar

from ..decoding import as_text
from .labels import label_key
from .variable import Value, Variable


class Text(Variable, frozen=True):
    """Words copied from the note, with each run of white space made one space."""

    kind: ClassVar[str] = "text"
    aliases: ClassVar[tuple[str, ...]] = ("string", "str")
    reply_hint: ClassVar[str] = "copied from the note"

    def parse(self, label: Any) -> Value:
        # "Complications: none" states something.
        return self._parse(label) if label_key(label) == "none" else super().parse(label)

    def _parse(self, label: Any) -> str:
        if isinstance(label, list | dict):
            raise ValueError("a list is not text")
        return " ".join(as_text(label).split())
