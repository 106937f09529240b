"""One entry of the knowledge base."""

import re
from typing import Any, Literal

import pydantic

NotePart = Literal[
    "medical_history",
    "physical_examination",
    "auxiliary_examination",
    "clinical_features",
    "initial_diagnosis",
    "diagnostic_basis",
    "disease_list",
    "differential_process",
    "final_diagnosis",
]
Kind = Literal["hallmarks", "findings", "against"]
KINDS: tuple[Kind, ...] = ("hallmarks", "findings", "against")
_CLAUSE_END = re.compile(r"[;,，；、]\s*(?:and |or )?| (?:and|with) ")


def wordings_of(finding: str) -> list[str]:
    """Return the ways in which an entry words one finding."""
    return finding.split(" / ")


class StrictModel(pydantic.BaseModel, frozen=True, extra="forbid", str_strip_whitespace=True):
    """A part of a file that people edit. An unknown key is an error, and an empty one is ignored."""

    @pydantic.model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, content: Any) -> Any:
        if not isinstance(content, dict):
            return content
        return {key: value for key, value in content.items() if value != ""}


class KeyPoints(StrictModel, frozen=True):
    """What establishes a diagnosis, in sentences. `general` holds points that their source did not sort."""

    history: tuple[str, ...] = ()
    examination: tuple[str, ...] = ()
    tests: tuple[str, ...] = ()
    general: tuple[str, ...] = ()

    def all(self) -> list[str]:
        return [*self.history, *self.examination, *self.tests, *self.general]


class Disease(StrictModel, frozen=True):
    """A disease, with its names, findings and differentials.

    A finding is one short fact. It may give several wordings, set apart by " / ".

    Attributes:
        synonyms: Other names of the same disease.
        subtypes: Narrower diagnoses that the entry covers. They find the entry, but never score as it.
        chinese_names: The standard one first.
        sex: The only sex that has it, if just one does.
        ages: The usual range of ages at presentation, in years.
        frequency: How often a general hospital meets it.
        dangerous: Whether a delay of hours or days risks death or lasting harm.
        hallmarks: The findings that tell it from its differentials.
        findings: Its other findings.
        against: Findings that argue against it.
        differentials: The names of other entries, the most important first.
        distinctions: What would point to each differential instead. A file gives these by writing
            `differentials` as a mapping.
        standard_note: Parts of a site's own standard note, by the name of the part.
        source: Who or what wrote the entry.
        reviewed: Whether a clinician has checked it and its standard note.
    """

    name: str
    synonyms: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    chinese_names: tuple[str, ...] = ()
    sex: Literal["female", "male"] | None = None
    ages: tuple[pydantic.NonNegativeFloat, pydantic.NonNegativeFloat] | None = None
    frequency: Literal["common", "uncommon", "rare"] = "uncommon"
    dangerous: bool = False
    key_points: KeyPoints = KeyPoints()
    hallmarks: tuple[str, ...] = ()
    findings: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    differentials: tuple[str, ...] = ()
    distinctions: dict[str, str] = {}
    standard_note: dict[NotePart, str] = {}
    source: str = ""
    reviewed: bool = False

    @property
    def other_names(self) -> tuple[str, ...]:
        """Every name but its own by which the entry is found."""
        return tuple(dict.fromkeys(self.synonyms + self.subtypes + self.chinese_names))

    def listed(self, kind: Kind) -> tuple[str, ...]:
        """Return its findings of one kind. An entry that lists none has the clauses of its key points."""
        if kind != "findings" or self.findings or self.hallmarks:
            return getattr(self, kind)
        clauses = (
            clause.strip(" .。") for point in self.key_points.all() for clause in _CLAUSE_END.split(point)
        )
        return tuple(dict.fromkeys(filter(None, clauses)))

    def name_in(self, *, chinese: bool) -> str:
        return self.chinese_names[0] if chinese and self.chinese_names else self.name

    def as_written(self, *, every_key: bool = False) -> dict[str, Any]:
        """Return the entry as a file holds it. With `every_key`, those left at their defaults too."""
        entry = self.model_dump(mode="json", exclude_defaults=not every_key, exclude={"distinctions"})
        # A plain list would inherit the distinctions of the bundled entry that it revises.
        if self.distinctions or every_key:
            entry["differentials"] = {name: self.distinctions.get(name, "") for name in self.differentials}
        return {key: "" if value is None else value for key, value in entry.items()}

    @pydantic.model_validator(mode="before")
    @classmethod
    def _with_distinctions(cls, entry: Any) -> Any:
        if not (isinstance(entry, dict) and isinstance(given := entry.get("differentials"), dict)):
            return entry
        return entry | {"differentials": list(given), "distinctions": {k: v for k, v in given.items() if v}}

    @pydantic.field_validator("key_points", mode="before")
    @classmethod
    def _unsorted(cls, points: Any) -> Any:
        return {"general": points} if isinstance(points, list) else points
