"""Keeps one file up to date with a match, at a cost that does not grow with it."""

from contextlib import suppress
from pathlib import Path

from game.core import saves
from game.core.files import keep_previous
from game.core.journal import Entry
from game.core.match import Match

_PREVIOUS_EVERY = 50


class Overtaken(Exception):
    """Something else has written the file, most likely a second Taletop. It has been left as it is."""


class Autosave:
    """It takes no lock, so none can be left behind by a crash. It only ever writes over what it last saw."""

    def __init__(self, match: Match, path: Path) -> None:
        self.path = path
        self._match = match
        self._written: list[Entry] | None = None
        self._seen = self._look()
        self._appends = 0

    def update(self) -> None:
        """Write what is new. After an OSError, or if the file has gone, write it all afresh."""
        entries, there = self._match._settled().entries, self._look()
        if there and there != self._seen:
            raise Overtaken
        written, self._written = self._written, None
        try:
            if there and written is not None:
                self._append(written, entries)
            else:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._match.save(self.path)
                written = list(entries)
        finally:
            self._seen = self._look()
        self._written = written

    def _append(self, written: list[Entry], entries: list[Entry]) -> None:
        keep = min(len(entries), len(written))
        while keep and entries[keep - 1] is not written[keep - 1]:
            keep -= 1
        undone = [saves.Back(keep)] if keep < len(written) else []
        if not (undone or entries[keep:]):
            return
        if self._appends % _PREVIOUS_EVERY == 0:
            with suppress(OSError):  # a disk with no room for the copy may still have room for the move
                keep_previous(self.path)
        self._appends += 1
        saves.append(self.path, [*undone, *entries[keep:]])
        written[keep:] = entries[keep:]

    def _look(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_size, status.st_mtime_ns
