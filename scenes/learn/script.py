"""A lesson as it is written in assets/lessons: a fixed deal, and steps that script every move of the match."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from game import BadFile, Match, Move, new_match
from game.files.content import SOME, Name, Part, explained
from game.files.text import read_toml
from scenes.table.pieces import Gesture
from scenes.ui.art import ASSETS

LEARNER = "p1"


@cache
def moves_in(written: str) -> Gesture:
    return tuple(Move.parse(each) for each in written.split(",") if each.strip())


class Step(Part, frozen=True):
    """One note from the coach. Moves are written as in a transcript, with commas between them."""

    title: Name
    say: Annotated[str, Meta(min_length=1, max_length=240)]
    skip: str = ""
    """Moves that are made at once, before the note shows. Of "this or that", the first that is legal."""
    watch: str = ""
    """Moves that are then made one by one, for the learner to follow. The note waits until they are over."""
    meanwhile: Annotated[str, Meta(max_length=60)] = "Watch the table."
    """What the banner says while they are made. It must give nothing away."""
    do: str = ""
    """Moves that the learner then makes. A step with none ends when they press Next."""
    also: tuple[str, ...] = ()
    """Other ways to `do` it, which the rest of the lesson survives."""
    their_choice: bool = False
    """Whether the coach points at every way, and favours none."""
    look: tuple[str, ...] = ()
    """What to put a ring round: a pile, one seat's part of one ("hand p1"), or a zone ("order", "epic-end/score")."""
    spare: tuple[str, ...] = ()
    """What else the note must not cover. "under line" is the strip below a pile."""
    curtain: bool = False
    """Whether the table is set for a group, until the learner has opened the curtain."""

    @property
    def ways(self) -> list[Gesture]:
        return [moves_in(way) for way in (self.do, *self.also)]


class Script(Part, frozen=True):
    seed: int
    players: tuple[Name, ...]
    steps: Annotated[tuple[Step, ...], SOME]
    house_rules: dict[str, Any] = {}
    setup: dict[str, Any] = {}
    spare: tuple[str, ...] = ()
    """What no note should cover."""
    free: tuple[str, ...] = ()
    """The verbs that move no card, and so may be played at any time."""

    def deal(self, game: str) -> Match:
        return new_match(game, self.players, self.seed, self.house_rules, self.setup)


def file_of(game: str) -> Path:
    return ASSETS / "lessons" / f"{game}.toml"


def script_of(game: str) -> Script:
    try:
        return msgspec.convert(read_toml(file_of(game)), Script)
    except msgspec.ValidationError as error:
        raise BadFile(f"{file_of(game).name}: {explained(error, {})}") from None
