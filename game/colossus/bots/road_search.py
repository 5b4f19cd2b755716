"""The strong bot's day: each choice is tried in the same imagined deals, and what it leaves is weighed.

The weights are in points of the party's chance in the coming fight.
"""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

from game.colossus.bots import fireside, road, sabotage
from game.colossus.bots.hinting import evidence
from game.colossus.bots.imagining import Imagination, World
from game.colossus.bots.moment import Moment, held, is_weighted
from game.colossus.steps import HAND_SIZE
from game.colossus.values import value
from game.colossus.view import Seat
from game.core.bots import Advice
from game.core.moves import Move

DEALS = 40
_TRUST_PIP = 0.4
_HAND_PIP = 0.6
_STILL_HELD_TOMORROW = 0.7
_A_LIFE = 70
_A_MISSED_NIGHT = 6
_A_PASS = 6
_A_PASS_ON_THE_EVE = 25
_USUAL_MISS = (1, 0.5, 0.28, 0.15, 0.08, 0.05)
"""By the number of cards in an unseen hand."""


def _worlds(now: Moment) -> list[World]:
    imagination = Imagination(now)
    return [imagination.world() for _ in range(DEALS)]


def _stake(seat: Seat | None) -> int:
    return _A_MISSED_NIGHT + (0 if seat and is_weighted(seat) else _A_LIFE)


def _pass_worth(now: Moment) -> int:
    return _A_PASS_ON_THE_EVE if not now.days_to_go or now.view.house.failed_days_lost else _A_PASS


def _hand_worth(now: Moment, hand: Sequence[int], another_night: bool) -> float:
    risk = fireside.miss_chance(hand) * _stake(now.me) if another_night else 0
    joker = _A_LIFE / 4 * (another_night and 0 in hand)
    return _HAND_PIP * _STILL_HELD_TOMORROW**now.days_to_go * sum(hand) + joker - risk


def _offered(world: World, seat: str, share: float) -> int:
    """What a sensible player would put forward."""
    hand = world.hands[seat]
    wanted = share - 3 * (seat == world.dormin)
    return next((card for card in hand if card >= max(1, wanted)), hand[-1])


def _team_total(now: Moment, cards: list[int]) -> int:
    if len(cards) < 2 or 0 not in cards:
        return sum(cards)
    return sum(cards) + 10 if now.view.house.joker_adds_ten else max(sum(cards), 10)


def _try_team(now: Moment, worlds: list[World], others: Sequence[str], mine: int | None) -> tuple[float, int]:
    """What the answer is worth to the party, and in how many deals it holds."""
    need, size = now.needed, len(others) + (mine is not None)
    share, own = need / size + (size > 1), [] if mine is None else [mine]
    answers = [own + [_offered(world, seat, share) for seat in others] for world in worlds]
    passes = sum(_team_total(now, cards) >= need for cards in answers)
    banked = fmean(map(max, answers)) if size > 1 else 0
    return _pass_worth(now) * passes / DEALS + _TRUST_PIP * banked, passes


def gather(now: Moment) -> Advice:
    test, free = now.test, now.free_to_answer
    if test.out_of_reach or not free:
        return road.gather(now)
    worlds, forward = _worlds(now), dict(test.answer)
    mine = forward.pop(now.view.viewer or "", None)
    tried = {
        team: _try_team(now, worlds, [*forward, *(seat.seat for seat in team)], value(mine) if mine else None)
        for size in range(not test.answer, len(free) + 1)
        for team in combinations(free, size)
    }
    team = max(tried, key=lambda team: tried[team][0] - sum(map(_cost_of_a_card, team)))
    worth, passes = tried[team]
    holds = f"holds in {passes} of {DEALS} imagined deals"
    if not test.answer and worth < sum(map(_cost_of_a_card, team)):
        return now.advise("concede", why=f"The cheapest good answer {holds}, and its cards are needed at the fire.")
    if not team:
        return now.advise("turn", why=f"This answer {holds}, and another card is not worth its cost.")
    return now.advise("call", team[0].seat, why=f"{evidence(now, team[0])}, and is in a team that {holds}.")


def _cost_of_a_card(seat: Seat) -> float:
    count = min(held(seat), HAND_SIZE)
    return _stake(seat) * (_USUAL_MISS[count - 1] - _USUAL_MISS[count]) / 2


def _fair_cards(now: Moment) -> list[int]:
    """Only the last to join may skimp. If two did, each counting on the other, the Test would fail."""
    if len(now.test.answer) + 1 == road.team_size(now):
        return list(now.hand)
    least = now.hand[int(road.commit(now).move.args[0])]
    return [slot for slot, card in now.hand.items() if value(card) >= value(least)]


def commit(now: Moment) -> Advice:
    worlds = _worlds(now)
    waiting = sorted((seat for seat in now.free_to_answer if seat is not now.me), key=held, reverse=True)
    others = [*dict(now.test.answer), *(seat.seat for seat in waiting)][: road.team_size(now) - 1]
    slots, side = (sabotage.deniable_cards(now), -1) if now.is_dormin else (_fair_cards(now), 1)
    tried = {slot: _try_team(now, worlds, others, value(now.hand[slot])) for slot in slots}
    slot = max(tried, key=lambda slot: side * tried[slot][0] + _hand_worth(now, now.values(without=slot), True))
    holds = f"the answer holds in {tried[slot][1]} of {DEALS} imagined deals"
    return now.advise("commit", slot, why=f"With {now.hand[slot].name} {holds}, which is a fair trade for the card.")


def match(now: Moment) -> Advice:
    options = fireside.matches(now)
    if now.is_dormin or len(options) < 2 or (now.weighted and 0 in now.values()):
        return sabotage.match(now) if now.is_dormin else fireside.match(now)
    worlds = _worlds(now)

    def worth(move: Move) -> float:
        kept, letter = now.values(without=int(move.args[0])), str(move.args[1])
        drawn, banked = max(0, HAND_SIZE - (letter == "D") - len(kept)), {"A": 2, "B": 1}.get(letter, 0)
        return fmean(
            _hand_worth(now, kept + world.deck[:drawn], now.days_to_go > 0)
            + _TRUST_PIP * sum(world.deck[drawn : drawn + banked])
            for world in worlds
        )

    return fireside.matching(now, max(options, key=worth))
