"""The strong bot's fight as a loyal player. Its hint says how well its hand suits this Path."""

from collections import Counter
from random import Random

from game.colossus.bots import climbing, road, worth
from game.colossus.bots.ascent import Hand, Needs, ascent
from game.colossus.bots.hinting import evidence
from game.colossus.bots.imagining import Imagination
from game.colossus.bots.moment import Moment, held
from game.colossus.steps import STAGES, STRENGTHS
from game.colossus.values import value
from game.core.bots import Advice
from game.core.words import capitalised, counted

PATHS = 40
_A_GOOD_HAND = (3, 5, 8, 10, 10)
_NEARLY_AS_GOOD = 0.75
_TRUST_FOR_LATER_CLIMBS = 8
_ENOUGH_TRUST = 7
_TRUST_FOR_TWO_FIGHTS = 18
_MOST_FROM_EACH_PLAYER = 8
_LONG_ENOUGH = 12


def _needs(now: Moment) -> Needs:
    # The same Paths are imagined every time, or a bot would keep changing its hint.
    imagination = Imagination(Moment(now.view, (), Random(0)))
    paths = [imagination.paths()[0] for _ in range(PATHS)]
    return tuple(
        tuple((need, count / PATHS) for need, count in sorted(Counter(stage).items()))
        for stage in zip(*paths, strict=True)
    )


def _chance(now: Moment, needs: Needs, hand: Hand) -> float:
    return ascent(needs).arriving(0, hand, now.view.piles.trust)


def fitness(now: Moment) -> str:
    """Weak only if the hand cannot reach the top at all."""
    needs = _needs(now)
    chance = _chance(now, needs, tuple(now.values()))
    if not chance:
        return "weak"
    return "strong" if chance >= _NEARLY_AS_GOOD * _chance(now, needs, _A_GOOD_HAND) else "fair"


def morning(now: Moment) -> Advice:
    view, holds = now.view, f"Trust holds {counted(now.view.piles.trust, 'card')}"
    if not now.may("fight") or view.piles.trust < _ENOUGH_TRUST or view.days >= _LONG_ENOUGH:
        return road.morning(now)
    for_two_fights = min(_TRUST_FOR_TWO_FIGHTS, _MOST_FROM_EACH_PLAYER * len(view.party))
    if worth.shadow_may_follow(now) and view.piles.trust < for_two_fights:
        return now.advise("ride", why=f"{holds}, which would leave too little if a Shadow rose.")
    return now.advise("fight", why=f"{holds}, and another day would risk a night and feed the Stack.")


def muster(now: Moment) -> Advice:
    if not (able := climbing.climbers(now)):
        return climbing.muster(now)
    best = max(able, key=lambda seat: (STRENGTHS.index(seat.hint or "fair") if held(seat) else 0, held(seat)))
    if best.hint == "weak" and now.may("retreat") and now.fight.path[0].turned:
        return climbing.fall_back(now, "Nobody hints at a hand that could reach the top")
    return now.advise("climb", best.seat, why=f"{evidence(now, best)}, which looks like the best chance.")


def climb(now: Moment) -> Advice:
    attempt, sure = now.climb, climbing.sufficient(now)
    if attempt.beaten or not sure:
        return climbing.climb(now)
    needs, hand, trust = _needs(now), tuple(now.values()), now.view.piles.trust
    later = min(1, max(0, trust - (STAGES - attempt.stage)) / _TRUST_FOR_LATER_CLIMBS)
    plan = ascent(needs, later * _chance(now, needs, _A_GOOD_HAND))
    playing = {slot: plan.playing(attempt.stage, hand, trust, value(now.hand[slot])) for slot in sure}
    slot = max(playing, key=lambda slot: playing[slot])
    name = now.hand[slot].name
    if now.may("trust") and plan.drawing(attempt.stage, hand, trust) >= playing[slot]:
        return now.advise("trust", why=f"You will do better higher up if you try Trust before {name}.")
    if attempt.from_trust and playing[slot] <= 0:
        return now.advise("resolve", why=f"Without {name} the top is out of reach, so fall and keep it.")
    return now.advise("play", slot, why=f"{capitalised(name)} clears the Stage, and leaves the best chance above.")
