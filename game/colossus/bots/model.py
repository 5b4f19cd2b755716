"""A forward model of a fight, played out in one sampled deal."""

from bisect import bisect_left

from game.colossus.bots.adversaries import slips
from game.colossus.bots.climbing import CHEAP_CARD
from game.colossus.bots.sampling import World
from game.colossus.steps import STAGES

_TRUST_LEFT_OVER = 0.01
"""What each spare card adds to a kill, since the Shadow or another Colossus may be next."""


class FightModel:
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
