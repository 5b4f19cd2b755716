"""A plain fight, or an ending: the two sides face to face, each on a pillar of rock."""

from pygame import FRect

from scenes.ordeals import order
from scenes.ordeals.common import OrdealBoard
from scenes.ui import theme
from scenes.ui.boxes import box, columns
from scenes.ui.theme import faded

PILLAR = 132


def set_arena(board: OrdealBoard, zone: FRect) -> None:
    canvas, ground = board.canvas, zone.bottom - PILLAR
    sides = sorted({each.hero for each in board.view.characters}, reverse=True)
    for heroes, side in zip(sides, columns(zone.inflate(-120, 0), len(sides), gap=130), strict=True):
        fighters = sorted((each for each in board.view.characters if each.hero == heroes), key=lambda each: each.key)
        size = min(120 if board.view.outcome else 150, side.width / len(fighters) - 12)
        pillar = box(((size + 24) * len(fighters) + 70, PILLAR), "midtop", (side.centerx, ground))
        canvas.drawing("scenes/pillar", pillar.clip(side.inflate(60, 0)))
        for index, fighter in enumerate(fighters):
            x = side.centerx + (index - (len(fighters) - 1) / 2) * min(size + 24, side.width / len(fighters))
            rect = box((size, size), "midbottom", (x, ground - 6))
            if fighter.key == board.view.asked:
                canvas.glow(rect.inflate(-size / 4, -size / 4), theme.GOLD, 34)
            order.show_face(board, fighter, rect.center, size)
            canvas.text(fighter.name, theme.LABEL.sized(24), (x, ground + 10), "midtop", size + 4)
            order.aim_at(board, rect, fighter)
    if len(sides) > 1:
        canvas.icon("sword", (zone.centerx, ground - 60), 64, faded(theme.GOLD, 0.85))
