"""A Dormin among the players. It does nothing that a loyal player with worse cards might not have done."""

from game.colossus.bots import climbing, fireside, road
from game.colossus.bots.moment import Moment
from game.colossus.steps import LETTERS, STAGES
from game.colossus.values import matches, value
from game.core.bots import Advice
from game.core.moves import Move
from game.core.words import capitalised

_EXCUSED_BY_HINT = {"strong": 3, "fair": 4, "weak": 10}
"""How far below a fair share a card can be without raising eyebrows."""
_BELIEVABLY_MISSING = 6
"""Anybody might lack a card as high as this."""
_SKIMPS = 0.25
_SLIPS = 0.5
"""How often each chance is taken. Any more often, and the pattern would give the Dormin away."""


def deniable_cards(now: Moment) -> list[int]:
    """The slots that could pass for an honest try, lowest first. Most of the time it must really be one."""
    if now.rng.random() >= _SKIMPS:
        return [int(road.commit(now).move.args[0])]
    leeway = _EXCUSED_BY_HINT[now.me.hint if now.me and now.me.hint else "fair"]
    least = min(10, now.needed / road.team_size(now) + 1) - leeway
    return [slot for slot, card in now.hand.items() if value(card) >= max(1, least)] or list(now.hand)[-1:]


def commit(now: Moment) -> Advice:
    slot = deniable_cards(now)[0]
    return now.advise("commit", slot, why=f"{capitalised(now.hand[slot].name)} will pass for an honest try.")


def _looks_forced(now: Moment, move: Move) -> bool:
    """Everybody sees the card, so it must not fit a better Outcome than the one it is put on."""
    assert now.view.turn
    card, better = now.hand[int(move.args[0])], now.view.turn.dealt[: LETTERS.index(str(move.args[1]))]
    return not card.is_joker and not any(matches(card, each, now.view.house) for each in better)


def match(now: Moment) -> Advice:
    honest = fireside.match(now)
    quiet = [move for move in fireside.matches(now) if _looks_forced(now, move) and move.args[1] != "D"]
    if not quiet or quiet[-1].args[1:] == honest.move.args[1:] or honest.move.args[1:] > ("B",):
        return honest
    why = f"Outcome {quiet[-1].args[1]} gives Trust less, and nobody can know that you had a better match."
    return Advice(quiet[-1], why)


def drawn(now: Moment) -> Advice:
    if freeing := fireside.free(now):
        return freeing
    poor = [slot for slot, card in now.hand.items() if 1 <= value(card) <= 3]
    if poor and now.may("donate") and len(now.hand) > 4:
        why = f"Giving {now.hand[poor[0]].name} looks generous, and may trip a climber."
        return now.advise("donate", poor[0], why=why)
    return now.advise("done", why="Keep your good cards: the Shadow will boost with them.")


def muster(now: Moment) -> Advice:
    if now.me and now.me in climbing.climbers(now):
        return now.advise("climb", now.me.seat, why="Climb yourself, and you decide how much Trust is wasted.")
    return climbing.muster(now)


def slips(short: int, stage: int) -> bool:
    """Whether a fall is both believable and high enough to waste a climb."""
    return short >= _BELIEVABLY_MISSING and stage >= STAGES // 2


def may_slip(now: Moment) -> bool:
    """Whether a fall now would look like bad luck."""
    attempt = now.climb
    return bool(attempt.from_trust and attempt.beaten is False and attempt.short >= _BELIEVABLY_MISSING)


def climb(now: Moment) -> Advice:
    attempt = now.climb
    if attempt.beaten is False and now.may("trust"):
        return now.advise("trust", why="Spend Trust before your own cards, as any careful climber might.")
    if may_slip(now) and slips(attempt.short, attempt.stage) and climbing.sufficient(now) and now.rng.random() < _SLIPS:
        return now.advise(
            "resolve", why=f"Nobody knows that you could add {attempt.short}, so fall, and waste the climb."
        )
    return climbing.climb(now)
