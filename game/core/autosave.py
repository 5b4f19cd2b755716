"""Keeps one file up to date with a match, at a cost that does not grow with it."""

from pathlib import Path

from game.core import saves
from game.core.journal import Entry
from game.core.match import Match


class Autosave:
    def __init__(self, match: Match, path: Path) -> None:
        self.path = path
        self._match = match
        self._written: list[Entry] = []
        self._size: int | None = None

    def update(self) -> None:
        """Write what is new. After an OSError, or if the file is not as we left it, write it all afresh."""
        entries = self._match._settled().entries
        intact = self._size is not None and self.path.is_file() and self.path.stat().st_size == self._size
        self._size = None
        if intact:
            self._append(entries)
        else:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._match.save(self.path)
            self._written = list(entries)
        self._size = self.path.stat().st_size

    def _append(self, entries: list[Entry]) -> None:
        keep = min(len(entries), len(self._written))
        while keep and entries[keep - 1] is not self._written[keep - 1]:
            keep -= 1
        undone = [saves.Back(keep)] if keep < len(self._written) else []
        if undone or entries[keep:]:
            saves.append(self.path, [*undone, *entries[keep:]])
        self._written[keep:] = entries[keep:]
