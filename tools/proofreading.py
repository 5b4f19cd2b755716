"""Detector of text that a player cannot read on a drawn screen. It compares the pixels that each operation inked."""

import inspect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations
from pathlib import Path
from traceback import walk_stack
from typing import NamedTuple

from pygame import Mask, Rect, Surface, mask

from scenes.render import canvas, display_list, text, theme
from scenes.render.canvas import Canvas, Written
from scenes.render.dirty_painter import picture_of
from scenes.widgets.scene import Scene

_FLOATING = {
    *("draw_tip", "draw_refusal", "draw_advice", "draw_pointer", "draw_ring"),
    *("Sprites.draw_raised", "Dragging.draw", "Loupe.draw", "Load.draw", "Lesson.draw_guidance"),
}
"""What these draw lies over the scene on purpose."""
_WASHES = {"Canvas.glow", "Rulebook._draw_highlights", "lettering_over_cards"}
"""What these draw neither holds text nor hides it. The last only measures."""
_SOLID = 110
"""The opacity, out of 255, from which a pixel counts as inked."""
_THIN = 4
"""An underline or a caret is thinner than this, and hides nothing."""
_SPECK = 3
"""The area of ink that may be shared without anybody seeing it."""
_LARGEST_SIGN = 100
"""A larger drawing is scenery, which text may lie across."""
SHORTENED_NAME = "shortened name"


class Fault(NamedTuple):
    kind: str
    words: str
    source: str
    """The lines of code that drew it."""

    def __str__(self) -> str:
        return f"{self.kind}: {self.words} ({self.source})"


@dataclass
class Inked:
    """One picture put on a canvas. `rect` and `clip` are in pixels."""

    picture: Surface
    rect: Rect
    clip: Rect
    scale: float
    line: Written | None
    callers: list[str]
    source: str

    @cached_property
    def ink(self) -> Mask:
        return mask.from_surface(self.picture, _SOLID)

    @cached_property
    def bounds(self) -> Rect:
        return self.picture.get_bounding_rect(_SOLID).move(self.rect.topleft)

    @cached_property
    def layer(self) -> str:
        return next((name for name in reversed(self.callers) if name in _FLOATING), "")

    @property
    def thin(self) -> bool:
        return min(self.rect.size) < _THIN * self.scale

    @property
    def filled(self) -> bool:
        return "Canvas.plate" in self.callers and self.picture.get_at(self.picture.get_rect().center).a >= _SOLID

    @property
    def scenery(self) -> bool:
        return "Canvas.drawing" in self.callers and min(self.rect.size) > _LARGEST_SIGN * self.scale

    def shared(self, other: "Inked") -> float:
        """The area that both have inked, in the table's measures."""
        if self.layer != other.layer or not self.rect.clip(self.clip).colliderect(other.rect.clip(other.clip)):
            return 0
        return (
            self.ink.overlap_area(other.ink, (other.rect.x - self.rect.x, other.rect.y - self.rect.y)) / self.scale**2
        )


class Proof:
    """One scene, drawn afresh. A table set into it, as in a replay, is a canvas of its own."""

    def __init__(self, scene: Scene, size: tuple[int, int]) -> None:
        self._scene = scene
        self._by_canvas: dict[tuple[int, int], list[Inked]] = defaultdict(list)
        scene.refresh()
        Canvas.watcher = self._note
        try:
            scene.draw(Canvas(size))
        finally:
            Canvas.watcher = None

    @property
    def lines(self) -> list[tuple[Written, str]]:
        """Each line of text, and the code that wrote it."""
        return [(each.line, each.source) for inked in self._by_canvas.values() for each in inked if each.line]

    def faults(self, names: Sequence[str] = ()) -> list[Fault]:
        """One of `names` may be cut short, which is listed as a `SHORTENED_NAME`."""
        found: list[Fault] = []
        for size, inked in self._by_canvas.items():
            ops = _in_sight(inked)
            found += _crowded_panels(ops)
            for index, op in enumerate(ops):
                if line := op.line:
                    kinds = [
                        *_in_itself(line, names),
                        *_at_the_edges(op, Rect((0, 0), size)),
                        *_on_its_ground(op, ops[:index]),
                        *_under(op, ops[index + 1 :]),
                    ]
                    found += [Fault(kind, f"“{line.whole.strip()}”", op.source) for kind in kinds]
        return list(dict.fromkeys([*found, *self._overfull_fields(names)]))

    def _overfull_fields(self, names: Sequence[str]) -> Iterator[Fault]:
        """A field scrolls while it is typed in. At rest it must show all that it holds."""
        for field in self._scene.fields:
            inside = (line.words for line, _ in self.lines if field.rect.collidepoint(line.rect.center))
            if field is not self._scene.focus and field.value.strip() not in (shown := "".join(inside)):
                yield Fault(_shortening(shown, field.value, names), f"“{field.value}”", "a field")

    def _note(self, on: Canvas, noted: display_list.DrawOp, line: Written | None) -> None:
        if abs(on.size[1] - theme.HEIGHT * on.scale) > 2:
            return  # a card or a chip, being painted on a surface of its own
        frames = [frame for frame, _ in walk_stack(inspect.currentframe())][1:]
        author = next(frame for frame in frames if frame.f_code.co_filename != canvas.__file__)
        source = f"{_module_in(author.f_code.co_filename)}:{author.f_lineno}"
        callers = [frame.f_code.co_qualname for frame in frames]
        if not _WASHES.intersection(callers):
            rect = Rect(noted.area)
            picture = picture_of([display_list.DrawOp(noted.mark, noted.area, noted.area)], rect)
            self._by_canvas[on.size].append(Inked(picture, rect, on.clip, on.scale, line, callers, source))


