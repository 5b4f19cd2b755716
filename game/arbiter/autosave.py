"""Keeps one file up to date with a match, at a cost that does not grow with it."""

from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from game.arbiter.match import Match
from game.core.errors import BadFile
from game.files import disk, large_file, pictures, saves
from game.files.journal import Entry

_PREVIOUS_EVERY = 50
_MANY_PICTURES = 16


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
        self._previous: disk.Fingerprint | None = None
        """Of the previous copy, while that is known to be the beginning of the file."""
        self._appends = 0
        self._flush: Future[None] | None = None
        self._large_append: Future[None] | None = None
        self.doubtful = False
        """Whether the disk has failed to keep something that it took, so that an update is due."""

    def update(self) -> None:
        """Write what is new, or all afresh if the file has gone or is in doubt. Only the latter waits for the disk."""
        under_way, self._large_append = self._large_append, None
        if under_way:
            under_way.result()
        entries, there = self._match._settled().entries, disk.fingerprint(self.path)
        if there and there != self._seen:
            raise Overtaken
        try:
            if there and self._written is not None and not self.doubtful:
                self._append(self._written, entries)
            else:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._pictures = {*saves.write(self.path, self._match.game, self._match._settled())}
                self._written, self._previous, self.doubtful = list(entries), None, False
        except OSError:
            left = disk.fingerprint(self.path)
            self.doubtful |= not (there and left and left.size == there.size)
            raise
        finally:
            if not self._large_append:
                self._seen = disk.fingerprint(self.path)

    def discard(self) -> None:
        """Remove the file and its previous copy, unless something else has written it."""
        disk.catch_up()
        if disk.fingerprint(self.path) == self._seen:
            disk.previous_of(self.path).unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)

    def _append(self, written: list[Entry], entries: list[Entry]) -> None:
        keep = min(len(entries), len(written))
        while keep and entries[keep - 1] is not written[keep - 1]:
            keep -= 1
        undone = [saves.Back(keep)] if keep < len(written) else []
        if not (undone or entries[keep:]):
            return
        before = self.path.stat().st_size if self._appends % _PREVIOUS_EVERY == 0 else None
        records: list[Entry | saves.Back] = [*undone, *entries[keep:]]
        if len({*pictures.named_in(msgspec.json.encode(records))} - self._pictures) > _MANY_PICTURES:
            self._large_append = disk.later(partial(self._append_large, records))
        else:
            self._pictures.update(saves.append(self.path, records, self._pictures))
        written[keep:] = entries[keep:]
        self._appends += 1
        covered = self._flush and not (self._flush.running() or self._flush.done())  # by one still in the queue
        if self._large_append or not covered:
            self._flush = disk.later(self._flush_file)
        if before:
            disk.later(partial(self._keep_previous, before))

    def _append_large(self, records: list[Entry | saves.Back]) -> None:
        """A deck's pictures take too long for one frame. The next update waits for them."""
        try:
            self._pictures.update(saves.append(self.path, records, self._pictures))
        except OSError:
            self.doubtful = True
        self._seen = disk.fingerprint(self.path)

    def _keep_previous(self, length: int) -> None:
        """Once made, the copy grows as the save does, so that its pictures are not written again."""
        previous = disk.previous_of(self.path)
        known, self._previous, before = self._previous, None, disk.fingerprint(previous)
        if known and known == before:
            with suppress(OSError, BadFile):
                large_file.extend(previous, self.path, length)
        else:
            saves.keep_previous(self.path, length)
        if (after := disk.fingerprint(previous)) and after != before and after.size == length:
            self._previous = after

    def _flush_file(self) -> None:
        try:
            disk.flush(self.path)
        except OSError:
            self.doubtful = True
