"""The best way to make one climb, worked out for every card that Trust might turn up. Cards here are just values."""

from collections.abc import Sequence
from functools import lru_cache

from game.colossus.steps import STAGES

Hand = tuple[int, ...]
"""From low to high."""
Needs = tuple[tuple[tuple[int, float], ...], ...]
"""For each Stage, the totals that it might need and the chance of each."""

_TRUST_CARDS = (0.02, 0.03, 0.035, 0.04, 0.045, 0.05, 0.055, 0.065, 0.08, 0.12, 0.46)
"""The chance of each value. Teamwork banks its highest card, so nearly half are tens."""
_A_TRUST_CARD = 0.04
_A_HAND_CARD, _A_PIP, _A_TEN = 0.01, 0.005, 0.02


class Ascent:
    """Its figures are the chance of reaching the top, less a price for each card that a later climb might have used.

    `thrift` scales the prices. With none, the figures are plain chances.
    """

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
def ascent(needs: Needs, thrift: float = 0) -> Ascent:
    """Every bot at the table asks about the same Path, so they share the working."""
    return Ascent(needs, thrift)
