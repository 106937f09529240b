"""The variables, their rows, and the model that every method shares."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from medrounds.data import Record, Records, Value, Variable
from medrounds.optimizers import Ledger
from medrounds.tasks import ExtractTask, ModelSettings

from ..bench import LABELS
from ..extraction.sets import VARIABLES, codebook_of, records_of

GROUPS = {
    "tcga-pathology": [name for name in VARIABLES["tcga-pathology"] if name != "gleason_score"],
    "medcalc": VARIABLES["medcalc"],
    "short notes": [*VARIABLES["neiss"], "temporality"],
}
SETS = {name: each for each, names in VARIABLES.items() for name in names if name != "gleason_score"}


@dataclass(frozen=True)
class Setting:
    """One variable."""

    data: Path
    work: Path
    model: ModelSettings
    name: str

    @property
    def task(self) -> ExtractTask:
        return ExtractTask(codebook_of(self.data, SETS[self.name]).select([self.name]))

    @property
    def variable(self) -> Variable:
        return self.task.codebook[self.name]

    def file(self, split: str) -> Records:
        return records_of(self.data, SETS[self.name], split)

    def labelled(self, split: str, size: int | None = None) -> list[tuple[Record, Value]]:
        """Return the first `size` rows of a file that have this variable's label, with that label."""
        codebook = self.task.codebook
        rows = (
            (r, codebook.labels(r)[0]) for r in islice(self.file(split), LABELS if split == "train" else None)
        )
        return [(record, labels[self.name]) for record, labels in rows if self.name in labels][:size]

    def ledger(self) -> Ledger:
        """All methods share their replies, to save time. Each is still charged for every one that it uses."""
        return Ledger(path=self.work / "replies.jsonl")
