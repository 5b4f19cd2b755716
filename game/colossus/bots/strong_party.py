"""The strong bot's votes on when to fight, who climbs, when to retreat and whom to accuse, all by its suspicion."""

from game.colossus.bots import loyal, strong_climb, suspicion
from game.colossus.bots.decision import Decision
from game.colossus.bots.hinting import evidence
from game.colossus.view import Seat
from game.core.bots import Advice

_FOR_A_FIRST_TRY, _FOR_THE_LAST_TRY, _AGAINST_A_TRAITOR = 7, 14, 12
"""The Trust that is wanted, and how much more if one of the party is surely the Dormin."""
_MOST_FROM_EACH_PLAYER = 9
_PATIENCE, _LESS_EACH_DAY = 9, 2
"""After so many days, less Trust will do."""
_DAYS_TO_WAIT_FOR_A_HAND = 11
_TOO_LONG = 30
_PROMISE = {"weak": 0, "fair": 0.6, "strong": 1}
_A_CARD = 0.15
_NOT_WORTH_A_CLIMB = 0.15
_WORTH_ACCUSING = 0.5
"""Below this chance, an accusation is likely to lose more than it wins."""


def _trust_wanted(now: Decision, treachery: float) -> float:
    view = now.view
    wanted = (_FOR_THE_LAST_TRY if view.retreats_left == 0 else _FOR_A_FIRST_TRY) + _AGAINST_A_TRAITOR * treachery
    return min(wanted, _MOST_FROM_EACH_PLAYER * len(view.party)) - _LESS_EACH_DAY * max(0, view.days - _PATIENCE)


def short_of_trust(now: Decision) -> bool:
    return now.view.piles.trust < _trust_wanted(now, suspicion.of_the_party(now.view))


def morning(now: Decision) -> Advice:
    """A Dormin votes as one who suspects nobody and likes its hand."""
    view, trust = now.view, now.view.piles.trust
    if not now.may("fight") or view.days >= _TOO_LONG:
        return loyal.morning(now)
    if trust < _trust_wanted(now, 0):
        return now.advise(
            "ride", why="morning.last.gather" if view.retreats_left == 0 else "morning.gather", trust=trust
        )
    if not now.is_dormin:
        if short_of_trust(now):
            return now.advise("ride", why="morning.shadow", trust=trust, chance=suspicion.of_the_party(view))
        if view.fight and now.hand and view.days < _DAYS_TO_WAIT_FOR_A_HAND and strong_climb.fitness(now) != "strong":
            return now.advise("ride", why="morning.hand")
    return now.advise("fight", why="morning.fight", trust=trust)


def _promise(seat: Seat) -> float:
    return _PROMISE[seat.hint or ("fair" if seat.held else "weak")] * (1 + _A_CARD * seat.held)


def muster(now: Decision) -> Advice:
    if not (able := loyal.climbers(now)):
        return loyal.muster(now)
    # Each knows itself to be loyal, so votes by private suspicion would split, and leave the choice to the Dormin.
    doubt = suspicion.chances(now.view, public=True)
    worth = {seat.seat: _promise(seat) * (1 - doubt[seat.seat]) for seat in able}
    best, likeliest = max(able, key=lambda seat: worth[seat.seat]), max(able, key=_promise)
    suspect = {"suspect": likeliest.name, "chance": doubt[likeliest.seat]}
    if worth[best.seat] < _NOT_WORTH_A_CLIMB and now.fight.path[0].turned:
        if now.may("retreat"):
            return now.advise("retreat", why="muster.suspect" if _promise(likeliest) else "muster.weak", **suspect)
        if not (_promise(likeliest) or strong_climb.trust_could_do_it(now)):
            return now.advise("yield", why="muster.hopeless")
    why = "muster.best" if best is likeliest else "muster.instead"
    return now.advise("climb", best.seat, why=why, evidence=evidence(now, best), **suspect)


def accuse(now: Decision) -> Advice:
    """All go by the public record, so that the loyal agree. A Dormin joins only a charge that others will bring."""
    if not now.may("accuse"):
        return now.advise("turn", why="exposure")
    doubt = suspicion.chances(now.view, public=True)
    suspect = max(now.view.party, key=lambda seat: doubt[seat.seat])
    if suspect is now.me or doubt[suspect.seat] < _WORTH_ACCUSING:
        return now.advise("turn", why="accuse.nobody")
    why = "accuse.dormin" if now.is_dormin else "accuse"
    return now.advise("accuse", suspect.seat, why=why, name=suspect.name, chance=doubt[suspect.seat])
