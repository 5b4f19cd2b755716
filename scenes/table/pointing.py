"""Finding where on the table a move is made, and pointing at it: for a hint, or a lesson."""

from collections.abc import Iterable, Sequence

from pygame import FRect, Vector2

from game import Move
from scenes.table.pieces import Laid, Target
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button


def places_of(move: Move, buttons: Sequence[Button], cards: Iterable[Laid], targets: Sequence[Target]) -> list[FRect]:
    """A button, or a card and where it goes. Nothing, if the move is behind a tray or a dial."""
    for button in buttons:
        if button.means == move:
            return [button.rect]
    for card in cards:
        if card.click[:1] == (move,):
            return [card.rect]
        for target in targets if card.movable else ():
            if target.gesture(card.place)[-1:] == (move,):
                return [card.rect, target.rect]
    return []


def draw_pointer(canvas: Canvas, places: Sequence[FRect]) -> None:
    for rect in places:
        canvas.plate(rect.inflate(16, 16), None, theme.INK, width=8)
        canvas.plate(rect.inflate(12, 12), None, theme.GOLD, radius=12, width=4)
    if len(places) == 2:
        start, end = Vector2(places[0].center), Vector2(places[1].center)
        steps = max(1, round(start.distance_to(end) / 20))
        for step in range(steps):
            dot = start.lerp(end, step / steps)
            if not any(rect.inflate(24, 24).collidepoint(dot) for rect in places):
                canvas.dot((dot.x, dot.y), 4 + 4 * step / steps, theme.GOLD, theme.INK)
