"""A site's own copy of a knowledge base, which reviewers and text editors both change."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from ruamel.yaml import YAML

from ...data import InputError, read_yaml
from ...knowledge import Disease, KnowledgeBase, name_key
from ...knowledge.diseases import KB_FORMAT
from ...store import (
    Decisions,
    Ruling,
    StaleDecisionError,
    private_folder,
    shared_lock,
    short_digest,
    subject,
    write_text,
)

BUNDLED = Path("bundled")

_COPY = Path("reviewed", "knowledge.yaml")


class SiteBase:
    """The file `copy` is the truth, and a decision changes one entry of it. `origin` is never written to.

    The decisions are kept beside the copy, so they can be undone from whichever run it is opened.
    """

    def __init__(self, copy: Path, origin: Path) -> None:
        self.copy, self.origin, self._home = copy, origin, copy.parent.parent
        self.decisions, self._stamp = Decisions(self._home), None
        self.base = self._original()
        self.refresh()

    @staticmethod
    def copy_in(folder: Path) -> Path:
        return folder / _COPY

    @classmethod
    def for_folder(cls, folder: Path, kb: Path | None) -> Self:
        """Open `kb`, or else the folder's own files. One that is already a site's copy is edited in place."""
        origin = kb or (folder if any(folder.glob("*.y*ml")) else BUNDLED)
        named = origin.resolve() / _COPY.name if origin.is_dir() else origin.resolve()
        if named.is_file() and named.parts[-2:] == _COPY.parts:
            return cls(named, BUNDLED)
        copy = cls.copy_in(folder)
        if kb and copy.is_file() and _extends_bundled(copy) and not _extends_bundled(kb):
            raise InputError(f"{copy} holds edits to the bundled base. To review {kb}, name another folder.")
        return cls(copy, origin)

    @classmethod
    def for_run(cls, run: Path, kb: Path | None) -> Self:
        """Open `kb`, or else the run's copy, or else the latest of the copies in the folders beside it."""
        if kb:
            return cls.for_folder(run, kb)
        beside = (cls.copy_in(folder) for folder in run.resolve().parent.iterdir())
        copies = [copy for copy in beside if os.access(copy, os.W_OK)]
        if cls.copy_in(run).is_file() or not copies:
            return cls(cls.copy_in(run), BUNDLED)
        return cls(max(copies, key=lambda copy: copy.stat().st_mtime), BUNDLED)

    def refresh(self) -> None:
        """Take in what other processes and text editors have changed."""
        self.decisions.refresh()
        found = self.copy.stat() if self.copy.is_file() else None
        if (stamp := found and (found.st_ino, found.st_mtime_ns, found.st_size)) != self._stamp:
            self.base, self._stamp = KnowledgeBase.read(self.copy) if found else self._original(), stamp

    def entry(self, name: str) -> Disease | None:
        """Return the entry whose own name this is."""
        return next((disease for disease in self.base if name_key(disease.name) == name_key(name)), None)

    def ruling(self, name: str) -> Ruling:
        return self.decisions[subject("disease", name)]

    def mark(self, name: str) -> str:
        """Return a digest of an entry as it is now, by which a page that is out of date is told."""
        return short_digest(_dump(self.entry(name)))

    def save(self, disease: Disease, mark: str, who: str) -> None:
        """Revise or add an entry. `mark` is that of the entry that the reviewer had in view."""
        with self._changing(disease.name, mark) as ruling:
            if (before := self.entry(disease.name)) != disease:
                self._put(disease.name, disease)
                self.decisions.decide(
                    ruling.id, ruling.revision, who, "edit", _dump(disease), details={"before": _dump(before)}
                )

    def undo(self, name: str, mark: str, who: str) -> None:
        """Put an entry back as it was before the reviewer's edit, if nobody has changed it since."""
        with self._changing(name, mark) as ruling:
            if not ruling.standing or ruling.standing.who != who:
                raise InputError("The last edit of this entry is not yours to undo. Edit it instead.")
            last, now = ruling.standing, _dump(self.entry(name))
            if not now or Disease.model_validate(now | last.content) != self.entry(name):
                raise InputError(f"This entry has been changed in {self.copy} since. Edit it instead.")
            before = last.details["before"] if "before" in last.details else self._before_in_format_1(name)
            self._put(name, Disease.model_validate(before) if before else None)
            self.decisions.undo(ruling.id, ruling.revision, who)

    def redo(self, name: str, mark: str, who: str) -> None:
        if not (undone := self.decisions.undone(self.ruling(name).id, who)):
            raise InputError("You have undone nothing here.")
        self.save(Disease.model_validate((_dump(self.entry(name)) or {}) | undone.content), mark, who)

    @contextmanager
    def _changing(self, name: str, mark: str) -> Iterator[Ruling]:
        with shared_lock(self._home / ".knowledge.lock"):
            self.refresh()
            if mark != self.mark(name):
                raise StaleDecisionError(
                    f"{name} was changed after you opened it, so yours was not saved. Look at it again."
                )
            yield self.ruling(name)

    def _original(self) -> KnowledgeBase:
        return KnowledgeBase.default() if self.origin == BUNDLED else KnowledgeBase.read(self.origin)

    def _before_in_format_1(self, name: str) -> dict[str, Any]:
        """Such a decision held only the edited fields, and not what it replaced."""
        if not (original := self._original().find(name)):
            raise InputError("Undoing this edit needs the base that it was made on. Name that with --kb.")
        earlier = self.ruling(name).decisions[:-1]
        return original.model_dump(mode="json") | (earlier[-1].content if earlier else {})

    def _put(self, name: str, disease: Disease | None) -> None:
        """Replace or remove one entry. The file's other entries and its comments stay as they were typed."""
        if not self.copy.is_file():
            private_folder(self.copy.parent)
            self.base.write(self.copy, extends=_extends_bundled(self.origin))
        typist, text = YAML(), io.StringIO()
        typist.preserve_quotes, typist.width = True, 110
        content = typist.load(earlier := self.copy.read_text("utf-8-sig"))
        entries, bundled = content["diseases"], KnowledgeBase.default() if content.get("extends") else None

        def is_the_one(entry: Any) -> bool:
            revised = bundled.find(str(entry["name"])) if bundled else None  # it may bear a synonym
            return name_key(revised.name if revised else str(entry["name"])) == name_key(name)

        place = next((place for place, entry in enumerate(entries) if is_the_one(entry)), len(entries))
        if not disease or (bundled and bundled.find(name) == disease):
            del entries[place : place + 1]
        elif place < len(entries) and (held := self.entry(name)):
            old, new = held.as_written(every_key=True), disease.as_written(every_key=True)
            # `repr`, since the order of a mapping of differentials counts.
            entries[place].update({key: each for key, each in new.items() if repr(each) != repr(old[key])})
        else:
            entries.append(disease.as_written(every_key=True))
        (entries.fa.set_block_style if entries else entries.fa.set_flow_style)()
        content["format"] = KB_FORMAT.version
        typist.dump(content, text)
        # A comment belongs to the line before it, and goes when that does.
        comments = (line.strip() for line in earlier.splitlines() if line.lstrip().startswith("#"))
        text.writelines([f"{comment}\n" for comment in comments if comment not in text.getvalue()])
        write_text(self.copy, text.getvalue())
        self.refresh()


def _dump(disease: Disease | None) -> dict[str, Any] | None:
    return disease and disease.model_dump(mode="json")


def _extends_bundled(kb: Path) -> bool:
    files = [] if kb == BUNDLED else list(kb.glob("*.y*ml")) if kb.is_dir() else [kb]
    return kb == BUNDLED or any(isinstance(c := read_yaml(file), dict) and "extends" in c for file in files)
