"""Keeps the match on a table saved, and knows what to tell the people when it cannot."""

import time
from pathlib import Path

from game import Match
from game.arbiter.autosave import Autosave, Overtaken
from game.files import disk
from scenes import library

RETRY_SECONDS = 3.0


class Saver:
    def __init__(self, match: Match, path: Path | None) -> None:
        """With no `path` nothing is kept, as in a lesson."""
        self._match = match
        self._autosave = Autosave(match, path) if path else None
        self.path = path
        self.trouble: str | None = None
        """Why the last autosave failed, if it did."""
        self.cause = ""
        """The same, in the system's few words."""
        self.notice: str | None = None
        """What the people have still to be told about the save."""
        self._tried_at = 0.0

    def retry_if_due(self) -> None:
        if self._behind and time.monotonic() - self._tried_at >= RETRY_SECONDS:
            self.save()

    def finish(self) -> bool:
        """Try once more if need be, and wait for the disk. Returns whether nothing would be lost by leaving."""
        disk.catch_up()
        for _ in range(2):  # the flush of a retry may fail in its turn, and then the file is written afresh
            if self._behind:
                self.save()
                disk.catch_up()
        return not self._behind

    @property
    def _behind(self) -> bool:
        return bool(self.trouble or (self._autosave and self._autosave.doubtful))

    def save(self) -> None:
        self._tried_at = time.monotonic()
        try:
            if self._autosave:
                self._autosave.update()
            self.trouble = None
        except Overtaken:
            self.path = library.new_save(self._match.game)
            self._autosave = Autosave(self._match, self.path)
            self.notice = "Another Taletop has opened this save, so your game goes on in a new one. Both are kept."
            self.save()
        except OSError as error:
            self.cause = error.strerror or str(error)
            trouble = f"This game cannot be saved: {self.cause}. You can play on, and it will retry."
            self.notice, self.trouble = self.notice if self.trouble else trouble, trouble
