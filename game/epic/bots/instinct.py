"""Rules of thumb that weigh one turn in points. The sensible bot plays by them, and the strong one imagines by them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from operator import attrgetter

from game.core.decktet import DecktetCard
from game.epic import strength
from game.epic.bots.sketch import Band, Bid, Camp, Errand, Members, Sketch, links, without
from game.epic.house_rules import HouseRules
from game.epic.pieces import Spot
from game.epic.steps import PLACE
from game.epic.strength import Team

_TIREDNESS = 1.0
"""What it is worth, in points, to have a member fresh for the next chapter."""
_A_MEMBER = 0.8
"""What a member is worth for each chapter that is left."""

_SHORTLIST = 4
"""How many fresh members, and how many weary, are considered for a team. The number of teams doubles with each."""
_REMEMBERED = 2**10
"""Much larger caches save little, and make the garbage collector pause for longer than a move takes."""

Squad = tuple[Team, int, int]
"""A team, how many of it are weary, and its strength with no Time."""


def markers_gained(spot: Spot) -> int:
    return spot.on_time + spot.picked_up - spot.cost


def best_plan(sketch: Sketch) -> Bid | Camp:
    band = sketch.bands[sketch.actors[0]]
    best, most = None, _TIREDNESS * len(band.weary) * bool(sketch.road)
    for prize, card in sketch.prizes.items():
        squads = _strongest_squads(band.fresh, band.weary, card, sketch.oracle[0], sketch.house)
        for worth, bid in weighed_bids(sketch, prize, squads):
            if worth > most:
                best, most = bid, worth
    return best or best_camp(sketch)


def weighed_bids(
    sketch: Sketch, prize: str, squads: Iterable[Squad], least_pledge: int = 0
) -> Iterator[tuple[float, Bid]]:
    """Each of `squads` that can win the prize, with no more Time than it needs, and what that would gain."""
    house, band, left = sketch.house, sketch.bands[sketch.actors[0]], len(sketch.road)
    card, needed = sketch.prizes[prize], sketch.needed(prize)
    gain = _card_worth(card, band.saga[-1] if band.saga else None, left, house)
    gain += house.marker_points * (sketch.complicated and prize == PLACE)
    tiring, wounding = _TIREDNESS * bool(left), _wound_cost(sketch)
    for team, weary, unaided in squads:
        pledged = least_pledge
        while (reached := unaided + house.time_strength * pledged) < needed and pledged < band.time:
            pledged += 1
        if reached >= needed:
            toll = wounding * weary + tiring * (len(team) - weary) + house.marker_points * pledged
            yield gain - toll, Bid(prize, team, pledged, reached)


def every_squad(fresh: Members, weary: Members, card: DecktetCard, oracle: str, house: HouseRules) -> list[Squad]:
    return [(team, tired, strength.unaided(team, card, oracle, house)) for team, tired in _teams(fresh, weary)]


def best_camp(sketch: Sketch) -> Camp:
    """Turn the Oracle if that gives the next chapter a kinder suit."""
    band, (coming, after) = sketch.bands[sketch.actors[0]], sketch.oracle[1:3]
    members = (*band.fresh, *band.weary)
    kinder = strength.favour(members, after, sketch.house) > strength.favour(members, coming, sketch.house)
    return Camp(turn=kinder and bool(sketch.road))


def best_errand(sketch: Sketch, may_sell: bool = True) -> Errand:
    band = sketch.bands[sketch.shoppers[0]]
    profits = {card: _profit(sketch, band, card) for card in band.saga if card.kind == "Event" and sketch.supply}
    sale = max(profits, key=profits.__getitem__) if may_sell and profits else None
    return Errand(sale if sale and profits[sale] >= 0 else None, heal=bool(band.wounded))


def best_keepsake(sketch: Sketch, band: Band) -> DecktetCard | None:
    """A kept card scores in the next leg instead, so keeping an NPC costs only the links that it breaks."""

    def worth(card: DecktetCard) -> float:
        help_next_leg = _A_MEMBER * (2 if card in band.wounded else 5) * (card.kind == "Personality")
        return help_next_leg + sketch.house.link_points * (links(without(band.saga, card)) - links(band.saga) + 0.5)

    best = max((card for card in band.saga if card.kind in ("Event", "Personality")), key=worth, default=None)
    return best if best and worth(best) > 0 else None


def _profit(sketch: Sketch, band: Band, card: DecktetCard) -> int:
    house = sketch.house
    relinked = house.link_points * (links(without(band.saga, card)) - links(band.saga))
    return house.marker_points * house.price_of(card, sketch.supply) + relinked - house.rank_of(card)


def _wound_cost(sketch: Sketch) -> float:
    """Before the last leg, a wound costs no points but the Time that healing it forgoes."""
    points = sketch.house.wound_points if sketch.last_leg else sketch.house.marker_points
    return points + _A_MEMBER * len(sketch.road)


@lru_cache(maxsize=_REMEMBERED)
def _card_worth(card: DecktetCard, last: DecktetCard | None, chapters_left: int, house: HouseRules) -> float:
    link = house.link_points * bool(last and last.shares_a_suit(card))
    return house.rank_of(card) + link + _A_MEMBER * chapters_left * (card.kind == "Personality")


@lru_cache(maxsize=_REMEMBERED)
def _strongest_squads(fresh: Members, weary: Members, card: DecktetCard, oracle: str, house: HouseRules) -> list[Squad]:
    """Teams with as many fresh and as many weary members take the same toll, so only the strongest matters."""
    fresh, weary = (_shortlisted(members, card, oracle, house) for members in (fresh, weary))
    strongest: dict[tuple[int, int], Squad] = {}
    for team, tired, unaided in every_squad(fresh, weary, card, oracle, house):
        toll = len(team), tired
        if toll not in strongest or unaided > strongest[toll][2]:
            strongest[toll] = team, tired, unaided
    return list(strongest.values())


def _shortlisted(members: Members, card: DecktetCard, oracle: str, house: HouseRules) -> Members:
    if len(members) <= _SHORTLIST:
        return members
    ranked = sorted(members, key=lambda member: (strength.unaided((member,), card, oracle, house), member.key))
    return frozenset(ranked[-_SHORTLIST:])


@lru_cache(maxsize=_REMEMBERED)
def _teams(fresh: Members, weary: Members) -> list[tuple[Team, int]]:
    members = sorted(fresh | weary, key=attrgetter("key"))
    teams = (team for size in range(len(members)) for team in combinations(members, size + 1))
    return [(team, len(weary.intersection(team))) for team in teams]
