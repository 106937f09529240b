"""Which note each reviewer has open, so that two who work down one list are not given the same note."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ....store import shared_file, short_digest

_HELD_FOR_SECONDS = 15 * 60


@dataclass(frozen=True)
class Presence:
    """A small file for each reviewer. It is only a courtesy, so a fault in one stops nothing."""

    folder: Path

    def enter(self, who: str, note: str) -> None:
        with suppress(OSError):
            shared_file(self._file(who)).write_bytes(f"{short_digest(note)} {who}".encode(errors="replace"))

    def leave(self, who: str) -> None:
        with suppress(OSError):
            self._file(who).unlink()

    def others_at(self, note: str, who: str) -> list[str]:
        """Return the other reviewers who have lately opened this note, and no other since."""
        names = []
        for file in self.folder.glob(".reading-*"):
            with suppress(OSError):
                opened, _, name = file.read_text("utf-8", "replace").partition(" ")
                lately = time.time() - file.stat().st_mtime < _HELD_FOR_SECONDS
                if lately and opened == short_digest(note) and name != who:
                    names.append(name)
        return names

    def _file(self, who: str) -> Path:
        return self.folder / f".reading-{short_digest(who)}"
