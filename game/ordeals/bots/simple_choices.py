"""Simple choices, which need no model: discards, parries, Chi, forks, and the table's own moves."""

from collections.abc import Iterator, Sequence

from game.core.bots import Advice
from game.core.moves import Arg, Move
from game.core.words import counted
from game.ordeals import formulas, tables
from game.ordeals.bots.model.sampling import A_FAIR_GUESS
from game.ordeals.steps import Step
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView

Preference = tuple[str, tuple[Arg, ...], str]
"""A verb, its details, and the reason."""

_FEW_CARDS = 1
_PHASES_A_BARRIER = 3


def simple_choice(view: OrdealView, moves: Sequence[Move]) -> Advice | None:
    for verb, details, reason in _preferences(view, moves):
        if (move := Move(moves[0].seat, verb, details)) in moves:
            return Advice(move, reason)
    return None


def _preferences(view: OrdealView, moves: Sequence[Move]) -> Iterator[Preference]:
    match view.step:
        case Step.BRIEFING:
            yield "begin", (), "Begin once everybody has heard the scene and the goal."
        case Step.PANEL:
            yield "done", (), "Press Done, since the Ordeal can go on as it stands."
        case Step.SCORE:
            yield "score", (view.average_score,), f"With no dice to hand, enter the average, {view.average_score}."
        case Step.WEARY:
            barriers = sum(1 + len(place.obstacles) for place in view.places)
            if view.fight == "none" and view.phases < _PHASES_A_BARRIER * barriers:
                yield "continue", (), f"Carry on, since {barriers} barriers can well take this long."
            yield "draw", (), f"Call a draw, since {view.phases} Phases have not settled it."
            yield "abandon", moves[-1].args, f"Give up, since {view.phases} Phases have not been enough."
        case Step.PARRY:
            yield from _parries(view, view.character(str(view.asked)))
        case Step.TURN | Step.COMPOSE:
            who = view.character(str(view.asked))
            if any(move.verb == "way" for move in moves):
                yield _way(view, who)
            if view.purchases:
                yield from _purchases(view, who)
            yield "miss", (), f"Miss the turn, which drops one of {who.name}'s white chips."
        case _:
            lowest = view.character(str(view.asked)).pool[0]
            yield "discard", (1,), f"Discard {lowest.card.name}, since no card that you hold is lower."


def _way(view: OrdealView, who: CharacterView) -> Preference:
    first, second = (way.pips for way in view.places[who.at].ways)
    easier = 1 + ((second or A_FAIR_GUESS) < (first or A_FAIR_GUESS))
    known = (first, second)[easier - 1]
    reason = f"whose difficulty is {known}" if known else "and find out what lies face down there"
    return "way", (easier,), f"Take the {('first', 'second')[easier - 1]} way, {reason}."


def _purchases(view: OrdealView, who: CharacterView) -> Iterator[Preference]:
    for what, which, cost, words in view.purchases:
        if what == "grt" and not which:
            gain = "so that you lose one turn fewer"
        elif what == "wound" and which >= Hurt.FLESH:
            gain = "before the end of the Round applies it"
        elif what == "rt" and who.annexes[which - 1].rt == 1 and not (who.grt or who.annexes[which - 1].jam):
            gain = "since that is its last"
        elif what == "card" and len(who.pool) <= _FEW_CARDS:
            gain = f"since you hold {'only one' if who.pool else 'none'}"
        else:
            continue
        yield "chi", (what, which), f"Spend {cost} Chi on {words}, {gain}."


def _parries(view: OrdealView, who: CharacterView) -> Iterator[Preference]:
    """As the usual standing order would."""
    for number, blow in enumerate(view.incoming, 1):
        slot = formulas.best_parry((held.pips for held in who.pool), blow.pips, view.stakes)
        if slot is not None:
            card, left = who.pool[slot].card.name, tables.wound(blow.pips - who.pool[slot].pips, view.stakes)
            yield "parry", (slot + 1, number), f"Parry with {card}, to cut {blow.hurt.phrase} to {left.phrase}."
    cards = counted(len(who.pool), "card")
    yield "take", (), f"Take it and keep your {cards}, since no parry would lessen anything worse than a Distract."
