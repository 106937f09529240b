"""The notes in a folder, one in each file."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..errors import InputError
from .columns import ReadOptions
from .documents.document import DOCUMENT_READERS, read_document
from .tables.rows import Row
from .tables.table import Table

# Word's lock files, and what macOS adds to an archive.
_HIDDEN = (".", "~$", "__MACOSX")
_OUTPUT_MARKERS = frozenset({"run.json", "program.json"})


class Folder:
    """A folder's documents. Failing those, its JSON files, each of which is one record, as DiReCT's are.

    Attributes:
        files: Each record's file, by id.
        skipped: How many files of other types it holds, by suffix.
        holds_documents: Whether the records are documents, and not JSON.
        has_patients: Whether it has a subfolder for each patient.
    """

    def __init__(self, folder: Path, options: ReadOptions) -> None:
        self._folder, self._options = folder, options
        found = sorted(_visible_files(folder))
        documents = [
            path for path in found if path.suffix.lower() in DOCUMENT_READERS and not _is_report(path)
        ]
        paths = documents or [path for path in found if path.suffix.lower() == ".json"]
        if not paths:
            raise InputError(
                f"{folder} holds no notes ({', '.join(DOCUMENT_READERS)}). "
                "To read a table, name the file itself."
            )
        self.files = self._by_id(paths)
        self.skipped = dict(Counter(path.suffix.lower() for path in sorted(set(found) - set(paths))))
        self.holds_documents = bool(documents)
        self.has_patients = any(path.parent != folder for path in documents)

    def _by_id(self, paths: list[Path]) -> dict[str, Path]:
        """Name each file by its path without the suffix. Files that share that keep theirs, but for .txt."""
        names = [path.relative_to(self._folder) for path in paths]
        stems = Counter(name.with_suffix("") for name in names)
        ids = (
            name.with_suffix("") if stems[name.with_suffix("")] == 1 or name.suffix == ".txt" else name
            for name in names
        )
        # macOS stores an accent apart from its letter, and a table of labels does not.
        composed = (unicodedata.normalize("NFC", name.as_posix()) for name in ids)
        files = dict(zip(composed, paths, strict=True))
        if clashing := set(paths) - set(files.values()):
            raise InputError(f"{min(clashing)} would have the same id as another file. Rename it.")
        return files

    def __iter__(self) -> Iterator[Row]:
        for number, (name, path) in enumerate(self.files.items(), start=1):
            cells = {"id": name, "patient": name.partition("/")[0]} if self.has_patients else {"id": name}
            if not self.holds_documents:
                yield Row(number, cells | self._only_row(path).cells, path)
                continue
            try:
                yield Row(number, cells | {"text": read_document(path, self._options)}, path)
            except InputError as error:
                yield Row(number, cells | {"text": ""}, path, str(error))

    def _only_row(self, path: Path) -> Row:
        rows = list(Table(path, lambda _: True, self._options.encoding))
        if len(rows) != 1:
            raise InputError(f"{path} is not one record. To read a table, name the file itself.")
        return rows[0]


def _is_report(path: Path) -> bool:
    """Return whether a file is a page that `medrounds report` wrote."""
    if path.suffix.lower() == ".html":
        with suppress(OSError), path.open("rb") as file:
            return b'name="generator" content="medrounds' in file.read(2048)
    return False


def _visible_files(folder: Path) -> Iterator[Path]:
    """Yield the files below a folder, except hidden ones and those in a run's or a program's folder."""

    def refuse(error: OSError) -> None:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}. Check its permissions.")

    def is_to_be_read(subfolder: Path) -> bool:
        """A link to a folder is followed, unless that would read a folder twice."""
        if not subfolder.is_symlink():
            return True
        target = subfolder.resolve()
        if read.intersection([target, *target.parents]) or folder.resolve().is_relative_to(target):
            return False
        read.add(target)
        return True

    read = {folder.resolve()}
    for parent, subfolders, names in os.walk(folder, onerror=refuse, followlinks=True):
        if _OUTPUT_MARKERS.intersection(names) and Path(parent) != folder:
            subfolders.clear()
            continue
        visible = sorted(name for name in subfolders if not name.startswith(_HIDDEN))
        subfolders[:] = [name for name in visible if is_to_be_read(Path(parent, name))]
        paths = (Path(parent, name) for name in names if not name.startswith(_HIDDEN))
        yield from filter(Path.is_file, paths)
