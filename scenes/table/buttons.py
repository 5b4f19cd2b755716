"""Buttons and text inputs: what a game can offer besides cards. What is half typed outlasts a redrawing."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game import Move, Refused
from game.core.moves import Gesture
from game.session import Session
from scenes.widgets.controls import Look
from scenes.widgets.fields import Field


class Toggle(NamedTuple):
    """Opens or shuts something on this screen, such as a tray. It is forgotten at the next step."""

    name: str


class Dial(NamedTuple):
    """Turns a dial on this screen, such as which Colossus a fact is about."""

    name: str
    by: int


class Command(NamedTuple):
    """Something for the table scene to do: "curtain", "peek", "hide", "chronicle", "leave" and the like."""

    name: str
    seat: str = ""


HOLD, NEXT, SKIP = PACING = Command("hold"), Command("next"), Command("skip")
"""What can be asked of a table while it acts something out."""


class Choice(NamedTuple):
    label: str
    means: Move | Gesture | Toggle | Dial | Command
    """The moves of a gesture, even of different seats, are made as one and undone as one."""
    look: Look = "plain"
    icon: str | None = None
    tip: str = ""
    asks: str = ""
    """A question to which somebody must say yes before its moves are made."""
    deed: str = ""
    """What that question calls them, if the label would not do."""


def moves_of(means: object) -> Gesture:
    """What a button with this meaning plays, if anything."""
    if isinstance(means, Move):
        return (means,)
    return means if isinstance(means, tuple) and all(isinstance(each, Move) for each in means) else ()


class TextInput(NamedTuple):
    """A place to type. The text becomes the last detail of `move`."""

    move: Move
    value: str
    hint: str
    longest: int
    room: FRect | None = None
    """How far its box may grow while somebody types in it."""
    clears: bool = False
    """Whether it empties for the next, as a line to say does."""
    erasable: bool = False
    """Whether emptying it is a move too."""


class TextInputs:
    def __init__(self, session: Session, written: Callable[[], None]) -> None:
        self._session, self._written = session, written
        self._fields: dict[Move, Field] = {}

    def field(self, blank: TextInput) -> Field:
        if blank.move not in self._fields:
            self._fields[blank.move] = Field(blank.value, blank.hint, blank.longest, partial(self._write, blank))
        field = self._fields[blank.move]
        field.room, field.hint = blank.room, blank.hint
        field.follow(blank.value)
        return field

    def clear(self, but: Field | None = None) -> None:
        self._fields = {move: field for move, field in self._fields.items() if field is but}

    def _write(self, blank: TextInput, text: str) -> str | None:
        move, field = blank.move, self._fields[blank.move]
        if not text.strip() and not blank.erasable:
            field.revert()
            return None
        try:
            self._session.play((Move(move.seat, move.verb, (*move.args, text)),), aside=True)
        except Refused as refused:
            return str(refused)
        if move.verb == "say" or blank.clears:
            field.clear()
        self._written()
        return None
