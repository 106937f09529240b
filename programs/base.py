"""What every medrounds program can do beyond `dspy.Module`: run under `acall`, and save and load safely."""

import asyncio
from collections.abc import Collection, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar

import dspy

from ..data import Codebook, InputError
from ..store import CompiledProgram, wording_digest

States = dict[str, dict[str, Any]]


class Program(dspy.Module):
    """A `dspy.Module` whose `save` and `load` use the file that `compile` writes and `--program` reads.

    Attributes:
        task: The command that runs it. Another task's file is refused.
        settings: What a saved file must have been compiled with, by the name of its flag.
        holds_patient_text: An optimiser that screens all that it learns sets this to False on its result.
    """

    task: ClassVar[str] = ""
    settings: Mapping[str, Any] = MappingProxyType({})
    holds_patient_text: bool = True
    _unused: Mapping[str, dict[str, Any]] = MappingProxyType({})

    async def aforward(self, *arguments: Any, **inputs: Any) -> Any:
        """Run `forward` in a thread, so that both ways of calling give the same answer."""
        forward: Any = type(self).forward  # pyright: ignore[reportAttributeAccessIssue]
        return await asyncio.to_thread(forward, self, *arguments, **inputs)

    def dump_state(self, json_mode: bool = True) -> States:
        """Return each predictor's state, with whatever was loaded that this program has no use for."""
        states = super().dump_state(json_mode)
        return {
            name: self._unused.get(name, {}) | states.get(name, {}) for name in {**states, **self._unused}
        }

    def load_state(self, state: States, **options: Any) -> None:
        """Load the predictors that `state` names. A saved model is ignored: text goes only to the user's."""
        current, models = super().dump_state(), [predictor.lm for predictor in self.predictors()]
        super().load_state({name: _over(own, state.get(name)) for name, own in current.items()}, **options)
        for predictor, model in zip(self.predictors(), models, strict=True):
            predictor.lm = model
        used = super().dump_state()
        self._unused = {
            name: {key: value for key, value in saved.items() if key not in used.get(name, ())}
            for name, saved in state.items()
        }

    def save(self, path: str | Path, save_program: bool = False, modules_to_serialize: Any = None) -> None:
        """Write what the program has learned to a `.json` file, or to `program.json` in a folder."""
        if save_program or Path(path).suffix == ".pkl":
            super().save(path, save_program, modules_to_serialize)
        else:
            self.as_compiled().write(Path(path))

    def load(
        self,
        path: str | Path,
        allow_pickle: bool = False,
        allow_unsafe_lm_state: bool = False,
        *,
        without: Collection[str] = (),
    ) -> None:
        """Load a file that `save` or `compile` wrote, or the folder that holds it.

        Args:
            without: Variables that are to stay uncompiled.

        Raises:
            InputError: The file is for another task, other settings, or another wording of a variable.
        """
        if Path(path).suffix == ".pkl":
            super().load(path, allow_pickle, allow_unsafe_lm_state)
        else:
            self.restore(CompiledProgram.read(Path(path)), str(path), without)

    def as_compiled(self, start: dspy.Module | None = None) -> CompiledProgram:
        """Return the program's stored form.

        Args:
            start: The program that an optimiser began from. State that it already had is left out.
        """
        states, original = self.dump_state(), start.dump_state() if start else {}
        learned = {
            name: {
                key: value
                for key, value in state.items()
                if key == "signature" or (key != "lm" and value != original.get(name, {}).get(key))
            }
            for name, state in states.items()
        }
        quotes = any(state.get(key) for state in learned.values() for key in ("demos", "train", "traces"))
        return CompiledProgram(
            task=self.task,
            holds_patient_text=self.holds_patient_text or quotes,
            settings=dict(self.settings),
            predictors=learned,
        )

    def restore(self, saved: CompiledProgram, source: str, without: Collection[str] = ()) -> None:
        """Load a stored program that has already been read. `source` names its file in a message."""
        if saved.task not in ("", self.task):
            raise InputError(f"{source} is a program for {saved.task}, not {self.task}. Check --program.")
        for name, ours in self.settings.items():
            if (theirs := saved.settings.get(name, ours)) != ours and name != "variables":
                fix = f"Add --{name} {theirs}" if theirs else f"Drop --{name}"
                raise InputError(f"{source} was compiled with another {name}. {fix}.")
        steps = dict(self.named_predictors())
        if not saved.task and saved.predictors and not steps.keys() & saved.predictors.keys():
            raise InputError(f"{source} was saved from another program: they have no step in common.")
        try:
            self.load_state(saved.predictors)
        except (LookupError, TypeError, ValueError) as error:
            raise InputError(f"{source} is damaged. Compile it again.") from error
        self.holds_patient_text = saved.holds_patient_text


class CodebookProgram(Program):
    """A program that fills in a codebook. A variable's own predictors are in dicts, under its name."""

    task: ClassVar[str] = "extract"
    codebook: Codebook

    def as_compiled(self, start: dspy.Module | None = None) -> CompiledProgram:
        saved = super().as_compiled(start)
        saved.settings["variables"] = {name: wording_digest(each) for name, each in self.codebook.items()}
        return saved

    def restore(self, saved: CompiledProgram, source: str, without: Collection[str] = ()) -> None:
        """Load every variable whose wording is unchanged, and then refuse any other by name."""
        theirs = saved.settings.get("variables")
        if theirs and not theirs.keys() & self.codebook.keys():
            raise InputError(
                f"{source} was compiled for other variables: {', '.join(theirs)}. Check --codebook."
            )
        changed = [name for name in self.codebook if name not in without and self._reworded(name, saved)]
        marks = [step_mark(name) for name in (*changed, *without)]
        fitting = {name: s for name, s in saved.predictors.items() if not any(m in name for m in marks)}
        task = saved.task or (self.task if fitting != saved.predictors else "")
        super().restore(saved.model_copy(update={"predictors": fitting, "task": task}), source)
        if changed:
            raise InputError(
                f"The codebook's {' and '.join(map(repr, changed))} has changed since {source} was compiled. "
                f"Compile again, or add --uncompiled {','.join(changed)} to use what the others learned."
            )

    def _reworded(self, name: str, saved: CompiledProgram) -> bool:
        variable = self.codebook[name]
        if (digests := saved.settings.get("variables")) is not None:
            return digests.get(name, wording_digest(variable)) != wording_digest(variable)
        # DSPy's own file has no digests, but its instructions quote the codebook unless they were rewritten.
        state = saved.predictors.get(f"readers{step_mark(name)}", {})
        instructions = state.get("signature", {}).get("instructions", "")
        words = [variable.description, *getattr(variable, "values", {}).values()]
        return instructions.startswith("Read the clinical note") and not all(w in instructions for w in words)


def step_mark(variable: str) -> str:
    """Return what DSPy puts in the name of every predictor that is kept under a variable's name."""
    return f"['{variable}']"


def _over(own: dict[str, Any], saved: dict[str, Any] | None) -> dict[str, Any]:
    """Lay a saved state over a predictor's own. Fields are matched by label, not by position."""
    state = {key: own[key] for key in ("signature", "demos") if key in own} | saved if saved else dict(own)
    if saved and "signature" in saved and "signature" in own:
        described = {field["prefix"]: field for field in saved["signature"]["fields"]}
        fields = [described.get(field["prefix"], field) for field in own["signature"]["fields"]]
        state["signature"] = saved["signature"] | {"fields": fields}
    return state | {"lm": None}
