"""The sensible bot, which weighs one turn, and the strong one, which races its options over sampled play-outs."""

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
from game.epic.bots import heuristics, model
from game.epic.bots.model import Bid, Camp, MarketVisit, Model
from game.epic.pieces import Spot, Stop, Venture
from game.epic.steps import Step
from game.epic.view import EpicView

Option = TypeVar("Option")
_TURNS = 1000
"""About how many turns are imagined for one decision."""
_MOST_FUTURES = 60
"""In one round of a race. Near the End there are few cards left to guess at."""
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
            sketch = model.sketched(view)
            plan = heuristics.best_plan(sketch)
            return heuristics.acting(view, following(sketch, plan, view.draft))
        case Step.MARKET:
            return heuristics.shopping(view, heuristics.best_errand(model.sketched(view), may_sell=bool(view.prices)))
        case Step.KEEP:
            sketch = model.sketched(view)
            return heuristics.keeping(
                view, heuristics.best_keepsake(sketch, sketch.bands[view.order.index(moves[0].seat)])
            )
    return heuristics.only_move(view, moves[0])


def following(sketch: Model, plan: Bid | Camp, draft: Venture | None) -> Bid | Camp:
    """`plan`, unless somebody has begun a draft that strays from it: then the best way to finish theirs."""
    if draft is None or (isinstance(plan, Bid) and _completes(plan, draft)):
        return plan
    band, card = sketch.bands[sketch.actors[0]], sketch.prizes[draft.prize]
    squads = heuristics.every_squad(band.fresh, band.weary, card, draft.oracle, sketch.house)
    bids = [
        each
        for each in heuristics.weighed_bids(sketch, draft.prize, squads, draft.pledged)
        if _completes(each[1], draft)
    ]
    return max(bids, key=itemgetter(0))[1] if bids else heuristics.best_camp(sketch)


def _completes(bid: Bid, draft: Venture) -> bool:
    return bid.prize == draft.prize and bid.pledged >= draft.pledged and set(bid.team).issuperset(draft.team)


class Future(NamedTuple):
    """One guess at the order of the face-down piles."""

    encounters: list[DecktetCard]
    locations: list[DecktetCard]


