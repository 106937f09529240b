"""What every measure is given."""

import resource
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Figures = dict[str, Any]


@dataclass(frozen=True)
class Setting:
    """Where the data lies, where run folders go, and the Hugging Face model to measure."""

    data: Path
    work: Path
    model: str
    stock_limit: int | None = None

    @property
    def cases(self) -> Path:
        return self.data / "medcasereasoning" / "dev.jsonl"

    @property
    def bank(self) -> Path:
        return self.data / "medcasereasoning" / "bank.jsonl"

    @property
    def notes(self) -> Path:
        return self.data / "neiss" / "dev.csv"

    @property
    def training_notes(self) -> Path:
        return self.data / "neiss" / "train.csv"


def peak_memory_gb(who: int = resource.RUSAGE_SELF) -> float:
    """On Linux, which counts in kibibytes."""
    return round(resource.getrusage(who).ru_maxrss * 1024 / 1e9, 2)
