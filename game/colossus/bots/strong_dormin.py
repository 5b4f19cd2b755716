"""The strong Dormin, who builds a hand for the Shadow and wastes Trust only as far as it can go unsuspected."""

from game.colossus.bots import adversaries, loyal, suspicion
from game.colossus.bots.decision import Decision, reason
from game.colossus.deeds import Deed, Did
from game.colossus.steps import HAND_SIZE, STAGES, TRUST_DRAWN
from game.colossus.values import value
from game.core.bots import Advice
from game.core.moves import Move

_ON_THE_ROAD, _FOR_A_FALL = 0.25, 0.5
"""The most suspicion that each kind of sabotage is worth."""
_NAME_AT_STAKE = 0.35
"""Much more, and the party would accuse it."""
_PAST_HIDING = 0.35
"""A party that sends it up under this much suspicion will go on sending it."""
_A_DRAWN_CARD, _A_TRUST_CARD = 6.3, 2.0
"""Both in pips of the Shadow's hand."""
_POOR_CARD, _WORTH_KEEPING = 4, 8
_HIGH_ENOUGH = 3
_HARD_TO_TALK_DOWN = 4
"""Nobody would believe that so many cards are useless on a Path that is mostly unseen."""


def _suspected(now: Decision, did: Did | None = None, wanted: int = 0, card: int | None = None) -> float:
    """What the table would make of this seat, after that deed."""
    assert now.me
    night = max((deed.night for deed in now.view.conduct), default=0)
    deeds = [Deed(now.me.seat, did, night, len(now.hand), wanted, card, now.me.hint)] if did else []
    return suspicion.chances(now.view, *deeds, public=True)[now.me.seat]


def road_hint(now: Decision) -> str:
    """It joins in to be rid of a poor card, or to buy back its good name with a high one."""
    if max(now.values()) >= suspicion.HIGH_CARD and _suspected(now) > _NAME_AT_STAKE:
        return "strong"
    return "fair" if min(now.values()) < _WORTH_KEEPING else "weak"


def commit(now: Decision) -> Advice:
    """The lowest card that would pass unnoticed, or else the one that looks best."""
    share = -(-now.needed // loyal.team_size(now))
    doubts = {slot: _suspected(now, Did.ANSWER, share, value(card)) for slot, card in now.hand.items()}
    slot = min(doubts, key=lambda slot: max(doubts[slot], _ON_THE_ROAD))
    return now.advise("commit", slot, why="commit.dormin", card=now.hand[slot])


def narrate(now: Decision) -> Advice:
    if len(now.hand) == HAND_SIZE and now.days_to_go and min(now.values()) < _WORTH_KEEPING:
        return now.advise("decline", why="decline.dormin")
    return now.advise("narrate", why="narrate.safe")


def keep(now: Decision) -> Advice:
    slot = next(iter(now.hand))
    return now.advise("keep", slot, why="keep.least", card=now.hand[slot])


def match(now: Decision) -> Advice:
    options = [move for move in loyal.matches(now) if adversaries.looks_forced(now, move)]
    if not options:
        return loyal.match(now)

    def outlook(move: Move) -> float:
        kept, letter = now.values(without=int(move.args[0])), str(move.args[1])
        drawn = max(0, HAND_SIZE - (letter == "D") - len(kept))
        return sum(kept) + _A_DRAWN_CARD * drawn - _A_TRUST_CARD * TRUST_DRAWN.get(letter, 0)

    move = max(options, key=outlook)
    return Advice(move, reason("match.shadow", card=now.hand[int(move.args[0])], letter=move.args[1]))


def _better_dead(now: Decision) -> bool:
    """A newcomer keeps the role and draws five cards, and a death costs Trust one."""
    return sum(now.values()) < _A_DRAWN_CARD * HAND_SIZE + _A_TRUST_CARD


def drawn(now: Decision) -> Advice:
    if now.may("free") and not _better_dead(now):
        return loyal.alone_with_fate(now)
    poor = [slot for slot, card in now.hand.items() if value(card) <= _POOR_CARD]
    if poor and now.may("donate") and (now.days_to_go or now.weighted):
        return now.advise("donate", poor[0], why="donate.dormin", card=now.hand[poor[0]])
    return now.advise("done", why="drawn.dormin")


def fight_hint(now: Decision) -> str:
    """It lies low while a retreat could make good the waste, and then gets in the way of whoever might succeed."""
    if now.view.retreats_left != 0:
        return "fair" if len(now.hand) >= _HARD_TO_TALK_DOWN and not now.fight.path[STAGES // 2].turned else "weak"
    hopeful = any(seat.held and seat.hint != "weak" for seat in now.view.party if seat is not now.me)
    return "strong" if hopeful else "weak"


def climb(now: Decision) -> Advice:
    attempt, sure = now.fight.attempt, loyal.sufficient(now)
    if attempt.beaten is not False or now.may("trust") or not sure:
        return adversaries.climb(now)
    card, chance = now.hand[sure[0]], _suspected(now, Did.FALL, attempt.short)
    last_try = now.view.retreats_left == 0
    if last_try and (attempt.stage == STAGES - 1 or _suspected(now) > _PAST_HIDING):
        return now.advise("resolve", why="climb.dormin.brazen")
    costly = attempt.stage >= _HIGH_ENOUGH or (value(card) >= _WORTH_KEEPING and not now.weighted)
    if (last_try or (costly and adversaries.may_slip(now))) and chance <= _FOR_A_FALL:
        return now.advise("resolve", why="climb.dormin.unseen", card=card, chance=chance)
    return loyal.play_sure_card(now, sure[0])
