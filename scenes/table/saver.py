"""Keeps the match on a table saved, and knows what to tell the people when it cannot."""

from pathlib import Path

from game import Match
from game.core.autosave import Autosave, Overtaken
from scenes import library


class Saver:
    def __init__(self, match: Match, path: Path | None) -> None:
        """With no `path` nothing is kept, as in a lesson."""
        self._match = match
        self._autosave = Autosave(match, path) if path else None
        self.path = path
        self.trouble: str | None = None
        """Why the last autosave failed, if it did."""
        self.notice: str | None = None
        """What the people have still to be told about the save."""

    def save(self) -> None:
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
            trouble = f"This game cannot be saved: {error.strerror or error}. You can play on, and it will retry."
            self.notice, self.trouble = self.notice if self.trouble else trouble, trouble
