"""Text fields on a table. What is half typed outlasts a redrawing, but not a move."""

from collections.abc import Callable
from functools import partial

from game import Move, Refused
from game.session import Session
from scenes.table.buttons import TextInput
from scenes.widgets.fields import Field


class TextInputs:
    def __init__(self, session: Session, written: Callable[[], None]) -> None:
        self._session, self._written = session, written
        self._fields: dict[Move, Field] = {}

    def field(self, blank: TextInput) -> Field:
        if blank.move not in self._fields:
            self._fields[blank.move] = Field(blank.value, blank.hint, blank.longest, partial(self._write, blank))
        return self._fields[blank.move]

    def clear(self) -> None:
        self._fields.clear()

    def _write(self, blank: TextInput, text: str) -> str | None:
        move, field = blank.move, self._fields[blank.move]
        if not text.strip():
            field.revert()
            return None
        try:
            self._session.play((Move(move.seat, move.verb, (*move.args, text)),), aside=True)
        except Refused as refused:
            return str(refused)
        if move.verb == "say":
            field.clear()
            field.hint = "Written in the chronicle. Add another?"
        self._written()
        return None
