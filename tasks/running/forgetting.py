"""Deleting a patient's data from a run."""

import shutil
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from ...data import InputError, patient_of
from ...store import OwnFiles, RunWriter, run_files
from ..registry import task_named
from .files import ALWAYS_UP_TO


@dataclass(frozen=True)
class Forgotten:
    """What a deletion did.

    Attributes:
        records: The ids of the records that are gone.
        removed: Files that were made from the run, and can be made again.
        unchecked: Files in the folder that medrounds did not write, or that were edited. They are left alone.
    """

    records: list[str]
    removed: list[Path]
    unchecked: list[Path]


def forget(path: Path, patients: Collection[str] = (), ids: Collection[str] = ()) -> Forgotten:
    """Delete these patients' and these records' texts, results, traces, earlier versions and decisions."""
    if not all(name.strip() for name in patients):  # it would match every note that has no patient
        raise InputError("The patient's name is empty, so nothing was deleted.")
    with RunWriter.open(path) as run:
        task = task_named(run.manifest.task)
        writers = task.files(run.has_patients)
        own = [*run_files(path), *map(path.joinpath, task.setting_files)]
        whose = {r.id: patient for r, _ in run if (patient := patient_of(r)) in patients or r.id in ids}
        # A deletion that was cut short may have left a record without its result.
        left = run.index.query("SELECT id, patient FROM records WHERE id NOT IN (SELECT id FROM results)")
        whose |= {name: patient for name, patient in left if patient in patients or name in ids}
        if unknown := [*(set(patients) - set(whose.values())), *(set(ids) - set(whose))]:
            raise InputError(f"{path} has no patient or record {unknown[0]!r}, so nothing was deleted.")
        run.upgrade()
        if (path / "index" / "index.json").is_file():  # a bank's, which may hold the words of these cases
            shutil.rmtree(path / "index")
        others = sorted(file for file in path.rglob("[!.]*") if file.is_file() and file not in own)
        derived = OwnFiles.among(path, others)
        for file in derived:
            file.unlink()
        run.delete(whose)
        if len(run) <= ALWAYS_UP_TO:
            with OwnFiles(path, "run").writing(path) as draft:
                for name, write in writers.items():
                    if not (path / name).exists():
                        write(run, draft / name)
    unchecked = [file for file in others if file not in derived]
    return Forgotten(list(whose), [file for file in derived if not file.exists()], unchecked)
