"""The sensible bot: it weighs one turn, and never looks ahead."""

from collections.abc import Sequence
from operator import itemgetter
from random import Random

from game.core.bots import Advice
from game.core.moves import Move
from game.epic import timeline
from game.epic.bots import advising, imagining, instinct
from game.epic.bots.sketch import Bid, Camp, Sketch
from game.epic.pieces import Venture
from game.epic.steps import Step
from game.epic.view import EpicView


def choose(view: EpicView, moves: Sequence[Move], rng: Random) -> Advice:
    match view.step:
        case Step.LAY:
            spots = timeline.allowed(view.spots)
            return advising.laying(view, max(rng.sample(spots, len(spots)), key=instinct.markers_gained))
        case Step.ACT:
            sketch = imagining.sketched(view)
            plan = instinct.best_plan(sketch)
            return advising.acting(view, following(sketch, plan, view.draft))
        case Step.MARKET:
            return advising.shopping(view, instinct.best_errand(imagining.sketched(view), may_sell=bool(view.prices)))
        case Step.KEEP:
            sketch = imagining.sketched(view)
            return advising.keeping(view, instinct.best_keepsake(sketch, sketch.bands[view.order.index(moves[0].seat)]))
    return advising.only_move(view, moves[0])


def following(sketch: Sketch, plan: Bid | Camp, draft: Venture | None) -> Bid | Camp:
    """`plan`, unless somebody has begun a draft that strays from it: then the best way to finish theirs."""
    if draft is None or (isinstance(plan, Bid) and _completes(plan, draft)):
        return plan
    band, card = sketch.bands[sketch.actors[0]], sketch.prizes[draft.prize]
    squads = instinct.every_squad(band.fresh, band.weary, card, draft.oracle, sketch.house)
    bids = [
        each for each in instinct.weighed_bids(sketch, draft.prize, squads, draft.pledged) if _completes(each[1], draft)
    ]
    return max(bids, key=itemgetter(0))[1] if bids else instinct.best_camp(sketch)


def _completes(bid: Bid, draft: Venture) -> bool:
    return bid.prize == draft.prize and bid.pledged >= draft.pledged and set(bid.team).issuperset(draft.team)
