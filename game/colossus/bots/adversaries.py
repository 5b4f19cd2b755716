"""Heuristics for the Guide, the Shadow, and a Dormin who does only what a loyal player with worse cards might."""

from game.colossus.bots import campfire, climbing, road
from game.colossus.bots.climbing import BEST_PLAY
from game.colossus.bots.decision import Decision
from game.colossus.steps import GUIDE, HAND_SIZE, LETTERS, STAGES
from game.colossus.values import capped, enough, matches, value
from game.core.bots import Advice
from game.core.moves import Move
from game.core.words import capitalised, counted

_LORE = 0.35
_WITHIN_REACH = 9
"""The most that a fair Test asks of each player who still has a card."""
_TRUST_FOR_TWO_PATHS = 20
_EXCUSED_BY_HINT = {"strong": 3, "fair": 4, "weak": 10}
"""How far below a fair share a card can be without raising eyebrows."""
_BELIEVABLY_MISSING = 6
"""Anybody might lack a card as high as this."""
_SKIMPS = 0.25
_SLIPS = 0.5
"""How often each chance is taken. Any more often, and the pattern would give the Dormin away."""


def _zeal(now: Decision) -> float:
    """How often a chance to make things harder is taken. A corrupt spirit is a little keener to see them through."""
    return 0.4 if now.is_dormin else 0.5


def plan_day(now: Decision) -> Advice:
    assert now.view.today
    today = now.view.today
    if now.may("test") and (today.revealed or now.rng.random() >= _LORE / 2):
        return now.advise("test", why="A Test gives the party its chance to build Trust.")
    if now.may("revelation") and (not today.tested or now.rng.random() < _LORE / 2):
        return now.advise("revelation", why="A Revelation costs nobody a card, and tells them about this land.")
    return now.advise("camp", why="The day has had its story, so let them rest and draw cards.")


def complicate(now: Decision) -> Advice:
    room = _WITHIN_REACH * sum(seat.held > 0 for seat in now.view.party) - now.needed
    fair = [slot for slot, card in now.hand.items() if value(card) <= room]
    if fair and now.rng.random() < _zeal(now):
        card = now.hand[slot := now.rng.choice(fair)]
        why = f"With {card.name} the total is {now.test.bar + value(card)}, which the party can still hope to beat."
        return now.advise("complicate", slot, why=why)
    if now.test.answered:
        return now.advise("pass", why=f"They have beaten {now.test.bar}, and have earned their way through.")
    return now.advise("pass", why=f"Let them answer {now.test.bar} first: you can still add a Complication afterwards.")


def reward(now: Decision) -> Advice:
    if now.may("reward"):
        return now.advise("reward", why="They paid a card for it, so tell them something worth knowing.")
    return now.advise("pass", why="They know all that there is to tell.")


def trim(now: Decision) -> Advice:
    if len(now.hand) <= HAND_SIZE:
        return now.advise("done", why="You are down to five cards, so note their slots and ride on.")
    slot = next(iter(now.hand))
    return now.advise("discard", slot, why=f"{capitalised(now.hand[slot].name)} is your lowest card, so let it go.")


def fill(now: Decision) -> Advice:
    slot = list(now.hand)[-1]
    return now.advise("fill", slot, why=f"{capitalised(now.hand[slot].name)} makes the hardest Stage that you can.")


def build(now: Decision) -> Advice:
    if now.may("arrange"):
        return now.advise("arrange", why="The strongest cards, rising, put the hardest Stage at the top.")
    return now.advise("seal", why="All five Stages have a card, so seal the Path.")


def omen(now: Decision) -> Advice:
    trust = counted(now.view.piles.trust, "card")
    if now.may("shift") and now.fight.keeper != GUIDE:
        return now.advise("shift", why=f"A second Path makes them climb twice, with {trust} in Trust.")
    if now.may("shift") and now.view.piles.trust >= _TRUST_FOR_TWO_PATHS and not now.is_dormin:
        return now.advise("shift", why=f"With {trust} in Trust, they can stand the surprise of a second Path.")
    return now.advise("double", why=f"Doubling makes this Stage {2 * (now.stage.strength or 0)} before any ceiling.")


def boosting(now: Decision, slot: int, aim: str) -> Advice:
    strength = (now.stage.strength or 0) + value(now.hand[slot])
    bar = capped(strength, now.view.house)
    return now.advise("boost", slot, why=f"{capitalised(now.hand[slot].name)} makes this Stage {bar}, {aim}.")


