"""Extracting a codebook's variables from notes, in three steps: find, judge and check."""

from ..clues import SHORT_NOTE, Candidate, Clues, Mention
from .check import check
from .finder import as_shown, find
from .form import Extraction, fill_in
from .judge import ReaderInput, Verdict, judge_passages, question_on
from .patients import PatientValue, roll_up
from .program import Extractor, Mode, Reading
from .whole_note import CHUNK_CHARACTERS

__all__ = [
    "CHUNK_CHARACTERS",
    "SHORT_NOTE",
    "Candidate",
    "Clues",
    "Extraction",
    "Extractor",
    "Mention",
    "Mode",
    "PatientValue",
    "ReaderInput",
    "Reading",
    "Verdict",
    "as_shown",
    "check",
    "fill_in",
    "find",
    "judge_passages",
    "question_on",
    "roll_up",
]
