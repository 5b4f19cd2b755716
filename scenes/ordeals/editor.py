"""What the two editors share: their tips, numbers checked against the content's own limits, and saving."""

from collections.abc import Callable, Iterable
from typing import Any, get_type_hints

from pygame import FRect

from game.ordeals.scenarios import Scenario
from game.ordeals.sheets import Sheet
from scenes.menus.editor import EntryEditor
from scenes.ordeals import shelf
from scenes.ui.forms import ROW
from scenes.ui.manager import Manager

COVER = "scenes/ordeals-cover"
HELP = {
    "role": "A Chorus has three bodies and a nuisance one. Each Flesh wound or worse removes a body.",
    "proficiencies": "One die fewer than this is rolled for cards at the start of each Round.",
    "pool_limit": "The most cards that can be held after an action.",
    "armour": "Each layer turns a card against a blow, and breaks if that card is lower.",
    "miasma": "Reduced, it gives the Boon of the Dying or Dead Handicap. It changes nothing else.",
    "alternates": "Each can take over once, when the character would fall unconscious.",
    "chi": "Pays Umbral costs, and under a house rule buys cards, chips and lesser wounds.",
    "kind": "They play 1, 1, 2, 3 and 4 cards. Each card past the first costs a white chip (GRT).",
    "nimbeds": "Ranged reaches other places. Dominion brushes every enemy there. Echoes strikes again as it cools. "
    "Quiet adds to initiative. Snare lays Traps.",
    "descendant": "A prop takes the white chips, so its holder misses no turn.",
    "umbral": "Something paid each time, before the Annex draws.",
    "tags": "An Annex can be used when it shares one of these with the Ordeal.",
    "fight": "High Stakes can kill. Wounds are two levels less at Medium and four at Low, and fighters yield.",
    "track": "High: be late at any Stage and you are out. Medium: one clock for the whole track. Low: no limit.",
}


def rows(left: float, width: float) -> Callable[[float], FRect]:
    return lambda row: FRect(left, 118 + ROW * row, width, ROW)


class Editor(EntryEditor[Sheet | Scenario]):
    help = HELP
    cover = COVER
    note = "Saving under a new name makes a copy, and leaves the original."

    def __init__(
        self, manager: Manager, title: str, values: dict[str, Any], saved: Callable[[str], None], taken: Iterable[str]
    ) -> None:
        super().__init__(manager, title, values, taken)
        self._saved = saved

    def limited(self, key: str, shape: type, field: str = "") -> int:
        limits = get_type_hints(shape, include_extras=True)[field or key].__metadata__[0]
        return self.number(key, limits.ge, limits.le)

    def keep(self, entry: Sheet | Scenario) -> None:
        shelf.keep(entry)
        self._saved(entry.name)