def boost(now: Decision) -> Advice:
    if now.fight.keeper != GUIDE:
        return _boost_as_shadow(now)
    stage, ceiling = now.stage, now.view.house.ceiling
    if stage.visits > 1:
        return now.advise("pass", why="They have met this Stage before, so let them profit by what they learned.")
    telling = [slot for slot, card in now.hand.items() if value(card) and stage.bar != ceiling]
    if telling and now.rng.random() < _zeal(now):
        slot = now.rng.choice(telling)
        beatable = ceiling or enough((stage.strength or 0) + value(now.hand[slot]), now.view.house) <= BEST_PLAY
        return boosting(now, slot, "which can still be beaten" if beatable else "which no two cards can beat")
    return now.advise("pass", why=f"Let it stand at {stage.bar}: a good climb has easier Stages too.")


def _boost_as_shadow(now: Decision) -> Advice:
    """The best card waits for the top, where a fall wastes most, if there are not enough for every Stage."""
    slots = [slot for slot, card in now.hand.items() if value(card)]
    above = STAGES - 1 - now.climb.stage
    if len(slots) > above or (slots and now.stage.visits > 1):
        return boosting(now, slots[max(0, len(slots) - 1 - above)], "and the party cannot draw more cards")
    why = "Save your cards for the top, where a fall costs most." if slots else "A Joker would add nothing here."
    return now.advise("pass", why=why)


def redraw(now: Decision) -> Advice:
    if now.is_dormin:
        return now.advise("pass", why="A redraw would probably take the Dormin's role from you.")
    if now.rng.random() < 0.5:
        return now.advise("redraw", why="New faces are a good moment for new doubts.")
    return now.advise("pass", why="Keeping the roles lets the table's suspicions run on.")


def deniable_cards(now: Decision) -> list[int]:
    """The slots that could pass for an honest try, lowest first. Most of the time it must really be one."""
    if now.rng.random() >= _SKIMPS:
        return [int(road.commit(now).move.args[0])]
    leeway = _EXCUSED_BY_HINT[now.me.hint if now.me and now.me.hint else "fair"]
    least = min(10, now.needed / road.team_size(now) + 1) - leeway
    return [slot for slot, card in now.hand.items() if value(card) >= max(1, least)] or list(now.hand)[-1:]


def commit(now: Decision) -> Advice:
    slot = deniable_cards(now)[0]
    return now.advise("commit", slot, why=f"{capitalised(now.hand[slot].name)} will pass for an honest try.")


def _looks_forced(now: Decision, move: Move) -> bool:
    """Everybody sees the card, so it must not fit a better Outcome than the one it is put on."""
    assert now.view.turn
    card, better = now.hand[int(move.args[0])], now.view.turn.dealt[: LETTERS.index(str(move.args[1]))]
    return not card.is_joker and not any(matches(card, each, now.view.house) for each in better)


def match(now: Decision) -> Advice:
    honest = campfire.match(now)
    quiet = [move for move in campfire.matches(now) if _looks_forced(now, move) and move.args[1] != "D"]
    if not quiet or quiet[-1].args[1:] == honest.move.args[1:] or honest.move.args[1:] > ("B",):
        return honest
    why = f"Outcome {quiet[-1].args[1]} gives Trust less, and nobody can know that you had a better match."
    return Advice(quiet[-1], why)


def drawn(now: Decision) -> Advice:
    if freeing := campfire.free(now):
        return freeing
    poor = [slot for slot, card in now.hand.items() if 1 <= value(card) <= 3]
    if poor and now.may("donate") and len(now.hand) > 4:
        why = f"Giving {now.hand[poor[0]].name} looks generous, and may trip a climber."
        return now.advise("donate", poor[0], why=why)
    return now.advise("done", why="Keep your good cards: the Shadow will boost with them.")


def muster(now: Decision) -> Advice:
    if now.me and now.me in climbing.climbers(now):
        return now.advise("climb", now.me.seat, why="Climb yourself, and you decide how much Trust is wasted.")
    return climbing.muster(now)


def slips(short: int, stage: int) -> bool:
    """Whether a fall is both believable and high enough to waste a climb."""
    return short >= _BELIEVABLY_MISSING and stage >= STAGES // 2


def may_slip(now: Decision) -> bool:
    """Whether a fall now would look like bad luck."""
    attempt = now.climb
    return bool(attempt.from_trust and attempt.beaten is False and attempt.short >= _BELIEVABLY_MISSING)


def climb(now: Decision) -> Advice:
    attempt = now.climb
    if attempt.beaten is False and now.may("trust"):
        return now.advise("trust", why="Spend Trust before your own cards, as any careful climber might.")
    if may_slip(now) and slips(attempt.short, attempt.stage) and climbing.sufficient(now) and now.rng.random() < _SLIPS:
        return now.advise(
            "resolve", why=f"Nobody knows that you could add {attempt.short}, so fall, and waste the climb."
        )
    return climbing.climb(now)
