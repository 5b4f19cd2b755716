"""Every message between the table and a phone, as JSON with a `type`. A phone never names a move or a rule."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.core.errors import Refused
from game.core.offers import Position
from game.core.panels import Blank, Where

Short = Annotated[str, Meta(max_length=64)]


class Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(Message, frozen=True):
    """The first message on every connection. A `token` returns to its seat, and a `code` asks which are free."""

    code: Short = ""
    token: Short = ""


class Claim(Message, frozen=True):
    seat: Short


class Play(Message, frozen=True):
    """Takes a choice, with a value for each of its blanks."""

    ticket: int
    values: Annotated[tuple[int | str, ...], Meta(max_length=16)] = ()


class Explain(Message, frozen=True):
    """Asks why a card cannot be played, or cannot go there. It never makes a move."""

    source: Position
    target: Position | None = None


class Ask(Message, frozen=True):
    what: Literal["hint", "undo", "story", "rules", "leave", "ping"]


FromPhone = Hello | Claim | Play | Explain | Ask
decode = msgspec.json.Decoder(FromPhone).decode
encode = msgspec.json.Encoder().encode


class Person(Struct, frozen=True):
    seat: str
    name: str
    colour: str
    portrait: str
    """The address of a picture."""
    sitter: Literal["curtain", "phone", "bot"]
    to_act: bool = False
    wins: bool = False


class Seats(Message, frozen=True):
    """For a phone that knows the code. It may claim any seat that is behind the curtain."""

    title: str
    seats: tuple[Person, ...]


class Waiting(Message, frozen=True):
    """The table has been asked. It shows the same `mark`, so that it knows which phone it is letting in."""

    name: str
    mark: str


class Seated(Message, frozen=True):
    token: str


class Unseated(Message, frozen=True):
    """This phone has no seat, and `why` says so in words. It should forget its token only if that is of no more use."""

    cause: Literal["code", "slowed", "token", "replaced", "released", "closed"]
    why: str


class ShownCard(Struct, frozen=True):
    slot: int
    name: str
    """Empty for a gap."""
    picture: str = ""
    text: str = ""
    caption: str = ""
    shape: float = 1.4
    """Its height, in widths."""
    hidden: bool = False


class Figure(Struct, frozen=True):
    label: str
    value: int | str
    owner: str | None = None


class ShownZone(Struct, frozen=True):
    key: str
    label: str
    count: int
    cards: tuple[ShownCard, ...]
    """Of a pile, only the top."""
    owner: str | None
    pile: bool
    note: str
    figures: tuple[Figure, ...]
    group: str = ""
    """The title of zones that lie side by side."""


class Choice(Struct, frozen=True):
    ticket: int
    """Good for one use, and only while the choice means what it did."""
    key: str
    """The same for as long as this choice is offered, so that what is half typed can be kept."""
    label: str
    blanks: tuple[Blank, ...]
    source: Position | None
    target: Position | None
    note: str
    asks: str
    for_all: bool
    """Whether it is a decision of the whole table, which anybody may make once they have agreed."""
    also: tuple[int, ...] = ()
    """The further slots of the source's zone that it takes up."""
    main: bool = False


class ShownPanel(Struct, frozen=True):
    title: str
    lines: tuple[str, ...]
    choices: tuple[Choice, ...]
    where: Where
    picture: str
    secret: bool
    folded: bool


class Line(Struct, frozen=True):
    number: int
    """Its place in this seat's chronicle. After an undo, the numbers go back."""
    kind: str
    text: str
    private: bool


class Screen(Message, frozen=True):
    """All that a seated phone shows. It is sent whole whenever any of it changes."""

    title: str
    chapter: str
    backdrop: str
    seat: str
    turn: Literal["yours", "table", "open", "other", "over"]
    """It is "open" at a table with no turns."""
    prompt: str
    seats: tuple[Person, ...]
    zones: tuple[ShownZone, ...]
    figures: tuple[Figure, ...]
    choices: tuple[Choice, ...]
    """The listed moves. One with a `source` is made by a tap on that card, and then on where it goes."""
    panels: tuple[ShownPanel, ...]
    lines: tuple[Line, ...]
    can_undo: bool
    can_hint: bool


class Done(Message, frozen=True):
    """A `Play` or an undo was accepted. It follows the screen that shows the result."""


class Denied(Message, frozen=True):
    why: str
    rule: str = ""


def denied(refused: Refused) -> Denied:
    return Denied(str(refused), refused.rule)


class Hint(Message, frozen=True):
    why: str
    key: str | None
    """Of the choice that it advises."""


class Keepsake(Message, frozen=True):
    """Where the story can be fetched."""

    address: str
    file_name: str


class Section(Struct, frozen=True):
    title: str
    lines: tuple[str, ...]
    """An item of a list begins with a bullet."""


class Manual(Message, frozen=True):
    """The game's rules page."""

    sections: tuple[Section, ...]


class Pong(Message, frozen=True):
    pass
