"""Records, the root error, file readers and the bundled data."""

from pathlib import Path

from .columns import ReadOptions
from .errors import InputError, MedroundsError, MissingExtraError, ModelError, RecordError, describe_error
from .hints import Brief, Items, Shared
from .records import OPTIONS_HEADING, Record, Records
from .tables import Table, as_text

EXAMPLES = Path(__file__).parent / "examples"
LEXICON = Path(__file__).parent / "lexicon"

__all__ = [
    "EXAMPLES",
    "LEXICON",
    "OPTIONS_HEADING",
    "Brief",
    "InputError",
    "Items",
    "MedroundsError",
    "MissingExtraError",
    "ModelError",
    "ReadOptions",
    "Record",
    "RecordError",
    "Records",
    "Shared",
    "Table",
    "as_text",
    "describe_error",
]
