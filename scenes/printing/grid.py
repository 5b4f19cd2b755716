"""Page geometry: where the cards and their crop marks lie on a sheet of paper. In points, from the top left."""

from collections.abc import Iterator
from math import ceil
from typing import Literal, NamedTuple

from pygame import FRect

from scenes.printing.pack import BLEED
from scenes.render.boxes import Point, box

Paper = Literal["a4", "letter"]
Line = tuple[Point, Point]

INCH = 72
MM = INCH / 25.4
PAPERS: dict[Paper, Point] = {"a4": (210 * MM, 297 * MM), "letter": (8.5 * INCH, 11 * INCH)}
_MARGIN = INCH / 4
"""Most printers reach this near to the edge, and nine poker cards leave no more on Letter."""
_MARK_GAP, _LONGEST_MARK = 1.5, 12
_NOTE_EDGE, _NOTE_HEIGHT = 11, 9


class Grid(NamedTuple):
    paper: Point
    cell: Point
    """A card with its bleed, as it lies."""
    bleed: float
    columns: int
    rows: int
    sideways: bool

    @property
    def holds(self) -> int:
        return self.columns * self.rows

    @property
    def area(self) -> FRect:
        """It is in the middle, so that it is in the same place on both sides of the paper."""
        size = self.columns * self.cell[0], self.rows * self.cell[1]
        return box(size, "center", (self.paper[0] / 2, self.paper[1] / 2))

    def place(self, index: int, back: bool) -> FRect:
        """Paper that is flipped on its long edge has its columns the other way round."""
        row, column = divmod(index, self.columns)
        column = self.columns - 1 - column if back else column
        return FRect((self.area.left + column * self.cell[0], self.area.top + row * self.cell[1]), self.cell)

    def turn(self, back: bool) -> int:
        """Degrees anticlockwise. A back turns the other way, so that its head is behind the face's."""
        return (-90 if back else 90) * self.sideways

    def crop_marks(self, cards: int, back: bool) -> Iterator[Line]:
        """They lie round the cards on the page, in line with each cut."""
        filled = cards if cards <= self.columns else self.columns * ceil(cards / self.columns)
        cells = [self.place(index, back) for index in range(filled)]
        block, cuts = cells[0].unionall(cells), [cell.inflate(-2 * self.bleed, -2 * self.bleed) for cell in cells]
        near, long, short = _MARK_GAP, _MARK_GAP + _LONGEST_MARK, _MARK_GAP + self._mark_length
        far, wide = (short, long) if self._notes_above else (long, short)
        for x in sorted({round(x, 2) for cut in cuts for x in (cut.left, cut.right)}):
            yield (x, block.top - near), (x, block.top - far)
            yield (x, block.bottom + near), (x, block.bottom + far)
        for y in sorted({round(y, 2) for cut in cuts for y in (cut.top, cut.bottom)}):
            yield (block.left - near, y), (block.left - wide, y)
            yield (block.right + near, y), (block.right + wide, y)

    def note_lines(self) -> tuple[Line, Line]:
        """The baselines of two notes, beyond the crop marks in whichever margins are the wider."""
        area, away = self.area, 2 * _MARK_GAP + self._mark_length
        if self._notes_above:
            above, below = area.top - away - 2, area.bottom + away + _NOTE_HEIGHT - 2
            start, end = _MARGIN + 9, self.paper[0] - _MARGIN - 9
            return ((start, above), (end, above)), ((start, below), (end, below))
        left, right = area.left - away - 2, area.right + away + _NOTE_HEIGHT - 2
        start, end = self.paper[1] - 2 * _MARGIN, 2 * _MARGIN
        return ((left, start), (left, end)), ((right, start), (right, end))

    @property
    def _notes_above(self) -> bool:
        return self.area.top >= self.area.left

    @property
    def _mark_length(self) -> float:
        """In the margins that have notes."""
        return min(_LONGEST_MARK, max(self.area.topleft) - _NOTE_EDGE - _NOTE_HEIGHT - 2 * _MARK_GAP)


def grid_for(inches: Point, paper: Paper, bleed: bool) -> Grid:
    """The cards lie sideways only if more fit so."""
    extra = BLEED * INCH * bleed
    width, height = (side * INCH + 2 * extra for side in inches)

    def lying(cell: Point, sideways: bool) -> Grid:
        columns, rows = (int((side - 2 * _MARGIN) // each) for side, each in zip(PAPERS[paper], cell, strict=True))
        return Grid(PAPERS[paper], cell, extra, columns, rows, sideways)

    return max(lying((width, height), False), lying((height, width), True), key=lambda grid: grid.holds)
