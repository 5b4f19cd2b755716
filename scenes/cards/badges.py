"""Badges: a short value on a shape, over a caption that says what it is."""

import math
import re
import zlib
from typing import Literal, NamedTuple

from pygame import Surface

from game.core.own_cards import Cell
from scenes.cards import markup, symbols, typesetting
from scenes.cards.painter import CREAM, INK, Painter, mixed
from scenes.cards.typesetting import Block, Passage
from scenes.render import art, theme
from scenes.render.boxes import box
from scenes.render.surface_cache import cached_surface

Kind = Literal["rank", "suit", "cost", "points", "attack", "defence", "health", "credit", "other"]
SIZE, HEIGHT = 32, 37
"""Across the shape, and down to the foot of the caption."""
_WIDEST_VALUE = 62
_KINDS: dict[Kind, str] = {
    "cost": "cost costs mana price energy cmc kosten preis coût cout prix coste costo custo precio koszt",
    "points": "points point vp vps pts victory score punkte siegpunkte puntos punti pontos punten",
    "attack": "attack atk att power strength str damage dmg angriff stärke attaque force ataque attacco aanval atak",
    "health": "health hp life toughness leben vie pv santé vida salud vita salute leven",
    "defence": "defence defense def armour armor shield block verteidigung rüstung défense defensa difesa defesa",
    "credit": "id no nr index serial page version set rarity artist illustrator notes",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_NUMBER = re.compile(r"[-+−$€£]?(\d{1,4}|[X*?∞½])([.,/d+–-](\d{1,2}|[X*]))?[+*%½]?")


def _star(points: int, inner: float, turn: float = 0) -> str:
    angles = (math.pi * (index / points + turn) for index in range(2 * points))
    corners = ((inner if index % 2 else 19, angle) for index, angle in enumerate(angles))
    return "M" + "L".join(f"{20 + far * math.sin(at):.2f} {20 - far * math.cos(at):.2f}" for far, at in corners) + "Z"


_OUTLINES = {
    "disc": "M20 2A18 18 0 1 0 20 38A18 18 0 1 0 20 2Z",
    "shield": "M20 1.5Q28 5 36.5 5C37 23 33 32 20 38.5C7 32 3 23 3.5 5Q12 5 20 1.5Z",
    "hexagon": _star(3, 19),
    "square": "M9 3H31Q37 3 37 9V31Q37 37 31 37H9Q3 37 3 31V9Q3 3 9 3Z",
    "diamond": "M20 1Q32 8 39 20Q32 32 20 39Q8 32 1 20Q8 8 20 1Z",
    "arch": "M4 37V19Q4 7 20 1.5Q36 7 36 19V37Z",
    "rosette": _star(12, 16.5),
    "burst": _star(8, 14.5),
    "heart": "M20 38C10 31 1.5 24 1.5 14C1.5 3 15 0 20 8C25 0 38.5 3 38.5 14C38.5 24 30 31 20 38Z",
}
_LOOKS: dict[Kind, tuple[str, str]] = {
    "rank": ("square", CREAM),
    "cost": ("disc", "#f2bc4b"),
    "points": ("rosette", "#5b4fb0"),
    "attack": ("burst", "#c2560c"),
    "defence": ("shield", "#1a66a3"),
    "health": ("heart", "#b82e3c"),
}


class Badge(NamedTuple):
    kind: Kind
    cell: Cell
    value: Block
    caption: Block

    @property
    def width(self) -> float:
        return max(SIZE, self.value.width + 8, self.caption.width + 5)

    def paint(self, painter: Painter, x: float, y: float, colour: str) -> None:
        """About the middle of its shape. `colour` is the card's."""
        symbol = symbols.named(self.cell.text if self.kind == "suit" else self.cell.heading)
        outline, fill = _LOOKS.get(self.kind, ("hexagon", mixed(symbol.colour if symbol else colour, INK, 0.25)))
        if self.kind == "suit":
            plain = list(_OUTLINES)[:-1]
            outline = "disc" if symbol else plain[zlib.adler32(self.cell.text.encode()) % len(plain)]
            fill = CREAM if symbol else mixed(colour, CREAM, 0.6)
        if self.value.width > SIZE - 6:
            painter.plate(x, y, self.value.width + 8, 24, 12, fill, INK)
        else:
            painter.put(_shape(outline, fill, painter.size(SIZE + 2, SIZE + 2)), x, y)
        if self.kind == "suit" and symbol:
            symbol.paint(painter, x, y - 0.5, 21)
        else:
            self.value.paint(painter, box((SIZE, SIZE), "center", (x, y - 1.2)))
        if self.caption.lines:
            caption = box((self.caption.width + 5, 9.5), "center", (x, y + HEIGHT - SIZE / 2 - 5))
            painter.plate(*caption.center, *caption.size, 4, theme.INK)
            self.caption.paint(painter, caption.move(0, -0.3))


def kind_of(cell: Cell) -> Kind:
    if cell.role in ("rank", "suit"):
        return cell.role
    words = re.findall(r"[^\W\d_]+", cell.heading.lower())
    return next((_KIND_OF[word] for word in reversed(words) if word in _KIND_OF), "other")


def is_short(cell: Cell) -> bool:
    """Whether it is a number, or a cost or a rank written in some other brief way."""
    kind, spans = kind_of(cell), [span for paragraph in markup.parsed(cell.text) for span in paragraph]
    words = "".join(span.words for span in spans if not span.symbol).strip()
    if kind in ("cost", "rank"):
        return len(words) <= (4 if kind == "cost" else 8)
    return kind != "credit" and bool(_NUMBER.fullmatch(words))


def badge_for(cell: Cell, room: float) -> Badge | None:
    """None if its value or its caption cannot be read in this width."""
    kind, text, caption = kind_of(cell), cell.text, cell.heading
    if kind == "suit":
        text, caption = markup.plain(text)[:2].title(), "" if symbols.named(text) else text
    elif kind == "rank" and caption.lower() == "rank":
        caption = ""
    passage = Passage(text, "bold", INK if kind in ("rank", "suit", "cost") else "#fffaf0")
    value = typesetting.one_line(passage, 20, 27 if kind == "rank" else 16 if kind == "suit" else 22, 13)
    if value.cut:
        value = typesetting.one_line(passage, min(_WIDEST_VALUE, room + 12 * (kind == "cost") - 8), 15, 9)
    label = typesetting.one_line(Passage(caption, "bold", CREAM), room - 6, 8, 6)
    return None if value.cut or (label.cut and kind != "suit") else Badge(kind, cell, value, label)


@cached_surface
def _shape(outline: str, fill: str, size: art.Size) -> Surface:
    path = f'<path d="{_OUTLINES[outline]}" stroke-linejoin="round"'
    return art.svg(
        '<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="2" y2="38">'
        f'<stop offset="0" stop-color="{mixed(fill, "#ffffff", 0.18)}"/>'
        f'<stop offset="1" stop-color="{mixed(fill, INK, 0.16)}"/></linearGradient></defs>'
        f'{path} fill="url(#g)" stroke="{theme.INK}" stroke-width="1.8"/>'
        f'{path} fill="none" stroke="{theme.BRASS if fill == CREAM else "#ffe9b8"}" stroke-width="1" '
        'transform="translate(2.4 2.4) scale(0.88)"/>',
        size,
        (40, 40),
    )
