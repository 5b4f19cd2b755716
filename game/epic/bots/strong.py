"""The strong bot: it guesses at the face-down piles, and plays each of its options out to the end of the leg."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from random import Random

from msgspec.structs import replace

from game.core.bots import Advice
from game.core.moves import Move
from game.core.views import Prompt
from game.epic import timeline
from game.epic.bots import advising, foresight, imagining, instinct, sensible
from game.epic.bots.foresight import Future
from game.epic.bots.sketch import Bid, Camp, Errand, Sketch
from game.epic.pieces import Spot
from game.epic.steps import Step
from game.epic.view import EpicView

_CHEAP_BIDS = 3
_HIGH_BIDS = 5
"""For each prize: how many of the best bargains are tried, and how many dearer bids that are harder to outdo."""


def choose(view: EpicView, moves: Sequence[Move], rng: Random) -> Advice:
    match view.step:
        case Step.LAY if view.house.length != "route":
            return advising.laying(view, _best_spot(view, rng))
        case Step.ACT:
            plan = _best_plan(replace(view, draft=None, prompt=Prompt("")))
            return advising.acting(view, sensible.following(imagining.sketched(view), plan, view.draft))
        case Step.MARKET:
            return advising.shopping(view, _best_errand(view, rng))
    return sensible.choose(view, moves, rng)


@lru_cache(maxsize=8)
def _best_plan(view: EpicView) -> Bid | Camp:
    """Its guesses are seeded by the table before the draft, so each small move of a turn follows the same plan."""
    sketch, unseen = imagining.sketched(view), _unseen(view)
    seat = sketch.actors[0]

    def outcome(plan: Bid | Camp, future: Future) -> float:
        trial = sketch.copied()
        trial.act(plan)
        return foresight.prospects(trial, seat, future)

    plans = [instinct.best_plan(sketch), *(bid for prize in sketch.prizes for bid in _bids(sketch, prize))]
    rng = Random(" ".join([*sketch.oracle, *(card.key for card in unseen.encounters)]))
    return foresight.race([*plans, Camp(turn=False), Camp(turn=True)], outcome, unseen, _turns(sketch), rng)


def _bids(sketch: Sketch, prize: str) -> list[Bid]:
    band, card = sketch.bands[sketch.actors[0]], sketch.prizes[prize]
    squads = instinct.every_squad(band.fresh, band.weary, card, sketch.oracle[0], sketch.house)
    may_be_outdone = len(sketch.actors) > 1
    pledges = range(band.time + 1 if may_be_outdone else 1)
    weighed = [each for pledge in pledges for each in instinct.weighed_bids(sketch, prize, squads, pledge)]
    bargains = list(dict.fromkeys(bid for _, bid in sorted(weighed, key=itemgetter(0), reverse=True)))
    rising = bargains[:1]
    for bid in bargains:
        if may_be_outdone and bid.strength > rising[-1].strength:
            rising.append(bid)
    return bargains[:_CHEAP_BIDS] + rising[1 : 1 + _HIGH_BIDS]


def _best_errand(view: EpicView, rng: Random) -> Errand:
    sketch = imagining.sketched(view)
    seat = sketch.shoppers[0]

    def outcome(errand: Errand, future: Future) -> float:
        trial = sketch.copied()
        trial.shop(errand)
        return foresight.prospects(trial, seat, future)

    cures = [True] * bool(sketch.bands[seat].wounded) + [False] * bool(sketch.supply)
    errands = [Errand(sale, heal) for sale in (None, *dict(view.prices)) for heal in cures or [False]]
    return foresight.race(errands, outcome, _unseen(view), _turns(sketch), rng)


def _best_spot(view: EpicView, rng: Random) -> Spot:
    assert view.drawn and view.to_act
    sketch, drawn, seat = imagining.sketched(view), view.drawn, view.order.index(view.to_act)
    to_come = view.locations - (len(timeline.LOCATIONS) - timeline.to_lay(view.house))

    def outcome(spot: Spot, future: Future) -> float:
        trial = sketch.copied()
        foresight.lay_out(trial, list(view.line), seat, spot, [drawn, *future.locations[:to_come]])
        return foresight.prospects(trial, seat, future)

    spots = sorted(timeline.allowed(view.spots), key=instinct.markers_gained, reverse=True)
    return foresight.race(spots, outcome, _unseen(view), _turns(sketch) + (to_come + 1) * (len(sketch.bands) + 1), rng)


def _unseen(view: EpicView) -> Future:
    return Future(imagining.unseen_encounters(view), imagining.unseen_locations(view))


def _turns(sketch: Sketch) -> int:
    return (len(sketch.road) + 1) * len(sketch.bands)
