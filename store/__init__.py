"""Every stored format, and the one safe way to write a file."""

from .decisions import Decisions, StaleDecisionError
from .files import (
    filling,
    printable,
    private_file,
    private_folder,
    refuse_to_replace,
    replacing,
    sole_writer,
    write_json,
    write_text,
)
from .formats import digest_of, short_digest
from .journal import Journal, json_line, read_entries
from .manifest import WHOLE, Manifest, Setup
from .own_files import OwnFiles
from .parquet import write_parquet
from .program import PROGRAM_FILE, PROVENANCE_FOLDER, CompiledProgram, wording_digest
from .results import FinishedRun, Result, state_of
from .rulings import Basis, Decision, Ruling, answer_subject, subject
from .run_folder import RunFolder
from .run_writer import RunWriter, run_files
from .sharing import shared_file, shared_lock
from .spreadsheets import Cell, unique_names, write_csv, write_workbook
from .student import Student, TrainingSettings
from .training_examples import Form, Prompting, TrainingExample, is_export, read_examples, write_examples

__all__ = [
    "PROGRAM_FILE",
    "PROVENANCE_FOLDER",
    "WHOLE",
    "Basis",
    "Cell",
    "CompiledProgram",
    "Decision",
    "Decisions",
    "FinishedRun",
    "Form",
    "Journal",
    "Manifest",
    "OwnFiles",
    "Prompting",
    "Result",
    "Ruling",
    "RunFolder",
    "RunWriter",
    "Setup",
    "StaleDecisionError",
    "Student",
    "TrainingExample",
    "TrainingSettings",
    "answer_subject",
    "digest_of",
    "filling",
    "is_export",
    "json_line",
    "printable",
    "private_file",
    "private_folder",
    "read_entries",
    "read_examples",
    "refuse_to_replace",
    "replacing",
    "run_files",
    "shared_file",
    "shared_lock",
    "short_digest",
    "sole_writer",
    "state_of",
    "subject",
    "unique_names",
    "wording_digest",
    "write_csv",
    "write_examples",
    "write_json",
    "write_parquet",
    "write_text",
    "write_workbook",
]
