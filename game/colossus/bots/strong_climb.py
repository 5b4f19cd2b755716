"""The strong bot's fight: the best way up for a loyal climber, and a search over sampled deals for the Guide."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeVar

from game.colossus.bots import adversaries, loyal
from game.colossus.bots.adversaries import slips
from game.colossus.bots.decision import Decision, reason
from game.colossus.bots.loyal import CHEAP_CARD
from game.colossus.bots.sampling import Sampler, World
from game.colossus.steps import STAGES
from game.colossus.values import capped, enough, value
from game.core.bots import Advice
from game.core.messages import Facts
from game.core.moves import Move

_TRUST_LEFT_OVER = 0.01
"""What each spare card adds to a kill, since the Shadow or another Colossus may be next."""
Hand = tuple[int, ...]
"""From low to high."""
Needs = tuple[tuple[tuple[int, float], ...], ...]
"""For each Stage, the totals that it might need and the chance of each."""
_TRUST_CARDS = (0.02, 0.03, 0.035, 0.04, 0.045, 0.05, 0.055, 0.065, 0.08, 0.12, 0.46)
"""The chance of each value. Teamwork banks its highest card, so nearly half are tens."""
_A_TRUST_CARD = 0.04
_A_HAND_CARD, _A_PIP, _A_TEN = 0.01, 0.005, 0.02
PATHS = 40
_A_GOOD_HAND = (3, 5, 8, 10, 10)
_NEARLY_AS_GOOD = 0.75
_TRUST_FOR_LATER_CLIMBS = 8
K = TypeVar("K")
Plan = Callable[[World, list[list[int]]], float]
DEALS = 120
_A_CLOSE_FIGHT = {False: 0.7, True: 0.85}
"""The party's chance that a Guide aims for, by whether the spirit is corrupt."""


class FightModel:
    """Forward model of a fight, played out in one sampled deal."""

    def __init__(self, world: World, paths: list[list[int]]) -> None:
        self.hands = {seat: hand[:] for seat, hand in world.hands.items()}
        self.trust = world.trust[:]
        self._paths = paths
        self._dormin = world.dormin

    def top_up(self, climber: str, short: int) -> bool:
        """Spend the lowest hand card that makes up `short`, if there is one."""
        hand = self.hands[climber]
        if (index := bisect_left(hand, short)) == len(hand):
            return False
        del hand[index]
        return True

    def clear(self, climber: str, need: int, stage: int) -> bool:
        cheap = need <= CHEAP_CARD and any(need <= card <= CHEAP_CARD for card in self.hands[climber])
        if (cheap or len(self.trust) < STAGES - stage) and self.top_up(climber, need):
            return True
        short = need - (self.trust.pop() if self.trust else 0)
        return short <= 0 or (not (climber == self._dormin and slips(short, stage)) and self.top_up(climber, short))

    def play_on(self, climber: str | None, stage: int = 0) -> float:
        """Nothing for a lost fight, and 1 or a little more for a kill. With no `climber` the best hand starts."""
        for needs in self._paths:
            while stage < STAGES:
                climber = climber or max(self.hands, key=lambda seat: sum(self.hands[seat]))
                if not stage and len(self.hands[climber]) + len(self.trust) < STAGES:
                    return 0
                had_trust = bool(self.trust)
                if self.clear(climber, needs[stage], stage):
                    stage += 1
                elif had_trust:
                    climber, stage = None, 0
                else:
                    return 0
            climber, stage = None, 0
        return 1 + _TRUST_LEFT_OVER * len(self.trust)


