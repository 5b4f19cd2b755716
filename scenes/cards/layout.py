"""The layout of a designer's card: which cell goes where, and how large. It needs no window."""

import re
import zlib
from dataclasses import dataclass, field
from functools import lru_cache

from pygame import Color, FRect

from game.core.own_cards import COLOURS, INCHES, Cell, OwnCard, Role
from scenes.cards import badges, markup, symbols
from scenes.cards.badges import Badge, badge_for, kind_of
from scenes.cards.painter import CREAM, INK, mixed
from scenes.cards.typesetting import Block, Passage, fitted, one_line
from scenes.render.boxes import Point

_HUES = [colour for name, colour in COLOURS.items() if name not in ("grey", "black", "white")]
_COLOUR_WORDS = COLOURS | {"gold": COLOURS["yellow"], "gray": COLOURS["grey"], "violet": COLOURS["purple"]}
_COLOUR_WORDS |= dict.fromkeys(("colorless", "colourless", "neutral", "silver"), COLOURS["grey"])
_FACTIONS = ("colour", "color", "farbe", "couleur", "colore", "faction", "fraktion", "element", "class")
_UNPRINTED: tuple[Role, ...] = ("count", "image", "back")
_SMALLEST_POINTS, _EASY_POINTS = 5.5, 9.5
_LEFT, _WIDTH, _PAD = 11, 178, 7
_TITLE_BAR, _RIBBON, _CORNER_ROOM, _MOST_IN_FOOTER, _LEAST_ROW = 31, 16, 48, 5, 12
_FOOTER_ORDER = {"attack": 0, "defence": 2, "health": 3}


@dataclass
class Layout:
    """Measures are on a card 200 wide."""

    colours: tuple[str, str]
    """At its left and at its right."""
    title: Block = field(default_factory=Block)
    title_box: FRect = field(default_factory=FRect)
    art: FRect = field(default_factory=FRect)
    type_line: Block = field(default_factory=Block)
    ribbon: FRect = field(default_factory=FRect)
    page: FRect = field(default_factory=FRect)
    body: Block = field(default_factory=Block)
    body_box: FRect = field(default_factory=FRect)
    rows: list[tuple[Cell, Block, Block, FRect]] = field(default_factory=list)
    """For a card of numbers: each cell, with its heading and its value as they are set."""
    badges: list[tuple[Badge, Point]] = field(default_factory=list)

    @property
    def cut(self) -> bool:
        return self.title.cut or self.body.cut


def cells_of(card: OwnCard) -> list[Cell]:
    """Those that hold something. A card in an older save has only its fields."""
    roles = {cell.role for cell in card.cells if cell.text.strip()}
    fields: dict[Role, str] = {"name": card.name, "rank": card.rank, "suit": card.suit, "text": card.text}
    lacking = [Cell(role.title(), text, role) for role, text in fields.items() if role not in roles]
    return [cell for cell in (*lacking, *card.cells) if cell.text.strip()]


def printed_cells(card: OwnCard) -> list[Cell]:
    """All but those that only say how the card is made."""
    cells = (cell for cell in cells_of(card) if cell.role not in _UNPRINTED)
    return [
        cell
        for cell in cells
        if not (cell.role == "colour" and re.fullmatch(r"#?[\da-fA-F]{3,8}", cell.text) and card.colour)
    ]


@lru_cache(maxsize=64)
def layout_of(card: OwnCard, detailed: bool = True) -> Layout:
    return _Designer(card, detailed).design()


def _colours(card: OwnCard, cells: list[Cell]) -> tuple[str, str]:
    """Those that it names. Otherwise cards of one suit, faction or type share one."""
    said = {"colour" if cell.heading.lower() in _FACTIONS else cell.role: cell.text for cell in reversed(cells)}
    words = re.findall(r"\w+", f"{said.get('colour', '')} {card.suit}".lower())
    named = [card.colour] if card.colour else [_COLOUR_WORDS[word] for word in words if word in _COLOUR_WORDS]
    if named:
        return named[0], named[-1]
    family = card.suit or said.get("colour") or re.split(r"\s[-–—]\s|[,:]", said.get("type", ""))[0]
    symbol = symbols.named(card.suit or said.get("colour", ""))
    colour = symbol.colour if symbol else _HUES[zlib.crc32((family or card.name).encode()) % len(_HUES)]
    return colour, colour


def _is_brief(cell: Cell) -> bool:
    return len(cell.heading) + len(cell.text) <= 20 and len(markup.parsed(cell.text)) == 1


