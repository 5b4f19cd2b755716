"""Laying out a scenario's Stages, from what is written and from a separate pack."""

from collections.abc import Iterator
from itertools import count, cycle

from game.core.cards import KING, STANDARD_DECK, Card
from game.core.chance import Chance
from game.ordeals.scenarios import Scenario, read_stage
from game.ordeals.state import Barrier, Place
from game.ordeals.tables import pips_of


def _separate_pack(chance: Chance) -> Iterator[Card]:
    while True:
        yield from chance.shuffle(list(STANDARD_DECK))


def places_for(scenario: Scenario, chance: Chance) -> list[Place]:
    keys, pack, places = count(), _separate_pack(chance), []
    if scenario.track == "none":
        return []
    for written in map(read_stage, scenario.stages):
        obstacles = [Barrier(next(keys), pips, "spades" if trap else "clubs", trap) for pips, trap in written.obstacles]
        way = Barrier(next(keys), max(written.pips, scenario.minimum), scenario.suit)
        places.append(Place(written.name, [way], obstacles, written.stunt))
    forks = False
    while len(places) < scenario.length:
        cards = [next(pack) for _ in range(1 + forks)]
        places.append(
            Place("", [Barrier(next(keys), max(pips_of(each), scenario.minimum), each.suit) for each in cards])
        )
        forks = bool(scenario.drawn) and scenario.track != "locations" and any(each.rank == KING for each in cards)
    total = sum(place.ways[0].pips for place in places)
    for place in cycle(places):
        if total >= scenario.difficulty:
            break
        card = next(pack)
        place.obstacles.append(Barrier(next(keys), pips_of(card), card.suit, trap=card.suit == "spades"))
        total += pips_of(card)
    return places
