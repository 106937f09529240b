"""Which model a task runs on, and how a student changes the task."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

import dspy

from ..models import CompactAdapter, adapter_digest, is_adapter, load_model, resolve_model
from ..runner import Job, Outcome, Work
from ..store import Student

if TYPE_CHECKING:
    from .task import Task

logger = logging.getLogger(__name__)

T = TypeVar("T", bound="Task")


def asking(lm: dspy.BaseLM | None) -> AbstractContextManager[Any]:
    """Send the block's predictions to a model. DSPy's history is off, since it would hold every note."""
    return dspy.context(lm=lm, adapter=CompactAdapter(), disable_history=True)


@dataclass(frozen=True)
class ModelSettings:
    """Which model to run, and how. The fields are the arguments of `load_model`."""

    name: str | None = None
    api_base: str | None = None
    seed: int | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    context_size: int | None = None
    full_precision: bool = False
    adapter: Path | None = None
    timeout: float | None = None
    retries: int | None = None

    def load(self) -> dspy.LM:
        """Return the model. Only the first call takes time."""
        return self._lm

    def attempting(self, job: Job) -> Callable[[Work], Outcome]:
        """Load the model, and return what runs one record of the job on it."""
        lm = self.load()

        def attempt(work: Work) -> Outcome:
            with asking(lm):
                return job.attempt(work)

        return attempt

    @cached_property
    def _lm(self) -> dspy.LM:
        given = {"seed": self.seed, "temperature": self.temperature, "max_tokens": self.max_tokens}
        return load_model(
            self._name,
            api_base=self.api_base,
            adapter=self._lora,
            timeout=self.timeout,
            retries=self.retries,
            context_size=self.context_size,
            full_precision=self.full_precision,
            **{name: value for name, value in given.items() if value is not None},
        )

    @property
    def affecting_answers(self) -> dict[str, Any]:
        """The settings that a run must keep. A server may move, and a limit may be raised."""
        return {
            "seed": self.seed,
            "temperature": self.temperature,
            "full_precision": self.full_precision,
            "adapter": self._lora and adapter_digest(self._lora),
        }

    @property
    def resolved_name(self) -> str:
        """The model's name. Only a server that has not been given one is asked for it."""
        return self._resolved[0] or self.load().model.split("/", 1)[1]

    def pinned(self) -> Self:
        """Return a copy with this process's defaults written out, for a worker that has others."""
        return replace(self, name=self.resolved_name, api_base=self._resolved[1])

    @property
    def folder(self) -> Path | None:
        """Where the model describes itself, if it is a student."""
        name = self._resolved[0] or ""
        return self.adapter or (Path(name.removeprefix("hf:")) if name.startswith("hf:") else None)

    def fitted(self, task: T) -> T:
        """Return the task, set to ask in the way that this model was trained, if it is a student."""
        student = (folder := self.folder) and Student.read(folder)
        if not student or not student.prompting.task:
            return task
        if student.prompting.task != task.name:
            logger.warning(
                "This student was trained for %s, so it may do %s badly.", student.prompting.task, task.name
            )
            return task
        return task.for_student(student.prompting)

    @property
    def _resolved(self) -> tuple[str | None, str | None]:
        return resolve_model(self._name, self.api_base, self._lora)

    @property
    def _is_merged(self) -> bool:
        """A merged student is a whole model, which a server may be running."""
        return bool(
            self.adapter and (self.adapter / "config.json").is_file() and not is_adapter(self.adapter)
        )

    @property
    def _lora(self) -> Path | None:
        return None if self._is_merged else self.adapter

    @property
    def _name(self) -> str | None:
        served = self.api_base or not (self.name or "hf:").startswith("hf:")
        return f"hf:{self.adapter}" if self._is_merged and not served else self.name
