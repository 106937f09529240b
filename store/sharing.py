"""Files in a folder that several reviewers use at once, each from an account of their own."""

from pathlib import Path

from filelock import BaseFileLock, FileLock

from .files import copy_access, private_file
from .manifest import MANIFEST_FILE


def share(path: Path) -> None:
    """Open a new file to just those who may use the run beside it. With no run there, it stays private."""
    copy_access(path.with_name(MANIFEST_FILE), path)


def shared_file(path: Path) -> Path:
    """Make an empty file and `share` it, unless it exists."""
    if not path.exists():
        share(private_file(path))
    return path


def shared_lock(path: Path) -> BaseFileLock:
    """Return a lock that every reviewer of the folder can take."""
    return FileLock(shared_file(path), mode=path.stat().st_mode & 0o777)
