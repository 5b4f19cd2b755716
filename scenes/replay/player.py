"""The replay's screen: the table, whose eyes it is seen through, and the controls that move it through time."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Protocol

import pygame
from pygame import FRect

from game import Event, Match, Refused, View
from game.arbiter.replay import Replay
from game.core.seats import EVERYTHING
from scenes.render import theme
from scenes.render.boxes import Point, box, columns
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.render.theme import faded
from scenes.table.bot_turns import reading_time
from scenes.widgets.controls import Button, look_of
from scenes.widgets.scene import NOWHERE, Scene
from scenes.widgets.static_layer import StaticLayer

_SHRINK = 0.86
_TABLE = FRect(0, 0, theme.WIDTH * _SHRINK, theme.HEIGHT * _SHRINK)
_SIDE = FRect(_TABLE.right + 14, 14, theme.WIDTH - _TABLE.right - 28, _TABLE.height - 14)
_TRANSPORT = FRect(16, _TABLE.bottom + 12, 300, 50)
_TRACK = FRect(350, _TRANSPORT.centery - 5, 1000, 10)
_RECALLED = 12
_SPEEDS = (0.5, 1, 2, 4, 16)


class Stage(Protocol):
    """A read-only table, which shows one moment of a replay through one viewer's eyes."""

    moment: int
    viewer: str | None

    @property
    def view(self) -> View: ...
    def events(self, moves_back: int = 1) -> list[Event]: ...
    def go_to(self, moment: int) -> None: ...
    def look_as(self, viewer: str | None) -> None: ...
    def refresh(self) -> None: ...
    def prepare(self, size: tuple[int, int]) -> StaticLayer: ...
    def draw(self, canvas: Canvas) -> None: ...
    def update(self, seconds: float) -> bool: ...
    def on_point(self, point: Point) -> None: ...
    def on_press(self, point: Point) -> bool: ...
    def on_release(self, point: Point) -> None: ...
    def let_go(self) -> None: ...


