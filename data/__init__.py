"""Records and their readers, the codebook, the errors and the bundled data."""

from pathlib import Path

from .codebook.codebook import Codebook, gold_cell
from .codebook.dates import Date
from .codebook.labels import as_words, label_key, means_nothing, split_list
from .codebook.listed import Categorical, SeveralOf, YesNo
from .codebook.numbers import Integer, Number
from .codebook.redcap.importing import redcap_columns, redcap_row
from .codebook.text import Text
from .codebook.times import Time
from .codebook.variable import Value, Variable
from .decoding import as_text
from .errors import (
    InputError,
    MedroundsError,
    MissingExtraError,
    ModelError,
    RecordError,
    describe_error,
    first_problem,
)
from .hints import Brief, Distinct, Items, Shared
from .progress import announce_download, tracked
from .records.columns import ReadOptions, find_column
from .records.record import Record, patient_of
from .records.records import OPTIONS_HEADING, Records, is_chinese
from .records.tables.table import Table
from .yaml_files import read_yaml

DISEASES = Path(__file__).parent / "diseases"
EXAMPLES = Path(__file__).parent / "examples"
LEXICON = Path(__file__).parent / "lexicon"

__all__ = [
    "DISEASES",
    "EXAMPLES",
    "LEXICON",
    "OPTIONS_HEADING",
    "Brief",
    "Categorical",
    "Codebook",
    "Date",
    "Distinct",
    "InputError",
    "Integer",
    "Items",
    "MedroundsError",
    "MissingExtraError",
    "ModelError",
    "Number",
    "ReadOptions",
    "Record",
    "RecordError",
    "Records",
    "SeveralOf",
    "Shared",
    "Table",
    "Text",
    "Time",
    "Value",
    "Variable",
    "YesNo",
    "announce_download",
    "as_text",
    "as_words",
    "describe_error",
    "find_column",
    "first_problem",
    "gold_cell",
    "is_chinese",
    "label_key",
    "means_nothing",
    "patient_of",
    "read_yaml",
    "redcap_columns",
    "redcap_row",
    "split_list",
    "tracked",
]
