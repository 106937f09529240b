"""The variables, their rows, and the model that every method shares."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from medrounds.data import Codebook, Record, Records
from medrounds.optimizers import Ledger
from medrounds.tasks import ExtractTask, ModelSettings

from ..bench import LABELS

SETS = {"body_part": "neiss", "diagnosis": "neiss", "temporality": "context"}


@dataclass(frozen=True)
class Setting:
    data: Path
    work: Path
    model: ModelSettings
    variable: str

    @property
    def task(self) -> ExtractTask:
        codebook = Codebook.read(Path(__file__).with_name(f"{SETS[self.variable]}.yaml"))
        return ExtractTask(codebook.select([self.variable]), evidence=False)

    def file(self, split: str) -> Records:
        return Records(self.data / SETS[self.variable] / f"{split}.csv")

    @property
    def training(self) -> list[Record]:
        return list(islice(self.file("train"), LABELS))

    def labels(self, records: list[Record]) -> list[str]:
        return [record.cells[self.variable] for record in records]

    def ledger(self, budget: int | None = None) -> Ledger:
        """All methods share their replies, to save time. Each is still charged for every one that it uses."""
        return Ledger(budget, self.work / "replies.jsonl")
