"""The strong bot's day and night: what cards are worth, its Tests and its Campfire."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

from game.colossus.bots import loyal, strong_party
from game.colossus.bots.decision import Decision, reason
from game.colossus.bots.hinting import evidence
from game.colossus.bots.loyal import miss_chance
from game.colossus.bots.sampling import Sampler
from game.colossus.steps import HAND_SIZE, TRUST_DRAWN
from game.colossus.values import value
from game.colossus.view import Seat
from game.core.bots import Advice
from game.core.moves import Move

_HAND_PIP, _PLAIN_HAND_CARD, _HAND_TEN, _FIRST_TEN = 0.3, 3.8, 3.0, 1.4
_STILL_HELD_TOMORROW = 0.85
_TRUST_PIP, _PLAIN_TRUST_CARD, _TRUST_TEN = 0.57, 7.6, 2.2
_A_LIFE = 29
_A_MISSED_NIGHT = 4
_A_JOKER, _A_JOKER_SPENT = 7, 8
_ANY_TRUST_CARD = 2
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
DEALS = 24
_NEXT_NIGHT = {False: 0.35, True: 0.14}
_AN_EMPTY_SLOT = {False: 1.3, True: 4.0}
"""Both by whether the fight may come in the morning."""
_A_BLIND_TRUST_CARD = -0.9
_MOST_SECRETS = 3
_CARDS_TO_KEEP_A_SECRET = 3
_TOO_RISKY_ON_THE_EVE = 0.25


def any_in_trust(now: Decision) -> float:
    """Numbers count until there are enough for the fight, and for the Shadow that is feared."""
    return _ANY_TRUST_CARD * strong_party.short_of_trust(now)


def in_trust(card: int) -> float:
    return _TRUST_PIP * (card - _PLAIN_TRUST_CARD) + _TRUST_TEN * (card == 10)


def in_hand(now: Decision, hand: Sequence[int], night: float = 1) -> float:
    """`night` is how much it matters that these very cards can make a match."""
    strength = _HAND_PIP * (sum(hand) - _PLAIN_HAND_CARD * len(hand)) + _HAND_TEN * hand.count(10)
    strength = (strength + _FIRST_TEN * (10 in hand)) * _STILL_HELD_TOMORROW**now.days_to_go
    risk = night * miss_chance([card for card in hand if card])
    if now.weighted:
        return strength + _A_LIFE * (0 in hand) - risk * _A_MISSED_NIGHT
    if 0 in hand:
        return strength + night * _A_JOKER - risk * _A_JOKER_SPENT
    return strength - risk * (_A_MISSED_NIGHT + _A_LIFE)


def _pressed(now: Decision) -> bool:
    return not now.days_to_go or now.view.house.failed_days_lost


def _said(seat: Seat) -> str:
    return seat.hint or ("fair" if seat.held > 2 else "weak")


def _expected(now: Decision, seats: Sequence[Seat]) -> float:
    offers = _OFFER_WHEN_PRESSED if _pressed(now) else _USUAL_OFFER
    return sum(offers[_said(seat)] for seat in seats)


def _chance(now: Decision, expected: float) -> float:
    return min(1, max(0, 0.5 + (expected + 0.5 - now.needed) / _DOUBT))


def _cost(now: Decision, slot: int) -> float:
    return in_hand(now, now.values()) - in_hand(now, now.values(without=slot))


def _banked(card: int, partners_best: int) -> float:
    """What Trust gains by this card, over what it would have had."""
    return in_trust(max(card, partners_best)) - in_trust(partners_best)


def spare(now: Decision) -> str:
    """Weak if every card is needed at the fire, and strong if a high one can go to Trust."""
    partners = _USUAL_PARTNER * (1 + (now.needed > 20))
    cards = {slot: value(card) for slot, card in now.hand.items()}
    net = {slot: _banked(card, _LOW_CARD) - _cost(now, slot) for slot, card in cards.items()}
    slot = max(cards, key=lambda slot: net[slot] + _A_PASS[_pressed(now)] * _chance(now, cards[slot] + partners))
    if -net[slot] > _TOO_DEAR[_pressed(now)]:
        return "weak"
    return "strong" if cards[slot] >= _WORTH_BANKING else "fair"


def _team_worth(now: Decision, team: Sequence[Seat]) -> float:
    if not team:
        return 0
    forward = dict(now.test.answer)
    cost = sum(
        _COST_OF_ASKING[_said(seat)]
        - _NO_LIFE_TO_LOSE * seat.weighted
        - _A_FULLER_HAND * (seat.held + (seat.seat in forward))
        for seat in team
    )
    banked = _BANKED[any(seat.hint == "strong" for seat in team)] + any_in_trust(now) if len(team) > 1 else 0
    return _A_PASS[_pressed(now)] * _chance(now, _expected(now, team)) + banked - cost


def _best_team(now: Decision, *joining: Seat) -> list[Seat]:
    """The best team that includes those who have put a card forward. An empty one concedes."""
    settled = [*(now.view.seat(seat) for seat, _ in now.test.answer), *joining]
    free = [seat for seat in now.free_to_answer if seat not in joining]
    teams = [[*settled, *more] for size in range(len(free) + 1) for more in combinations(free, size)]
    return max(teams, key=lambda team: _team_worth(now, team))


def gather(now: Decision) -> Advice:
    if now.test.out_of_reach or not now.free_to_answer:
        return loyal.gather(now)
    if not (team := _best_team(now)):
        return now.advise("concede", why="answer.too_dear", need=now.needed)
    if waiting := team[len(now.test.answer) :]:
        return now.advise("call", waiting[0].seat, why="answer.best_team", evidence=evidence(now, waiting[0]))
    return now.advise("turn", why="answer.turn.thrifty")


def commit(now: Decision) -> Advice:
    assert now.me
    others = [seat for seat in _best_team(now, now.me) if seat is not now.me]
    partners_best = _WORTH_BANKING if any(seat.hint == "strong" for seat in others) else _LOW_CARD

    def gain(card: int) -> float:
        if not others:
            return _A_PASS[_pressed(now)] * (card >= now.needed)
        return _A_PASS[_pressed(now)] * _chance(now, card + _expected(now, others)) + _banked(card, partners_best)

    slot = max(now.hand, key=lambda slot: gain(value(now.hand[slot])) - _cost(now, slot))
    return now.advise("commit", slot, why="commit.trade", card=now.hand[slot])


def _overnight(now: Decision, hand: Sequence[int]) -> float:
    eve = not now.days_to_go
    return in_hand(now, hand, _NEXT_NIGHT[eve]) + _AN_EMPTY_SLOT[eve] * len(hand)


def narrate(now: Decision) -> Advice:
    assert now.me
    secrets = sum(card is not None for card in now.me.secrets)
    safe = now.weighted or 0 in now.values()
    if safe or len(now.hand) < _CARDS_TO_KEEP_A_SECRET or secrets >= _MOST_SECRETS:
        return now.advise("narrate", why="narrate.safe")
    if now.days_to_go:
        return now.advise("decline", why="decline.early")
    if loyal.miss_chance(now.values()) > _TOO_RISKY_ON_THE_EVE:
        return now.advise("decline", why="decline.eve")
    return now.advise("narrate", why="narrate.eve")


def keep(now: Decision) -> Advice:
    slot = max(reversed(now.hand), key=lambda slot: _overnight(now, now.values(without=slot)))
    return now.advise("keep", slot, why="keep.least", card=now.hand[slot])


def match(now: Decision) -> Advice:
    options = loyal.matches(now)
    if len(options) < 2 or (now.weighted and 0 in now.values()):
        return loyal.free(now) or loyal.match(now)
    sampler = Sampler(now)
    decks = [sampler.world().deck for _ in range(DEALS)]
    blind = _A_BLIND_TRUST_CARD + any_in_trust(now)

    def outlook(move: Move) -> float:
        kept, letter = now.values(without=int(move.args[0])), str(move.args[1])
        drawn, banked = max(0, HAND_SIZE - (letter == "D") - len(kept)), TRUST_DRAWN.get(letter, 0)
        return fmean(_overnight(now, kept + deck[:drawn]) for deck in decks) + blind * banked

    move = max(options, key=outlook)
    return Advice(move, reason("match.sampled", card=now.hand[int(move.args[0])], letter=move.args[1], deals=DEALS))


def drawn(now: Decision) -> Advice:
    if freeing := loyal.free(now):
        return freeing
    if now.hand and now.may("donate"):
        giving = {
            slot: in_trust(value(card)) + _overnight(now, now.values(without=slot)) for slot, card in now.hand.items()
        }
        slot = max(giving, key=lambda slot: giving[slot])
        if giving[slot] + any_in_trust(now) > _overnight(now, now.values()):
            return now.advise("donate", slot, why="donate.better", card=now.hand[slot])
    return now.advise("done", why="drawn.keep")
