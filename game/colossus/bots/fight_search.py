"""The strong Guide, Dormin and blind climber: each choice is played out in the same imagined deals."""

from collections.abc import Callable, Mapping
from functools import partial
from statistics import fmean
from typing import NamedTuple, TypeVar

from game.colossus.bots import climbing, guiding, sabotage
from game.colossus.bots.imagining import Imagination, World
from game.colossus.bots.moment import Moment
from game.colossus.bots.rehearsal import Rehearsal
from game.colossus.steps import GUIDE, STAGES
from game.colossus.values import capped, enough, value
from game.core.bots import Advice
from game.core.moves import Move

K = TypeVar("K")
Plan = Callable[[World, list[list[int]]], float]

DEALS = 120
_A_CLOSE_FIGHT = {False: 0.7, True: 0.85}
"""The party's chance that a Guide aims for, by whether the spirit is corrupt."""


class Odds(NamedTuple):
    score: float
    kills: int

    def __str__(self) -> str:
        return f"the party wins {self.kills} of {DEALS} imagined fights"


def _rehearse(now: Moment, plans: Mapping[K, Plan]) -> dict[K, Odds]:
    imagination = Imagination(now)
    deals = [(imagination.world(), imagination.paths()) for _ in range(DEALS)]
    scores = {key: [plan(*deal) for deal in deals] for key, plan in plans.items()}
    return {key: Odds(fmean(each), sum(map(bool, each))) for key, each in scores.items()}


def _climbing(now: Moment, move: Move, sure: bool, world: World, paths: list[list[int]]) -> float:
    attempt, fight = now.climb, Rehearsal(world, paths)
    short, cleared = attempt.short, False
    if move.verb == "play":
        fight.hands[attempt.climber].remove(card := value(now.hand[int(move.args[0])]))
        short -= card
        cleared = sure or bool(not attempt.from_trust and fight.trust and fight.trust.pop() >= short)
    elif move.verb == "trust":
        short -= fight.trust.pop()
        cleared = short <= 0 or (not attempt.from_hand and fight.top_up(attempt.climber, short))
    return fight.play_on(attempt.climber, attempt.stage + 1) if cleared else fight.play_on(None)


def _ways_up(now: Moment, sure: list[int]) -> list[Move | None]:
    attempt = now.climb
    if attempt.beaten is None:
        return [] if now.may("turn") or now.is_dormin else [now.may("play", slot) for slot in now.hand]
    if attempt.beaten or (now.is_dormin and not sabotage.may_slip(now)):
        return []
    otherwise = now.may("resolve" if attempt.from_trust else "trust")
    return [*(now.may("play", slot) for slot in sure[:1]), otherwise]


def climb(now: Moment) -> Advice:
    sure = climbing.sufficient(now)
    plans = {
        move: partial(_climbing, now, move, move.verb == "play" and move.args[0] in sure)
        for move in _ways_up(now, sure)
        if move
    }
    if len(plans) < 2:
        return sabotage.climb(now) if now.is_dormin else climbing.climb(now)
    odds = _rehearse(now, plans)
    best = (min if now.is_dormin else max)(odds, key=lambda move: odds[move].score)
    doing = {"trust": "draw on Trust", "resolve": "take the fall"}.get(best.verb)
    return Advice(best, f"If you {doing or f'play {now.hand[int(best.args[0])].name}'}, {odds[best]}.")


def _boosted(now: Moment, by: int, world: World, paths: list[list[int]]) -> float:
    house, at, strength = now.view.house, now.climb.stage, (now.stage.strength or 0) + by
    needs = [*paths[0][:at], enough(capped(strength, house), house), *paths[0][at + 1 : STAGES]]
    return Rehearsal(world, [needs, *paths[1:]]).play_on(now.climb.climber, at)


def boost(now: Moment) -> Advice:
    """A Guide keeps the fight close. The Shadow boosts by rule of thumb."""
    if now.fight.keeper != GUIDE or now.stage.visits > 1:
        return guiding.boost(now)
    slots = {value(card): slot for slot, card in now.hand.items()}
    odds = _rehearse(now, {by: partial(_boosted, now, by) for by in {0, *slots}})
    aim = _A_CLOSE_FIGHT[now.is_dormin] * DEALS
    best = min(sorted(odds, reverse=odds[0].kills > aim), key=lambda by: abs(odds[by].kills - aim))
    if best:
        return guiding.boosting(now, slots[best], f"and {odds[best]}")
    return now.advise("pass", why=f"As it stands {odds[0]}, and no boost makes a better fight.")
