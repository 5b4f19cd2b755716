"""What each character looks like: their own picture, or a stock bust that tells them from the others."""

from collections.abc import Iterable
from functools import lru_cache
from typing import get_args
from zlib import crc32

from game.ordeals.content import Bust, Sheet
from game.story.parts import Look

STOCK_FOES = ("lookout", "gang", "courier", "rival", "dean", "proctor", "boss")
"""Each has a bust of the same name."""
_STOCK_HEROES = ("ash", "bryn", "cato", "dara", "eli")
"""As foes, they have a spare bust each."""
SPARE_BUSTS: tuple[str, ...] = get_args(Bust)[1:]
_COLOURS = ("#e2766e", "#c98a5a", "#c9739f")
"""A bust that is wanted twice comes again on another ground."""


def look_of(sheet: Sheet, foes: Iterable[Sheet] = ()) -> Look:
    """A foe's, among the Referee's characters in the order that they came. A newcomer changes nobody's."""
    wishes = tuple((each.name.casefold(), each.bust) for each in (*foes, sheet))
    return Look(*_shared_out(wishes)[sheet.name.casefold()], sheet.picture)


def hero_look(sheet: Sheet) -> Look | None:
    """With no picture or bust of their own, a hero wears their player's portrait."""
    bust = "" if sheet.bust == "any" else sheet.bust
    return Look(bust, "", sheet.picture) if bust or sheet.picture else None


@lru_cache(maxsize=64)
def _shared_out(wishes: tuple[tuple[str, Bust], ...]) -> dict[str, tuple[str, str]]:
    """A name has the same bust from one Ordeal to the next, unless somebody here has it already."""
    given: dict[str, tuple[str, str]] = {}
    for name, wish in wishes:
        first = _STOCK_HEROES.index(name) if name in _STOCK_HEROES else crc32(name.encode(errors="replace"))
        first %= len(SPARE_BUSTS)
        usual = (name,) if name in STOCK_FOES else SPARE_BUSTS[first:] + SPARE_BUSTS[:first]
        liked = [(bust, colour) for colour in _COLOURS for bust in (usual if wish == "any" else (wish,))]
        given.setdefault(name, next((each for each in liked if each not in given.values()), liked[0]))
    return given
