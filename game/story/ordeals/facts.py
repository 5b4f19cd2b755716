"""Who did what in a beat.

The views give what they can. But one move can hold many blows, and a save keeps only the sentence of each, so the rest
is read from those sentences. No other part of the story reads one.
"""

import re
from typing import NamedTuple

from game.ordeals.sheets import Annex
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView
from game.story.beats import Beat

OrdealBeat = Beat[OrdealView]

_TRY = re.compile(r" tries (.+) with (?:the|a Joker).*?: (\d+) against (\d+)\. [^:]*$")


class Try(NamedTuple):
    who: CharacterView
    what: str
    """The name of a place, or else "an Obstacle" or "a Trap"."""
    pips: int
    bar: int


def annex_used(beat: OrdealBeat) -> Annex | None:
    """By whoever's turn it was."""
    annexes = (each for who in beat.before.characters if who.turn == "acting" for each in who.annexes)
    return next((each.annex for each in annexes if each.used), None)


def subject(beat: OrdealBeat) -> CharacterView | None:
    """The character whose name opens the sentence."""
    named = [who for who in beat.after.characters if beat.text.startswith((f"{who.name} ", f"{who.name}'s "))]
    return max(named, key=lambda who: len(who.name), default=None)


def is_aimed_at(attack: OrdealBeat, who: CharacterView) -> bool:
    """An echo counts as an attack, and somebody whom a blast only brushes is no target."""
    return bool(re.search(rf"(?: attacks| echoes at|,| and) {re.escape(who.name)}(?:,| and| with) ", attack.text))


def tried(attempt: OrdealBeat) -> Try | None:
    who = subject(attempt)
    found = who and _TRY.match(attempt.text, len(who.name))
    return Try(who, found[1], int(found[2]), int(found[3])) if who and found else None


def worst_threat(threat: OrdealBeat) -> Hurt:
    wounds = threat.text.partition(" is threatened with ")[2]
    return max((hurt for hurt in Hurt if hurt.word in wounds), default=Hurt.NONE)


def wound_taken(wound: OrdealBeat) -> tuple[CharacterView, Hurt] | None:
    """None for a beat that tells what an older wound costs."""
    if who := subject(wound):
        for hurt in Hurt:
            if wound.text.startswith(f"{who.name} takes {hurt.phrase}"):
                return who, hurt
    return None
