"""`run.json`: what a folder's run, compilation or training was started with."""

from functools import cached_property
from pathlib import Path
from typing import Any, Self

import pydantic

from ..data import Codebook, InputError, Variable
from .files import write_json
from .formats import RUN, short_digest
from .program import wording_digest

MANIFEST_FILE = "run.json"
WHOLE = "*"
"""The one part of a record whose answer is not made of variables."""
FIRST_SETUP = "first"
"""The setup of every result in a run of format 1."""


class Setup(pydantic.BaseModel):
    """One way in which some of a run's answers were made.

    Attributes:
        medrounds: The version.
        program: The compiled program's path, as it was given.
        learned: For each part that ran compiled, a digest of what it had learned. None if that is unknown.
    """

    medrounds: str
    model: str
    settings: dict[str, Any]
    program: str | None = None
    learned: dict[str, str] | None = {}

    @cached_property
    def key(self) -> str:
        """The digest by which a result names this setup."""
        return short_digest(self.model_dump(mode="json", exclude={"program"}))

    @cached_property
    def definitions(self) -> dict[str, str]:
        """A digest of what each part of a record asks: each variable, or else `WHOLE`."""
        return {name: definition_digest(each) for name, each in self.codebook.items()} or {WHOLE: ""}

    @cached_property
    def codebook(self) -> Codebook:
        return _codebook(self.settings)

    def improves_on(self, earlier: Self, part: str) -> bool:
        """Return whether a part runs compiled now, and did not run with what it has learned before."""
        ours = (self.learned or {}).get(part)
        return bool(ours) and earlier.learned is not None and earlier.learned.get(part) != ours

    def asks_as(self, earlier: Self, part: str) -> bool:
        """Return whether a part is asked in just the same way, whatever the other variables are."""
        return earlier.learned is not None and self._way_of_asking(part) == earlier._way_of_asking(part)

    def _way_of_asking(self, part: str) -> tuple[Any, ...]:
        learned = (self.learned or {}).get(part) or None
        return self.medrounds, self.model, self.settings | {"codebook": None}, learned


class Manifest(pydantic.BaseModel):
    """What the latest command in a folder was given. It holds no address or key.

    Attributes:
        settings: The codebook among them has every variable that the run holds.
        sources: The paths of files such as the `codebook`, as they were given, for suggesting a command.
        setups: Every setup that the run has used, by the key under which a result names it.
    """

    format: int = RUN.version
    task: str
    settings: dict[str, Any]
    model: str
    program_digest: str = ""
    input_digest: str = ""
    finished: bool = False
    sources: dict[str, str] = {}
    setups: dict[str, Setup] = {}

    @classmethod
    def read(cls, folder: Path) -> Self | None:
        """Read a folder's manifest, or return None if it has none."""
        if not (folder / MANIFEST_FILE).exists():
            return None
        manifest = RUN.read(cls, folder / MANIFEST_FILE)
        if manifest.format == 1:
            manifest.settings = {"adapter": None} | manifest.settings
            first = Setup(medrounds="0.1.0", model=manifest.model, settings=manifest.settings, learned=None)
            manifest.setups = {FIRST_SETUP: first}
        return manifest

    def write(self, folder: Path) -> None:
        write_json(folder / MANIFEST_FILE, self)

    @property
    def codebook(self) -> Codebook:
        """The run's variables. It has none unless it is an extraction."""
        return _codebook(self.settings)

    def require_same(self, other: Self, folder: Path, what: str) -> None:
        """Refuse to go on with `other` in the folder that this compilation or training has begun."""
        changed = self.differences(other)
        if not changed and self.program_digest != other.program_digest:
            changed.append("the program's prompts have changed")
        if self.input_digest != other.input_digest:
            changed.append("the input has changed")
        if changed:
            raise InputError(
                f"{folder} holds a different {what}: {'; '.join(changed)}. Repeat its command to resume it, "
                "or choose another --out."
            )

    def differences(self, other: Self) -> list[str]:
        """Describe how the task, the model and the settings that both have differ."""
        was, now = ({"task": each.task, "model": each.model, **each.settings} for each in (self, other))
        return [
            f"the {name} has changed" if isinstance(old, dict) else f"{name} was {old}, not {now[name]}"
            for name, old in was.items()
            if now.get(name, old) != old
        ]


def definition_digest(variable: Variable) -> str:
    """Identify all that gives a variable's value its meaning."""
    meaning = variable.model_dump(mode="json", include={"date_order", "when"}, exclude_defaults=True)
    return short_digest(wording_digest(variable), meaning)


def _codebook(settings: dict[str, Any]) -> Codebook:
    return Codebook.from_dict(settings["codebook"]) if "codebook" in settings else Codebook([])
