"""Read-only free table that shows one moment of a replay."""

from pygame import FRect

from game import Event
from game.arbiter.replay import Replay
from game.free.view import FreeView
from scenes.cards import faces
from scenes.cards.faces import Back, Side
from scenes.cards.pieces import row
from scenes.free import toolbar
from scenes.free.carrying import Motion
from scenes.free.felt import Felt
from scenes.free.layout_files import backdrop_for
from scenes.free.shapes import WINDOW, Camera, Shape, reach_of, shapes_of, side_of
from scenes.free.sounds import sound_of
from scenes.render import sound, theme
from scenes.render.boxes import Point, box, columns
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.render.preferences import chosen
from scenes.render.theme import faded
from scenes.table import banner
from scenes.widgets.scene import Scene

_SEATS = FRect(12, 722, 1576, 170)
_LARGE = 320


class FreeReplayTable(Scene):
    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self.replay, self.moment, self.viewer = replay, 0, replay.viewers[0]
        self._camera = Camera()
        self._felt, self._motion = Felt(self._camera), Motion(self._camera)
        self._held: list[tuple[FRect, Side]] = []
        self._pointed: tuple[Side, bool] | None = None
        """The card to show large, and whether on the left."""
        self.view = self._view()
        self._felt.lay(self.view.mat, backdrop_for(self.view.mat))
        self._show()

    def events(self, moves_back: int = 1) -> list[Event]:
        moments = range(max(0, self.moment - moves_back + 1), self.moment + 1)
        return [event for each in moments for event in self.replay.events(each, self.viewer) if event.kind != "look"]

    def go_to(self, moment: int) -> None:
        moment = max(0, min(moment, self.replay.length))
        if moment == self.moment:
            return
        stepped, before, self.moment = moment == self.moment + 1, self.view, moment
        self.view = self._view()
        if self.view.mat != before.mat:
            self._felt.lay(self.view.mat, backdrop_for(self.view.mat))
        self._show()
        if stepped:
            self._motion.start(before.pieces, self.view.pieces, None, ())
            self._rest()
            if name := sound_of(before, self.view, self.replay.events(moment, None)):
                sound.play(name)

    def look_as(self, viewer: str | None) -> None:
        self.viewer = viewer
        self.view = self._view()
        self._show()

    def compose(self, canvas: Canvas) -> None:
        view, self._held = self.view, []
        canvas.cover(toolbar.room, canvas.size, chosen.high_contrast)
        banner.draw_chapter(canvas, self.replay.rules.title, view.chapter, (24, 8))
        for seat, rect in zip(view.seats, columns(_SEATS, len(view.seats)), strict=True):
            canvas.plate(rect, faded(theme.PANEL, 0.9), faded(theme.BRASS, 0.35))
            draw_portrait(canvas, seat.seat, (rect.left + 28, rect.top + 24), 36)
            canvas.name(seat.name, theme.HEADING, (rect.left + 52, rect.top + 24), "midleft", rect.width - 60)
            zone = FRect(rect.left + 10, rect.top + 46, rect.width - 20, rect.height - 54)
            for card, place in zip(seat.cards, row(zone, len(seat.cards), 5), strict=True):
                faces.draw(canvas, side_of(card), place.center, place.width)
                self._held.append((place, side_of(card)))

    def draw_moving(self, canvas: Canvas) -> None:
        self._felt.draw(canvas)
        with canvas.within(WINDOW):
            self._motion.draw(canvas)
        if self._pointed:
            side, on_left = self._pointed
            x = WINDOW.left + _LARGE * 0.7 if on_left else WINDOW.right - _LARGE * 0.7
            rect = box(Shape(side, 0, 0, _LARGE).size, "center", (x, WINDOW.centery))
            canvas.glow(rect, faded("#000000", 0.7), 20)
            faces.draw(canvas, side, rect.center, rect.width, detailed=True)

    def update(self, seconds: float) -> bool:
        flying = self._motion.busy
        if self._motion.update(seconds):
            self._rest()
        return any([flying, bool(self._felt.piece_cache.wanted), super().update(seconds)])

    def on_point(self, point: Point) -> None:
        super().on_point(point)
        side = next((side for rect, side in reversed(self._held) if rect.collidepoint(point)), None)
        if hit := self._felt.at(point):
            side = shapes_of(hit.piece)[hit.place - 1 if hit.piece.fanned else -1].side
        self._pointed = None if side is None or isinstance(side, Back) else (side, point[0] > WINDOW.centerx)

    def _view(self) -> FreeView:
        view = self.replay.view(self.moment, self.viewer)
        assert isinstance(view, FreeView)
        return view

    def _show(self) -> None:
        mat = FRect(0, 0, self.view.mat.width, self.view.mat.height)
        self._camera.fit(mat.unionall([reach_of(piece) for piece in self.view.pieces.values()]))
        self._motion.finish()
        self._pointed = None
        self._rest()
        self.refresh()

    def _rest(self) -> None:
        self._felt.show(self._motion.resting(self.view.pieces), frozenset(), 0)
