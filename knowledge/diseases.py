"""The disease knowledge base: key points, differentials and standard notes."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
import pydantic
import yaml
from pydantic_core import to_json

from ..data import DISEASES, InputError, first_problem, read_yaml
from ..store import write_text
from ..store.formats import Format
from .entries import Disease, StrictModel
from .names import is_abbreviation, name_key
from .patients import Patient
from .reading import Reading, read_case
from .resolving import EntryNames
from .signals import DiseaseSignals
from .weighing import WeighedFinding

KB_FORMAT = Format("a knowledge base", 2)
_building = threading.RLock()
_FEWEST_DIFFERENTIALS = 2


class _File(StrictModel, frozen=True):
    """`source` and `reviewed` hold for the entries that do not give their own."""

    format: int = KB_FORMAT.version
    extends: Literal["bundled"] | None = None
    source: str = ""
    reviewed: bool = False
    diseases: list[dict[str, Any]]


class KnowledgeBase(Sequence[Disease]):
    """Diseases, found by any of their names.

    Example:
        >>> KnowledgeBase.default().find("heart attack").key_points.tests
    """

    def __init__(self, diseases: Iterable[Disease]) -> None:
        self._diseases = list(diseases)
        self._names = EntryNames(self._diseases)
        self._places = {disease.name: place for place, disease in enumerate(self)}
        self._built: DiseaseSignals | None = None

    def __getitem__(self, place: Any) -> Any:
        return self._diseases[place]

    def __len__(self) -> int:
        return len(self._diseases)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_built": None}

    @staticmethod
    @cache
    def default() -> "KnowledgeBase":
        """Return the bundled base. It is model-written, and no clinician has reviewed it."""
        return KnowledgeBase.read(DISEASES)

    @classmethod
    def read(cls, path: str | Path) -> Self:
        """Read a YAML file, or a folder of them. One that `extends: bundled` revises that base."""
        path = Path(path)
        paths = (
            sorted(file for file in path.iterdir() if file.suffix in (".yaml", ".yml"))
            if path.is_dir()
            else [path]
        )
        if not paths:
            raise InputError(f"{path} holds no .yaml files. Check --kb.")
        files = {path: _read_file(path) for path in paths}
        base = cls.default() if any(file.extends for file in files.values()) else None
        diseases = {name_key(disease.name): disease for disease in base or ()}
        seen: dict[str, Path] = {}
        for path, file in files.items():
            for number, entry in enumerate(file.diseases, start=1):
                disease = _entry(entry, file, base, f"{path}, entry {entry.get('name') or number!r}")
                if (key := name_key(disease.name)) in seen:
                    raise InputError(f"{disease.name!r} has an entry in {seen[key]} and in {path}. Keep one.")
                diseases[key], seen[key] = disease, path
        return cls(diseases.values())

    def write(self, path: Path, *, extends: bool = False) -> None:
        """Write the base as YAML. With `extends`, write only the entries that differ from the bundled."""
        own = [disease for disease in self if not (extends and self.default().find(disease.name) == disease)]
        entries = [disease.as_written(every_key=extends) for disease in own]
        content = {
            "format": KB_FORMAT.version,
            **({"extends": "bundled"} if extends else {}),
            "diseases": entries,
        }
        write_text(path, yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=110))

    def as_json(self) -> bytes:
        return to_json(self._diseases)

    def find(self, name: str) -> Disease | None:
        """Return the entry with this name, synonym or subtype. A near miss finds none."""
        return resolved.disease if (resolved := self._names.resolve(name)) else None

    def is_subtype(self, name: str) -> bool:
        """Whether a name finds an entry only as one of the subtypes that the entry covers."""
        return bool((resolved := self._names.resolve(name)) and resolved.is_subtype)

    def mentioned(self, text: str) -> list[Disease]:
        """Return the entries that a text names."""
        return self._names.mentioned(text)

    def differentials(self, disease: Disease, case: str = "") -> list[Disease]:
        """Return the differentials that the case's patient could have, the dangerous ones first."""
        others, patient = filter(None, map(self.find, disease.differentials)), Patient.of(case)
        possible = (other for other in others if other != disease and not patient.rules_out(other))
        return sorted(possible, key=lambda other: not other.dangerous)

    def matching(self, case: str, k: int) -> list[Disease]:
        """Return the `k` diseases whose findings best fit a case, by their words."""
        return [disease for disease, _ in self.scored_matches(case, k)]

    def scored_matches(self, case: str, k: int) -> list[tuple[Disease, float]]:
        """Return what `matching` does, each with its share of their total probability."""
        scores = self._signals.scores(read_case(case))
        nearest = [place for place in (-scores).argsort(kind="stable")[:k] if np.isfinite(scores[place])]
        shares = np.exp(scores[nearest] - np.logaddexp.reduce(scores[nearest]))
        return [(self[place], float(share)) for place, share in zip(nearest, shares, strict=True)]

    def signals(self, reading: Reading, diseases: Sequence[Disease]) -> list[dict[str, float]]:
        """Return what speaks for and against each of some entries in a case, as numbers to rank by."""
        return self._signals.of(reading, [self._places[disease.name] for disease in diseases])

    def weigh(self, reading: Reading, disease: Disease) -> list[WeighedFinding]:
        """Say of each of an entry's findings whether the case has it, denies it, or is silent."""
        return self._signals.findings.weigh(reading, self._signals.matches(reading), disease)

    def problems(self) -> Iterator[str]:
        """Yield empty fields, differentials that are no entry, and names that two entries claim."""
        claims: dict[str, dict[str, str]] = defaultdict(dict)
        for disease in self:
            for name in (disease.name, *disease.other_names):
                claims[name if is_abbreviation(name) else name_key(name)][disease.name] = name
            yield from (f"{disease.name}: {problem}" for problem in self._problems_of(disease))
        for claimants in claims.values():
            if len(claimants) > 1:
                yield f"{' and '.join(claimants)} share the name {next(iter(claimants.values()))!r}."

    def _problems_of(self, disease: Disease) -> Iterator[str]:
        if not disease.other_names:
            yield "it has no synonyms."
        if not disease.key_points.all():
            yield "it has no key points."
        if "" in (*disease.other_names, *disease.key_points.all()):
            yield "a synonym or key point is empty."
        if len(disease.differentials) < _FEWEST_DIFFERENTIALS:
            yield f"it has fewer than {_FEWEST_DIFFERENTIALS} differentials."
        for name in disease.differentials:
            if (other := self.find(name)) is None:
                yield f"the differential {name!r} is not an entry."
            elif other == disease:
                yield "it is its own differential."

    def _place_of(self, name: str) -> int | None:
        return self._places[disease.name] if (disease := self.find(name)) else None

    @property
    def _signals(self) -> DiseaseSignals:
        with _building:  # or each of a run's threads would build its own
            self._built = self._built or DiseaseSignals(self._diseases, self._place_of)
            return self._built


def _read_file(path: Path) -> _File:
    content = read_yaml(path)
    if not isinstance(content, dict):
        raise InputError(
            f'{path} is not a knowledge base: it needs "diseases:". To convert it, use: medrounds kb import'
        )
    KB_FORMAT.check(content.get("format"), path)
    try:
        return _File.model_validate(content)
    except pydantic.ValidationError as error:
        raise InputError(f"{path} is not a knowledge base: {first_problem(error)}") from error


def _entry(entry: dict[str, Any], file: _File, base: KnowledgeBase | None, place: str) -> Disease:
    fields = {"source": file.source, "reviewed": file.reviewed} | entry
    name = str(entry.get("name"))
    if file.extends and base and (revised := base.find(name)) and not base.is_subtype(name):
        fields = revised.model_dump() | fields | {"name": revised.name}
        fields["source"] = fields["source"] or f"{revised.source}, revised by the site"
    try:
        return Disease.model_validate(fields)
    except pydantic.ValidationError as error:
        raise InputError(f"{place}: {first_problem(error)}") from error
