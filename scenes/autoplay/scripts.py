"""Whole games, played by a bot with no window, for the pilot to play again on the table."""

from random import Random

from game import Match, Move
from game.registry import GAMES


def play_out(match: Match, seed: int, whim: float = 0.1) -> list[Move]:
    """Finish `match` and return its moves. A `whim` share of them are at random, in or out of turn."""
    rng, bot = Random(seed), GAMES[match.game].bot
    moves = []
    while match.outcome is None:
        if rng.random() < whim:
            anybody = dict.fromkeys([match.to_act, *match.seats])
            move = rng.choice([move for seat in anybody for move in match.legal_moves(seat)])
        else:
            move = bot(match.view(match.to_act), match.legal_moves(), rng)
        match.play(move)
        moves.append(move)
    return moves
