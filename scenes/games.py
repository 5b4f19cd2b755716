"""The one place that names every game's table."""

from game.registry import GAMES
from scenes.colossus.set_up import QuestSetUp
from scenes.colossus.setting import SETTING as COLOSSUS
from scenes.epic.setting import SETTING as EPIC
from scenes.menus.new_game import NewGame
from scenes.ordeals.set_up import OrdealSetUp
from scenes.ordeals.setting import SETTING as ORDEALS
from scenes.table.plain import plain_setting
from scenes.table.setting import Setting

_OWN = {"colossus": COLOSSUS, "epic": EPIC, "ordeals": ORDEALS}
SETTINGS: dict[str, Setting] = {game: _OWN.get(game) or plain_setting(rules) for game, rules in GAMES.items()}
SET_UPS: dict[str, type[NewGame]] = {"colossus": QuestSetUp, "ordeals": OrdealSetUp}
"""For the games that have more to set up than people and house rules."""
COVER = COLOSSUS.cover
