"""A plain, loyal way to play any seat from its view alone. It drives the self-test, the pictures and the figures."""

from collections.abc import Sequence
from random import Random

from game.colossus.steps import LETTERS, Step
from game.colossus.values import enough, value
from game.colossus.view import QuestView
from game.core.moves import Move

_FIRST_CHOICES = ("free", "join", "narrate", "seal", "arrange", "double", "done")
_FAIR_CARD = 7
"""What to expect of a card that a friend chooses to put forward."""
_AMPLE_TRUST = 10


def sensible(view: QuestView, moves: Sequence[Move], rng: Random) -> Move:
    """Choose among `moves`, which are the legal moves of the seat whose view this is."""
    by_verb: dict[str, list[Move]] = {}
    for move in moves:
        by_verb.setdefault(move.verb, []).append(move)
    if view.step == Step.MATCH:
        return _match(view, by_verb)
    for verb in _FIRST_CHOICES:
        if verb in by_verb:
            return by_verb[verb][0]
    match view.step:
        case Step.ROAD:
            lore = by_verb.get("revelation") if rng.random() < 0.3 else None
            return (lore or by_verb.get("test") or by_verb["camp"])[0]
        case Step.COMPLICATION | Step.BOOST:
            cards = [move for move in moves if move.args]
            return rng.choice(cards) if cards and rng.random() < 0.5 else by_verb["pass"][0]
        case Step.ANSWER:
            return _gather_team(view, by_verb)
        case Step.COMMIT:
            return _commit(view, by_verb["commit"])
        case Step.MORNING:
            ready = not view.fight or view.piles.trust >= _AMPLE_TRUST
            return ((by_verb.get("fight") if ready else None) or by_verb.get("abandon") or by_verb["ride"])[0]
        case Step.MUSTER if "climb" in by_verb:
            return max(by_verb["climb"], key=lambda move: _held(view, move))
        case Step.CLIMB:
            return _climb(view, by_verb)
        case Step.DECIPHER | Step.TRIM:
            return min(moves, key=lambda move: _worth(view, move))
    return rng.choice([move for move in moves if move.verb not in ("ask", "secret")])


def _worth(view: QuestView, move: Move) -> int:
    card = view.seat(move.seat).hand[int(move.args[0]) - 1]
    return value(card) if card else 0


def _held(view: QuestView, move: Move) -> int:
    return sum(card is not None for card in view.seat(str(move.args[0])).hand)


def _match(view: QuestView, by_verb: dict[str, list[Move]]) -> Move:
    """The best Outcome that needs no Joker. A Joker is kept for Fate, or to escape a first miss."""
    matches = sorted(by_verb.get("match", []), key=lambda move: LETTERS.index(str(move.args[1])))
    plain = [move for move in matches if _worth(view, move)]
    return (plain or ([] if "free" in by_verb else matches) or by_verb["miss"])[0]


def _gather_team(view: QuestView, by_verb: dict[str, list[Move]]) -> Move:
    test = view.test
    assert test
    if test.out_of_reach:
        return by_verb["concede"][0]
    hoped = test.carried + _FAIR_CARD * len(test.answer)
    if "call" in by_verb and (len(test.answer) < 2 or hoped < enough(test.bar, view.house)):
        return max(by_verb["call"], key=lambda move: _held(view, move))
    return (by_verb.get("turn") or by_verb["concede"])[0]


def _commit(view: QuestView, moves: Sequence[Move]) -> Move:
    """The lowest card that does more than half of the work, or else the best."""
    assert view.test
    share = (enough(view.test.bar, view.house) - view.test.carried) / 2 + 1
    rising = sorted(moves, key=lambda move: _worth(view, move))
    return next((move for move in rising if _worth(view, move) >= share), rising[-1])


def _climb(view: QuestView, by_verb: dict[str, list[Move]]) -> Move:
    assert view.fight and view.fight.climb
    climb = view.fight.climb
    if not climb.beaten:
        plays = sorted(by_verb.get("play", []), key=lambda move: _worth(view, move))
        sure = [move for move in plays if _worth(view, move) >= climb.short]
        if sure and (climb.from_trust or "trust" not in by_verb or view.piles.trust < _AMPLE_TRUST):
            return sure[0]
        if "trust" in by_verb:
            return by_verb["trust"][0]
        if plays and (climb.worth is None or not climb.from_trust):
            return plays[-1]
    return (by_verb.get("turn") or by_verb["resolve"])[0]
