"""From a file of examples to a student's folder, and from that to one merged model."""

import os
import shutil
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...data import InputError
from ...models import adapter_digest, resolve_model
from ...store import (
    Manifest,
    Student,
    TrainingExample,
    TrainingSettings,
    digest_of,
    read_examples,
    sole_writer,
)
from ..compiling.compiled_on import remember_learned_from
from ..splitting import split_by

if TYPE_CHECKING:
    from ...training import Progress

DEFAULT_BASE = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"
_CHECKPOINTS = "checkpoints"


@dataclass(frozen=True)
class Finetuning:
    """The settings of `medrounds finetune`.

    Attributes:
        model: The base, as `hf:NAME_OR_FOLDER`.
        adapter: One to go on training, in place of a new one.
        validation: Examples to validate on. Without them, the share `held_out` is set aside.
    """

    examples: Path
    out: Path
    model: str | None = None
    adapter: Path | None = None
    training: TrainingSettings = field(default_factory=TrainingSettings)
    validation: Path | None = None
    held_out: float = 0.05
    deepspeed: Path | None = None

    def run(self, on_progress: Callable[["Progress"], None] = lambda _: None) -> Student:
        """Train the student. It resumes after a kill. A training that has finished is not repeated."""
        base, (training, validation) = self._base(), self._split()
        manifest = Manifest(
            task="finetune",
            settings={**self.training.model_dump(), "adapter": self.adapter and adapter_digest(self.adapter)},
            model=base,
            input_digest=digest_of(
                [each.model_dump(exclude={"digests"}) for each in part] for part in (training, validation)
            ),
        )
        with sole_writer(self.out) if is_first_process() else nullcontext():
            if student := self._begin(manifest):
                return student
            from ...training import train_adapter

            further: Any = {"start": self.adapter, "deepspeed": self.deepspeed, "on_progress": on_progress}
            result = train_adapter(base, training, validation, self.out, self.training, **further)
            student = Student(
                base=base,
                prompting=Counter(example.prompting for example in training).most_common(1)[0][0],
                data_digest=manifest.input_digest,
                settings=self.training,
                **asdict(result),
            )
            if is_first_process():
                digests = (digest for example in training for digest in example.digests)
                remember_learned_from(self.out, [self.adapter, Path(base)], digests)
                student.write(self.out)
                shutil.rmtree(self.out / _CHECKPOINTS)
            return student

    def _base(self) -> str:
        default = os.environ.get("MEDROUNDS_MODEL", "")
        named = self.model or (
            None if self.adapter else default if default.startswith("hf:") else DEFAULT_BASE
        )
        if named and not named.startswith("hf:"):
            raise InputError(f"Only a model in this process can be trained. Write --model hf:{named}.")
        name = str(resolve_model(named, None, self.adapter)[0]).removeprefix("hf:")
        return str(Path(name).resolve()) if Path(name).exists() else name

    def _split(self) -> tuple[list[TrainingExample], list[TrainingExample]]:
        examples = read_examples(self.examples)
        if self.validation:
            return examples, read_examples(self.validation)
        return split_by(examples, [example.ties() for example in examples], self.held_out, self.training.seed)

    def _begin(self, manifest: Manifest) -> Student | None:
        """The student, if it is finished. Once there is a checkpoint, only the same training may go on."""
        earlier, student = Manifest.read(self.out), Student.read(self.out)
        if (earlier.task != manifest.task) if earlier else any(self.out.glob("[!.]*")):
            raise InputError(f"{self.out} holds other files. Choose another --out.")
        if earlier and (student or any((self.out / _CHECKPOINTS).glob("*"))):
            earlier.require_same(manifest, self.out, "training")
        if is_first_process():
            manifest.write(self.out)
        return student


def merge_adapter(adapter: Path, out: Path, model: str | None = None) -> None:
    """Write the adapter and its base into `out` as one model. `model` may name a copy of the base."""
    base = str(resolve_model(model, None, adapter)[0]).removeprefix("hf:")
    if any(out.glob("[!.]*")):
        raise InputError(f"{out} is not empty. Choose another --out.")
    from ...training import merge

    with sole_writer(out):
        merge(base, adapter, out)
        if student := Student.read(adapter):
            remember_learned_from(out, [adapter])
            student.write(out, merged=True)


def is_first_process() -> bool:
    """Return whether this is the process that writes and prints, of those that a launcher has started."""
    return os.environ.get("RANK", "0") == "0"
