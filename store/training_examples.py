"""Training examples, and the files that hold them."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, Self

import pydantic

from ..data import InputError, Table, first_problem
from .files import replacing, write_json
from .formats import TRAINING_EXAMPLES

Form = Literal["step", "case", "answer"]
"""What one example teaches: one step of a program, a whole case, or a case's bare answer."""

Layout = Literal["chat", "llama-factory"]


class Message(pydantic.BaseModel, frozen=True):
    """One turn of a chat."""

    role: Literal["system", "user", "assistant"]
    content: str


class Prompting(pydantic.BaseModel, frozen=True):
    """How a student must be asked, if it is to see what it was trained on.

    Attributes:
        task: Empty for examples that medrounds did not export.
        method: Of `diagnose`.
        mode: Of `extract`.
        paper: Whether the prompts are the paper's preset's.
    """

    task: str = ""
    form: Form = "step"
    method: str = ""
    mode: str = ""
    paper: bool = False


class TrainingExample(pydantic.BaseModel, frozen=True, coerce_numbers_to_str=True):
    """One example. Only its last message is learned.

    Attributes:
        id: Of the record that it came from.
        digests: Of that record's text and patient, so that an audit of the student can leave them out.
    """

    messages: tuple[Message, ...] = pydantic.Field(min_length=2)
    id: str = ""
    patient: str = ""
    step: str = ""
    digests: tuple[str, ...] = ()
    prompting: Prompting = Prompting()
    format: int = TRAINING_EXAMPLES.version

    @pydantic.model_validator(mode="after")
    def _ends_in_an_answer(self) -> Self:
        if self.messages[-1].role != "assistant" or not self.messages[-1].content.strip():
            raise ValueError("the last message must be the assistant's answer")
        return self

    def ties(self) -> dict[str, Any]:
        """Return what ties it to other examples, which must then be on its side of a split."""
        return {"id": self.id, "patient": self.patient, "prompt": self.messages[:-1]}


def read_examples(path: Path) -> list[TrainingExample]:
    """Read training examples. Any JSON Lines file with `messages` will do."""
    examples = []
    for row in Table(path, is_header=lambda names: "messages" in names):
        try:
            examples.append(TrainingExample.model_validate(row.cells))
        except pydantic.ValidationError as error:
            raise InputError(
                f"{path}, line {row.number} is not a chat example: {first_problem(error)} "
                "Make the file with: medrounds export"
            ) from error
        TRAINING_EXAMPLES.check(examples[-1].format, path)
    if not examples:
        raise InputError(f"{path} holds no examples. Make it with: medrounds export")
    return examples


def is_export(path: Path) -> bool:
    """Return whether every line of a file is one that `write_examples` wrote."""
    with path.open("rb") as file:
        return all(line.startswith(b'{"messages": ') and b'"prompting": {"task": "' in line for line in file)


def write_examples(path: Path, examples: Iterable[TrainingExample], layout: Layout = "chat") -> None:
    """Write the examples as JSON Lines, and for LLaMA-Factory also enter the file in its index."""
    with replacing(path) as file:
        file.writelines(
            json.dumps(example.model_dump(), ensure_ascii=False).encode(errors="replace") + b"\n"
            for example in examples
        )
    if layout == "llama-factory":
        _register(path)


def _register(path: Path) -> None:
    """Enter the file in the `dataset_info.json` beside it, which tells LLaMA-Factory how to read it."""
    index = path.with_name("dataset_info.json")
    try:
        datasets = pydantic.TypeAdapter(dict).validate_json(index.read_bytes() if index.exists() else "{}")
    except pydantic.ValidationError as error:
        raise InputError(f"{index} is damaged, so {path.name} is not entered in it. Mend it.") from error
    roles = {f"{role}_tag": role for role in ("system", "user", "assistant")}
    datasets[path.stem] = {
        "file_name": path.name,
        "formatting": "sharegpt",
        "columns": {"messages": "messages"},
        "tags": {"role_tag": "role", "content_tag": "content", **roles},
    }
    write_json(index, datasets)
