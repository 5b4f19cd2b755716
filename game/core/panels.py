"""Panels: what a seat can read and do besides its zones and listed moves, for a table that knows no game.

A game builds them from a view alone, so they can add no secret.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from game.core.errors import refusal
from game.core.events import Event
from game.core.moves import Arg, Gesture, Move
from game.core.offers import Position
from game.core.views import View

Where = Literal["now", "table", "story", "you"]
"""Beside the hand, or on the page of the public table, of the chronicle, or of the seat's own things."""


class Blank(Struct, frozen=True, omit_defaults=True):
    """Something to fill in: text up to `longest`, one of some `choices`, or a whole number in a range."""

    label: str
    value: Arg = ""
    longest: int = 0
    choices: tuple[tuple[Arg, str], ...] = ()
    """Each with its words."""
    numbers: tuple[int, int] | None = None
    """The least and the most."""
    optional: bool = False
    """Whether it is left out of the move when it is empty."""

    def takes(self, given: Arg) -> bool:
        """Text is for the rules to judge."""
        if self.choices:
            return any(given == choice for choice, _ in self.choices)
        if self.numbers:
            return isinstance(given, int) and self.numbers[0] <= given <= self.numbers[1]
        return isinstance(given, str)


class Form(Struct, frozen=True):
    """A button, a card with somewhere to go, or blanks to fill. It replaces the offer of its first move."""

    label: str
    moves: Gesture
    """What the blanks are filled with becomes the further details of the last."""
    blanks: tuple[Blank, ...] = ()
    source: Position | None = None
    target: Position | None = None
    note: str = ""
    asks: str = ""
    """A question to which the player must say yes first."""
    aside: bool = False
    """Whether it only words the story, and leaves the table's news as it is."""
    awaited: bool = False
    """Whether the game waits for it, though another seat is to act: as in a vote that all make at once."""
    apart: bool = False
    """Whether each blank finishes a move of its own, which is made only if something new is written there."""
    also: tuple[int, ...] = ()
    """The further slots of the source's zone that it takes up."""
    main: bool = False
    """Whether it is the next thing to do, and so is lit."""

    gathers: int | None = None
    """Which detail of the last move, if any, the blanks replace between them: one that names several slots."""

    def __repr__(self) -> str:
        return f"<form of {self.moves[-1].verb}>"

    def filled(self, values: Sequence[Arg]) -> Gesture:
        """Raises Refused."""
        if len(values) != len(self.blanks):
            raise refusal("phone.blanks")
        if self.apart:
            return self._filled_apart(values)
        given = [
            (blank, value)
            for blank, value in zip(self.blanks, values, strict=True)
            if value != "" or not blank.optional
        ]
        for blank, value in given:
            if not blank.takes(value):
                raise refusal("phone.blanks.one", label=blank.label)
        *first, last = self.moves
        if (at := self.gathers) is not None:
            slots = " ".join(map(str, sorted(values, key=int)))
            return (*first, Move(last.seat, last.verb, (*last.args[:at], slots, *last.args[at + 1 :])))
        return (*first, Move(last.seat, last.verb, (*last.args, *(value for _, value in given))))

    def _filled_apart(self, values: Sequence[Arg]) -> Gesture:
        moves: list[Move] = []
        for move, blank, value in zip(self.moves, self.blanks, values, strict=True):
            if value not in ("", blank.value):
                moves += Form(self.label, (move,), (blank,)).filled((value,))
        if not moves:
            raise refusal("phone.blanks.same")
        return tuple(moves)


class Panel(Struct, frozen=True):
    title: str
    lines: tuple[str, ...] = ()
    forms: tuple[Form, ...] = ()
    where: Where = "now"
    drawing: str = ""
    """One of assets/art, such as "colossi/giant", or the key of a user's picture."""
    secret: bool = False
    """Whether it shows only while it is pressed, since a neighbour's glance would be enough."""
    folded: bool = False
    """Whether it shows only its title until it is opened."""
    covers: tuple[str, ...] = ()
    """Verbs whose listed offers are left out, since forms do their job or they are not for this seat."""

    def __repr__(self) -> str:
        return "<panel>"


class OnPhones(NamedTuple):
    """What a game adds for phones. With none of it, a phone has the seat's zones and offers."""

    panels: Callable[[Any], Sequence[Panel]] = lambda view: ()
    """Given a seat's view, all else that it can read and do."""
    view: Callable[[Any], View] = lambda view: view
    """A seat's view, fitted to a small screen that a neighbour may glance at. Prompt, zones and hints come from it.

    Given the public view, it has the big screen's prompt for when those who are to act hold phones."""
    hushed: Collection[str] = ()
    """The kinds of private event that such a glance must not catch."""
    is_own_deed: Callable[[Any, Event], bool] | None = None
    """Given a seat's view, whether a public event is its doing and worth a line, in a game that has `narrate`."""
    has_turns: bool = True
    """Without them, the table's being to act means that anybody may move, and not that all must decide."""
