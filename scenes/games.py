"""Registry of each game's skin and set-up screen."""

from collections.abc import Callable

from game.registry import GAMES
from game.session import Session
from scenes.colossus.new_game import QuestSetUp
from scenes.colossus.skin import SKIN as COLOSSUS
from scenes.epic.new_game import EpicSetUp
from scenes.epic.skin import SKIN as EPIC
from scenes.menus.new_game import NewGame
from scenes.ordeals import campaigns
from scenes.ordeals.new_game import OrdealSetUp
from scenes.ordeals.skin import SKIN as ORDEALS
from scenes.table.generic import generic_skin
from scenes.table.skin import TableSkin

_OWN = {"colossus": COLOSSUS, "epic": EPIC, "ordeals": ORDEALS}
SKINS: dict[str, TableSkin] = {game: _OWN.get(game) or generic_skin(rules) for game, rules in GAMES.items()}
NEW_GAMES: dict[str, type[NewGame]] = {"colossus": QuestSetUp, "epic": EpicSetUp, "ordeals": OrdealSetUp}
"""For the games that have more to set up than people and house rules."""
CAMPAIGNS: dict[str, Callable[[Session], str | None]] = {"ordeals": campaigns.follow}
"""What brings a campaign up to date with one of its matches, and says if that will not count. It raises BadFile."""
