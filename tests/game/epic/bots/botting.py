"""Seating Epic's bots."""

from random import Random

from game.arbiter.bot_turn import bot_turn
from game.epic.rules import EPIC


def advice(match, level="sensible", seed=0):
    return EPIC.bot(level).choose(match.view(match.to_act), match.legal_moves(), Random(seed))


def bot_moves(match, levels, seed=0):
    """Yield each move just before it is played, to the end. `levels` go round the table as often as needed."""
    seated, rng = {seat: levels[index % len(levels)] for index, seat in enumerate(match.seats)}, Random(seed)
    for _ in range(2000):
        if match.outcome:
            return
        yield (move := bot_turn(match, seated).decide(rng))
        match.play(move)
    raise AssertionError(f"{match} has not ended.")


def turn(rig, level="sensible"):
    """Play one party's whole turn, and return the advice for each of its moves."""
    start, given = rig.turn, []
    while rig.turn == start:
        given.append(advice(rig.match, level, seed=len(given)))
        rig.play(given[-1].move)
    return given


def gestures(given):
    return [str(each.move).split(" ", 1)[1] for each in given]
