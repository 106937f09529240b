"""What to export, and the reasons for which a record teaches nothing."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from ...data import ReadOptions, Record
from ...store import Form, Prompting, Result, TrainingExample
from ...store.training_examples import Layout, Message
from ..compiling.compiled_on import digests_of


@dataclass(frozen=True)
class ExportSettings:
    """The settings of `medrounds export`.

    Attributes:
        per: Defaults to `step` for extraction, and else to `case`.
        gold: Keep only the answers that agree with this file.
        use_gold: Teach the gold answer in place of a wrong one.
        keep_unlabelled: Keep the answers on which the gold file is silent.
        verified: Keep only the notes that are verified or approved, even if others match the gold.
        keep_unverified: Keep a note that is not verified or approved, and does not match the gold.
        prefixes: Give each note a random few of its collected sections in the prompt, as the paper does.
        held_out: The share of the examples that goes to a validation file.
    """

    per: Form | None = None
    gold: Path | None = None
    gold_options: ReadOptions | None = None
    use_gold: bool = False
    keep_unlabelled: bool = False
    verified: bool = False
    prefixes: bool = False
    held_out: float = 0.0
    layout: Layout = "chat"
    seed: int = 0
    keep_unverified: bool = False


class Dropped(StrEnum):
    """Why an example is left out, in words that follow "because"."""

    FAILED = "the record failed"
    REJECTED = "a reviewer rejected the note"
    DISPUTED = "reviewers disagree on the value"
    UNVERIFIED = "the note is not verified"
    UNCHECKED = "the note is not verified, approved or known to be right (--keep-unverified keeps these)"
    UNLABELLED = "there is no gold label (--keep-unlabelled keeps these)"
    WRONG = "the answer is wrong (--use-gold corrects these)"
    IN_PARTS = "the note was read in parts"
    NOT_ASKED = "code decides this value, so a student is never asked for it"
    DUPLICATE = "another example has the same prompt"
    EDITED_ELSEWHERE = "a reviewer has edited the note of the same case"


@dataclass(frozen=True)
class Corrected:
    """An example that teaches the gold or a reviewer's answer, where the program had another.

    Attributes:
        whole_case: A reviewer rewrote the whole answer, so nothing else is taught about the same text.
    """

    example: TrainingExample
    whole_case: bool = False


Taught = TrainingExample | Corrected | Dropped


@dataclass(frozen=True)
class Candidate:
    """One record as a run left it, with its row of the gold file."""

    record: Record
    result: Result
    calls: list[dict[str, Any]]
    gold: Record | None

    def example(
        self, messages: list[dict[str, str]], prompting: Prompting, step: str = ""
    ) -> TrainingExample:
        """Return a training example that says which record and patient it came from."""
        return TrainingExample(
            messages=tuple(map(Message.model_validate, messages)),
            id=self.record.id,
            patient=self.record.patient,
            step=step,
            digests=tuple(sorted(digests_of(self.record))),
            prompting=prompting,
        )
