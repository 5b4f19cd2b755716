"""Scrolling pages of text, and the list of keys on F1."""

import tomllib
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from scenes.render import fonts, text, theme
from scenes.render.art import ASSETS
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas
from scenes.render.theme import faded
from scenes.widgets import keyboard
from scenes.widgets.focus import ARROWS
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay

_BAR_ROOM = 28


class Passage(NamedTuple):
    runs: text.Line
    space_above: float = 8
    bullet: str | None = None
    """The colour of its bullet, if it has one."""


class _Row(NamedTuple):
    """One line of a passage, measured from the top left of the whole page."""

    indent: float
    top: float
    runs: text.Line


class Page(Overlay):
    """A column of passages that scrolls by wheel, keys or its bar."""

    key_list: str | None = "page"

    def __init__(self, manager: Manager, passages: Sequence[Passage], column: FRect) -> None:
        super().__init__(manager)
        self.column = column
        self._passages = passages
        self._rows: list[list[_Row]] = []
        self._dragging_bar = False
        y = 0.0
        for passage in passages:
            y += passage.space_above if y else 0
            indent = 22 if passage.bullet else 0
            runs = tuple((words, text.grown(style)) for words, style in passage.runs)
            width, leading = column.width - indent - _BAR_ROOM, runs[0][1].leading
            lines = text.wrapped(runs, width)
            self._rows.append(
                [_Row(indent + text.indent(line, width), y + at * leading, line) for at, line in enumerate(lines)]
            )
            y += len(lines) * leading
        self.tops = [rows[0].top for rows in self._rows]
        self.length = y + 8
        self.scrolled = 0.0

    def scroll_to(self, y: float) -> None:
        self.scrolled = max(0, min(y, self.length - self.column.height))
        self.refresh()

    def outline(self, passage: int) -> FRect:
        """Where a passage is on the whole page."""
        top, last = self.tops[passage], self._rows[passage][-1]
        return FRect(0, top, self.column.width - _BAR_ROOM, last.top + last.runs[0][1].size * fonts.LINE - top)

    def boxes(self, passage: int, start: int, end: int) -> list[FRect]:
        """Where some of a passage's letters are on the whole page: a box for each line that they are on."""
        found, place = [], 0
        for x, top, runs in self._rows[passage]:
            for left, width in text.spans(runs, start - place, end - place):
                found.append(FRect(x + left, top + runs[0][1].size * 0.1, width, runs[0][1].leading))
            place += sum(len(words) for words, _ in runs)
        return found

    def on_screen(self, rect: FRect) -> FRect:
        return rect.move(self.column.left, self.column.top - self.scrolled)

    def bring_into_view(self, rect: FRect) -> None:
        if rect.top < self.scrolled or rect.bottom > self.scrolled + self.column.height - 40:
            self.scroll_to(rect.top - self.column.height / 3)

    def draw_column(self, canvas: Canvas) -> None:
        column = self.column
        with canvas.within(column.inflate(12, 0)):
            for passage, rows in zip(self._passages, self._rows, strict=True):
                for row in rows:
                    y = column.top + row.top - self.scrolled
                    if column.top - 50 < y < column.bottom:
                        canvas.line(row.runs, (column.left + row.indent, y))
                        if passage.bullet and row is rows[0]:
                            canvas.dot((column.left + 7, y + row.runs[0][1].size * 0.72), 4, passage.bullet)
        if self.length > column.height:
            track = box((8, column.height), "topright", column.topright)
            thumb = max(40, column.height**2 / self.length)
            top = track.top + (track.height - thumb) * self.scrolled / (self.length - column.height)
            canvas.plate(track, faded(theme.INK, 0.7), radius=4)
            canvas.plate(FRect(track.left, top, 8, thumb), theme.BRASS, radius=4)

    def on_wheel(self, notches: float) -> None:
        self.scroll_to(self.scrolled - notches * 80)

    def on_key(self, key: int, mod: int) -> None:
        page = self.column.height - 60
        steps = {pygame.K_UP: -60, pygame.K_DOWN: 60, pygame.K_PAGEUP: -page, pygame.K_PAGEDOWN: page}
        if key in steps and not (self.reached and key in ARROWS and not self.focus):
            self.scroll_to(self.scrolled + steps[key])
        else:
            super().on_key(key, mod)

    def on_press(self, point: Point) -> bool:
        self._dragging_bar = box((36, self.column.height), "midtop", self.column.topright).collidepoint(point)
        self.on_point(point)
        return self._dragging_bar or super().on_press(point)

    def on_point(self, point: Point) -> None:
        super().on_point(point)
        if self._dragging_bar:
            along = (point[1] - self.column.top) / self.column.height
            self.scroll_to(along * self.length - self.column.height / 2)

    def on_release(self, point: Point) -> None:
        self._dragging_bar = False
        super().on_release(point)

    def let_go(self) -> None:
        self._dragging_bar = False
        super().let_go()


class KeyList(Page):
    key_list = None

    def __init__(self, manager: Manager, here: str | None) -> None:
        plain = theme.BODY.sized(23)
        strong = plain._replace(face="bold", colour=theme.GOLD)
        passages = []
        tables, mac = tomllib.loads((ASSETS / "keys.toml").read_text(encoding="utf-8")), "-mac" * keyboard.MAC
        parts = {
            "Here": [here or ""],
            "Anywhere": ["anywhere", f"window{mac}"],
            "While typing": [f"caret{mac}", "typing"],
        }
        for heading, names in parts.items():
            keys = [(keyboard.named(key), does) for name in names if name for key, does in tables[name].items()]
            passages += [Passage(((heading, theme.HEADING),), space_above=20)] * bool(keys)
            passages += [Passage(text.stressed(f"{key}:  {does}", [key], plain, strong), 3) for key, does in keys]
        super().__init__(manager, passages, FRect(400, 104, 810, 750))

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, FRect(370, 24, 860, 852))
        canvas.text("Keys", theme.TITLE.sized(32), (400, 42))
        self.add_close_button()
        self.draw_column(canvas)

    def on_key(self, key: int, mod: int) -> None:
        if key == pygame.K_F1:
            self.close()
        else:
            super().on_key(key, mod)
