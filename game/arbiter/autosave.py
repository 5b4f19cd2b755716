"""Keeps one file up to date with a match, at a cost that does not grow with it."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.arbiter.match import Match
from game.files import disk, saves
from game.files.journal import Entry

_PREVIOUS_EVERY = 50


class Overtaken(Exception):
    """Something else has written the file, most likely a second Taletop. It has been left as it is."""


class Autosave:
    """It takes no lock, so none can be left behind by a crash. It only ever writes over what it last saw."""

    def __init__(self, match: Match, path: Path) -> None:
        self.path = path
        self._match = match
        self._written: list[Entry] | None = None
        self._pictures: set[str] = set()
        self._seen = disk.fingerprint(path)
        self._appends = 0
        self._flush: Future[None] | None = None
        self.doubtful = False
        """Whether the disk has failed to keep something that it took, so that an update is due."""

    def update(self) -> None:
        """Write what is new, or all afresh if the file has gone or is in doubt. Only the latter waits for the disk."""
        entries, there = self._match._settled().entries, disk.fingerprint(self.path)
        if there and there != self._seen:
            raise Overtaken
        try:
            if there and self._written is not None and not self.doubtful:
                self._append(self._written, entries)
            else:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._pictures = {*saves.write(self.path, self._match.game, self._match._settled())}
                self._written, self.doubtful = list(entries), False
        except OSError:
            left = disk.fingerprint(self.path)
            self.doubtful |= not (there and left and left.size == there.size)
            raise
        finally:
            self._seen = disk.fingerprint(self.path)

    def _append(self, written: list[Entry], entries: list[Entry]) -> None:
        keep = min(len(entries), len(written))
        while keep and entries[keep - 1] is not written[keep - 1]:
            keep -= 1
        undone = [saves.Back(keep)] if keep < len(written) else []
        if not (undone or entries[keep:]):
            return
        before = self.path.stat().st_size if self._appends % _PREVIOUS_EVERY == 0 else None
        self._pictures.update(saves.append(self.path, [*undone, *entries[keep:]], self._pictures))
        written[keep:] = entries[keep:]
        self._appends += 1
        if not self._flush or self._flush.running() or self._flush.done():  # one still in the queue covers this too
            self._flush = disk.later(self._flush_file)
        if before:
            disk.later(partial(saves.keep_previous, self.path, before))

    def _flush_file(self) -> None:
        try:
            disk.flush(self.path)
        except OSError:
            self.doubtful = True
