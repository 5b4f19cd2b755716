"""Bot levels: the sensible one weighs a turn, and the strong one compares its options by sampled rollouts."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil, log2, tanh
from operator import itemgetter
from random import Random
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.core.bots import Advice, Bot
from game.core.decktet import DecktetCard
from game.core.moves import Move
from game.core.views import Prompt
from game.epic import pieces
from game.epic.bots import heuristics
from game.epic.bots.model import Bid, Camp, MarketVisit, Model, model_of, unseen_encounters, unseen_locations
from game.epic.pieces import Spot, Stop, Venture
from game.epic.steps import Condition, Step
from game.epic.view import EpicView

Option = TypeVar("Option")
_TURNS = 1000
"""About how many turns are simulated for one decision."""
_MOST_SAMPLES = 60
"""In one round of halving. Near the End there are few cards left to guess at."""
_CLEAR_LEAD = 15
"""Points beyond about this many add little to the chance of winning."""
_CHEAP_BIDS = 3
_HIGH_BIDS = 5
"""For each prize: how many of the best bargains are tried, and how many dearer bids that are harder to outdo."""


def choose_sensibly(view: EpicView, moves: Sequence[Move], rng: Random) -> Advice:
    match view.step:
        case Step.LAY:
            spots = pieces.allowed(view.spots)
            return heuristics.laying(view, max(rng.sample(spots, len(spots)), key=heuristics.markers_gained))
        case Step.ACT:
            model = model_of(view)
            return heuristics.acting(view, following(model, heuristics.best_plan(model), view.draft))
        case Step.MARKET:
            return heuristics.shopping(view, heuristics.best_visit(model_of(view), may_sell=bool(view.prices)))
        case Step.KEEP:
            model, seat = model_of(view), view.order.index(view.acting.seat)
            return heuristics.keeping(view, heuristics.best_card_to_keep(model, model.parties[seat]))
    return heuristics.only_move(view, moves[0])


def following(model: Model, plan: Bid | Camp, draft: Venture | None) -> Bid | Camp:
    """`plan`, unless somebody has begun a draft that strays from it: then the best way to finish theirs."""
    if draft is None or (isinstance(plan, Bid) and _completes(plan, draft)):
        return plan
    party, card = model.parties[model.actors[0]], model.prizes[draft.prize]
    teams = heuristics.rated_teams(party.fresh, party.weary, card, draft.oracle, model.house)
    weighed = heuristics.weighed_bids(model, draft.prize, teams, draft.pledged)
    bids = [(worth, bid) for worth, bid in weighed if _completes(bid, draft)]
    return max(bids, key=itemgetter(0))[1] if bids else heuristics.best_camp(model)


def _completes(bid: Bid, draft: Venture) -> bool:
    return bid.prize == draft.prize and bid.pledged >= draft.pledged and set(bid.team).issuperset(draft.team)


class Sample(NamedTuple):
    """One sampled order of the face-down piles."""

    encounters: list[DecktetCard]
    locations: list[DecktetCard]


def successive_halving(
    view: EpicView, options: Sequence[Option], take: Callable[[Model, Option, Sample], None], rng: Random, more: int = 0
) -> Option:
    """Try every option on the same samples, drop the worse half, and repeat. A tie goes to the earlier option.

    `take` plays an option on a model, which costs `more` turns.
    """
    model, seat = model_of(view), view.order.index(view.acting.seat)
    unseen, turns = (unseen_encounters(view), unseen_locations(view)), (len(model.road) + 1) * len(model.parties) + more
    totals = dict.fromkeys(options, 0.0)
    rounds = ceil(log2(len(totals)))
    while len(totals) > 1:
        for _ in range(min(_MOST_SAMPLES, ceil(_TURNS / (turns * rounds * len(totals))))):
            sample = Sample(*(rng.sample(pile, len(pile)) for pile in unseen))
            for option in totals:
                take(branch := model.copied(), option, sample)
                totals[option] += rollout_value(branch, seat, sample)
        better = sorted(totals, key=totals.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
        totals = {option: totals[option] for option in better}
    return next(iter(totals))


def play_out(model: Model) -> None:
    while True:
        while model.shoppers:
            model.shop(heuristics.best_visit(model))
        while model.actors:
            model.act(heuristics.best_plan(model))
        if model.prizes:
            model.resolve()
        if not model.road:
            return
        model.open_chapter()


def lay_out(model: Model, line: list[Stop], seat: int, first: Spot, cards: Sequence[DecktetCard]) -> None:
    """Lay `cards` from `seat` on, the first at `first` and the rest greedily, and make ready to set out."""
    for turn, card in enumerate(cards):
        party = model.parties[(seat + turn) % len(model.parties)]
        spot = first
        if turn:
            spots = pieces.spots(tuple(line), card, party.complications)
            spot = max(pieces.allowed(spots), key=heuristics.markers_gained)
        party.time += spot.on_time
        party.complications += spot.picked_up - spot.paid
        pieces.lay(line, card, spot)
    model.give_the_lead()
    held = [(party.time, party.complications) for party in model.parties]
    for taker, time in pieces.provisions(held, sum(stop.card is None for stop in line), model.house).items():
        model.parties[taker].time += time
    model.road = pieces.road(line)
    if model.leg > 1:
        model.visit_market()


def rollout_value(model: Model, seat: int, sample: Sample) -> float:
    """Play the model out: from -1 for a heavy defeat to 1 for a clear win."""
    model.pile = sample.encounters[:]
    play_out(model)
    scores = [model.score(party) for party in model.parties]
    return tanh((scores.pop(seat) - max(scores)) / _CLEAR_LEAD)


def choose_strongly(view: EpicView, moves: Sequence[Move], rng: Random) -> Advice:
    match view.step:
        case Step.LAY if view.house.length != "route":
            return heuristics.laying(view, _best_spot(view, rng))
        case Step.ACT:
            plan = _best_plan(replace(view, draft=None, prompt=Prompt("")))
            return heuristics.acting(view, following(model_of(view), plan, view.draft))
        case Step.MARKET:
            return heuristics.shopping(view, _best_visit(view, rng))
    return choose_sensibly(view, moves, rng)


@lru_cache(maxsize=8)
def _best_plan(view: EpicView) -> Bid | Camp:
    """Its samples are seeded by the table before the draft, so each small move of a turn follows the same plan."""
    model = model_of(view)
    plans = [heuristics.best_plan(model), *(bid for prize in model.prizes for bid in _bids(model, prize))]
    plans += [Camp(turn=False), Camp(turn=True)]
    rng = Random(" ".join([*model.oracle, *(card.key for card in unseen_encounters(view))]))
    return successive_halving(view, plans, lambda branch, plan, sample: branch.act(plan), rng)


def _bids(model: Model, prize: str) -> list[Bid]:
    party, card = model.parties[model.actors[0]], model.prizes[prize]
    teams = heuristics.rated_teams(party.fresh, party.weary, card, model.oracle[0], model.house)
    may_be_outdone = len(model.actors) > 1
    pledges = range(party.time + 1 if may_be_outdone else 1)
    weighed = [each for pledge in pledges for each in heuristics.weighed_bids(model, prize, teams, pledge)]
    bargains = list(dict.fromkeys(bid for _, bid in sorted(weighed, key=itemgetter(0), reverse=True)))
    rising = bargains[:1]
    for bid in bargains:
        if may_be_outdone and bid.strength > rising[-1].strength:
            rising.append(bid)
    return bargains[:_CHEAP_BIDS] + rising[1 : 1 + _HIGH_BIDS]


def _best_visit(view: EpicView, rng: Random) -> MarketVisit:
    cures = [True] * bool(view.acting.who_is(Condition.WOUNDED)) + [False] * bool(view.supply)
    visits = [MarketVisit(sale, heal) for sale in (None, *dict(view.prices)) for heal in cures or [False]]
    return successive_halving(view, visits, lambda branch, visit, sample: branch.shop(visit), rng)


def _best_spot(view: EpicView, rng: Random) -> Spot:
    assert view.drawn
    drawn, seat = view.drawn, view.order.index(view.acting.seat)
    to_come = view.locations - (len(pieces.LOCATIONS) - pieces.to_lay(view.house))

    def take(branch: Model, spot: Spot, sample: Sample) -> None:
        lay_out(branch, list(view.line), seat, spot, [drawn, *sample.locations[:to_come]])

    spots = sorted(pieces.allowed(view.spots), key=heuristics.markers_gained, reverse=True)
    return successive_halving(view, spots, take, rng, more=(to_come + 1) * (len(view.seats) + 1))


SENSIBLE = Bot(choose_sensibly)
STRONG = Bot(choose_strongly, slow=True)
