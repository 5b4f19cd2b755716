"""Where a Location can go on the timeline, and what laying it there does. It needs no state, so bots share it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from game.core.decktet import DecktetCard, kindred, of_kind
from game.epic.house_rules import HouseRules
from game.epic.pieces import Spot, Stop

LOCATIONS = tuple(of_kind("Location"))


def to_lay(house: HouseRules) -> int:
    return len(LOCATIONS) // 2 if house.length == "long" else len(LOCATIONS)


@lru_cache(maxsize=64)
def spots(line: tuple[Stop, ...], drawn: DecktetCard, held: int) -> tuple[Spot, ...]:
    """From left to right: each Time marker, and each join between two touching cards."""
    kin = kindred(drawn.key)
    cards = [(index, stop.card.key not in kin) for index, stop in enumerate(line) if stop.card]
    found = []
    for (left, left_clash), (right, right_clash) in pairwise(cards):
        neighbours, clashes, picked_up = (left, right), (left_clash, right_clash), line[left].right + line[right].left
        cost, means = left_clash + right_clash, held + picked_up
        short = cost - means if cost > means else 0
        if right == left + 1:
            found.append(Spot(right, False, neighbours, picked_up, clashes, short))
        else:
            for index in range(left + 1, right):
                found.append(Spot(index, True, neighbours, picked_up, clashes, short))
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
    paid = spot.paid
    on_left = spot.clashes[0] and paid > 0
    line[spot.index : spot.index + spot.on_time] = [Stop(drawn, left=on_left, right=paid > on_left)]


def provisions(held: Sequence[int], leftover: int) -> list[int]:
    """Who gets each leftover Time marker, as indexes into the markers `held` from seat 1 on."""
    markers, takers = list(held), []
    for _ in range(leftover):
        takers.append(poorest := min(reversed(range(len(markers))), key=markers.__getitem__))
        markers[poorest] += 1
    return takers
