from itertools import product

import pytest
from pygame import FRect

from game.core.own_cards import INCHES
from scenes.printing.grid import PAPERS, grid_for


@pytest.mark.parametrize(
    ("size", "fit"),
    {
        "poker": (9, 8, 9, 6),
        "bridge": (9, 8, 9, 8),
        "tarot": (4, 4, 4, 4),
        "mini": (18, 12, 18, 12),
        "square": (12, 8, 12, 6),
    }.items(),
)
def test_as_many_fit_as_can(size, fit):
    assert tuple(grid_for(INCHES[size], *each).holds for each in product(PAPERS, (False, True))) == fit


@pytest.mark.parametrize(("size", "paper", "bleed"), list(product(INCHES, PAPERS, (False, True))))
def test_marks_and_notes_stay_on_the_paper_and_off_the_cards(size, paper, bleed):
    grid = grid_for(INCHES[size], paper, bleed)
    for cards, back in product(range(1, grid.holds + 1), (False, True)):
        cells, marks = [grid.place(index, back) for index in range(cards)], list(grid.crop_marks(cards, back))
        for line in (*marks, *grid.note_lines()):
            assert all(FRect((0, 0), PAPERS[paper]).inflate(-8, -8).collidepoint(end) for end in line)
            assert not any(cell.clipline(line) for cell in cells)
        for cell in cells:
            cut = cell.inflate(-18 * bleed, -18 * bleed)
            for axis, edge in ((0, cut.left), (0, cut.right), (1, cut.top), (1, cut.bottom)):
                assert sum(abs(start[axis] - edge) + abs(end[axis] - edge) < 0.05 for start, end in marks) == 2
