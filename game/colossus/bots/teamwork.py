"""The strong bot's Tests: bank the high cards that can be spared, shed the low ones, and risk no life for a pass.

Its hint says what it can spare. Teams are picked from the hints and other public facts, so the party votes as one.
"""

from collections.abc import Sequence
from itertools import combinations

from game.colossus.bots import road, sabotage, worth
from game.colossus.bots.hinting import evidence
from game.colossus.bots.moment import Moment, held, is_weighted
from game.colossus.values import value
from game.colossus.view import Seat
from game.core.bots import Advice
from game.core.words import capitalised

_A_PASS = {False: 4.2, True: 5.6}
_TOO_DEAR = {False: 2.2, True: 3.1}
"""Both by whether a failure would put off the fight."""
_WORTH_BANKING = 9
_LOW_CARD = 4
_USUAL_PARTNER = 6.5
_USUAL_OFFER = {"weak": 5.7, "fair": 5.9, "strong": 9.3}
_OFFER_WHEN_PRESSED = {"weak": 9.0, "fair": 9.2, "strong": 9.3}
_DOUBT = 8.8
"""The spread of what unseen cards may come to."""
_COST_OF_ASKING = {"weak": 4.0, "fair": 0.7, "strong": 1.7}
_NO_LIFE_TO_LOSE = 1.4
_A_FULLER_HAND = 0.01
_BANKED = {False: -0.7, True: 2.8}
"""By whether anybody in the team hinted at a strong hand."""


def _pressed(now: Moment) -> bool:
    return not now.days_to_go or now.view.house.failed_days_lost


def _said(seat: Seat) -> str:
    return seat.hint or ("fair" if held(seat) > 2 else "weak")


def _expected(now: Moment, seats: Sequence[Seat]) -> float:
    offers = _OFFER_WHEN_PRESSED if _pressed(now) else _USUAL_OFFER
    return sum(offers[_said(seat)] for seat in seats)


def _chance(now: Moment, expected: float) -> float:
    return min(1, max(0, 0.5 + (expected + 0.5 - now.needed) / _DOUBT))


def _cost(now: Moment, slot: int) -> float:
    return worth.in_hand(now, now.values()) - worth.in_hand(now, now.values(without=slot))


def _banked(card: int, partners_best: int) -> float:
    """What Trust gains by this card, over what it would have had."""
    return worth.in_trust(max(card, partners_best)) - worth.in_trust(partners_best)


def spare(now: Moment) -> str:
    """Weak if every card is needed at the fire, and strong if a high one can go to Trust."""
    partners = _USUAL_PARTNER * (1 + (now.needed > 20))
    cards = {slot: value(card) for slot, card in now.hand.items()}
    net = {slot: _banked(card, _LOW_CARD) - _cost(now, slot) for slot, card in cards.items()}
    slot = max(cards, key=lambda slot: net[slot] + _A_PASS[_pressed(now)] * _chance(now, cards[slot] + partners))
    if -net[slot] > _TOO_DEAR[_pressed(now)]:
        return "weak"
    return "strong" if cards[slot] >= _WORTH_BANKING else "fair"


def _team_worth(now: Moment, team: Sequence[Seat]) -> float:
    if not team:
        return 0
    forward = dict(now.test.answer)
    cost = sum(
        _COST_OF_ASKING[_said(seat)]
        - _NO_LIFE_TO_LOSE * is_weighted(seat)
        - _A_FULLER_HAND * (held(seat) + (seat.seat in forward))
        for seat in team
    )
    banked = _BANKED[any(seat.hint == "strong" for seat in team)] + worth.any_in_trust(now) if len(team) > 1 else 0
    return _A_PASS[_pressed(now)] * _chance(now, _expected(now, team)) + banked - cost


def _best_team(now: Moment, *joining: Seat) -> list[Seat]:
    """The best team that includes those who have put a card forward. An empty one concedes."""
    settled = [*(now.view.seat(seat) for seat, _ in now.test.answer), *joining]
    free = [seat for seat in now.free_to_answer if seat not in joining]
    teams = [[*settled, *more] for size in range(len(free) + 1) for more in combinations(free, size)]
    return max(teams, key=lambda team: _team_worth(now, team))


def gather(now: Moment) -> Advice:
    if now.test.out_of_reach or not now.free_to_answer:
        return road.gather(now)
    if not (team := _best_team(now)):
        return now.advise("concede", why=f"Making {now.needed} would take cards that are needed at the fire.")
    if waiting := team[len(now.test.answer) :]:
        why = f"{evidence(now, waiting[0])}, and belongs in the answer that gains most for its cards."
        return now.advise("call", waiting[0].seat, why=why)
    return now.advise("turn", why="Another card is not worth its cost, so turn over.")


def commit(now: Moment) -> Advice:
    assert now.me
    others = [seat for seat in _best_team(now, now.me) if seat is not now.me]
    partners_best = _WORTH_BANKING if any(seat.hint == "strong" for seat in others) else _LOW_CARD

    def gain(card: int) -> float:
        if not others:
            return _A_PASS[_pressed(now)] * (card >= now.needed)
        return _A_PASS[_pressed(now)] * _chance(now, card + _expected(now, others)) + _banked(card, partners_best)

    slots, side = (sabotage.deniable_cards(now), -1) if now.is_dormin else (list(now.hand), 1)
    slot = max(slots, key=lambda slot: side * gain(value(now.hand[slot])) - _cost(now, slot))
    why = f"{capitalised(now.hand[slot].name)} is the best trade between this Test, Trust and tonight's match."
    return now.advise("commit", slot, why=why)
