"""Matches at every step of each game, for the tests that every game shares."""

from collections import Counter
from functools import cache
from random import Random

from game import Move
from game.registry import GAMES
from tests.game.copies import copied
from tests.game.kits import KITS
from tests.game.playing import moves_to_the_end


@cache
def moments(game):
    """Copies of matches in play: each tour's first visit to each step, and fewer and fewer of the later ones."""
    found = []
    for match in KITS[game].tours():
        rng, visits = Random(0), Counter()
        for _ in moves_to_the_end(match, rng, wildness=0.2):
            step = match._state.step
            visits[step] += 1
            if rng.random() < visits[step] ** -1.2:
                found.append(copied(match))
        found.append(match)
    return found


def finished(game):
    return [match for match in moments(game) if match.outcome]


def attempts(match, seat):
    """Every verb of this step, with each of a few details of the right kinds."""
    details = {int: [1, 2, 3, 4, 5], str: KITS[match.game].words}
    for action in GAMES[match.game].actions.all:
        if match._state.step in action.steps or not action.steps:
            columns = [details[detail.annotation] for detail in action.details]
            yield from (Move(seat, action.verb, args) for args in (zip(*columns, strict=True) if columns else [()]))
