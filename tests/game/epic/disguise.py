"""Everybody at a game of Epic knows the same: all but the order of two piles, and what chance will bring."""

from game.core.chance import Chance
from tests.game.copies import copied, start_record_here


def disguised(match, viewer, rng):
    copy = copied(match)
    epic = copy._state
    epic.locations, epic.encounters = _cut(epic.locations, rng), _cut(epic.encounters, rng)
    epic.chance = Chance(rng.getrandbits(64))
    start_record_here(copy)
    return copy


def same_story(disguise, match):
    real, epic = copied(match)._state, disguise._state
    epic.chance = real.chance
    return disguise


def _cut(pile, rng):
    """No card stays where it was, unless it is the only one."""
    at = rng.randrange(1, max(2, len(pile)))
    return pile[at:] + pile[:at]
