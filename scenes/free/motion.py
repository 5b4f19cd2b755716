"""Pieces on their way from one view to the next. Each is a sprite until it lands, and then part of the felt."""

from collections.abc import Collection
from dataclasses import dataclass

from game.free.view import Piece
from scenes.free.camera import Camera
from scenes.free.shapes import Shape, shapes_of
from scenes.table.pieces import Laid, Place, card_at
from scenes.table.sprite import Sprite
from scenes.ui.canvas import Canvas
from scenes.ui.preferences import chosen

_MOST_FLIGHTS = 24
_PACE, _STAGGER = 16, 0.04


@dataclass
class _Flight:
    sprite: Sprite
    beneath: Piece | None
    """What lies in its place until it lands."""


class Motion:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._flights: dict[int, _Flight] = {}

    def finish(self) -> bool:
        """Land everything. Returns whether anything was in the air."""
        flying, self._flights = bool(self._flights), {}
        return flying

    def start(
        self, before: dict[int, Piece], after: dict[int, Piece], source: Shape | None, shaken: Collection[int]
    ) -> None:
        """`source` is where any new cards come from. The `shaken` pieces have been shuffled or rolled."""
        self._flights = {}
        if chosen.reduced_motion:
            return
        changed = [piece for id, piece in after.items() if before.get(id) != piece or id in shaken]
        for piece in sorted(changed, key=lambda piece: piece.level) if len(changed) <= _MOST_FLIGHTS else ():
            old = before.get(piece.id)
            if piece.fanned or (old and (old.fanned or old.count > piece.count)):
                continue
            goal = shapes_of(piece)[-1]
            if piece.id in shaken:
                start = goal._replace(y=goal.y - 70, turn=goal.turn - (340 if piece.kind else 60))
                self._launch(piece.id, start, goal, piece if piece.count else None)
            elif old and old.count == piece.count:
                start = shapes_of(old)[-1]
                start = start._replace(turn=goal.turn + (start.turn - goal.turn + 180) % 360 - 180)
                self._launch(piece.id, start, goal, None)
            else:
                start = source._replace(turn=goal.turn) if source else goal._replace(y=goal.y - 60)
                self._launch(piece.id, start, goal, old, len(self._flights) * _STAGGER)

    def resting(self, pieces: dict[int, Piece]) -> dict[int, Piece]:
        resting = dict(pieces)
        for id, flight in self._flights.items():
            if flight.beneath:
                resting[id] = flight.beneath
            else:
                del resting[id]
        return resting

    @property
    def busy(self) -> bool:
        return bool(self._flights)

    def update(self, seconds: float) -> bool:
        """Returns whether anything has landed."""
        flying = len(self._flights)
        for flight in self._flights.values():
            flight.sprite.update(seconds, flight.sprite.laid.rect, flight.sprite.laid.tilt, _PACE)
        self._flights = {id: flight for id, flight in self._flights.items() if flight.sprite.moving}
        return len(self._flights) < flying

    def draw(self, canvas: Canvas) -> None:
        for flight in self._flights.values():
            if flight.sprite.delay <= 0:
                flight.sprite.draw(canvas, flight.sprite.laid.rect.width, None)

    def _launch(self, id: int, start: Shape, goal: Shape, beneath: Piece | None, delay: float = 0) -> None:
        here, there = (card_at(self._camera.to_screen(s.x, s.y), goal.width * self._camera.zoom) for s in (start, goal))
        sprite = Sprite(Laid(Place("table", id), goal.side, there, tilt=-goal.turn), here, start.side, delay)
        sprite.tilt = -start.turn
        self._flights[id] = _Flight(sprite, beneath)
