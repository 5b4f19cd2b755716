"""Who is who in an Ordeal, and who did what in a beat."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.core.words import listed
from game.ordeals.content import Annex
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView
from game.story.beats import Beat
from game.story.parts import Look
from game.story.pen import mid_sentence

_STOCK_FOES = ("lookout", "gang", "courier", "rival", "dean", "boss")
_BUSTS_BY_ROLE = {"nuisance": "lookout", "chorus": "gang"}
OrdealBeat = Beat[OrdealView]
_TRY = re.compile(r" tries (.+) with (?:the|a Joker).*?: (\d+) against (\d+)\. [^:]*$")


def foe_look(who: CharacterView) -> Look | None:
    name = who.sheet.name.lower()
    return (
        None
        if who.hero
        else Look(name if name in _STOCK_FOES else _BUSTS_BY_ROLE.get(who.sheet.role, "helm"), "#e2766e")
    )


def called(who: CharacterView) -> str:
    return f"the {who.name}" if not who.hero and who.name.lower() in _STOCK_FOES else who.name


def all_called(people: Iterable[CharacterView]) -> str:
    return listed(dict.fromkeys(map(called, people)))


def place_called(view: OrdealView, name: str) -> str:
    """A bare "Road" is "the road", if the scenario's own words call it that."""
    usual = f"the {name.lower()}"
    return usual if usual in view.text else mid_sentence(name)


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
