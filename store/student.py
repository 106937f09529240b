"""What is known about a fine-tuned student: `student.json`, and the model card that is made from it."""

from pathlib import Path
from typing import Self

import pydantic
import yaml

from .files import write_json, write_text
from .formats import STUDENT
from .training_examples import Prompting

STUDENT_FILE = "student.json"


class TrainingSettings(pydantic.BaseModel, frozen=True):
    """How to fine-tune. The defaults suit a small model and a few hundred examples.

    Attributes:
        batch_size: The examples in one step of one process.
        context: The most tokens of an example. A longer one is left out and reported.
        rank: Of the LoRA matrices, which are added to every linear layer.
    """

    epochs: int = 4
    learning_rate: float = 5e-4
    batch_size: int = 8
    context: int = 4096
    rank: int = 16
    seed: int = 0

    @classmethod
    def paper(cls) -> Self:
        """Return the paper's settings. The rank is the default of LLaMA-Factory, which it used."""
        return cls(epochs=3, learning_rate=5e-5, context=4096, rank=8)


class Student(pydantic.BaseModel):
    """How a student was trained. It holds no patient text.

    Attributes:
        too_long: How many examples were left out.
        training_loss: By step. The mean over the answers' tokens.
        validation_loss: By step, from 0. Empty if no example was held out.
    """

    format: int = STUDENT.version
    base: str
    prompting: Prompting
    data_digest: str
    settings: TrainingSettings
    training_examples: int
    validation_examples: int
    too_long: int = 0
    training_loss: dict[int, float] = {}
    validation_loss: dict[int, float] = {}

    @classmethod
    def read(cls, folder: Path) -> Self | None:
        """Read a student's folder. Returns None for a model or an adapter that another tool made."""
        path = folder / STUDENT_FILE
        return STUDENT.read(cls, path) if path.is_file() else None

    def write(self, folder: Path, *, merged: bool = False) -> None:
        """Write `student.json` and the model card into a student's folder."""
        write_text(folder / "README.md", self._card(merged))
        write_json(folder / STUDENT_FILE, self)

    def losses(self) -> dict[str, tuple[float, float]]:
        """Return each loss at the start and at the end."""
        curves = {"Training loss": self.training_loss, "Validation loss": self.validation_loss}
        return {name: (curve[min(curve)], curve[max(curve)]) for name, curve in curves.items() if curve}

    def _card(self, merged: bool) -> str:
        facts = {
            "Base model": self.base,
            "Task": f"{self.prompting.task or 'chat'}, one example for each {self.prompting.form}",
            "Examples": f"{self.training_examples:,} for training, {self.validation_examples:,} for "
            f"validation, {self.too_long:,} left out as too long",
            "Data digest (SHA-256)": self.data_digest,
            **{name.replace("_", " ").capitalize(): value for name, value in self.settings},
            **{
                name: f"{first:.3f} at first, {last:.3f} at last"
                for name, (first, last) in self.losses().items()
            },
        }
        header = {"library_name": "transformers" if merged else "peft", "tags": ["lora", "medrounds"]}
        return _CARD.format(
            header=yaml.safe_dump({"base_model": self.base, **header}),
            facts="\n".join(f"| {name} | {value} |" for name, value in facts.items()),
        )


_CARD = """\
---
{header}---

# A medrounds student

**Weights can memorise patient text.** Keep this folder as you keep the notes that it was trained on.
It is a research tool, not a medical device.

| Fact | Value |
|---|---|
{facts}

Give this folder to `medrounds` as `--adapter`. A loss is no accuracy: score the student on held-out labels
with `medrounds evaluate`.
"""
