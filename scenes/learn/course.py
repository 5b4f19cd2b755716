"""A course: the lesson.toml in a game's folder, and the unsaved match and other seats that keep to it."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from game import BadFile, Match, Move, Refused, new_match
from game.core.assets import SHIPPED_GAMES
from game.core.errors import refusal
from game.core.moves import Gesture
from game.core.seats import TABLE
from game.files.content import SOME, Name, Part, explained
from game.files.text import read_toml
from game.session import Session
from scenes.table.bot_turns import BotTurns

LEARNER = "p1"
OFF_SCRIPT = "lesson.script"
_WORDS_READ = 3
"""The coach says what matters, so a move waits only for a glance at each of the table's own lines."""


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
    """Whether the table is set for a group, until the learner has opened the curtain: to sit, or else to peek."""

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
    return SHIPPED_GAMES / game / "lesson.toml"


def script_of(game: str) -> Script:
    try:
        return msgspec.convert(read_toml(file_of(game)), Script)
    except msgspec.ValidationError as error:
        raise BadFile(f"{file_of(game).name}: {explained(error, {})}") from None


class Course(Session):
    def __init__(self, game: str, script: Script) -> None:
        super().__init__(script.deal(game))
        self.script = script
        self.number = 0
        """Which step it is, counting from 1."""
        self._to_watch: Gesture = ()
        self._made: Gesture = ()
        self.turn_page()

    @property
    def step(self) -> Step:
        return self.script.steps[self.number - 1]

    @property
    def on_last_step(self) -> bool:
        return self.number == len(self.script.steps)

    @property
    def cue(self) -> Move | None:
        """The next move that the learner is only to watch."""
        return self._to_watch[0] if self._to_watch else None

    @property
    def wanted(self) -> Gesture:
        """What the learner has yet to do in this step, once it is their turn."""
        return () if self.cue else self._ways_on(self._made)[0]

    @property
    def step_done(self) -> bool:
        return bool(self._made) and not self.wanted

    @property
    def bots(self) -> dict[str, str]:
        """The table takes scripted seats for bots, and so shows the learner their own cards."""
        return {} if self.step.curtain else {seat: "sensible" for seat in self._match.seats if seat != LEARNER}

    @property
    def shared(self) -> bool:
        """A learner who is to meet the curtain sees no card before it."""
        curtains = (number for number, step in enumerate(self.script.steps, 1) if step.curtain)
        return self.step.curtain or self.number < next(curtains, 0)

    @property
    def can_undo(self) -> bool:
        return False

    def turn_page(self) -> None:
        self.number += 1
        for either in filter(None, self.step.skip.split(",")):
            *preferred, last = map(Move.parse, either.split(" or "))
            self.play_for_bot(next((move for move in preferred if not self._match.refusal(move)), last), headline=True)
        self._to_watch, self._made = moves_in(self.step.watch), ()
        self.changes += 1

    def play_cue(self) -> None:
        self.play_for_bot(self._to_watch[0], headline=True)
        self._to_watch = self._to_watch[1:]

    def refusal(self, gesture: Gesture) -> Refused | None:
        """The rules have the first word, so that a mistake is explained as it would be in any game."""
        if (refused := super().refusal(gesture)) and refused.rule != "seat.bot":
            return refused
        scripted = self._scripted_part(gesture)
        for_another = any(move.seat not in (LEARNER, TABLE) for move in self._own_part(gesture))
        if refused or for_another or (scripted and (self.cue or not self._ways_on(self._made + scripted))):
            return refusal(OFF_SCRIPT)
        return None

    def play(self, gesture: Gesture, aside: bool = False) -> None:
        super().play(gesture, aside)
        self._made += self._scripted_part(gesture)

    def undo(self) -> None:
        raise refusal("undo.lesson")

    redo = undo

    def _scripted_part(self, gesture: Gesture) -> Gesture:
        return tuple(move for move in self._own_part(gesture) if move.verb not in self.script.free)

    def _ways_on(self, made: Gesture) -> list[Gesture]:
        return [way[len(made) :] for way in self.step.ways if way[: len(made)] == made]


class ScriptedTurns(BotTurns):
    def __init__(self, course: Course, moved: Callable[[], None]) -> None:
        super().__init__(course, moved)
        self._course = course

    @property
    def busy(self) -> bool:
        return self._course.cue is not None

    def take_in(self, words: Iterable[str], leading: bool, seen: bool) -> None:
        super().take_in([" ".join(each.split()[:_WORDS_READ]) for each in words], self.busy, seen)

    def update(self, seconds: float) -> bool:
        if not self.busy or self._thought_at != self._course.changes:
            return False
        self._waited += seconds
        if self._waited >= self._wait:
            self._course.play_cue()
            self._moved()
        return True
