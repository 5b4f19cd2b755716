"""Who must look in private, and whose cards each viewer may see."""

from game.core.seats import EVERYTHING
from game.ordeals.characters import Character
from game.ordeals.state import Ordeal
from game.ordeals.steps import REFEREE, Step

ABOUT_CARDS = frozenset({Step.TURN, Step.UMBRAL, Step.COMPOSE, Step.PARRY, Step.DISCARD, Step.KEEP, Step.SOOTHE})


def sitting(ordeal: Ordeal) -> str | None:
    if ordeal.step in ABOUT_CARDS:
        return ordeal.audience(ordeal.to_act)
    return REFEREE if ordeal.step == Step.PANEL else None


def may_see(ordeal: Ordeal, character: Character, viewer: str | None) -> bool:
    return viewer == EVERYTHING or ordeal.audience(character.seat) in (None, viewer)
