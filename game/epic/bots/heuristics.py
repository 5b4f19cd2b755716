"""Heuristics that weigh one turn in points, and the next move and reason that follow from a decision."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from operator import attrgetter

from game.core.bots import Advice
from game.core.decktet import DecktetCard
from game.core.errors import Messages
from game.core.messages import Facts
from game.core.moves import Arg, Move
from game.epic import pieces
from game.epic.bots.model import Bid, Camp, MarketVisit, Members, Model, PartyModel, without
from game.epic.house_rules import HouseRules
from game.epic.pieces import Spot, Team, links
from game.epic.steps import KEEPABLE, PLACE, Condition, Step
from game.epic.view import EpicView

_TIREDNESS = 1.0
"""What it is worth, in points, to have a member fresh for the next chapter."""
_A_MEMBER = 0.8
"""What a member is worth for each chapter that is left."""
_SHORTLIST = 4
"""How many fresh members, and how many weary, are considered for a team. The number of teams doubles with each."""
_REMEMBERED = 2**10
"""Much larger caches save little, and make the garbage collector pause for longer than a move takes."""
_phrase = Messages("epic-table").phrase
RatedTeam = tuple[Team, int, int]
"""A team, how many of it are weary, and its strength with no Time."""


def markers_gained(spot: Spot) -> int:
    return spot.on_time + spot.picked_up - spot.cost


def best_plan(model: Model) -> Bid | Camp:
    party = model.parties[model.actors[0]]
    best, most = None, _TIREDNESS * len(party.weary) * bool(model.road)
    for prize, card in model.prizes.items():
        teams = _strongest(party.fresh, party.weary, card, model.oracle[0], model.house)
        for worth, bid in weighed_bids(model, prize, teams):
            if worth > most:
                best, most = bid, worth
    return best or best_camp(model)


def weighed_bids(
    model: Model, prize: str, teams: Iterable[RatedTeam], least_pledge: int = 0
) -> Iterator[tuple[float, Bid]]:
    """Each of `teams` that can win the prize, with no more Time than it needs, and what that would gain."""
    house, party, left = model.house, model.parties[model.actors[0]], len(model.road)
    card, needed = model.prizes[prize], model.needed(prize)
    gain = _card_worth(card, party.saga[-1] if party.saga else None, left, house)
    gain += house.marker_points * (model.complicated and prize == PLACE)
    tiring, wounding = _TIREDNESS * bool(left), _wound_cost(model)
    for team, weary, unaided in teams:
        pledged = least_pledge
        while (reached := unaided + house.time_strength * pledged) < needed and pledged < party.time:
            pledged += 1
        if reached >= needed:
            toll = wounding * weary + tiring * (len(team) - weary) + house.marker_points * pledged
            yield gain - toll, Bid(prize, team, pledged, reached)


def rated_teams(fresh: Members, weary: Members, card: DecktetCard, oracle: str, house: HouseRules) -> list[RatedTeam]:
    return [(team, tired, pieces.unaided(team, card, oracle, house)) for team, tired in _teams(fresh, weary)]


def best_camp(model: Model) -> Camp:
    """Turn the Oracle if that gives the next chapter a kinder suit."""
    party, (coming, after) = model.parties[model.actors[0]], model.oracle[1:3]
    members = (*party.fresh, *party.weary)
    kinder = pieces.favour(members, after, model.house) > pieces.favour(members, coming, model.house)
    return Camp(turn=kinder and bool(model.road))


def best_visit(model: Model, may_sell: bool = True) -> MarketVisit:
    party = model.parties[model.shoppers[0]]
    profits = {card: _profit(model, party, card) for card in party.saga if card.kind == "Event" and model.supply}
    sale = max(profits, key=profits.__getitem__) if may_sell and profits else None
    return MarketVisit(sale if sale and profits[sale] >= 0 else None, heal=bool(party.wounded))


def best_card_to_keep(model: Model, party: PartyModel) -> DecktetCard | None:
    """A kept card scores in the next leg instead, so keeping an NPC costs only the links that it breaks."""

    def worth(card: DecktetCard) -> float:
        help_next_leg = _A_MEMBER * (2 if card in party.wounded else 5) * (card.kind == "Personality")
        return help_next_leg + model.house.link_points * (links(without(party.saga, card)) - links(party.saga) + 0.5)

    best = max((card for card in party.saga if card.kind in KEEPABLE), key=worth, default=None)
    return best if best and worth(best) > 0 else None


def _profit(model: Model, party: PartyModel, card: DecktetCard) -> int:
    house = model.house
    relinked = house.link_points * (links(without(party.saga, card)) - links(party.saga))
    return house.marker_points * house.price_of(card, model.supply) + relinked - house.rank_of(card)


def _wound_cost(model: Model) -> float:
    """Before the last leg, a wound costs no points but the Time that healing it forgoes."""
    points = model.house.wound_points if model.last_leg else model.house.marker_points
    return points + _A_MEMBER * len(model.road)


@lru_cache(maxsize=_REMEMBERED)
def _card_worth(card: DecktetCard, last: DecktetCard | None, chapters_left: int, house: HouseRules) -> float:
    link = house.link_points * bool(last and last.shares_a_suit(card))
    return house.rank_of(card) + link + _A_MEMBER * chapters_left * (card.kind == "Personality")


@lru_cache(maxsize=_REMEMBERED)
def _strongest(fresh: Members, weary: Members, card: DecktetCard, oracle: str, house: HouseRules) -> list[RatedTeam]:
    """Teams with as many fresh and as many weary members take the same toll, so only the strongest matters."""
    fresh, weary = (_shortlisted(members, card, oracle, house) for members in (fresh, weary))
    strongest: dict[tuple[int, int], RatedTeam] = {}
    for team, tired, unaided in rated_teams(fresh, weary, card, oracle, house):
        toll = len(team), tired
        if toll not in strongest or unaided > strongest[toll][2]:
            strongest[toll] = team, tired, unaided
    return list(strongest.values())


def _shortlisted(members: Members, card: DecktetCard, oracle: str, house: HouseRules) -> Members:
    if len(members) <= _SHORTLIST:
        return members
    ranked = sorted(members, key=lambda member: (pieces.unaided((member,), card, oracle, house), member.key))
    return frozenset(ranked[-_SHORTLIST:])


@lru_cache(maxsize=_REMEMBERED)
def _teams(fresh: Members, weary: Members) -> list[tuple[Team, int]]:
    members = sorted(fresh | weary, key=attrgetter("key"))
    teams = (team for size in range(len(members)) for team in combinations(members, size + 1))
    return [(team, len(weary.intersection(team))) for team in teams]


def only_move(view: EpicView, move: Move) -> Advice:
    """For the steps that hold no choice."""
    key = "only.draw" if view.step == Step.DRAW else "only.set_out" if view.step == Step.SET_OUT else "only.onward"
    return Advice(move, _phrase(key, chapter=view.chapter_number))


def laying(view: EpicView, spot: Spot) -> Advice:
    between = [card for index in spot.neighbours if (card := view.line[index].card)]
    key = "lay" + ".time" * spot.on_time + ".take" * bool(spot.picked_up)
    cost = _phrase("cost" if spot.paid else "cost.nothing", paid=spot.paid)
    why = _phrase(key, between=between, card=view.drawn, taken=spot.picked_up, cost=cost)
    return _advice(view, why, "lay", view.spots.index(spot) + 1)


def acting(view: EpicView, plan: Bid | Camp) -> Advice:
    return _camping(view, plan) if isinstance(plan, Camp) else _venturing(view, plan)


def shopping(view: EpicView, visit: MarketVisit) -> Advice:
    if visit.sale:
        price = dict(view.prices)[visit.sale]
        why = _phrase("sell", card=visit.sale, price=price, points=price * view.house.marker_points)
        return _advice(view, why, "sell", visit.sale.key)
    wounded = [*map(view.called, view.acting.who_is(Condition.WOUNDED))]
    if visit.heal:
        return _advice(view, _phrase("heal", wounded=wounded), "heal")
    key = "restock.empty" if not view.supply else "restock.wounded" if wounded else "restock"
    return _advice(view, _phrase(key, wounded=wounded), "restock")


def keeping(view: EpicView, card: DecktetCard | None) -> Advice:
    if card is None:
        return _advice(view, _phrase("keep.nothing"), "pass")
    key = "keep.member" if card.kind == "Personality" else "keep.event"
    return _advice(view, _phrase(key, card=card), "keep", card.key)


def _venturing(view: EpicView, bid: Bid) -> Advice:
    prize, draft = view.prize(bid.prize), view.draft
    time = [_phrase("time", time=bid.pledged)] if bid.pledged else []
    plan = _phrase(
        "plan.take" if prize.venture else "plan.win",
        sent=[*map(view.called, bid.team), *time],
        strength=bid.strength,
        needed=prize.needed,
        prize=prize.card,
        rival=prize.venture and view.name_of(prize.venture.seat),
        last=sum(not party.acted for party in view.seats) <= 1,
    )
    if draft is None:
        return _advice(view, _phrase("venture", plan=plan), "aim", bid.prize)
    if missing := [card for card in bid.team if card not in draft.team]:
        return _advice(view, _phrase("venture.add", who=view.called(missing[0]), plan=plan), "add", missing[0].key)
    if draft.pledged < bid.pledged:
        return _advice(view, _phrase("venture.pledge", plan=plan), "pledge")
    return _advice(view, _phrase("venture", plan=plan), "venture")


def _camping(view: EpicView, camp: Camp) -> Advice:
    why = "weak" if view.draft else "dear" if any(prize.within_reach for prize in view.prizes) else "out_of_reach"
    weary = [*map(view.called, view.acting.who_is(Condition.WEARY))]
    key = "camp" + ".rest" * bool(weary) + ".turn" * camp.turn
    reason = _phrase(key, why=why, weary=weary, omen=_omen(view) if camp.turn else None)
    return _advice(view, reason, "camp", "turn" if camp.turn else "stay")


def _omen(view: EpicView) -> Facts:
    """Each chapter opens with another turn, so the Ace that matters most is the one after next."""
    able = tuple(member.card for member in view.acting.members if member.condition != Condition.WOUNDED)
    coming, after = (ace.suits[0] for ace in view.oracle[1:3])
    last_chapter = view.chapter_number + 1 == len(view.line)
    kinder = not last_chapter and pieces.favour(able, after, view.house) > pieces.favour(able, coming, view.house)
    return _phrase("omen.kinder" if kinder else "omen", coming=coming, after=after)


def _advice(view: EpicView, why: Facts, verb: str, *details: Arg) -> Advice:
    return Advice(Move(view.acting.seat, verb, details), why)
