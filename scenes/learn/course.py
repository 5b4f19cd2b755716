"""A match that keeps to a lesson's script, and is never saved."""

from game import Move, Refused
from scenes.learn.script import LEARNER, Script, Step, moves_in
from scenes.table.pieces import Gesture
from scenes.table.session import Session

OFF_SCRIPT = "lesson.script"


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
        return self.step.curtain

    @property
    def can_undo(self) -> bool:
        return False

    def turn_page(self) -> None:
        self.number += 1
        for either in filter(None, self.step.skip.split(",")):
            *preferred, last = map(Move.parse, either.split(" or "))
            self.play_for_bot(next((move for move in preferred if not self._match.refusal(move)), last), aside=False)
        self._to_watch, self._made = moves_in(self.step.watch), ()
        self.changes += 1

    def play_cue(self) -> None:
        self.play_for_bot(self._to_watch[0], aside=False)
        self._to_watch = self._to_watch[1:]

    def refusal(self, gesture: Gesture) -> Refused | None:
        """The rules have the first word, so that a mistake is explained as it would be in any game."""
        if (refused := super().refusal(gesture)) and refused.rule != "seat.bot":
            return refused
        scripted = self._scripted_part(gesture)
        if refused or (scripted and (self.cue or not self._ways_on(self._made + scripted))):
            return Refused(OFF_SCRIPT, "Not just now. Follow the ring.")
        return None

    def play(self, gesture: Gesture, aside: bool = False) -> None:
        super().play(gesture, aside)
        self._made += self._scripted_part(gesture)

    def undo(self) -> None:
        raise Refused("undo.lesson", "Nothing can go wrong in a lesson, so there is nothing to take back.")

    redo = undo

    def _scripted_part(self, gesture: Gesture) -> Gesture:
        return tuple(move for move in self._own_part(gesture) if move.verb not in self.script.free)

    def _ways_on(self, made: Gesture) -> list[Gesture]:
        return [way[len(made) :] for way in self.step.ways if way[: len(made)] == made]
