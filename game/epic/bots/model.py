"""Forward model of the rest of a leg, holding only what decides the score, and the cards that are still unseen."""

from copy import copy
from typing import NamedTuple, Self

from msgspec import Struct

from game.core.decktet import DecktetCard, of_kind
from game.epic import pieces
from game.epic.house_rules import HouseRules
from game.epic.pieces import Team, links, road, total
from game.epic.steps import ENCOUNTER, MARKET, PLACE, Condition, Step
from game.epic.view import EpicView, PartyView

Members = frozenset[DecktetCard]
Saga = tuple[DecktetCard, ...]
NOBODY: Members = frozenset()
_ENCOUNTERS = (*of_kind("Personality"), *of_kind("Event"))


class Bid(NamedTuple):
    prize: str
    team: Team
    pledged: int
    strength: int


class Camp(NamedTuple):
    turn: bool


class MarketVisit(NamedTuple):
    """One party's whole visit to the Market."""

    sale: DecktetCard | None
    heal: bool


class PartyModel(Struct):
    """A party, reduced to what decides its score."""

    fresh: Members
    weary: Members
    wounded: Members
    saga: Saga
    time: int
    complications: int
    banked: int
    """Its points from earlier legs."""


def without(saga: Saga, card: DecktetCard) -> Saga:
    return tuple(each for each in saga if each != card)


class Model(Struct, kw_only=True):
    """Forward model of a leg. Seats count from 0, clockwise from seat 1. Queues are used up from the front."""

    house: HouseRules
    leg: int
    last_leg: bool
    parties: list[PartyModel]
    lead: int
    oracle: tuple[str, ...]
    supply: int
    road: list[tuple[DecktetCard, bool]]
    """Each place still to come, and whether a Complication lies before it."""
    pile: list[DecktetCard] = []
    prizes: dict[str, DecktetCard] = {}
    complicated: bool = False
    bids: dict[str, tuple[int, Bid]] = {}
    shoppers: list[int] = []
    actors: list[int] = []

    def copied(self) -> Self:
        twin = copy(self)
        twin.parties, twin.bids = [copy(party) for party in self.parties], dict(self.bids)
        twin.road, twin.pile = self.road[:], self.pile[:]
        twin.shoppers, twin.actors = self.shoppers[:], self.actors[:]
        return twin

    def clockwise_from(self, seat: int) -> list[int]:
        return [*range(seat, len(self.parties)), *range(seat)]

    def needed(self, prize: str) -> int:
        if prize in self.bids:
            return self.bids[prize][1].strength + 1
        return self.house.rank_of(self.prizes[prize]) + self.house.complication_strength * self.complicated

    def score(self, party: PartyModel) -> int:
        """At the end of the leg. Wounds count only in the last."""
        return self.points(party) + self.house.wound_points * len(party.wounded) * (not self.last_leg)

    def points(self, party: PartyModel) -> int:
        """If the game ended now."""
        house = self.house
        saga = sum(map(house.rank_of, party.saga)) + house.link_points * links(party.saga)
        wounds = house.wound_points * len(party.wounded)
        return party.banked + saga + house.marker_points * (party.time + party.complications) - wounds

    def act(self, plan: Bid | Camp) -> None:
        seat = self.actors.pop(0)
        if isinstance(plan, Bid):
            self.bids[plan.prize] = seat, plan
            return
        _rest(self.parties[seat])
        if plan.turn:
            self._turn_oracle()

    def shop(self, visit: MarketVisit) -> None:
        party = self.parties[self.shoppers.pop(0)]
        if visit.sale:
            party.saga = without(party.saga, visit.sale)
            self._give_time(party, self.house.price_of(visit.sale, self.supply))
        if visit.heal:
            party.fresh, party.wounded = party.fresh | party.wounded, NOBODY
        else:
            self._give_time(party, min(1, self.supply))

    def give_the_lead(self) -> None:
        claim = self._claim_to_first_lead if self.leg == 1 else self._claim_to_lead
        self.lead = max(self.clockwise_from(0), key=claim) if self.house.lead == "points" else 1

    def visit_market(self) -> None:
        for party in self.parties:
            _rest(party)
        self.shoppers = self.clockwise_from(self.lead)

    def resolve(self) -> None:
        for prize, card in self.prizes.items():
            if prize in self.bids:
                self._win(card, *self.bids[prize])
        present, *others = self.clockwise_from(self.lead)
        self.lead = max([*others, present], key=self._claim_to_lead)

    def open_chapter(self) -> None:
        if self.prizes or self.leg > 1:
            self._turn_oracle()
        place, self.complicated = self.road.pop(0)
        self.prizes, self.bids = {PLACE: place, ENCOUNTER: self.pile.pop()}, {}
        self.actors = self.clockwise_from(self.lead)
        if place == MARKET and self.house.length != "long":
            self.visit_market()

    def _claim_to_first_lead(self, seat: int) -> tuple[int, int]:
        party = self.parties[seat]
        return pieces.claim_to_first_lead(party.time, party.fresh)

    def _claim_to_lead(self, seat: int) -> int:
        party = self.parties[seat]
        return self.points(party) if self.house.lead == "points" else len(party.saga)

    def _win(self, card: DecktetCard, seat: int, bid: Bid) -> None:
        party = self.parties[seat]
        self._give_time(party, -bid.pledged)
        party.wounded |= party.weary.intersection(bid.team)
        party.weary = party.weary.symmetric_difference(bid.team)
        party.fresh = party.fresh.difference(bid.team)
        party.saga += (card,)
        party.complications += self.complicated and bid.prize == PLACE
        if card.kind == "Personality":
            party.fresh |= {card}

    def _give_time(self, party: PartyModel, markers: int) -> None:
        party.time += markers
        self.supply -= markers

    def _turn_oracle(self) -> None:
        self.oracle = self.oracle[1:] + self.oracle[:1]


def _rest(party: PartyModel) -> None:
    party.fresh, party.weary = party.fresh | party.weary, NOBODY


def model_of(view: EpicView) -> Model:
    """With an empty pile, for whoever plays it out to fill."""
    seat_of = view.order.index
    model = Model(
        house=view.house,
        leg=view.leg,
        last_leg=view.last_leg,
        parties=[_party_model(view.seat(seat)) for seat in view.order],
        lead=seat_of(view.lead) if view.lead else 0,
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
    everybody = model.clockwise_from(model.lead)
    waiting = everybody[everybody.index(seat_of(view.to_act)) :] if view.to_act in view.order else []
    if view.step == Step.ACT:
        model.actors = waiting
    elif view.step == Step.MARKET:
        model.shoppers, model.actors = waiting, everybody if view.prizes else []
    return model


def unseen_encounters(view: EpicView) -> list[DecktetCard]:
    seen = {*view.discards, *(each.card for each in view.prizes)}
    for party in view.seats:
        seen.update(party.saga, (member.card for member in party.members))
    return [card for card in _ENCOUNTERS if card not in seen]


def unseen_locations(view: EpicView) -> list[DecktetCard]:
    seen = {view.drawn, *(stop.card for stop in view.line)}
    return [card for card in pieces.LOCATIONS if card not in seen]


def _party_model(party: PartyView) -> PartyModel:
    fresh, weary, wounded = (frozenset(party.who_is(condition)) for condition in Condition)
    return PartyModel(fresh, weary, wounded, party.saga, party.time, party.complications, sum(map(total, party.scores)))