class ClimbPlanner:
    """Memoized expectimax over one climb: the chance of the top, less a price for each card spent on the way.
    `thrift` scales the prices, and with none the figures are plain chances."""

    def __init__(self, needs: Needs, thrift: float) -> None:
        self._needs = needs
        self._thrift = thrift
        self._known: dict[tuple[int, Hand, int], float] = {}

    def arriving(self, stage: int, hand: Hand, trust: int) -> float:
        if stage == STAGES:
            return 1
        key = (stage, hand, min(trust, STAGES - stage))
        if key not in self._known:
            alone, drawing = self._by_shortfall(stage, hand, trust), self._drawing(stage, hand, trust)
            self._known[key] = sum(
                chance * max(alone[need] if need < len(alone) else 0, drawn)
                for (need, chance), drawn in zip(self._needs[stage], drawing, strict=True)
            )
        return self._known[key]

    def playing(self, stage: int, hand: Hand, trust: int, card: int) -> float:
        """After clearing the Stage with this hand card."""
        at = hand.index(card)
        price = self._thrift * (_A_HAND_CARD + _A_PIP * card + _A_TEN * (card == 10))
        return self.arriving(stage + 1, hand[:at] + hand[at + 1 :], trust) - price

    def drawing(self, stage: int, hand: Hand, trust: int) -> float:
        """After turning a Trust card at a Stage whose need is known."""
        return self._drawing(stage, hand, trust)[0]

    def _drawing(self, stage: int, hand: Hand, trust: int) -> Sequence[float]:
        if not trust:
            return [0] * len(self._needs[stage])
        after = [self.arriving(stage + 1, hand, trust - 1), *self._by_shortfall(stage, hand, trust - 1)[1:]]
        return [
            sum(chance * after[max(0, need - card)] for card, chance in enumerate(_TRUST_CARDS) if need - card <= 10)
            - self._thrift * _A_TRUST_CARD
            for need, _ in self._needs[stage]
        ]

    def _by_shortfall(self, stage: int, hand: Hand, trust: int) -> list[float]:
        """The best that a hand card, or a fall, can do about each shortfall up to 10."""
        best = [0.0] * len(_TRUST_CARDS)
        for card in set(hand):
            best[card] = self.playing(stage, hand, trust, card)
        for short in reversed(range(10)):
            best[short] = max(best[short], best[short + 1], 0)
        best[10] = max(best[10], 0)
        return best


@lru_cache(maxsize=8)
def planner(needs: Needs, thrift: float = 0) -> ClimbPlanner:
    """Every bot at the table asks about the same Path, so they share the working."""
    return ClimbPlanner(needs, thrift)


def _needs(now: Decision) -> Needs:
    # The same Paths are sampled every time, or a bot would keep changing its hint.
    sampler = Sampler(Decision(now.view, (), Random(0)))
    paths = [sampler.paths()[0] for _ in range(1 if now.fight.path[-1].turned else PATHS)]
    return tuple(
        tuple((need, count / len(paths)) for need, count in sorted(Counter(stage).items()))
        for stage in zip(*paths, strict=True)
    )


def _chance(now: Decision, needs: Needs, hand: Hand) -> float:
    return planner(needs).arriving(0, hand, now.view.piles.trust)


def fitness(now: Decision) -> str:
    """Weak only if the hand cannot reach the top at all."""
    needs = _needs(now)
    chance = _chance(now, needs, tuple(now.values()))
    if not chance:
        return "weak"
    return "strong" if chance >= _NEARLY_AS_GOOD * _chance(now, needs, _A_GOOD_HAND) else "fair"


def trust_could_do_it(now: Decision) -> bool:
    """Whether a climber with no hand at all could reach the top."""
    return _chance(now, _needs(now), ()) > 0


def climb(now: Decision) -> Advice:
    attempt, sure = now.fight.attempt, loyal.sufficient(now)
    if attempt.beaten or not sure:
        return loyal.climb(now)
    needs, hand, trust = _needs(now), tuple(now.values()), now.view.piles.trust
    later = min(1, max(0, trust - (STAGES - attempt.stage)) / _TRUST_FOR_LATER_CLIMBS)
    plan = planner(needs, later * _chance(now, needs, _A_GOOD_HAND))
    playing = {slot: plan.playing(attempt.stage, hand, trust, value(now.hand[slot])) for slot in sure}
    slot = max(playing, key=lambda slot: playing[slot])
    card = now.hand[slot]
    if now.may("trust") and plan.drawing(attempt.stage, hand, trust) >= playing[slot]:
        return now.advise("trust", why="climb.planned.trust", card=card)
    if attempt.from_trust and playing[slot] <= 0:
        return now.advise("resolve", why="climb.planned.fall", card=card)
    return now.advise("play", slot, why="climb.planned.play", card=card)


