"""Whole games, played by a bot with no window, for the pilot to play again on the table."""

from random import Random

from game import Match, Move
from game.registry import GAMES

_HALF_A_GESTURE = ("call", "decline")
"""One drag makes these and the move after, so nobody can cut in between."""


def play_out(match: Match, seed: int, whim: float = 0.1) -> list[Move]:
    """Finish `match` and return its moves. A `whim` share of them are at random, in or out of turn."""
    rng, bot = Random(seed), GAMES[match.game].sensible
    moves: list[Move] = []
    while match.outcome is None:
        if rng.random() < whim and not (moves and moves[-1].verb in _HALF_A_GESTURE):
            anybody = dict.fromkeys([match.to_act, *match.seats])
            move = rng.choice([move for seat in anybody for move in match.legal_moves(seat)])
        else:
            move = bot.choose(match.view(match.to_act), match.legal_moves(), rng).move
        match.play(move)
        moves.append(move)
    return moves
