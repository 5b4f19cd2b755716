"""Who is who in an Ordeal."""

from collections.abc import Iterable

from game.core.words import listed
from game.ordeals.view import CharacterView, OrdealView
from game.story.parts import Look
from game.story.pen import mid_sentence

_STOCK_FOES = ("lookout", "gang", "courier", "rival", "dean", "boss")
_BUSTS_BY_ROLE = {"nuisance": "lookout", "chorus": "gang"}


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
