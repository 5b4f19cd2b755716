"""The strong bot's Campfire: shed low cards, keep them out of Trust, and reach the fight with a full hand."""

from collections.abc import Sequence
from statistics import fmean

from game.colossus.bots import fireside, worth
from game.colossus.bots.imagining import Imagination
from game.colossus.bots.moment import Moment
from game.colossus.steps import HAND_SIZE, TRUST_DRAWN
from game.colossus.values import value
from game.core.bots import Advice
from game.core.moves import Move
from game.core.words import capitalised

DEALS = 24
_NEXT_NIGHT = {False: 0.35, True: 0.14}
_AN_EMPTY_SLOT = {False: 1.3, True: 4.0}
"""Both by whether the fight may come in the morning."""
_A_BLIND_TRUST_CARD = -0.9
_MOST_SECRETS = 3
_CARDS_TO_KEEP_A_SECRET = 3
_TOO_RISKY_ON_THE_EVE = 0.25


def _overnight(now: Moment, hand: Sequence[int]) -> float:
    eve = not now.days_to_go
    return worth.in_hand(now, hand, _NEXT_NIGHT[eve]) + _AN_EMPTY_SLOT[eve] * len(hand)


def narrate(now: Moment) -> Advice:
    assert now.me
    secrets = sum(card is not None for card in now.me.secrets)
    safe = now.weighted or 0 in now.values()
    if safe or len(now.hand) < _CARDS_TO_KEEP_A_SECRET or secrets >= _MOST_SECRETS:
        return now.advise("narrate", why="Telling a memory is the only way to draw cards.")
    if now.days_to_go:
        return now.advise("decline", why="There is time to draw later, and a Secret sheds a card at no risk from Fate.")
    if fireside.miss_chance(now.values()) > _TOO_RISKY_ON_THE_EVE:
        return now.advise("decline", why="Your cards match too few Outcomes to stake your life on a fuller hand.")
    return now.advise("narrate", why="The fight may come tomorrow, so fill your hand.")


def keep(now: Moment) -> Advice:
    slot = max(reversed(now.hand), key=lambda slot: _overnight(now, now.values(without=slot)))
    return now.advise("keep", slot, why=f"{capitalised(now.hand[slot].name)} is the card that you will miss least.")


def match(now: Moment) -> Advice:
    options = fireside.matches(now)
    if len(options) < 2 or (now.weighted and 0 in now.values()):
        return fireside.free(now) or fireside.match(now)
    imagination = Imagination(now)
    decks = [imagination.world().deck for _ in range(DEALS)]
    blind = _A_BLIND_TRUST_CARD + worth.any_in_trust(now)

    def outlook(move: Move) -> float:
        kept, letter = now.values(without=int(move.args[0])), str(move.args[1])
        drawn, banked = max(0, HAND_SIZE - (letter == "D") - len(kept)), TRUST_DRAWN.get(letter, 0)
        return fmean(_overnight(now, kept + deck[:drawn]) for deck in decks) + blind * banked

    move = max(options, key=outlook)
    card = capitalised(now.hand[int(move.args[0])].name)
    return Advice(move, f"{card} on Outcome {move.args[1]} leaves the best hand and Trust in {DEALS} imagined deals.")


def drawn(now: Moment) -> Advice:
    if freeing := fireside.free(now):
        return freeing
    if now.hand and now.may("donate"):
        giving = {
            slot: worth.in_trust(value(card)) + _overnight(now, now.values(without=slot))
            for slot, card in now.hand.items()
        }
        slot = max(giving, key=lambda slot: giving[slot])
        if giving[slot] + worth.any_in_trust(now) > _overnight(now, now.values()):
            return now.advise("donate", slot, why=f"Trust has more use for {now.hand[slot].name} than you have.")
    return now.advise("done", why="Keep these cards, and note their slots for tomorrow.")
