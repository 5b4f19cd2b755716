"""What each character looks like: their own picture, or a stock bust that tells them from the others."""

from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

from game.ordeals.content import Sheet
from game.story.parts import Look

STOCK_FOES = ("lookout", "gang", "courier", "rival", "dean", "proctor", "boss")
"""Each has a bust of the same name."""
SPARE_BUSTS = ("helm", "mask", "tricorn", "horns", "patch", "kepi", "veil", "visor")
_COLOURS = ("#e2766e", "#c98a5a", "#c9739f")
"""Once every spare bust is in use, they come round again on another ground."""
_SPARES = len(SPARE_BUSTS)


def look_of(sheet: Sheet, foes: Iterable[Sheet] = ()) -> Look:
    """A foe's, among the Referee's characters in the order that they came. A newcomer changes nobody's."""
    bust, colour = _shared_out((*(each.name.casefold() for each in foes), sheet.name.casefold()))[sheet.name.casefold()]
    return Look(bust, colour, sheet.picture)


def hero_look(sheet: Sheet) -> Look | None:
    """Without a picture, a hero wears their player's portrait."""
    return Look("", "", sheet.picture) if sheet.picture else None


@lru_cache(maxsize=64)
def _shared_out(names: tuple[str, ...]) -> dict[str, tuple[str, str]]:
    """A name has the same bust from one Ordeal to the next, unless somebody here has it already."""
    given = {name: (name, _COLOURS[0]) for name in STOCK_FOES}
    for name in names:
        if name not in given:
            first = crc32(name.encode(errors="replace"))
            liked = [(SPARE_BUSTS[(first + step) % _SPARES], colour) for colour in _COLOURS for step in range(_SPARES)]
            given[name] = next((each for each in liked if each not in given.values()), liked[0])
    return given
