"""The version of every stored format, and the one way to read a stored file."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import pydantic

from ..data import InputError, first_problem

Model = TypeVar("Model", bound=pydantic.BaseModel)


@dataclass(frozen=True)
class Format:
    """A kind of stored file. Its model reads every version up to `version`, which is the one written."""

    name: str
    version: int

    def check(self, version: Any, place: Path | str) -> None:
        """Refuse a file that a later release wrote."""
        if str(version).isdigit() and int(version) > self.version:
            raise InputError(f"{place} was written by a later medrounds. Upgrade to open it.")

    def validate(self, model: type[Model], content: Any, place: Path | str) -> Model:
        """Return parsed JSON as `model`. `place` names its file or line in a message."""
        self.check(isinstance(content, dict) and content.get("format"), place)
        try:
            return model.model_validate(content)
        except pydantic.ValidationError as error:
            raise InputError(f"{place} is not {self.name}: {first_problem(error)}") from error

    def read(self, model: type[Model], path: Path) -> Model:
        """Return a JSON file as `model`."""
        try:
            return self.validate(model, json.loads(path.read_bytes()), path)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path} is not {self.name}: it is not valid JSON.") from error


RUN = Format("the description of a medrounds run", 2)
DECISIONS = Format("a reviewer's decision", 2)
PROGRAM = Format("a compiled program", 2)
PROVENANCE = Format("a compilation's report", 2)
VERDICTS = Format("a judge's verdict", 1)
TRAINING_EXAMPLES = Format("a chat example", 1)
STUDENT = Format("a student's description", 1)
AUDIT = Format("a file of an audit", 1)


def digest_of(parts: Iterable[Any]) -> str:
    """Return the SHA-256 of JSON values. Stored files hold these digests, so the recipe cannot change."""
    digest = hashlib.sha256()
    for part in parts:
        digest.update(json.dumps(part, sort_keys=True).encode())
    return digest.hexdigest()


def short_digest(*parts: Any) -> str:
    """Return the first 16 characters of `digest_of`."""
    return digest_of(parts)[:16]
