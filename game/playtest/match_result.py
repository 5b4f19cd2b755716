"""Result of one match played by bots."""

from collections.abc import Callable
from math import fsum
from random import Random
from typing import NamedTuple

from game.arbiter.bot_turn import bot_turn
from game.core.errors import BadFile
from game.core.metrics import Metric
from game.core.moves import Move
from game.playtest.plan import Plan
from game.playtest.workers import Breakdown

WINS, ENDINGS, LENGTH, CHOICES = "wins_by_seat", "endings", "length", "real_choices"
GENERAL = {
    WINS: Metric("Wins by seat", "How often each seat is among the winners.", share=True),
    ENDINGS: Metric("Endings", "How the matches end. Point at a bar to see what its name means.", share=True),
    LENGTH: Metric("Moves in a match", "Every move by every seat, out of turn too."),
    CHOICES: Metric("Turns with a real choice", "How often whoever is to act has more than one move.", share=True),
}
NEVER_ENDED = "never_ended"
_LONGEST_LINE = 100

Tally = tuple[float, int]
"""The sum of what one match noted for a metric, and how many notes there were."""


class MatchResult(NamedTuple):
    seed: int
    ending: str
    moves: int
    tallies: dict[str, Tally]
    lines: dict[str, list[float]]


def play(plan: Plan, side: int, seed: int, record: Callable[[Move], object] | None = None) -> MatchResult:
    moves = turns = choices = 0
    try:
        match, rng = plan.deal(side, seed), Random(f"bots {seed}")
        meter = plan.rules.meter(match)
        while (to_act := match.to_act) and moves < plan.move_cap:
            asked = bot_turn(match, plan.bots)
            if (move := asked.decide(rng)) is None:
                break
            if move.seat == to_act:
                turns += 1
                choices += len(asked.deciders[0].moves) > 1
            match.play(move)
            meter.after(move)
            moves += 1
            if record:
                record(move)
        if outcome := match.outcome:
            meter.finish()
    except BadFile as trouble:
        raise Breakdown(str(trouble)) from None
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise Breakdown(f"The match with seed {seed} broke down at move {moves + 1} ({cause}).") from error
    tallies: dict[str, Tally] = {
        **{f"{WINS}.{seat}": (int(bool(outcome and seat in outcome.winners)), 1) for seat in match.seats},
        LENGTH: (moves, 1),
        CHOICES: (choices, turns),
        **{key: (fsum(values), len(values)) for key, values in meter.notes.items()},
    }
    lines = {name: points[:_LONGEST_LINE] for name, points in meter.lines.items()}
    return MatchResult(seed, outcome.ending if outcome else NEVER_ENDED, moves, tallies, lines)


def on_every_side(plan: Plan, seed: int) -> list[MatchResult]:
    return [play(plan, side, seed) for side in range(len(plan.sets))]


def with_moves(plan: Plan, side: int, seed: int) -> tuple[MatchResult, list[Move]]:
    moves: list[Move] = []
    return play(plan, side, seed, moves.append), moves
