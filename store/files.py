"""The one way to write a file or make a folder: whole or not at all, and private to the user."""

import glob
import os
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout
from pydantic_core import to_json

from ..data import InputError

_DRAFT = ".draft"
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_ABANDONED_AFTER_SECONDS = 600


def private_folder(path: Path) -> Path:
    """Make a folder and its missing parents for this user alone. One that exists keeps its mode."""
    for folder in reversed([path, *path.parents]):
        if not folder.is_dir():
            folder.mkdir(mode=0o700, exist_ok=True)
    return path


def private_file(path: Path) -> Path:
    """Make an empty file for this user alone, unless it exists. Use it for a file that is appended to."""
    if not path.exists():
        private_folder(path.parent)
        path.touch(mode=0o600)
    return path


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file whole or not at all.

    A new file is private, as is any folder made for it. One that is replaced keeps its mode and group.
    """
    path = path.resolve()  # a link stays a link
    handle, draft = tempfile.mkstemp(_DRAFT, *_draft_place(path))
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        copy_access(path, Path(draft))
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def scratch_folder(parent: Path) -> tempfile.TemporaryDirectory[str]:
    """Make a private folder inside `parent`, which is deleted with its files when the block ends."""
    return tempfile.TemporaryDirectory(_DRAFT, *_draft_place(parent / "files"))


@contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """Give a library an empty folder to save into, and then move its files into `folder`.

    Each file arrives whole and private, and other files in `folder` stay. They do not arrive all at once,
    so write the file that marks the folder as complete after the block.
    """
    with scratch_folder(folder) as draft:
        yield Path(draft)
        for file in sorted(path for path in Path(draft).rglob("*") if path.is_file()):
            target = folder / file.relative_to(draft)
            private_folder(target.parent)
            file.chmod(0o600)
            copy_access(target, file)
            file.replace(target)


def copy_access(model: Path, path: Path) -> None:
    """Give `path` the group and mode of `model`, if that exists."""
    if model.exists():
        with suppress(OSError, AttributeError):  # not the user's group, or a system that has none
            os.chown(path, -1, model.stat().st_gid)
        shutil.copymode(model, path)


def printable(text: str) -> str:
    """Replace the control characters by which a note could command the terminal that shows it."""
    return _UNPRINTABLE.sub("�", text.replace("\r\n", "\n"))


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 text through `replacing`."""
    with replacing(path) as file:
        file.write(text.encode(errors="replace"))


def write_json(path: Path, content: Any) -> None:
    """Write indented JSON through `replacing`. `content` may hold dataclasses and pydantic models."""
    with replacing(path) as file:
        file.write(to_json(content, indent=2) + b"\n")


def refuse_to_replace(path: Path, is_own: Callable[[Path], bool], inputs: Iterable[Path | None] = ()) -> None:
    """Refuse an output path that is a folder, an input, or a file that the command did not write.

    Args:
        is_own: Whether an existing file is this command's earlier output.
    """
    if path.is_dir() or any(each and _same_file(each, path) for each in inputs):
        raise InputError(f"{path} is a folder, or one of the inputs. Choose another --out.")
    if path.exists() and path.stat().st_size and not is_own(path):
        raise InputError(
            f"{path} was not written by this command, or has been edited since, so it is left alone. "
            "Rename it, or choose another --out."
        )


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """Make the folder, keep other processes from running in it, and clear what a killed one left."""
    try:
        lock = FileLock(private_file(folder / ".run.lock"), mode=0o600).acquire(blocking=False)
    except Timeout as error:
        raise InputError(f"Another run is writing to {folder}. Wait, or choose another --out.") from error
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}. Choose another --out.") from error
    with lock:
        _remove(folder.glob(f".*.medrounds-*{_DRAFT}"))
        yield


def _same_file(first: Path, second: Path) -> bool:
    return (
        first.samefile(second) if first.exists() and second.exists() else first.resolve() == second.resolve()
    )


def _draft_place(path: Path) -> tuple[str, Path]:
    """Return the prefix and folder for a file's draft, and remove its drafts that a kill left behind."""
    prefix, folder = f".{path.name[:100]}.medrounds-", private_folder(path.parent)
    with suppress(FileNotFoundError):  # another writer has just finished with its own
        drafts = folder.glob(f"{glob.escape(prefix)}*{_DRAFT}")
        _remove(each for each in drafts if time.time() - each.stat().st_mtime > _ABANDONED_AFTER_SECONDS)
    return prefix, folder


def _remove(drafts: Iterable[Path]) -> None:
    for draft in drafts:
        if draft.is_dir():
            shutil.rmtree(draft, ignore_errors=True)
        else:
            draft.unlink(missing_ok=True)
