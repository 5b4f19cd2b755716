"""A match as the scenes hold it: views in, moves out, and an autosave after each."""

from collections.abc import Callable
from pathlib import Path

from game import Event, Match, Refused, View
from game.core.autosave import Autosave
from game.registry import rules_for
from scenes.table.pieces import Gesture


class Session:
    def __init__(self, match: Match, save_to: Path | None = None) -> None:
        self._match = match
        self._autosave = Autosave(match, save_to) if save_to else None
        self.saved_to = save_to
        self.game = match.game
        self.title = rules_for(match.game).title
        self.trouble: str | None = None
        """Why the last autosave failed, if it did."""
        self._told = len(match.chronicle())
        self._sitter: str | None = None
        self._done: list[int] = []
        self._undone: list[int] = []
        """How many moves each gesture made."""
        self.just_shown = False
        """Whether the last gesture told everybody something that they should have time to take in."""

    @property
    def sitting(self) -> str | None:
        return self._match.sitting

    @property
    def can_undo(self) -> bool:
        return self._match.can_undo

    @property
    def can_redo(self) -> bool:
        return self._match.can_redo

    def view(self, viewer: str | None) -> View:
        return self._match.view(viewer)

    def chronicle(self, viewer: str | None) -> list[Event]:
        return self._match.chronicle(viewer)

    def news(self) -> list[Event]:
        """What everybody has been told since the last move in the open, or since the latest sitting began."""
        return self._match.chronicle()[self._told :]

    def refusal(self, gesture: Gesture) -> Refused | None:
        return self._match.refusal(*gesture)

    def play(self, gesture: Gesture, aside: bool = False) -> None:
        """Make all of the moves or none. An `aside`, such as a peek, leaves the news as it is."""
        if refused := self.refusal(gesture):
            raise refused
        in_the_open = not aside and self.sitting is None
        if in_the_open or (not aside and self.sitting != self._sitter):
            self._told, self._sitter = len(self._match.chronicle()), self.sitting
        for move in gesture:
            self._match.play(move)
        self._done.append(len(gesture))
        self._undone.clear()
        self.just_shown = any(event.shows or in_the_open for event in self.news())
        self.save()

    def undo(self) -> None:
        """Take back a whole gesture, as far as the arbiter allows."""
        self._go_back(self._match.undo)
        moves, undone = self._done.pop() if self._done else 1, 1
        while undone < moves and self.can_undo:
            self._go_back(self._match.undo)
            undone += 1
        self._undone.append(undone)

    def redo(self) -> None:
        moves = self._undone.pop() if self._undone else 1
        for _ in range(moves):
            self._go_back(self._match.redo)
        self._done.append(moves)

    def rewind(self) -> None:
        self._go_back(self._match.rewind)
        self._done, self._undone = [], []

    def save(self) -> None:
        try:
            if self._autosave:
                self._autosave.update()
            self.trouble = None
        except OSError as error:
            self.trouble = f"This game cannot be saved: {error.strerror or error}. You can play on, and it will retry."

    def _go_back(self, step: Callable[[], None]) -> None:
        step()
        self._told, self.just_shown = len(self._match.chronicle()), False
        self.save()
