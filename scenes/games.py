"""Registry of each game's skin and set-up screen."""

from collections.abc import Callable
from typing import Any

from game.core.rules import Rules
from game.session import Session
from scenes.colossus.skin import SKIN as COLOSSUS
from scenes.epic.skin import SKIN as EPIC
from scenes.menus.new_game import NewGame
from scenes.ordeals import campaigns
from scenes.ordeals.skin import SKIN as ORDEALS
from scenes.table.generic import generic_skin
from scenes.table.skin import TableSkin

SKINS: dict[str, TableSkin] = {"colossus": COLOSSUS, "epic": EPIC, "ordeals": ORDEALS}
"""Of the games that have tables of their own. Nobody else's game can have one of these keys."""
CAMPAIGNS: dict[str, Callable[[Session], str | None]] = {"ordeals": campaigns.follow}
"""What brings a campaign up to date with one of its matches, and says if that will not count. It raises BadFile."""


def skin_for(rules: Rules[Any]) -> TableSkin:
    if rules.key == "free":
        from scenes.free.skin import free_skin

        return free_skin(rules)
    return SKINS.get(rules.key) or generic_skin(rules)


def set_up_screen(game: str) -> type[NewGame]:
    """Those that have more than people and house rules bring their editors, for which the title need not wait."""
    from scenes.colossus.new_game import QuestSetUp
    from scenes.epic.new_game import EpicSetUp
    from scenes.ordeals.new_game import OrdealSetUp

    screens: dict[str, type[NewGame]] = {"colossus": QuestSetUp, "epic": EpicSetUp, "ordeals": OrdealSetUp}
    return screens.get(game, NewGame)
