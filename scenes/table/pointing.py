"""Finding where on the table a move is made: for a hint or a lesson to point at, and for the keyboard to reach."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from game import Move
from scenes.table.faces import Back, Token
from scenes.table.pieces import Gesture, Laid, Target
from scenes.table.sprites import Sprites
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.stops import Stop

Handle = Button | Laid | tuple[Laid, Target]


def places_of(move: Move, buttons: Sequence[Button], cards: Sequence[Laid], targets: Sequence[Target]) -> list[FRect]:
    """A button, or a card and where it goes. Nothing, if the move is behind a tray or a dial."""
    handle = handle_for((move,), buttons, cards, targets)
    return [] if handle is None else [each.rect for each in handle] if isinstance(handle, tuple) else [handle.rect]


def handle_for(
    moves: Gesture, buttons: Sequence[Button], cards: Sequence[Laid], targets: Sequence[Target]
) -> Handle | None:
    """The button, the card to click, or the card and its target, that makes the most of `moves` from their start."""
    ways: list[tuple[Gesture, Handle]] = [
        *(((button.means,), button) for button in buttons if isinstance(button.means, Move)),
        *((card.click, card) for card in cards),
        *((target.gesture(card.place), (card, target)) for card in cards if card.movable for target in targets),
    ]
    fitting = [(gesture, handle) for gesture, handle in ways if gesture and gesture == moves[: len(gesture)]]
    return min(fitting, key=lambda way: (-len(way[0]), _effort(way[1])))[1] if fitting else None


def _effort(handle: Handle) -> float:
    """A short drag is easier to follow than a long one, and any is plainer than a button with no label."""
    if isinstance(handle, tuple):
        return math.dist(handle[0].rect.center, handle[1].rect.center)
    return math.inf if isinstance(handle, Button) and not handle.label else 0


def card_stops(sprites: Sprites, targets: Sequence[Target], pick: Callable[[Laid], object]) -> list[Stop]:
    """The cards that mean something now, and then the other faces, which can be looked at."""
    stops = []
    for card in (sprite.laid for sprite in sprites.lying.values()):
        useful = card.movable and (card.click or any(target.gesture(card.place) for target in targets))
        if useful or not isinstance(card.side, Back | Token):
            stops.append(Stop(card.place, card.rect, partial(pick, card) if useful else None, sprites.grip(card)))
    return stops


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
