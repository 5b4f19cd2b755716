"""Imagining a whole table from one view of it, by dealing afresh whatever the viewer cannot see."""

from random import Random

from game.authoring.engine import Engine
from game.authoring.state import Table
from game.authoring.view import AuthoredView
from game.core.chance import Chance


def imagined(engine: Engine, view: AuthoredView, rng: Random) -> Table:
    """A table of which the viewer would have this very view. A hidden counter is guessed to be at its start."""
    known, names = view.knowledge, {each.seat: each.name for each in view.seats}
    table = engine.bare_table(names, Chance(rng.getrandbits(64)), known.house, seed=0)
    table.step, table.to_act = view.step, view.to_act or table.to_act
    table.turn, table.chapter, table.outcome = known.turn, known.chapter, view.outcome
    table.values |= known.values
    table.pools |= known.pooling
    table.zones |= dealt_afresh(view, table.chance)
    return table


def dealt_afresh(view: AuthoredView, chance: Chance) -> dict[str, list[int]]:
    """Every zone, with each pool of unseen cards shuffled among the zones that share it."""
    zones = {key: [*cards] for key, cards in view.knowledge.zones.items()}
    for pool in view.knowledge.pools:
        unseen = chance.shuffle([number for number, count in enumerate(pool.counts) for _ in range(count)])
        for key in pool.zones:
            size = len(zones[key])
            zones[key], unseen = unseen[:size], unseen[size:]
    return zones