class Player(Scene):
    key_list = "replay"

    def __init__(
        self, replay: Replay, table: Stage, back: Callable[[], object], play_on: Callable[[Match], object]
    ) -> None:
        super().__init__()
        self.table = table
        self.playing = True
        self.speed: float = 1
        self._replay, self._back, self._play_on = replay, back, play_on
        self._names = {each.seat: each.name for each in replay.view(0, None).seats}
        self._scrubbing = False
        self._waited = 0.0

    @cached_property
    def _chapters(self) -> list[int]:
        moments = range(1, self._replay.length + 1)
        return [each for each in moments if any(event.kind == "chapter" for event in self._replay.events(each, None))]

    def compose(self, canvas: Canvas) -> None:
        canvas.wash(theme.INK)
        canvas.rule(_TABLE.inflate(4, 4), theme.BRASS)
        self._add_viewers(canvas)
        self._add_transport()
        self._draw_track(canvas)
        events = self.table.events() or self.table.events(_RECALLED)[-1:]
        told = " ".join(event.text + "." * (event.kind == "chapter") for event in events)
        canvas.fit(told, theme.BODY.sized(22), FRect(20, _TRANSPORT.bottom + 4, 1140, 56), "middle")
        for speed, rect in zip(_SPEEDS, columns(FRect(1186, 846, 400, 42), len(_SPEEDS), gap=4), strict=True):
            label, choose = f"{'½' if speed < 1 else speed}×", partial(self._set_speed, speed)
            self.buttons.append(Button(rect, label, choose, look_of(speed == self.speed), tip="Speed"))

    def _add_viewers(self, canvas: Canvas) -> None:
        canvas.text("Replay", theme.TITLE.inked(theme.GOLD), _SIDE.topleft, width=_SIDE.width)
        canvas.text("Seen by", theme.ASIDE, (_SIDE.left, _SIDE.top + 40), width=_SIDE.width)
        rect = FRect(_SIDE.left, _SIDE.top + 76, _SIDE.width, 46)
        for viewer in self._replay.viewers:
            label = (
                "Public view" if viewer is None else "All cards shown" if viewer == EVERYTHING else self._names[viewer]
            )
            place = rect
            if viewer in self._names:
                draw_portrait(canvas, viewer, (rect.left + 22, rect.centery), 44)
                place = FRect(rect.left + 50, rect.top, rect.width - 50, rect.height)
            look = look_of(viewer == self.table.viewer)
            self.buttons.append(Button(place, label, partial(self._look_as, viewer), look, means=("seen by", viewer)))
            rect = rect.move(0, 52)
        if not self._replay.open:
            note = "This game is not over, so its secrets stay hidden."
            canvas.paragraph(note, theme.SMALL, (rect.left, rect.top + 8), rect.width)
        back = box((_SIDE.width, 48), "bottomleft", _SIDE.bottomleft)
        branch = back.move(0, -56)
        self.buttons += [
            Button(branch, "Play on from here", partial(self._branch, branch), icon="branch", dim=not self._may_branch),
            Button(back, "Back", self._back, icon="left"),
        ]

    @property
    def _may_branch(self) -> bool:
        return self._replay.open and not self.table.view.outcome

    def _add_transport(self) -> None:
        toggle = ("pause", "Pause (Space)") if self.playing else ("play", "Play (Space)")
        controls: list[tuple[str, str, Callable[[], None]]] = [
            ("to-start", "The deal (Home)", partial(self._step, -self._replay.length)),
            ("step-back", "One move back (comma)", partial(self._step, -1)),
            (*toggle, self._toggle),
            ("step-on", "One move on (full stop)", partial(self._step, 1)),
            ("to-end", "The end (End)", partial(self._step, self._replay.length)),
        ]
        for (icon, tip, press), rect in zip(controls, columns(_TRANSPORT, len(controls), gap=4), strict=True):
            self.buttons.append(Button(rect, "", press, look_of(icon == toggle[0]), icon, tip=tip, means=icon))

    def _draw_track(self, canvas: Canvas) -> None:
        def along(moment: int) -> float:
            return _TRACK.left + _TRACK.width * moment / max(1, self._replay.length)

        here = along(self.table.moment)
        canvas.plate(_TRACK, theme.PANEL, faded(theme.BRASS, 0.6), radius=5, width=1)
        canvas.plate(FRect(_TRACK.topleft, (max(10, here - _TRACK.left), _TRACK.height)), theme.BRASS, radius=5)
        for moment in self._chapters:
            canvas.rule(FRect(along(moment) - 1, _TRACK.top - 8, 2, 6), theme.MUTED)
        canvas.dot((here, _TRACK.centery), 13, theme.GOLD, theme.INK)
        count = f"Move {self.table.moment} of {self._replay.length}"
        canvas.text(count, theme.LABEL.sized(21), (1586, _TRACK.centery), "midright", 210)

    def refresh(self) -> None:
        super().refresh()
        self.table.refresh()

    def prepare(self, size: tuple[int, int]) -> StaticLayer:
        self.table.prepare(_table_in(size))
        return super().prepare(size)

    def draw_moving(self, canvas: Canvas) -> None:
        self.table.draw(inset := Canvas(_table_in(canvas.size)))
        canvas.ops += inset.ops

    def update(self, seconds: float) -> bool:
        if self.playing and not self._scrubbing:
            self._waited += seconds * self.speed
            words = sum(len(event.text.split()) for event in self.table.events())
            if self._waited >= reading_time(words // 2, seen=words > 0):
                self._go_to(self.table.moment + 1)
                self.playing = self.table.moment < self._replay.length
        return any([self.table.update(seconds), super().update(seconds)])

    def on_point(self, point: Point) -> None:
        super().on_point(point)
        if self._scrubbing and point != NOWHERE:
            self._go_to(round((point[0] - _TRACK.left) / _TRACK.width * self._replay.length))
        self.table.on_point(_on_table(point))

    def on_press(self, point: Point) -> bool:
        self._scrubbing = _TRACK.inflate(30, 40).collidepoint(point)
        self.on_point(point)
        return super().on_press(point) or self.table.on_press(_on_table(point))

    def on_release(self, point: Point) -> None:
        self._scrubbing = False
        self.table.on_release(_on_table(point))
        super().on_release(point)

    def on_wheel(self, notches: float) -> None:
        self._step(-1 if notches > 0 else 1)

    def on_key(self, key: int, mod: int) -> None:
        moment, length = self.table.moment, self._replay.length
        steps = {
            pygame.K_COMMA: -1,
            pygame.K_PERIOD: 1,
            pygame.K_HOME: -length,
            pygame.K_END: length,
            pygame.K_PAGEUP: max((each for each in self._chapters if each < moment), default=0) - moment,
            pygame.K_PAGEDOWN: min((each for each in self._chapters if each > moment), default=length) - moment,
        }
        if key in steps:
            self._step(steps[key])
        elif key == pygame.K_SPACE:
            self._toggle()
        else:
            super().on_key(key, mod)

    def on_escape(self) -> None:
        self._back()

    def let_go(self) -> None:
        self._scrubbing = False
        self.table.let_go()
        super().let_go()

    def _go_to(self, moment: int) -> None:
        self._waited = 0
        self.table.go_to(moment)
        self.refresh()

    def _step(self, by: int) -> None:
        self.playing = False
        self._go_to(self.table.moment + by)

    def _toggle(self) -> None:
        self.playing = not self.playing
        self._go_to(0 if self.playing and self.table.moment == self._replay.length else self.table.moment)

    def _set_speed(self, speed: float) -> None:
        self.speed = speed
        self.refresh()

    def _look_as(self, viewer: str | None) -> None:
        self.table.look_as(viewer)
        self.refresh()

    def _branch(self, beside: FRect) -> None:
        try:
            self._play_on(self._replay.branch(self.table.moment))
        except Refused as refused:
            self.turn_down(refused, beside)


def _table_in(size: tuple[int, int]) -> tuple[int, int]:
    return round(size[0] * _SHRINK), round(size[1] * _SHRINK)


def _on_table(point: Point) -> Point:
    return (point[0] / _SHRINK, point[1] / _SHRINK) if _TABLE.collidepoint(point) else NOWHERE
