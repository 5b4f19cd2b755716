"""Painting only what differs from the frame before."""

from typing import NamedTuple, cast

from pygame import Rect, Surface

from scenes.ui.canvas import Canvas
from scenes.ui.scene import Scene

_Box = tuple[int, int, int, int]


class _Stroke(NamedTuple):
    picture: Surface
    corner: tuple[int, int]
    covers: _Box


class _Tracing:
    """Stands in for a surface, and only notes what is put on it."""

    def __init__(self, surface: Surface) -> None:
        self.strokes: list[_Stroke] = []
        self.width, self.height, self.get_size = surface.width, surface.height, surface.get_size
        self._clip = self._whole = surface.get_rect()

    def get_clip(self) -> Rect:
        return self._clip.copy()

    def set_clip(self, clip: Rect | None) -> None:
        self._clip = self._whole if clip is None else self._whole.clip(clip)

    def blit(self, picture: Surface, at: Rect | tuple[int, int] = (0, 0)) -> None:
        corner = at[0], at[1]
        left, top, width, height = self._clip.clip(corner, picture.size)
        self.strokes.append(_Stroke(picture, corner, (left, top, width, height)))


class Retoucher:
    """For frames that are made only by laying down pictures, none of which is painted on between frames."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """The next frame is painted whole."""
        self._strokes: list[_Stroke] = []
        self._ground: object = None

    def draw(self, surface: Surface, scene: Scene) -> None:
        tracing = _Tracing(surface)
        scene.draw(Canvas(cast(Surface, tracing)))
        ground = (surface.get_abs_parent(), scene, scene.times_composed)
        before = self._strokes if ground == self._ground else []
        self._strokes, self._ground = tracing.strokes, ground
        for patch in _merged([Rect(stroke.covers) for stroke in _differences(before, self._strokes)]):
            for picture, (x, y), covers in self._strokes:
                if part := patch.clip(covers):
                    surface.blit(picture, part, part.move(-x, -y))


def _differences(before: list[_Stroke], after: list[_Stroke]) -> list[_Stroke]:
    """The strokes that have come or gone, and those that stayed but changed their order."""
    stayed = set(before) & set(after)
    old, new = ([stroke for stroke in strokes if stroke in stayed] for strokes in (before, after))
    if len(old) != len(new):
        return before + after
    swapped = [stroke for pair in zip(old, new, strict=True) if pair[0] != pair[1] for stroke in pair]
    return [stroke for stroke in before + after if stroke not in stayed] + swapped


def _merged(rects: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches
