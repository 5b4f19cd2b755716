"""Button and text-field descriptions: what a game can offer besides cards."""

from typing import NamedTuple

from game import Move
from scenes.widgets.controls import Look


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


class Choice(NamedTuple):
    label: str
    means: Move | Toggle | Dial | Command
    look: Look = "plain"
    icon: str | None = None
    tip: str = ""


class TextInput(NamedTuple):
    """A place to type. The text becomes the last detail of `move`."""

    move: Move
    value: str
    hint: str
    longest: int
