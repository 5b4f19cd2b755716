"""Playing any game on, for the tests that every game shares."""

from game.core.seats import TABLE
from game.registry import GAMES

LONGEST_GAME = 20_000


def every_listed_move(match):
    return [move for seat in (*match.seats, TABLE) for move in match.legal_moves(seat)]


def sensible_move(match, rng):
    return GAMES[match.game].sensible.choose(match.view(match.to_act), match.legal_moves(), rng).move


def mixed_move(match, rng, wildness):
    """Uniform play finds the odd corners, out of turn too, but seldom gets far. The bot does."""
    return rng.choice(every_listed_move(match)) if rng.random() < wildness else sensible_move(match, rng)


def moves_to_the_end(match, rng, wildness=0.0):
    """Yield each move just before it is played."""
    for _ in range(LONGEST_GAME):
        if match.outcome:
            return
        yield (move := mixed_move(match, rng, wildness))
        match.play(move)
    raise AssertionError(f"{match} has not ended.")


def play_to_the_end(match, rng, wildness=0.0):
    return list(moves_to_the_end(match, rng, wildness))
