"""The pages of a print: what lies on each, for both the PDF and the picture in the window."""

from collections.abc import Iterator, Mapping
from math import ceil, dist
from typing import NamedTuple

from msgspec import Struct
from pygame import FRect, Vector2

from game.core.words import counted, listed
from game.free.decks import Face
from scenes.cards import faces
from scenes.cards.faces import Side
from scenes.printing.grid import INCH, MM, Grid, Line, Paper, grid_for
from scenes.printing.pack import Pack
from scenes.render.boxes import Point

PAPER_NAMES: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}
NOTE_SIZE = 6.5
NOTE_ENCODING = "cp1252"
"""Notes are set in a font that every PDF reader has, which has only these letters."""
_DUPLEX = "on both sides, flipping on the long edge"
_SCALES = (("1 inch", INCH), ("3 cm", 30 * MM))
_SCALE_LABEL = 24


class Options(Struct, frozen=True):
    paper: Paper = "a4"
    bleed: bool = False
    backs: bool = False


class Placed(NamedTuple):
    side: Side
    rect: FRect
    turn: int


class Note(NamedTuple):
    words: str
    at: Point
    """The start of its baseline."""
    upwards: bool


class Page(NamedTuple):
    cards: list[Placed]
    lines: list[Line]
    notes: list[Note]


class Plan:
    """Which cards go on which sheet of paper. Each size of card has sheets of its own."""

    def __init__(self, pack: Pack, copies: Mapping[Face, int], options: Options) -> None:
        self.pack, self.options, self.total = pack, options, sum(copies.values())
        self._by_grid: dict[Grid, list[Face]] = {}
        for card, count in copies.items():
            grid = grid_for(faces.inches_of(card), options.paper, options.bleed)
            self._by_grid.setdefault(grid, []).extend([card] * count)
        self.sheets = sum(ceil(len(cards) / grid.holds) for grid, cards in self._by_grid.items())

    def summary(self) -> str:
        fit = listed((str(each) for each in sorted({grid.holds for grid in self._by_grid})), "or")
        paper = f"{counted(self.sheets, 'sheet')} of {PAPER_NAMES[self.options.paper]}"
        return f"{counted(self.total, 'card')} on {paper}. {fit} fit on a sheet{' with bleed' * self.options.bleed}."

    def advice(self) -> str:
        return f"Print at actual size (100%){f', {_DUPLEX}' * self.options.backs}."

    def sides(self) -> list[Side]:
        """Each once, with the backs first."""
        cards = [card for cards in self._by_grid.values() for card in cards]
        return list(dict.fromkeys([*map(faces.back_of, cards if self.options.backs else ()), *cards]))

    def pages(self) -> Iterator[Page]:
        """If there are backs, each page of them follows its faces."""
        number = 0
        for grid, cards in self._by_grid.items():
            for start in range(0, len(cards), grid.holds):
                number += 1
                for back in (False, True) if self.options.backs else (False,):
                    yield self._page(grid, cards[start : start + grid.holds], number, back)

    def _page(self, grid: Grid, cards: list[Face], number: int, back: bool) -> Page:
        sides = [faces.back_of(card) if back else card for card in cards]
        placed = [Placed(side, grid.place(index, back), grid.turn(back)) for index, side in enumerate(sides)]
        page, (head, foot) = Page(placed, list(grid.crop_marks(len(cards), back)), []), grid.note_lines()
        name = self.pack.name if _can_be_set(self.pack.name) else ""
        sheet = f"Sheet {number} of {self.sheets}{', backs' * back}"
        _add_note(page, " · ".join(filter(None, (name, sheet, self.advice()))), head)
        _add_note(page, self.pack.credit, foot)
        _add_scales(page, head if self.pack.credit else foot)
        return page


def _can_be_set(words: str) -> bool:
    return words.isprintable() and words.encode(NOTE_ENCODING, "ignore").decode(NOTE_ENCODING) == words


def _add_note(page: Page, words: str, line: Line, offset: float = 0) -> None:
    if words:
        x, y = Vector2(line[0]).move_towards(line[1], offset)
        page.notes.append(Note(words, (x, y), upwards=line[0][0] == line[1][0]))


def _add_scales(page: Page, line: Line) -> None:
    """Bars to hold a ruler against, at the end of the line."""
    start, end = Vector2(line[0]), dist(*line)
    along = (Vector2(line[1]) - start).normalize()

    def at(distance: float, height: float) -> Point:
        x, y = start + along * distance + along.rotate(-90) * height
        return x, y

    for label, length in _SCALES:
        begin = end - length
        page.lines.extend([(at(begin, 2), at(end, 2)), (at(begin, 0), at(begin, 4)), (at(end, 0), at(end, 4))])
        _add_note(page, label, line, begin - _SCALE_LABEL + 3)
        end = begin - _SCALE_LABEL - 6
