"""What the shared tests must know of each game. A game in the registry with no kit here fails them."""

from collections.abc import Callable
from typing import NamedTuple

from game.colossus.steps import GUIDE, Step
from tests.game.colossus.disguise import disguised, same_story
from tests.game.colossus.places import decks_are_whole
from tests.game.colossus.rig import Rig


class Kit(NamedTuple):
    nothing_lost: Callable
    """Whether a state holds each of the game's cards and markers exactly once."""
    disguised: Callable
    same_story: Callable
    """Gives a disguised match the chance and the story still to come of the real one."""
    steps: frozenset
    tours: Callable
    """Gives matches that, played on, take every step between them."""


def _colossus_tours():
    rigs = [
        Rig(2, traitor="p1"),
        Rig(3, traitor=GUIDE, commit_both=True, private_play=True),
        Rig(3, traitor="p3", colossi=2).weigh("p1").to_fight(boosts="4 4 5 5 6 6 7").climb_to_top(),
        Rig(2).to_fight("joker A A 2 2").top(GUIDE, "3").play("table climb p1"),
        Rig(2).to_fight("joker A A 2 2").top(GUIDE, "3").play("table climb p1", "guide shift").clear_stages(5),
        Rig(4, traitor="p2", shadow_retreat=True).to_shadow("2 3", boosts="4 5 6 7"),
        Rig(3, traitor="p2").to_last_temple(),
        Rig(5, traitor=GUIDE).to_last_temple(),
    ]
    return [rig.match for rig in rigs]


KITS = {"colossus": Kit(decks_are_whole, disguised, same_story, frozenset(Step), _colossus_tours)}
