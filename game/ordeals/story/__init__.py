"""The stories of an Ordeal and of a campaign."""

from game.ordeals.view import CharacterView
from game.story.parts import Look


def foe_look(who: CharacterView) -> Look | None:
    return who.look
