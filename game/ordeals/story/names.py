"""Catalogue of the story, names and looks of its characters and places, and lookups from a beat's facts."""

from collections.abc import Iterable

from game.core.cards import BY_KEY, Card
from game.core.errors import Messages
from game.ordeals.content import Annex
from game.ordeals.view import CharacterView, OrdealView
from game.story.beats import Beat
from game.story.parts import Look
from game.story.pen import mid_sentence

STORY = Messages("ordeals-story")
words = STORY.words
_STOCK_FOES = ("lookout", "gang", "courier", "rival", "dean", "boss")
_BUSTS_BY_ROLE = {"nuisance": "lookout", "chorus": "gang"}
OrdealBeat = Beat[OrdealView]


def foe_look(who: CharacterView) -> Look | None:
    name = who.sheet.name.lower()
    bust = name if name in _STOCK_FOES else _BUSTS_BY_ROLE.get(who.sheet.role, "helm")
    return None if who.hero else Look(bust, "#e2766e")


def called(who: CharacterView) -> str:
    return words("the", name=who.name) if not who.hero and who.name.lower() in _STOCK_FOES else who.name


def all_called(people: Iterable[CharacterView]) -> list[str]:
    return list(dict.fromkeys(map(called, people)))


def place_called(view: OrdealView, name: str) -> str:
    """A bare "Road" is "the road", if the scenario's own words call it that."""
    usual = words("the", name=name.lower())
    return usual if usual in view.text else mid_sentence(name)


def annex_used(beat: OrdealBeat) -> Annex | None:
    """By whoever's turn it was."""
    annexes = (each for who in beat.before.characters if who.turn == "acting" for each in who.annexes)
    return next((each.annex for each in annexes if each.used), None)


def subject(beat: OrdealBeat) -> CharacterView:
    return beat.after.character(beat.facts["who"])


def cards_in(beat: OrdealBeat) -> tuple[Card, ...]:
    """Those played for an attempt or an attack, with any aim."""
    return tuple(BY_KEY[key] for key in (*beat.facts.get("cards", ()), *beat.facts.get("aim", ())))
