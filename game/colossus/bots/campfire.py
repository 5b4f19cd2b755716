"""Campfire heuristics for a loyal player: Secrets, matches, gifts to Trust and Fate Jokers."""

from collections.abc import Sequence

from game.colossus.bots.decision import Decision, reason
from game.colossus.steps import HAND_SIZE, LETTERS
from game.colossus.values import value
from game.core.bots import Advice
from game.core.cards import STANDARD_DECK
from game.core.moves import Move

_TOO_RISKY = 0.25


def miss_chance(values: Sequence[int]) -> float:
    """Roughly how often a hand matches none of four Outcomes, by value."""
    if not values or 0 in values:
        return float(not values)
    fitting = 2 + sum(16 if each == 10 else 4 for each in set(values)) - len(values)
    return (1 - fitting / (len(STANDARD_DECK) - len(values))) ** len(LETTERS)


def narrate(now: Decision) -> Advice:
    risk = miss_chance(now.values())
    if now.me and not now.weighted and not any(now.me.secrets) and len(now.hand) >= 4 and risk > _TOO_RISKY:
        return now.advise("decline", why="decline.risky")
    return now.advise("narrate", why="narrate")


def keep(now: Decision) -> Advice:
    slot = min(reversed(now.hand), key=lambda slot: miss_chance(now.values(without=slot)))
    return now.advise("keep", slot, why="keep", card=now.hand[slot])


def free(now: Decision) -> Advice | None:
    move = now.may("free")
    return Advice(move, reason("fate.free")) if move else None


def matches(now: Decision) -> list[Move]:
    """Best Outcome first, and then lowest card."""
    return sorted(
        (move for move in now.moves if move.verb == "match"),
        key=lambda move: (move.args[1], now.hand[int(move.args[0])].rank),
    )


def match(now: Decision) -> Advice:
    """A Joker is kept for Fate while any other card fits."""
    options = matches(now)
    plain = [move for move in options if value(now.hand[int(move.args[0])])]
    if plain or (options and not now.weighted):
        move = (plain or options)[0]
        return Advice(move, reason(f"match.{move.args[1]}", card=now.hand[int(move.args[0])]))
    return now.advise("miss", why="miss.joker" if options else "miss")


def drawn(now: Decision) -> Advice:
    if freeing := free(now):
        return freeing
    twins = [slot for slot, card in now.hand.items() if value(card) >= 6 and value(card) in now.values(without=slot)]
    if twins and now.may("donate") and len(now.hand) == HAND_SIZE and now.days_to_go:
        return now.advise("donate", twins[0], why="donate.twin", card=now.hand[twins[0]])
    return now.advise("done", why="drawn.keep")


def alone_with_fate(now: Decision) -> Advice:
    return free(now) or now.advise("done", why="fate.done")


def ask_for_sitting(now: Decision) -> Advice | None:
    if 0 in now.values() and now.may("ask"):
        return now.advise("ask", why="fate.ask")
    return None
