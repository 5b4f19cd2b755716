"""What the two editors share: their tips, a list of parts, and numbers checked against the content's own limits."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any, ClassVar, get_type_hints

from msgspec import Struct, structs
from pygame import FRect

from scenes.menus.editor import E, EntryEditor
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


Row = Callable[[float], FRect]


def rows(left: float, width: float) -> Row:
    return lambda row: FRect(left, 118 + ROW * row, width, ROW)


class Editor(EntryEditor[E]):
    help = HELP
    cover = COVER
    note = "Saving under a new name makes a copy, and leaves the original."
    part_noun: ClassVar[str]

    def __init__(
        self,
        manager: Manager,
        values: dict[str, Any],
        parts: Sequence[Struct],
        taken: Iterable[str],
        keep: Callable[[E], None],
    ) -> None:
        super().__init__(manager, values, taken, keep)
        self._numbering = count(1)
        self.parts = [self._unpacked(part) for part in parts]
        """Its Annexes or its foes, each as the prefix of its keys in `values`."""

    def add_part(self, part: Struct) -> None:
        self.parts.append(self._unpacked(part))
        self.unsaved = True
        self.refresh()

    def remove_part(self, prefix: str) -> None:
        self.parts.remove(prefix)
        self.unsaved = True
        self.refresh()

    def limited(self, key: str, shape: type) -> int:
        limits = get_type_hints(shape, include_extras=True)[key.rpartition(" ")[2]].__metadata__[0]
        return self.number(key, limits.ge, limits.le)

    def _unpacked(self, part: Struct) -> str:
        prefix = f"{self.part_noun} {next(self._numbering)} "
        self.values |= {prefix + key: value for key, value in structs.asdict(part).items()}
        return prefix