class Odds(NamedTuple):
    score: float
    kills: int

    @property
    def phrase(self) -> Facts:
        return reason("odds", kills=self.kills, deals=DEALS)


def _simulate(now: Decision, plans: Mapping[K, Plan]) -> dict[K, Odds]:
    sampler = Sampler(now)
    deals = [(sampler.world(), sampler.paths()) for _ in range(DEALS)]
    scores = {key: [plan(*deal) for deal in deals] for key, plan in plans.items()}
    return {key: Odds(fmean(each), sum(map(bool, each))) for key, each in scores.items()}


def _climbing(now: Decision, move: Move, sure: bool, world: World, paths: list[list[int]]) -> float:
    attempt, fight = now.fight.attempt, FightModel(world, paths)
    short, cleared = attempt.short, False
    if move.verb == "play":
        fight.hands[attempt.climber].remove(card := value(now.hand[int(move.args[0])]))
        short -= card
        cleared = sure or bool(not attempt.from_trust and fight.trust and fight.trust.pop() >= short)
    elif move.verb == "trust":
        short -= fight.trust.pop()
        cleared = short <= 0 or (not attempt.from_hand and fight.top_up(attempt.climber, short))
    return fight.play_on(attempt.climber, attempt.stage + 1) if cleared else fight.play_on(None)


def _ways_up(now: Decision, sure: list[int]) -> list[Move | None]:
    attempt = now.fight.attempt
    if attempt.beaten is None:
        return [] if now.may("turn") else [now.may("play", slot) for slot in now.hand]
    if attempt.beaten:
        return []
    otherwise = now.may("resolve" if attempt.from_trust else "trust")
    return [*(now.may("play", slot) for slot in sure[:1]), otherwise]


def climb_blind(now: Decision) -> Advice:
    sure = loyal.sufficient(now)
    plans = {
        move: partial(_climbing, now, move, move.verb == "play" and move.args[0] in sure)
        for move in _ways_up(now, sure)
        if move
    }
    if len(plans) < 2:
        return loyal.climb(now)
    odds = _simulate(now, plans)
    best = max(odds, key=lambda move: odds[move].score)
    card = now.hand[int(best.args[0])] if best.args else None
    return Advice(best, reason(f"climb.odds.{best.verb}", card=card, odds=odds[best].phrase))


def _boosted(now: Decision, by: int, world: World, paths: list[list[int]]) -> float:
    house, at, strength = now.view.house, now.fight.attempt.stage, (now.fight.stage.strength or 0) + by
    needs = [*paths[0][:at], enough(capped(strength, house), house), *paths[0][at + 1 : STAGES]]
    return FightModel(world, [needs, *paths[1:]]).play_on(now.fight.attempt.climber, at)


def boost(now: Decision) -> Advice:
    """A Guide keeps the fight close."""
    if now.fight.stage.visits > 1:
        return adversaries.boost(now)
    slots = {value(card): slot for slot, card in now.hand.items()}
    odds = _simulate(now, {by: partial(_boosted, now, by) for by in {0, *slots}})
    aim = _A_CLOSE_FIGHT[now.is_dormin] * DEALS
    best = min(sorted(odds, reverse=odds[0].kills > aim), key=lambda by: abs(odds[by].kills - aim))
    if best:
        return adversaries.boosting(now, slots[best], "boost.odds", odds=odds[best].phrase)
    return now.advise("pass", why="boost.none", odds=odds[0].phrase)
