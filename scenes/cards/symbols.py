"""The symbols that a card may name, in its text, its suit or a heading. A name with no drawing becomes a badge."""

from typing import NamedTuple

from game.core.own_cards import COLOURS
from scenes.cards.painter import CREAM, INK, Painter
from scenes.render import fonts
from scenes.render.theme import Style


class Symbol(NamedTuple):
    drawing: str
    colour: str

    def paint(self, painter: Painter, x: float, y: float, size: float, tint: str | None = None) -> None:
        painter.drawing(self.drawing, x, y, size, tint or (self.colour if self.drawing.startswith("icons") else None))


_GOLD, _STEEL = "#b07d0e", "#4d5670"
_DRAWINGS = {
    "icons/bolt": ("orange", "energy lightning electric"),
    "icons/book": ("brown", "lore knowledge"),
    "icons/bot": (_STEEL, "robot"),
    "icons/bow": ("brown", "arrow range ranged archer"),
    "icons/bricks": ("#a8502e", "brick clay stone wall ore"),
    "icons/bulb": (_GOLD, "idea"),
    "icons/cards": ("purple", "card draw deck"),
    "icons/check": ("green", "tick yes success"),
    "icons/close": ("red", "cross fail"),
    "icons/coin": (_GOLD, "gold money cost price credit $"),
    "icons/die": (INK, "dice roll"),
    "icons/drop": ("blue", "water mana"),
    "icons/eye": ("teal", "look reveal sight"),
    "icons/feather": ("teal", "air wind flying"),
    "icons/flag": ("red", "banner"),
    "icons/flame": ("orange", "fire burn"),
    "icons/flask": ("teal", "potion science"),
    "icons/gear": (_STEEL, "cog industry"),
    "icons/gem": ("teal", "crystal jewel"),
    "icons/hand": ("brown", ""),
    "icons/heart": ("red", "health hp life heal"),
    "icons/hourglass": ("brown", "time"),
    "icons/keyhole": (INK, "key lock"),
    "icons/move": ("green", "speed movement"),
    "icons/person": (_STEEL, "worker player meeple people"),
    "icons/play": ("green", "action"),
    "icons/quill": (INK, "pen"),
    "icons/rotate": (INK, "tap exhaust"),
    "icons/scales": ("brown", "trade justice"),
    "icons/scroll": ("brown", "spell quest"),
    "icons/search": (INK, "clue"),
    "icons/shield": ("blue", "defence defense def armour armor block"),
    "icons/shuffle": (INK, ""),
    "icons/skull": (INK, "death poison curse"),
    "icons/speech": ("purple", "talk"),
    "icons/stack": (INK, "pile level"),
    "icons/star": (_GOLD, "vp point victory score"),
    "icons/sword": (_STEEL, "attack atk damage dmg strength combat"),
    "icons/target": ("red", "aim"),
    "icons/trap": (INK, ""),
    "icons/tree": ("green", "wood forest lumber"),
    "icons/bin": (INK, "trash discard"),
    "icons/warning": ("orange", "danger"),
    "icons/wheat": (_GOLD, "grain food"),
    "suits/clubs": ("black", ""),
    "suits/crown": ("black", ""),
    "suits/diamonds": ("red", ""),
    "suits/knots": (_GOLD, ""),
    "suits/leaves": ("green", "leaf nature"),
    "suits/moons": ("purple", "night"),
    "suits/pawn": ("black", ""),
    "suits/spades": ("black", ""),
    "suits/suns": ("orange", "day"),
    "suits/waves": ("blue", "sea"),
    "suits/wyrms": ("red", "dragon"),
}
_NAMED = {
    name.removesuffix("s"): Symbol(drawing, COLOURS.get(colour, colour))
    for drawing, (colour, aliases) in _DRAWINGS.items()
    for name in (drawing.partition("/")[2], *aliases.split())
}
_LETTERED = {"W": "#a8935a", "U": COLOURS["blue"], "B": INK, "R": COLOURS["red"], "G": COLOURS["green"]}
_LETTERS, _HEIGHT = 0.8, 0.98


def named(name: str) -> Symbol | None:
    return _NAMED.get(name.strip().lower().removesuffix("s"))


def ems(name: str) -> float:
    """Its width in a line of text, in font sizes."""
    if named(name) or name.lower() in COLOURS:
        return _HEIGHT + 0.1
    return max(_HEIGHT, fonts.width_of(name, Style("bold", _LETTERS)) + 0.2 * min(len(name), 3)) + 0.1


def paint(painter: Painter, name: str, x: float, y: float, size: float, on_dark: bool = False) -> None:
    """In a line of text of this size."""
    height = _HEIGHT * size
    if symbol := named(name):
        symbol.paint(painter, x, y, height, CREAM if on_dark else None)
        return
    fill = COLOURS.get(name.lower()) or _LETTERED.get(name, "#5d5470")
    painter.plate(x, y, (ems(name) - 0.1) * size, height, height / 2, fill, CREAM if on_dark else None)
    if name.lower() not in COLOURS:
        painter.text(name, Style("bold", _LETTERS * size, CREAM), x, y)
