"""Reading clinical text with code: sentences, sections, assertions, quantities, dates and times."""

from .assertions import Assertion, assertions_of, assertions_worded
from .dates import WrittenDate, find_dates
from .document import Document, Sentence
from .quantities import Quantity, find_quantities
from .sections import Section
from .sentences import sentence_bounds
from .times import WrittenTime, find_times, read_time
from .units import convert, read_unit
from .word_lists import word_list

__all__ = [
    "Assertion",
    "Document",
    "Quantity",
    "Section",
    "Sentence",
    "WrittenDate",
    "WrittenTime",
    "assertions_of",
    "assertions_worded",
    "convert",
    "find_dates",
    "find_quantities",
    "find_times",
    "read_time",
    "read_unit",
    "sentence_bounds",
    "word_list",
]
