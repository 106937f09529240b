"""The lexicon, the disease base, the case bank and web access. Nothing here calls a language model."""

from .bank import BankCase, CaseBank, Match
from .diseases import KnowledgeBase
from .entities import DictionaryEntities, EntityFinder, SpacyEntities
from .entries import Disease, KeyPoints
from .importing import import_diseases
from .lexicon import Lexicon
from .names import name_key, name_words, plain_word, split_words
from .ontologies import Term
from .pages import WebError
from .people import names_in
from .phrases import Phrases
from .rare import RareDiseases
from .reading import Reading, names_a_test, read_case
from .signals import default_weights, least_probability_to_verify, ranking_defaults
from .standard_notes import standard_note
from .stemming import stem_of
from .web import BENCHMARK_SITES, Browser, Web
from .weighing import WeighedFinding
from .words import HAN, WORD, excerpt, search_terms, sentences, shorten, word_lists

__all__ = [
    "BENCHMARK_SITES",
    "HAN",
    "WORD",
    "BankCase",
    "Browser",
    "CaseBank",
    "DictionaryEntities",
    "Disease",
    "EntityFinder",
    "KeyPoints",
    "KnowledgeBase",
    "Lexicon",
    "Match",
    "Phrases",
    "RareDiseases",
    "Reading",
    "SpacyEntities",
    "Term",
    "Web",
    "WebError",
    "WeighedFinding",
    "default_weights",
    "excerpt",
    "import_diseases",
    "least_probability_to_verify",
    "name_key",
    "name_words",
    "names_a_test",
    "names_in",
    "plain_word",
    "ranking_defaults",
    "read_case",
    "search_terms",
    "sentences",
    "shorten",
    "split_words",
    "standard_note",
    "stem_of",
    "word_lists",
]
