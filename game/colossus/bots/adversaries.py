"""Heuristics for the Guide, the Shadow, and a Dormin who does only what a loyal player with worse cards might."""

from game.colossus.bots import loyal
from game.colossus.bots.decision import Decision, reason
from game.colossus.bots.loyal import BEST_PLAY
from game.colossus.steps import GUIDE, HAND_SIZE, LETTERS, STAGES
from game.colossus.values import capped, enough, matches, value
from game.core.bots import Advice
from game.core.moves import Move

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
        return now.advise("test", why="road.test")
    if now.may("revelation") and (not today.tested or now.rng.random() < _LORE / 2):
        return now.advise("revelation", why="road.revelation")
    return now.advise("camp", why="road.camp")


def complicate(now: Decision) -> Advice:
    room = _WITHIN_REACH * sum(seat.held > 0 for seat in now.view.party) - now.needed
    fair = [slot for slot, card in now.hand.items() if value(card) <= room]
    if fair and now.rng.random() < _zeal(now):
        card = now.hand[slot := now.rng.choice(fair)]
        return now.advise("complicate", slot, why="complication.add", card=card, total=now.test.bar + value(card))
    if now.test.answered:
        return now.advise("pass", why="complication.earned", bar=now.test.bar)
    return now.advise("pass", why="complication.later", bar=now.test.bar)


def reward(now: Decision) -> Advice:
    if now.may("reward"):
        return now.advise("reward", why="reward.give")
    return now.advise("pass", why="reward.nothing")


def trim(now: Decision) -> Advice:
    if len(now.hand) <= HAND_SIZE:
        return now.advise("done", why="trim.done")
    slot = next(iter(now.hand))
    return now.advise("discard", slot, why="trim.discard", card=now.hand[slot])


def fill(now: Decision) -> Advice:
    slot = list(now.hand)[-1]
    return now.advise("fill", slot, why="fill", card=now.hand[slot])


def build(now: Decision) -> Advice:
    if now.may("arrange"):
        return now.advise("arrange", why="build.arrange")
    return now.advise("seal", why="build.seal")


def omen(now: Decision) -> Advice:
    trust = now.view.piles.trust
    if now.may("shift") and now.fight.keeper != GUIDE:
        return now.advise("shift", why="omen.shadow", trust=trust)
    if now.may("shift") and trust >= _TRUST_FOR_TWO_PATHS and not now.is_dormin:
        return now.advise("shift", why="omen.shift", trust=trust)
    return now.advise("double", why="omen.double", strength=2 * (now.fight.stage.strength or 0))


def boosting(now: Decision, slot: int, why: str, **facts: object) -> Advice:
    bar = capped((now.fight.stage.strength or 0) + value(now.hand[slot]), now.view.house)
    return now.advise("boost", slot, why=why, card=now.hand[slot], bar=bar, **facts)


def boost(now: Decision) -> Advice:
    if now.fight.keeper != GUIDE:
        return _boost_as_shadow(now)
    stage, ceiling = now.fight.stage, now.view.house.ceiling
    if stage.visits > 1:
        return now.advise("pass", why="boost.met")
    telling = [slot for slot, card in now.hand.items() if value(card) and stage.bar != ceiling]
    if telling and now.rng.random() < _zeal(now):
        slot = now.rng.choice(telling)
        beatable = ceiling or enough((stage.strength or 0) + value(now.hand[slot]), now.view.house) <= BEST_PLAY
        return boosting(now, slot, "boost.beatable" if beatable else "boost.unbeatable")
    return now.advise("pass", why="boost.stand", bar=stage.bar)


def _boost_as_shadow(now: Decision) -> Advice:
    """The best card waits for the top, where a fall wastes most, if there are not enough for every Stage."""
    slots = [slot for slot, card in now.hand.items() if value(card)]
    above = STAGES - 1 - now.fight.attempt.stage
    if len(slots) > above or (slots and now.fight.stage.visits > 1):
        return boosting(now, slots[max(0, len(slots) - 1 - above)], "boost.shadow")
    return now.advise("pass", why="boost.save" if slots else "boost.joker")


def redraw(now: Decision) -> Advice:
    if now.is_dormin:
        return now.advise("pass", why="redraw.dormin")
    if now.rng.random() < 0.5:
        return now.advise("redraw", why="redraw.again")
    return now.advise("pass", why="redraw.keep")


def deniable_cards(now: Decision) -> list[int]:
    """The slots that could pass for an honest try, lowest first. Most of the time it must really be one."""
    if now.rng.random() >= _SKIMPS:
        return [int(loyal.commit(now).move.args[0])]
    leeway = _EXCUSED_BY_HINT[now.me.hint if now.me and now.me.hint else "fair"]
    least = min(10, now.needed / loyal.team_size(now) + 1) - leeway
    return [slot for slot, card in now.hand.items() if value(card) >= max(1, least)] or list(now.hand)[-1:]


def commit(now: Decision) -> Advice:
    slot = deniable_cards(now)[0]
    return now.advise("commit", slot, why="commit.dormin", card=now.hand[slot])


def looks_forced(now: Decision, move: Move) -> bool:
    """Everybody sees the card, so it must not fit a better Outcome than the one it is put on."""
    assert now.view.turn
    card, better = now.hand[int(move.args[0])], now.view.turn.dealt[: LETTERS.index(str(move.args[1]))]
    return not card.is_joker and not any(matches(card, each, now.view.house) for each in better)


def match(now: Decision) -> Advice:
    honest = loyal.match(now)
    quiet = [move for move in loyal.matches(now) if looks_forced(now, move) and move.args[1] != "D"]
    if not quiet or quiet[-1].args[1:] == honest.move.args[1:] or honest.move.args[1:] > ("B",):
        return honest
    return Advice(quiet[-1], reason("match.dormin", letter=quiet[-1].args[1]))


def drawn(now: Decision) -> Advice:
    if freeing := loyal.free(now):
        return freeing
    poor = [slot for slot, card in now.hand.items() if 1 <= value(card) <= 3]
    if poor and now.may("donate") and len(now.hand) > 4:
        return now.advise("donate", poor[0], why="donate.dormin", card=now.hand[poor[0]])
    return now.advise("done", why="drawn.dormin")


def muster(now: Decision) -> Advice:
    if now.me and now.me in loyal.climbers(now):
        return now.advise("climb", now.me.seat, why="muster.dormin")
    return loyal.muster(now)


def slips(short: int, stage: int) -> bool:
    """Whether a fall is both believable and high enough to waste a climb."""
    return short >= _BELIEVABLY_MISSING and stage >= STAGES // 2


def may_slip(now: Decision) -> bool:
    """Whether a fall now would look like bad luck."""
    attempt = now.fight.attempt
    return bool(attempt.from_trust and attempt.beaten is False and attempt.short >= _BELIEVABLY_MISSING)


def climb(now: Decision) -> Advice:
    attempt = now.fight.attempt
    if attempt.beaten is False and now.may("trust"):
        return now.advise("trust", why="climb.dormin.trust")
    if may_slip(now) and slips(attempt.short, attempt.stage) and loyal.sufficient(now) and now.rng.random() < _SLIPS:
        return now.advise("resolve", why="climb.dormin.fall", short=attempt.short)
    return loyal.climb(now)
