"""What a party's tale records: the facts of each line, and how it was told. Our words are made from it on demand."""

from enum import StrEnum, auto

from msgspec import Struct

from game.core.decktet import DecktetCard

Win = tuple[int, int, bool]
"""When a card was won: the leg, the chapter, and whether it was the place, which counts as later."""


class Voice(StrEnum):
    OPEN = auto()
    """Nobody has chosen yet, so the table's storyteller decides."""
    SPOKEN = auto()
    OURS = auto()
    WRITTEN = auto()


class Telling(Struct, frozen=True, gc=False, kw_only=True):
    """How one line is told."""

    text: str = ""
    voice: Voice = Voice.WRITTEN
    """A line from an earlier release has only its text."""
    redraws: int = 0
    """How often another suggestion has been asked for."""


UNTOLD = Telling(voice=Voice.OPEN)


class Mark(Struct, frozen=True, gc=False):
    """Something between wins that the next line tells: cards "lost" or "sold", or members "healed" or "parted"."""

    kind: str
    cards: tuple[DecktetCard, ...]
    rival: str | None = None


class Verse(Telling, frozen=True, gc=False):
    """One win, as a line of a party's tale."""

    card: DecktetCard
    leg: int
    chapter: int
    at_place: bool
    sold: bool = False
    place: DecktetCard | None = None
    oracle: str = ""
    team: tuple[DecktetCard, ...] = ()
    hurt: tuple[DecktetCard, ...] = ()
    outdid: str | None = None
    since: tuple[Mark, ...] = ()

    @property
    def when(self) -> Win:
        return self.leg, self.chapter, self.at_place