def is_pale(colour: str) -> bool:
    return Color(colour).grayscale().r > 185


class _Designer:
    """Takes cells for each part of the card in turn. Whatever is left is written in the body, under its heading."""

    def __init__(self, card: OwnCard, detailed: bool) -> None:
        self.card, self.detailed, self.left = card, detailed, printed_cells(card)
        self.layout = Layout(_colours(card, self.left))
        across, down = INCHES[card.size]
        self.height, point = 200 * down / across, 200 / 72 / across
        self.smallest, self.easy = _SMALLEST_POINTS * point, _EASY_POINTS * point
        self.largest = max(15.5, self.easy) if detailed else 18
        self.accent = mixed(self.layout.colours[0], INK, 0.15 + Color(self.layout.colours[0]).grayscale().r / 400)

    def design(self) -> Layout:
        name = next(iter(self._take("name", most=1)), None)
        suit = next((cell for cell in self.left if cell.role == "suit"), None)
        first, second = self._corners()
        type_line = self._type_line()
        numbers = [cell for cell in self.left if cell.role == "other" and badges.is_short(cell)]
        wordy = self.card.text or any(cell.role in ("text", "flavour") for cell in self.card.cells)
        tabled = not wordy and len(numbers) > (_MOST_IN_FOOTER if self.card.image else 2 if name else 0)
        footer = [] if tabled else self._footer(numbers)
        statement = None
        if name and not (self.left or footer or wordy):
            statement, name = Passage(name.text, "title" if self.detailed else "bold"), None
        elif not name and [cell.role for cell in self.left] == ["text"]:
            statement = Passage(self.left.pop().text, "bold")
        mark = badge_for(suit, _CORNER_ROOM) if suit else None
        if not first:
            first, mark = mark, None
        top = self._head(name, first, second)
        self._fill(top, bool(first or second), type_line, statement, numbers if tabled else [], bool(footer))
        if mark and self.layout.art.bottom > 86:
            self.layout.badges.append((mark, (9 + mark.width / 2, 26 + badges.HEIGHT)))
        self._place_footer(footer)
        return self.layout

    def _take(self, *roles: Role, most: int | None = None) -> list[Cell]:
        taken = [cell for role in roles for cell in self.left if cell.role == role][:most]
        for cell in taken:
            self.left.remove(cell)
        return taken

    def _corners(self) -> tuple[Badge | None, Badge | None]:
        """A rank or a cost at the left, where a fan shows it, and a cost or points at the right."""
        found: dict[str, Badge] = {}
        for cell in self.left:
            kind = kind_of(cell)
            wanted = kind in ("rank", "cost", "points") and cell.role in ("rank", "other") and badges.is_short(cell)
            if wanted and kind not in found and (badge := badge_for(cell, _CORNER_ROOM)):
                found[kind] = badge
        first = found.pop("rank", None) or found.pop("cost", None)
        second = found.get("cost") or found.get("points")
        for badge in filter(None, (first, second)):
            self.left.remove(badge.cell)
        return first, second

    def _type_line(self) -> Block:
        line, words = Block(), list[str]()
        for cell in self._take("type", "suit", "colour"):
            passage = Passage(" · ".join([*words, cell.text]), "bold", CREAM)
            longer = one_line(passage, _WIDTH - 24, 11 if self.detailed else 13, max(7.5, self.smallest))
            if longer.cut:
                self.left.append(cell)
            else:
                line, words = longer, [*words, cell.text]
        return line

    def _footer(self, numbers: list[Cell]) -> list[Badge]:
        chosen = sorted(numbers, key=lambda cell: kind_of(cell) not in _FOOTER_ORDER)[:_MOST_IN_FOOTER]
        footer = [badge for cell in chosen if (badge := badge_for(cell, 182 / max(3, len(chosen))))]
        for badge in footer:
            self.left.remove(badge.cell)
        return sorted(footer, key=lambda badge: _FOOTER_ORDER.get(badge.kind, 1))

    def _place_footer(self, footer: list[Badge]) -> None:
        spare = 182 - sum(badge.width for badge in footer)
        x = 9 + (spare if len(footer) == 1 and footer[0].kind != "attack" else 0)
        for badge in footer:
            self.layout.badges.append((badge, (x + badge.width / 2, self.height - 9 - badges.HEIGHT + badges.SIZE / 2)))
            x += badge.width + spare / max(1, len(footer) - 1)

    def _head(self, name: Cell | None, first: Badge | None, second: Badge | None) -> float:
        """Gives where it ends."""
        layout, left, right = self.layout, 15.0, 185.0
        if first:
            layout.badges.append((first, (9 + first.width / 2, 25)))
            left = 12 + first.width
        if second:
            layout.badges.append((second, (191 - second.width / 2, 25)))
            right = 188 - second.width
        if not name:
            return _LEFT
        layout.title_box = room = FRect(left, 9, right - left, _TITLE_BAR - 2)
        passage = Passage(name.text, "title" if self.detailed else "bold", INK if is_pale(layout.colours[0]) else CREAM)
        layout.title = one_line(passage, room.width, 18 if self.detailed else 25, 12.5 if self.detailed else 15)
        if layout.title.cut:
            layout.title = fitted([passage], room.size, 12.5, self.smallest)
        if layout.title.width <= 200 - 2 * (inset := max(left, 200 - right)):
            layout.title_box = FRect(inset, room.top, 200 - 2 * inset, room.height)
        return 8 + _TITLE_BAR

    def _passages(self) -> list[Passage]:
        texts, flavours = self._take("text"), self._take("flavour")
        self.left.sort(key=lambda cell: kind_of(cell) == "credit")
        return [
            *(Passage(it.text, heading=it.heading * (len(texts) > 1), heading_colour=self.accent) for it in texts),
            *(Passage(it.text, "body", INK, it.heading, self.accent, 0.92, brief=_is_brief(it)) for it in self.left),
            *(Passage(it.text, "italic", "#5a4a5c", share=0.92, ruled=True) for it in flavours),
        ]

    def _fill(
        self, top: float, cornered: bool, type_line: Block, statement: Passage | None, numbers: list[Cell], footed: bool
    ) -> None:
        """Share the height between the art and the page. The art gives way before the words become hard to read."""
        layout, foot = self.layout, self.height - _LEFT
        above, below = (_RIBBON / 2 + 3 if type_line.lines else 5), (badges.HEIGHT - 1 if footed else 5)
        least = max(0.16 * self.height * bool(self.card.image), (50 - top) * cornered + (above - 5))
        room, width = foot - top - above - below - 2, _WIDTH - 2 * _PAD
        rows = self._rows(numbers, room - least)
        row_height = min(32, (room - least) * (0.6 if self.left else 0.8) / max(1, len(rows)))
        row_height = max(_LEAST_ROW, row_height)
        room -= row_height * len(rows)
        passages = [statement] if statement else self._passages()
        if statement:
            layout.body = fitted(passages, (width, room * 0.62), 24 if self.detailed else 30, self.easy)
            art = room - layout.body.height - 12
        else:
            art = min(room, (foot - top) * 0.47) if passages else room
            if rows and passages:
                art = room / 2
            layout.body = fitted(passages, (width, room - art), self.largest, self.easy)
        if layout.body.cut or art < least:
            layout.body = fitted(passages, (width, room - least), self.easy, self.smallest)
            art = max(least, room - layout.body.height - 2)
        if not (passages or rows):
            art = foot - top
        layout.art = FRect(_LEFT, top, _WIDTH, art)
        seam = top + art + 2 * bool(art)
        layout.page = FRect(_LEFT, seam, _WIDTH, max(0, foot - seam))
        y = seam + above
        for cell, heading, value in rows:
            layout.rows.append((cell, heading, value, FRect(_LEFT + 4, y, _WIDTH - 8, row_height)))
            y += row_height
        layout.body_box = FRect(_LEFT + _PAD, y, width, foot - below - y)
        if footed:  # the badges leave the middle of the page's foot clear, so short words look high without this
            layout.body_box.height += max(0, min(layout.body_box.height - layout.body.height - 10, 20))
        if type_line.lines:
            middle = seam - 1 if layout.page.height else foot - below - _RIBBON / 2 - 2
            layout.type_line, layout.ribbon = type_line, FRect(0, 0, max(70, type_line.width + 22), _RIBBON)
            layout.ribbon.center = 100, middle

    def _rows(self, numbers: list[Cell], room: float) -> list[tuple[Cell, Block, Block]]:
        numbers = numbers[: int(room * (0.5 if len(self.left) > len(numbers) else 0.85) // _LEAST_ROW)]
        size = max(_LEAST_ROW, min(32, room * 0.6 / max(1, len(numbers)))) * 0.8
        rows = []
        for cell in numbers:
            heading = one_line(Passage(cell.heading), 108, min(size, 18), self.smallest)
            value = one_line(Passage(cell.text, "bold", self.accent), 34, size, self.smallest)
            if not (heading.cut or value.cut):
                rows.append((cell, heading, value))
                self.left.remove(cell)
        return rows