@cache
def _module_in(file: str) -> str:
    return "/".join(Path(file).parts[-2:])


def _in_sight(ops: list[Inked]) -> list[Inked]:
    floating = [each.rect for each in ops if each.layer and each.filled]
    return [each for each in ops if each.layer or not any(rect.contains(each.bounds) for rect in floating)]


def _in_itself(line: Written, names: Sequence[str]) -> Iterator[str]:
    if line.style.size < text.LEGIBLE:
        yield f"too small, at {line.style.size:g}"
    if line.words != line.whole:
        yield _shortening(line.words.rsplit("…", 1)[0], line.whole, names)


def _shortening(shown: str, whole: str, names: Sequence[str]) -> str:
    lost = whole.partition(shown)[2].strip()
    return SHORTENED_NAME if lost and any(name.endswith(lost) and name != lost for name in names) else "cut short"


def _at_the_edges(op: Inked, screen: Rect) -> Iterator[str]:
    ink, clip = op.bounds, op.clip
    scrolling = "Page.draw_column" in op.callers and clip.left <= ink.left and ink.right <= clip.right
    if not (clip.contains(ink) or scrolling):
        yield "off the screen" if clip == screen else "clipped"


def _on_its_ground(op: Inked, earlier: list[Inked]) -> Iterator[str]:
    """Text lies wholly on the last thing drawn under it. What that covers is another's fault."""
    for other in reversed(earlier):
        if other.line or other.scenery or not op.clip.contains(op.bounds) or (shared := op.shared(other)) <= _SPECK:
            continue
        if op.ink.count() / op.scale**2 - shared > _SPECK:
            yield f"spills over the edge of {other.source}"
        return


def _under(op: Inked, later: list[Inked]) -> Iterator[str]:
    assert op.line
    for other in later:
        if other.thin or op.shared(other) <= _SPECK:
            continue
        if not other.line:
            if "Canvas.panel" not in other.callers or not other.rect.contains(op.bounds):
                yield f"hidden by {other.source}"
            return
        if other.line.words != op.line.words or other.source != op.source or not _shadows(op, other):
            yield f"overlaps “{other.line.whole.strip()}”"


def _shadows(one: Inked, other: Inked) -> bool:
    return max(abs(one.rect.x - other.rect.x), abs(one.rect.y - other.rect.y)) <= one.rect.height / 8


def _crowded_panels(ops: list[Inked]) -> Iterator[Fault]:
    """A panel may lie within a plate or cover it, but must not run into it."""
    large = [
        each
        for each in ops
        if "Canvas.plate" in each.callers and each.rect.width > 120 * each.scale and each.rect.height > 40 * each.scale
    ]
    for one, other in combinations(large, 2):
        nested = one.rect.contains(other.rect) or other.rect.contains(one.rect)
        depth = min(one.rect.clip(other.rect).size) / one.scale
        if "Canvas.panel" in one.callers + other.callers and not nested and depth >= _THIN and one.shared(other):
            yield Fault(f"runs into {one.source}", "a panel", other.source)
