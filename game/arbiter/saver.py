"""The saver: it keeps a match's autosave going through a full disk, or another program's claim on its file."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.arbiter.autosave import Autosave, Overtaken
from game.arbiter.match import Match
from game.files import disk

RETRY_SECONDS = 3.0


class Saver:
    """Autosaver that retries after a failure, and goes on in a new file if another program takes its own."""

    def __init__(self, match: Match, path: Path | None, new_save: Callable[[str], Path] | None = None) -> None:
        """With no `path` nothing is kept, as in a lesson. `new_save` names a new file for a game."""
        self._match, self._new_save = match, new_save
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

    def discard_if_unplayed(self) -> None:
        """For a deal that another has replaced."""
        if self._autosave and not self._match._played_by_people:
            with suppress(OSError):
                self._autosave.discard()
                self._autosave = self.path = None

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
            if self._new_save is None:
                raise
            self.path = self._new_save(self._match.game)
            self._autosave = Autosave(self._match, self.path)
            self.notice = "Another Taletop has opened this save, so your game goes on in a new one. Both are kept."
            self.save()
        except OSError as error:
            self.cause = error.strerror or str(error)
            trouble = f"This game cannot be saved: {self.cause}. You can play on, and it will retry."
            self.notice, self.trouble = self.notice if self.trouble else trouble, trouble
