"""From a view to a sketch, and from there to a guess at the face-down piles."""

from collections.abc import Sequence
from itertools import pairwise

from game.core.decktet import DecktetCard, of_kind
from game.epic import timeline
from game.epic.bots.sketch import Band, Bid, Sketch
from game.epic.pieces import Stop, total
from game.epic.steps import LEGS, Condition, Step
from game.epic.view import EpicView, PartyView

_ENCOUNTERS = (*of_kind("Personality"), *of_kind("Event"))


def sketched(view: EpicView) -> Sketch:
    """With an empty pile, for whoever plays it out to fill."""
    seat_of = view.order.index
    sketch = Sketch(
        house=view.house,
        leg=view.leg,
        last_leg=view.house.length != "long" or view.leg == LEGS,
        bands=[_band(view.seat(seat)) for seat in view.order],
        lead=seat_of(view.lead) if view.lead else 1,
        oracle=tuple(ace.suits[0] for ace in view.oracle),
        supply=view.supply,
        road=road(view.line)[view.chapter_number :],
        prizes={each.prize: each.card for each in view.prizes},
        complicated=bool(view.prizes) and road(view.line)[view.chapter_number - 1][1],
        bids={
            each.prize: (seat_of(bid.seat), Bid(bid.prize, bid.team, bid.pledged, bid.strength))
            for each in view.prizes
            if (bid := each.venture)
        },
    )
    everybody = sketch.clockwise_from(sketch.lead)
    waiting = everybody[everybody.index(seat_of(view.to_act)) :] if view.to_act in view.order else []
    if view.step == Step.ACT:
        sketch.actors = waiting
    elif view.step == Step.MARKET:
        sketch.shoppers, sketch.actors = waiting, everybody if view.prizes else []
    return sketch


def road(line: Sequence[Stop]) -> list[tuple[DecktetCard, bool]]:
    stops = pairwise(stop for stop in line if stop.card)
    return [(stop.card, before.right or stop.left) for before, stop in stops if stop.card]


def unseen_encounters(view: EpicView) -> list[DecktetCard]:
    seen = {*view.discards, *(each.card for each in view.prizes)}
    for party in view.seats:
        seen.update(party.saga, (member.card for member in party.members))
    return [card for card in _ENCOUNTERS if card not in seen]


def unseen_locations(view: EpicView) -> list[DecktetCard]:
    seen = {view.drawn, *(stop.card for stop in view.line)}
    return [card for card in timeline.LOCATIONS if card not in seen]


def _band(party: PartyView) -> Band:
    fresh, weary, wounded = (
        frozenset(member.card for member in party.members if member.condition == condition) for condition in Condition
    )
    return Band(fresh, weary, wounded, party.saga, party.time, party.complications, sum(map(total, party.scores)))
