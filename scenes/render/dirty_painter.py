"""Dirty-rectangle painter: turns a display list into pixels, repainting only what differs from the last one."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from pygame import SRCALPHA, Rect, Surface

from scenes.render import pacing
from scenes.render.display_list import DrawOp, Revision, box_of

_MOST_PATCHES = 300
_BANDS = 6


class DirtyPainter:
    """Painter of one surface, on which nothing else may paint."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._ops: Sequence[DrawOp] = ()
        self._dirty = [surface.get_rect()]
        """The patches that do not yet show the operations."""

    def show(self, ops: Sequence[DrawOp]) -> None:
        self.take(ops)
        self.paint()

    def take(self, ops: Sequence[DrawOp]) -> list[Rect]:
        """Returns the patches that are to be painted."""
        self._dirty, self._ops = _merged(self._dirty + _differences(self._ops, ops)), ops
        return list(self._dirty)

    def paint(self, paced: bool = False) -> bool:
        """The new pictures, and then the patches; if `paced`, in bands while there is time. Returns whether done."""
        covered, tallest = [Rect(op.covers) for op in self._ops], self.surface.height // (_BANDS if paced else 1) + 1
        wanted = {index for patch in self._dirty for index in patch.collidelistall(covered)}
        for index in sorted(wanted, reverse=True):  # the landscape last: another thread may still be rasterising it
            if paced and not pacing.in_time():
                return False
            self._ops[index].mark.get_ready()
        while self._dirty and (not paced or pacing.in_time()):
            patch = self._dirty[-1]
            self._paint_patch(band := Rect(patch.topleft, (patch.width, min(tallest, patch.height))), covered)
            self._dirty[-1:] = filter(None, [Rect(band.bottomleft, (patch.width, patch.height - band.height))])
        return not self._dirty

    def _paint_patch(self, patch: Rect, covered: Sequence[Rect]) -> None:
        for index in patch.collidelistall(covered):
            op = self._ops[index]
            self.surface.set_clip(patch.clip(covered[index]))
            op.mark.paint(self.surface, op.area)
        self.surface.set_clip(None)


def picture_of(ops: Sequence[DrawOp], area: Rect) -> Surface:
    """What they paint within `area`, on a clear ground."""
    picture = Surface(area.size, SRCALPHA)
    for op in ops:
        picture.set_clip(Rect(op.covers).move(-area.x, -area.y))
        op.mark.paint(picture, box_of(Rect(op.area).move(-area.x, -area.y)))
    picture.set_clip(None)
    return picture


def _differences(before: Sequence[DrawOp], after: Sequence[DrawOp]) -> list[Rect]:
    """Where operations have come or gone, or have stayed but changed their order."""
    patches, alike = [], 0
    for was, now in zip(before, after, strict=False):
        if (
            isinstance(now.mark, Revision)
            and now.mark.follows(was.mark)
            and (now.area, now.covers) == (was.area, was.covers)
        ):
            patches += [Rect(patch).move(now.area[:2]) for patch in now.mark.patches]
        elif was != now:
            break
        alike += 1
    before, after = before[alike:], after[alike:]
    changed = set(before) ^ set(after)
    old, new = ([op for op in ops if op not in changed] for ops in (before, after))
    if old != new:
        for change, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
            changed.update(old[start:end] + new[new_start:new_end] if change != "equal" else ())
    return patches + [Rect(op.covers) for op in changed]


def _merged(rects: list[Rect]) -> list[Rect]:
    """Patches may overlap, since each is painted from the ground up. Two are joined where that saves painting."""
    if len(rects) > _MOST_PATCHES:
        return [rects[0].unionall(rects)]
    patches: list[Rect] = []
    for rect in sorted(filter(None, rects), key=_area, reverse=True):
        for index in reversed(rect.collidelistall(patches)):
            if _area(joined := rect.union(patches[index])) <= _area(rect) + _area(patches[index]):
                rect = joined
                del patches[index]
        patches.append(rect)
    return patches


def _area(rect: Rect) -> int:
    return rect.width * rect.height
