"""What a bot is: a way to choose among moves, given one seat's view and nothing else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple

from game.core.messages import Facts, as_fact, worded
from game.core.moves import Move
from game.core.views import V, View

PERSON = "person"
LEVELS = ("random", "sensible", "strong")


class Advice(NamedTuple):
    move: Move
    why: str | Facts
    """One sentence, or a catalogue's phrase, which costs no words until somebody reads it."""

    @property
    def reason(self) -> str:
        """Said to the seat's owner as a hint."""
        return worded(as_fact(self.why, []))


@dataclass(frozen=True)
class Bot(Generic[V]):
    """The same view, moves and random stream always give the same answer, so a bot keeps no memory and no clock."""

    choose: Callable[[V, Sequence[Move], Random], Advice]
    """On its turn, or as its vote when the moves are the table's."""
    cut_in: Callable[[V, Sequence[Move], Random], Advice | None] | None = None
    """Offered the moves that its seat has out of turn, whenever there are any."""
    remark: Callable[[V, Random], Move | None] | None = None
    """Asked before the table decides. It is asked again after each remark, so it must see its own in the view."""
    slow: bool = False
    """Whether it may think for long enough to stall a window."""
    hint: Callable[[V, Sequence[Move], Random], Advice] | None = None
    """In place of `choose` when a person asks, if it can use the blink that they will wait."""
    blind: bool = False
    """Whether it goes by the moves alone. It is then handed None, which spares the making of a view."""


def _any_move(view: View | None, moves: Sequence[Move], rng: Random) -> Advice:
    return Advice(rng.choice(moves), "Any move will do.")


def _any_move_or_none(view: View | None, moves: Sequence[Move], rng: Random) -> Advice | None:
    return _any_move(view, moves, rng) if rng.randrange(len(moves) + 1) else None


RANDOM: Bot[Any] = Bot(_any_move, _any_move_or_none, blind=True)
