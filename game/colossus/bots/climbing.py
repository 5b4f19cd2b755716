"""Fight heuristics for a loyal player: who climbs, with which cards, and when to fall back."""

from game.colossus.bots.decision import Decision
from game.colossus.bots.hinting import evidence, total_of
from game.colossus.steps import STAGES
from game.colossus.values import beats, enough, total, value
from game.colossus.view import Seat
from game.core.bots import Advice
from game.core.cards import Card

CHEAP_CARD = 3
"""A card this low is better spent alone on an easy Stage than kept to top up a hard one."""
BEST_PLAY = 20
_LIKELY_TRUST_CARD = 6


def climbers(now: Decision) -> list[Seat]:
    """Those with a card for every Stage, and a hand card for each that Trust alone cannot beat."""
    trust, house = now.view.piles.trust, now.view.house
    needs = [enough(stage.bar, house) for stage in now.fight.path if stage.bar is not None]
    hard = sum(need > 11 for need in needs)
    if any(need > BEST_PLAY for need in needs) or hard > trust:
        return []
    return [seat for seat in now.view.party if seat.held >= hard and seat.held + trust >= STAGES + hard]


def muster(now: Decision) -> Advice:
    if not (able := climbers(now)):
        return (
            now.advise("retreat", why="muster.retreat")
            if now.may("retreat")
            else now.advise("yield", why="muster.yield")
        )
    best = max(able, key=lambda seat: total_of(now, seat))
    return now.advise("climb", best.seat, why="muster.best", evidence=evidence(now, best))


def sufficient(now: Decision) -> list[int]:
    """The slots that would clear this Stage with what is face up, lowest first."""
    stage, climb = now.stage, now.climb
    against = [card for card in (stage.card, *stage.boosts) if card]
    showing: list[Card] = [climb.from_trust] if climb.from_trust and climb.worth is not None else []
    return [
        slot
        for slot, card in now.hand.items()
        if now.may("play") and beats(total([card, *showing]), [card, *showing], stage.bar or 0, against, now.view.house)
    ]


def play_sure_card(now: Decision, slot: int) -> Advice:
    return now.advise("play", slot, why="climb.sure", card=now.hand[slot])


def climb(now: Decision) -> Advice:
    attempt, sure = now.climb, sufficient(now)
    if attempt.beaten:
        return now.advise("resolve", why="climb.enough", worth=attempt.worth)
    if attempt.worth is None:
        return _commit_blind(now, sure)
    cheap = sure and value(now.hand[sure[0]]) <= CHEAP_CARD
    if sure and (not now.may("trust") or now.view.piles.trust < STAGES - attempt.stage or cheap):
        return play_sure_card(now, sure[0])
    if now.may("trust"):
        return now.advise("trust", why="climb.trust", short=attempt.short)
    if now.may("play") and not (attempt.stage or attempt.from_trust):
        # A climb that cost nothing could be repeated for ever.
        return now.advise("play", next(iter(now.hand)), why="climb.lowest")
    return now.advise("resolve", why="climb.fall")


def _commit_blind(now: Decision, sure: list[int]) -> Advice:
    """By house rule both cards are chosen before either is seen."""
    attempt = now.climb
    if sure and not attempt.from_trust:
        return play_sure_card(now, sure[0])
    if now.may("play"):
        wanted = attempt.short - _LIKELY_TRUST_CARD + 2
        slot = next((slot for slot, card in now.hand.items() if value(card) >= wanted), list(now.hand)[-1])
        return now.advise("play", slot, why="climb.blind.play", short=attempt.short, card=now.hand[slot])
    if now.may("trust") and (not attempt.from_hand or value(attempt.from_hand) < attempt.short):
        return now.advise("trust", why="climb.blind.trust", short=attempt.short)
    if now.may("turn"):
        return now.advise("turn", why="climb.blind.turn")
    return now.advise("resolve", why="climb.blind.fall")
