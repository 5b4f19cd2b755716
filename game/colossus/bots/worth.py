"""What cards are worth to the strong bot, in a hand and in Trust.

The weights are roughly points of the party's chance in the coming fight, and were fitted over simulated quests. Their
lesson is that a fight is won by high cards, not by many: a low card in Trust only trips a climber.
"""

from collections.abc import Sequence

from game.colossus.bots.fireside import miss_chance
from game.colossus.bots.moment import Moment

_HAND_PIP, _PLAIN_HAND_CARD, _HAND_TEN, _FIRST_TEN = 0.3, 3.8, 1.5, 1.4
_STILL_HELD_TOMORROW = 0.85
_TRUST_PIP, _PLAIN_TRUST_CARD, _TRUST_TEN = 0.57, 7.6, 2.2
_A_LIFE = 29
_A_MISSED_NIGHT = 4
_A_JOKER, _A_JOKER_SPENT = 7, 8
_PUT_BY_FOR_THE_SHADOW = 2


def shadow_may_follow(now: Moment) -> bool:
    view = now.view
    return view.house.dormin and view.slain == view.house.colossi - 1


def any_in_trust(now: Moment) -> float:
    """Numbers do count if a second fight may follow with no rest."""
    return _PUT_BY_FOR_THE_SHADOW * shadow_may_follow(now)


def in_trust(card: int) -> float:
    return _TRUST_PIP * (card - _PLAIN_TRUST_CARD) + _TRUST_TEN * (card == 10)


def in_hand(now: Moment, hand: Sequence[int], night: float = 1) -> float:
    """`night` is how much it matters that these very cards can make a match."""
    strength = _HAND_PIP * (sum(hand) - _PLAIN_HAND_CARD * len(hand)) + _HAND_TEN * hand.count(10)
    strength = (strength + _FIRST_TEN * (10 in hand)) * _STILL_HELD_TOMORROW**now.days_to_go
    risk = night * miss_chance([card for card in hand if card])
    if now.weighted:
        return strength + _A_LIFE * (0 in hand) - risk * _A_MISSED_NIGHT
    if 0 in hand:
        return strength + night * _A_JOKER - risk * _A_JOKER_SPENT
    return strength - risk * (_A_MISSED_NIGHT + _A_LIFE)
