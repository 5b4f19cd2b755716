"""The resting table, kept as one picture. Only the parts that have changed are painted again."""

from collections.abc import Set
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2

from game.free.mat import Mat
from game.free.view import Piece
from scenes.free.camera import WINDOW, Camera
from scenes.free.ground import Ground
from scenes.free.shapes import BADGE_RADIUS, badge_of, body_of, reach_of, shapes_of
from scenes.free.stamps import Stamps
from scenes.ui.boxes import Point
from scenes.ui.canvas import Canvas
from scenes.ui.strokes import Edition

_MOST_PATCHES = 24


class Hit(NamedTuple):
    piece: Piece
    place: int
    """Which of its cards, from 1 at the bottom, or 0 for the whole piece."""


class Felt:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.stamps = Stamps()
        self._pieces: dict[int, Piece] = {}
        self._chosen: Set[int] = frozenset()
        self._place = 0
        self._reach: dict[int, FRect] = {}
        self._blits: dict[int, list[tuple[Surface, int, int]]] = {}
        self._patches: list[FRect] = []
        self._picture = Surface((0, 0))
        self._edition = Edition(self._picture)
        self._unshown: list[Rect] = []
        self._corner = (0, 0)
        self._density = 0.0
        self.lay(Mat(), None)

    def lay(self, mat: Mat, backdrop: Surface | None) -> None:
        self._mat, self._backdrop = mat, backdrop
        self._ground: Ground | None = None

    def show(self, pieces: dict[int, Piece], chosen: Set[int], place: int) -> None:
        before = self._pieces
        changed = {id for id, piece in pieces.items() if before.get(id) != piece} | (before.keys() - pieces.keys())
        for id in changed | (chosen ^ self._chosen) | (chosen if place != self._place else set()):
            self._blits.pop(id, None)
            if id in self._reach:
                self._patches.append(self._reach[id] if id in pieces else self._reach.pop(id))
            if id in changed and id in pieces:
                self._reach[id] = reach_of(pieces[id])
                self._patches.append(self._reach[id])
        self._pieces, self._chosen, self._place = pieces, frozenset(chosen), place

    def at(self, point: Point) -> Hit | None:
        """What is uppermost at a point of the screen."""
        spot = self.camera.to_table(point)
        for piece in reversed(self._touching(FRect(spot, (1, 1)))) if WINDOW.collidepoint(point) else ():
            shapes = shapes_of(piece)
            if (badge := badge_of(piece, shapes[-1])) and Vector2(badge).distance_to(spot) <= BADGE_RADIUS + 3:
                return Hit(piece, 0)
            for depth, shape in enumerate(reversed(shapes)):
                if shape.covers(spot):
                    return Hit(piece, piece.count - depth if piece.count > 1 else 0)
        return None

    def within(self, rect: FRect) -> set[int]:
        """The pieces that a rectangle of the table touches."""
        return {piece.id for piece in self._touching(rect) if body_of(piece).colliderect(rect)}

    def paint(self, scale: float) -> bool:
        """Bring the picture up to date. Returns whether it changed."""
        zoom, (x, y) = self.camera.zoom, self.camera.to_table(WINDOW.topleft)
        corner, density = (round(x * zoom * scale), round(y * zoom * scale)), zoom * scale
        resized = (zoom, scale) != (self.stamps.zoom, self.stamps.scale)
        if resized := resized or (self.stamps.too_many and corner != self._corner):
            self.stamps.resize(zoom, scale)
            self._blits = {}
        for id in self.stamps.catch_up() & self._reach.keys():
            self._blits.pop(id, None)
            self._patches.append(self._reach[id])
        whole = Rect(corner, (round(WINDOW.width * scale), round(WINDOW.height * scale)))
        if self._ground is None or resized:
            self._ground, self._density = Ground(self._mat, self._backdrop, zoom, scale), density
            self._picture, areas = Surface(whole.size), [whole]
        elif len(self._patches) > _MOST_PATCHES:
            areas = [whole]
        else:
            patches = {tuple(round(measure * density) for measure in patch) for patch in self._patches}
            areas = [*self._scrolled_to(whole), *(Rect(patch).inflate(14, 14).clip(whole) for patch in patches)]
        self._corner, self._patches = corner, []
        for area in filter(None, areas):
            self._paint_area(self._ground, area)
        self._unshown += [area.move(-corner[0], -corner[1]) for area in areas]
        return bool(areas)

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas.scale)
        if self._edition.picture is not self._picture:
            self._edition = Edition(self._picture)
        elif self._unshown:
            self._edition = self._edition.next(self._unshown)
        self._unshown = []
        canvas.lay(self._edition, canvas.pixels(WINDOW).topleft)

    def _scrolled_to(self, whole: Rect) -> list[Rect]:
        """Slide the picture, and give the strips that have come into sight."""
        across, down = self._corner[0] - whole.left, self._corner[1] - whole.top
        if not (across or down):
            return []
        self._picture.scroll(across, down)
        self._unshown = [self._picture.get_rect()]
        return [
            Rect(whole.left if across > 0 else whole.right + across, whole.top, abs(across), whole.height).clip(whole),
            Rect(whole.left, whole.top if down > 0 else whole.bottom + down, whole.width, abs(down)).clip(whole),
        ]

    def _paint_area(self, ground: Ground, area: Rect) -> None:
        density, (left, top) = self._density, self._corner
        self._picture.set_clip(area.move(-left, -top))
        ground.draw(self._picture, area, self._corner)
        pieces = self._touching(FRect([measure / density for measure in area.inflate(14, 14)]))
        self._picture.fblits(
            [(stamp, (x - left, y - top)) for piece in pieces for stamp, x, y in self._blits_of(piece)]
        )
        self._picture.set_clip(None)

    def _blits_of(self, piece: Piece) -> list[tuple[Surface, int, int]]:
        if piece.id not in self._blits:
            self._blits[piece.id] = [
                (stamp, round(x * self._density) - stamp.width // 2, round(y * self._density) - stamp.height // 2)
                for stamp, x, y in self.stamps.of(piece, piece.id in self._chosen, self._place)
            ]
        return self._blits[piece.id]

    def _touching(self, rect: FRect) -> list[Piece]:
        """Lowest first. No card or note ever buries a smaller piece."""
        pieces = (self._pieces[id] for id, _ in rect.collidedictall(self._reach, True))
        return sorted(pieces, key=lambda piece: (piece.kind not in ("", "note"), piece.level))
