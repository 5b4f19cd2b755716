"""The one place that names every game's table."""

from scenes.colossus.setting import SETTING as COLOSSUS
from scenes.epic.setting import SETTING as EPIC
from scenes.table.board import Setting

SETTINGS: dict[str, Setting] = {"colossus": COLOSSUS, "epic": EPIC}
