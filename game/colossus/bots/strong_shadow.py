"""The strong Shadow's boosts. A retreat wears one away, so it spends as few as it dares while a retreat is left."""

from statistics import fmean

from game.colossus.bots import adversaries
from game.colossus.bots.decision import Decision
from game.colossus.bots.sampling import Sampler
from game.colossus.bots.strong_climb import FightModel
from game.colossus.values import capped, enough, value
from game.colossus.view import StageView
from game.core.bots import Advice
from game.core.cards import FACE_DOWN

DEALS = 30
_A_RISK_WORTH_RUNNING = 0.15


def _strength(stage: StageView) -> int | None:
    """None on a new Path, which even the Shadow has not seen."""
    return stage.strength or (value(stage.card) if stage.card and stage.card != FACE_DOWN else None)


def _planned(now: Decision) -> dict[int, int]:
    """A slot for each Stage from here up that can take one. The top chooses first, since a fall there wastes most,
    and takes no higher card than the ceiling has room for."""
    path, house = now.fight.path, now.view.house
    again = house.boost_per_visit
    stages = [
        at for at in range(now.fight.attempt.stage, len(path)) if not path[at].worn and (again or not path[at].boosts)
    ]
    cards = {slot: value(card) for slot, card in now.hand.items() if value(card)}
    plan = {}
    for at in stages[::-1][: len(cards)]:
        strength = _strength(path[at]) or 0
        bars = {slot: capped(strength + card, house) for slot, card in cards.items()}
        plan[at] = slot = max(bars, key=bars.__getitem__)
        del cards[slot]
    return plan


def _risk(now: Decision, boosts: dict[int, int]) -> float:
    """The party's chance of a kill before it retreats, against these boosts."""
    house, sampler = now.view.house, Sampler(now)

    def need(at: int, guess: int) -> int:
        if not (strength := _strength(now.fight.path[at])):
            return guess
        return enough(capped(strength + (value(now.hand[boosts[at]]) if at in boosts else 0), house), house)

    def killed() -> bool:
        first, *second = sampler.paths()
        needs = [need(at, guess) for at, guess in enumerate(first)]
        return bool(
            FightModel(sampler.world(), [needs, *second]).play_on(now.fight.attempt.climber, now.fight.attempt.stage)
        )

    return fmean(killed() for _ in range(DEALS))


def boost(now: Decision) -> Advice:
    boosts = _planned(now)
    if (slot := boosts.pop(now.fight.attempt.stage, None)) is None:
        return now.advise("pass", why="boost.save" if boosts else "boost.joker")
    if now.view.retreats_left and _risk(now, boosts) <= _A_RISK_WORTH_RUNNING:
        return now.advise("pass", why="boost.after_retreat")
    return adversaries.boosting(now, slot, "boost.shadow")
