"""Document model of a story. Every string here is plain text, and only the page turns it into markup."""

from typing import NamedTuple

from game.core.cards import Card
from game.core.decktet import DecktetCard
from game.core.own_cards import OwnCard

Face = Card | DecktetCard | OwnCard


class Slanted(str):
    """Words that are set in italics, because they are in another voice."""


class Look(NamedTuple):
    """A portrait. An empty `bust` or `colour` is that of the seat."""

    bust: str
    colour: str
    picture: str = ""
    """The key of a user's picture, which is shown in place of the bust."""


class Person(NamedTuple):
    seat: str
    name: str
    role: str = ""
    about: str = ""
    look: Look | None = None
    """For somebody who does not wear their seat's portrait."""


class Group(NamedTuple):
    label: str
    cards: tuple[Face, ...]


class Illustration(NamedTuple):
    """A figure of the cards that mattered."""

    groups: tuple[Group, ...]
    caption: str = ""


class Prose(NamedTuple):
    sentences: tuple[str, ...]
    beside: Illustration | None = None


class Heading(NamedTuple):
    words: str


class Quote(NamedTuple):
    """A line that somebody typed. With no `speaker` it is the whole table's."""

    words: str
    speaker: Person | None


class Picture(NamedTuple):
    """A landscape from assets/art, and the band of its 900 units of height that is shown."""

    name: str
    top: int = 40
    height: int = 660
    own: str = ""
    """The key of a user's picture, which is shown in its place."""


Part = Prose | Heading | Quote | Illustration | Picture | Person


class Chapter(NamedTuple):
    title: str
    picture: Picture | None
    parts: list[Part]


class Story(NamedTuple):
    title: str
    subtitle: str
    cover: Picture
    cast: list[Person]
    chapters: list[Chapter]
    kicker: str = ""
    """The line over the title, if it is not to name the game."""
