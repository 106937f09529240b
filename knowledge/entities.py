"""The biomedical entities in a text: by scispaCy when a model is installed, else by dictionary."""

import threading
from importlib.metadata import entry_points
from typing import Any, Protocol

from .lexicon import Lexicon

_SCISPACY_MODELS = ("en_core_sci_scibert", "en_core_sci_lg", "en_core_sci_md", "en_core_sci_sm")


class EntityFinder(Protocol):
    """`name` changes whenever the results might, so that a saved index is rebuilt."""

    name: str

    def __call__(self, text: str) -> set[str]: ...


class DictionaryEntities:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.name = f"dictionary-{lexicon.digest}"

    def __call__(self, text: str) -> set[str]:
        return {mention.concept for mention in self.lexicon.mentions(text)}


class SpacyEntities:
    """The entities of a loaded spaCy pipeline, with synonyms joined by the lexicon."""

    def __init__(self, pipeline: Any, lexicon: Lexicon) -> None:
        self.pipeline = pipeline
        self.lexicon = lexicon
        self.name = f"spacy-{pipeline.meta['name']}-{pipeline.meta['version']}-{lexicon.digest}"
        self._lock = threading.Lock()

    def __call__(self, text: str) -> set[str]:
        with self._lock:
            return {self.lexicon.concept(entity.text) for entity in self.pipeline(text).ents}


def default_entities(lexicon: Lexicon) -> EntityFinder:
    installed = {model.name: model for model in entry_points(group="spacy_models")}
    for name in _SCISPACY_MODELS:
        if name in installed:
            return SpacyEntities(installed[name].load().load(), lexicon)
    return DictionaryEntities(lexicon)
