"""Where a Location can go on the timeline, and what laying it there does. It needs no state, so bots share it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from game.core.decktet import DecktetCard, of_kind
from game.epic.house_rules import HouseRules
from game.epic.pieces import Spot, Stop

LOCATIONS = tuple(of_kind("Location"))


def to_lay(house: HouseRules) -> int:
    return len(LOCATIONS) // 2 if house.length == "long" else len(LOCATIONS)


@lru_cache(maxsize=64)
def spots(line: tuple[Stop, ...], drawn: DecktetCard, held: int) -> tuple[Spot, ...]:
    """From left to right: each Time marker, and each join between two touching cards."""
    cards = [(index, not drawn.shares_a_suit(stop.card)) for index, stop in enumerate(line) if stop.card]
    found = []
    for (left, left_clash), (right, right_clash) in pairwise(cards):
        picked_up = line[left].right + line[right].left
        short = max(0, left_clash + right_clash - held - picked_up)
        for index in range(left + 1, right) or [right]:
            found.append(Spot(index, index != right, (left, right), picked_up, (left_clash, right_clash), short))
    return tuple(found)


def least_short(choices: Sequence[Spot]) -> int:
    """A Location must go where its player is fewest Complications short."""
    return min([spot.short for spot in choices])


def allowed(choices: Sequence[Spot]) -> list[Spot]:
    least = least_short(choices)
    return [spot for spot in choices if spot.short == least]


def lay(line: list[Stop], drawn: DecktetCard, spot: Spot) -> None:
    left, right = spot.neighbours
    line[left], line[right] = replace(line[left], right=False), replace(line[right], left=False)
    on_left = spot.clashes[0] and spot.paid > 0
    line[spot.index : spot.index + spot.on_time] = [Stop(drawn, left=on_left, right=spot.paid > on_left)]


def provisions(held: Sequence[int], leftover: int) -> list[int]:
    """Who gets each leftover Time marker, as indexes into the markers `held` from seat 1 on."""
    markers, takers = list(held), []
    for _ in range(leftover):
        takers.append(poorest := min(reversed(range(len(markers))), key=markers.__getitem__))
        markers[poorest] += 1
    return takers