def race(
    options: Sequence[Option], outcome: Callable[[Option, Future], float], unseen: Future, turns: int, rng: Random
) -> Option:
    """Try every option on the same futures, drop the worse half, and repeat. A tie goes to the earlier option."""
    totals = dict.fromkeys(options, 0.0)
    rounds = ceil(log2(len(totals)))
    while len(totals) > 1:
        for _ in range(min(_MOST_FUTURES, ceil(_TURNS / (turns * rounds * len(totals))))):
            future = Future(*(rng.sample(pile, len(pile)) for pile in unseen))
            for option in totals:
                totals[option] += outcome(option, future)
        better = sorted(totals, key=totals.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
        totals = {option: totals[option] for option in better}
    return next(iter(totals))


def play_out(sketch: Model) -> None:
    while True:
        while sketch.shoppers:
            sketch.shop(heuristics.best_errand(sketch))
        while sketch.actors:
            sketch.act(heuristics.best_plan(sketch))
        if sketch.prizes:
            sketch.resolve()
        if not sketch.road:
            return
        sketch.open_chapter()


def lay_out(sketch: Model, line: list[Stop], seat: int, first: Spot, cards: Sequence[DecktetCard]) -> None:
    """Lay `cards` from `seat` on, the first at `first` and the rest by instinct, and make ready to set out."""
    for turn, card in enumerate(cards):
        band = sketch.bands[(seat + turn) % len(sketch.bands)]
        spot = first
        if turn:
            spots = pieces.spots(tuple(line), card, band.complications)
            spot = max(pieces.allowed(spots), key=heuristics.markers_gained)
        band.time += spot.on_time
        band.complications += spot.picked_up - spot.paid
        pieces.lay(line, card, spot)
    held = [band.time + band.complications for band in sketch.bands]
    for taker in pieces.provisions(held, sum(stop.card is None for stop in line)):
        sketch.bands[taker].time += 1
    sketch.road = model.road(line)
    if sketch.leg > 1:
        sketch.visit_market()


def prospects(sketch: Model, seat: int, future: Future) -> float:
    """Play the sketch out: from -1 for a heavy defeat to 1 for a clear win."""
    sketch.pile = future.encounters[:]
    play_out(sketch)
    scores = [sketch.score(band) for band in sketch.bands]
    return tanh((scores.pop(seat) - max(scores)) / _CLEAR_LEAD)


def choose_strongly(view: EpicView, moves: Sequence[Move], rng: Random) -> Advice:
    match view.step:
        case Step.LAY if view.house.length != "route":
            return heuristics.laying(view, _best_spot(view, rng))
        case Step.ACT:
            plan = _best_plan(replace(view, draft=None, prompt=Prompt("")))
            return heuristics.acting(view, following(model.sketched(view), plan, view.draft))
        case Step.MARKET:
            return heuristics.shopping(view, _best_errand(view, rng))
    return choose_sensibly(view, moves, rng)


@lru_cache(maxsize=8)
def _best_plan(view: EpicView) -> Bid | Camp:
    """Its guesses are seeded by the table before the draft, so each small move of a turn follows the same plan."""
    sketch, unseen = model.sketched(view), _unseen(view)
    seat = sketch.actors[0]

    def outcome(plan: Bid | Camp, future: Future) -> float:
        trial = sketch.copied()
        trial.act(plan)
        return prospects(trial, seat, future)

    plans = [heuristics.best_plan(sketch), *(bid for prize in sketch.prizes for bid in _bids(sketch, prize))]
    rng = Random(" ".join([*sketch.oracle, *(card.key for card in unseen.encounters)]))
    return race([*plans, Camp(turn=False), Camp(turn=True)], outcome, unseen, _turns(sketch), rng)


def _bids(sketch: Model, prize: str) -> list[Bid]:
    band, card = sketch.bands[sketch.actors[0]], sketch.prizes[prize]
    squads = heuristics.every_squad(band.fresh, band.weary, card, sketch.oracle[0], sketch.house)
    may_be_outdone = len(sketch.actors) > 1
    pledges = range(band.time + 1 if may_be_outdone else 1)
    weighed = [each for pledge in pledges for each in heuristics.weighed_bids(sketch, prize, squads, pledge)]
    bargains = list(dict.fromkeys(bid for _, bid in sorted(weighed, key=itemgetter(0), reverse=True)))
    rising = bargains[:1]
    for bid in bargains:
        if may_be_outdone and bid.strength > rising[-1].strength:
            rising.append(bid)
    return bargains[:_CHEAP_BIDS] + rising[1 : 1 + _HIGH_BIDS]


def _best_errand(view: EpicView, rng: Random) -> MarketVisit:
    sketch = model.sketched(view)
    seat = sketch.shoppers[0]

    def outcome(errand: MarketVisit, future: Future) -> float:
        trial = sketch.copied()
        trial.shop(errand)
        return prospects(trial, seat, future)

    cures = [True] * bool(sketch.bands[seat].wounded) + [False] * bool(sketch.supply)
    errands = [MarketVisit(sale, heal) for sale in (None, *dict(view.prices)) for heal in cures or [False]]
    return race(errands, outcome, _unseen(view), _turns(sketch), rng)


def _best_spot(view: EpicView, rng: Random) -> Spot:
    assert view.drawn and view.to_act
    sketch, drawn, seat = model.sketched(view), view.drawn, view.order.index(view.to_act)
    to_come = view.locations - (len(pieces.LOCATIONS) - pieces.to_lay(view.house))

    def outcome(spot: Spot, future: Future) -> float:
        trial = sketch.copied()
        lay_out(trial, list(view.line), seat, spot, [drawn, *future.locations[:to_come]])
        return prospects(trial, seat, future)

    spots = sorted(pieces.allowed(view.spots), key=heuristics.markers_gained, reverse=True)
    return race(spots, outcome, _unseen(view), _turns(sketch) + (to_come + 1) * (len(sketch.bands) + 1), rng)


def _unseen(view: EpicView) -> Future:
    return Future(model.unseen_encounters(view), model.unseen_locations(view))


def _turns(sketch: Model) -> int:
    return (len(sketch.road) + 1) * len(sketch.bands)


SENSIBLE = Bot(choose_sensibly)
STRONG = Bot(choose_strongly, slow=True)
