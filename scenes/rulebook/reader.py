"""The rulebook: a game's rules page, with its sections, a search, and the passage behind a refusal."""

import re
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.core.rules import Rules
from scenes.render import text, theme
from scenes.render.canvas import Canvas
from scenes.render.theme import faded
from scenes.rulebook.markdown import Paragraph
from scenes.rulebook.pages import Hit, find, page_of
from scenes.widgets import keyboard
from scenes.widgets.controls import Button, look_of
from scenes.widgets.fields import Field
from scenes.widgets.manager import Manager
from scenes.widgets.page import Page, Passage
from scenes.widgets.scene import COMMAND, ENTER

_BODY = theme.BODY.sized(23)
_BOLD = _BODY._replace(face="bold")
_OURS, _OURS_STYLE = "(our rule)", _BODY._replace(face="italic", colour=theme.MINT)
_FRAME, _COLUMN = FRect(150, 36, 1300, 828), FRect(470, 116, 950, 724)
_SECTIONS = FRect(180, 120, 250, 728)
_SEARCH, _COUNT = FRect(800, 52, 320, 44), FRect(1128, 52, 140, 44)
_PREVIOUS, _NEXT = FRect(1274, 52, 44, 44), FRect(1324, 52, 44, 44)
_LONGEST_SEARCH = 60
_MOST_SECTIONS = 18
"""Of more, those round the one being read are listed."""


def _passage(paragraph: Paragraph) -> Passage:
    if paragraph.heading:
        return Passage(((paragraph.words, theme.TITLE.inked(theme.GOLD)),), space_above=34)
    runs = [
        (piece, _OURS_STYLE if piece == _OURS else _BOLD if bold else _BODY)
        for words, bold in paragraph.spans
        for piece in re.split(f"({re.escape(_OURS)})", keyboard.named(words))
        if piece
    ]
    return Passage(tuple(runs), 10, theme.BRASS if paragraph.bullet else None)


class Rulebook(Page):
    key_list = "rulebook"

    def __init__(self, manager: Manager, game: Rules[Any] | str, section: str = "", rule: str = "") -> None:
        """It opens at the passage that states `rule`, or else at `section`."""
        page = page_of(game)
        passages = [_passage(paragraph) for paragraph in page.paragraphs]
        super().__init__(manager, passages, _COLUMN)
        self.marked = page.stating(rule, section)
        self.hits: list[Hit] = []
        self.hit = 0
        self._title = page.title
        self._words = ["".join(words for words, _ in passage.runs) for passage in passages]
        self._sections = [
            (each.words, top) for each, top in zip(page.paragraphs, self.tops, strict=True) if each.heading
        ]
        self._search, self._sought = Field("", keyboard.named("Search the rules (Ctrl+F)"), _LONGEST_SEARCH), ""
        self.length = max(self.length, self._sections[-1][1] + self.column.height)
        if self.marked is not None:
            section = page.paragraphs[self.marked].section
        self.scroll_to(next((top for heading, top in self._sections if heading == section), 0))
        if self.marked is not None:
            self.bring_into_view(self.outline(self.marked))

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _FRAME)
        title = theme.TITLE.sized(32)
        canvas.text(
            f"The rules of {self._title}", title, (_SECTIONS.left, 54), width=_SEARCH.left - _SECTIONS.left - 16
        )
        self._add_search(canvas)
        self.add_close_button()
        self._add_sections()
        with canvas.within(self.column.inflate(40, 0)):
            self._draw_highlights(canvas)
        self.draw_column(canvas)

    def _add_search(self, canvas: Canvas) -> None:
        self.add_field(self._search, _SEARCH)
        if not self._sought.strip():
            return
        count = f"{self.hit + 1} of {len(self.hits)}" if self.hits else "Nothing found"
        canvas.text(count, text.grown(theme.LABEL.sized(21)), _COUNT.center, "center", _COUNT.width, smallest=0.5)
        for rect, icon, name, by in ((_PREVIOUS, "left", "Previous", -1), (_NEXT, "right", "Next", 1)):
            step = partial(self._step, by)
            self.buttons.append(Button(rect, "", step, icon=icon, dim=not self.hits, tip=name, means=name.lower()))

    def _add_sections(self) -> None:
        shown = self.hits[self.hit].passage if self.hits else self.marked
        in_sight = shown is not None and self.on_screen(self.outline(shown)).colliderect(self.column)
        reading = self.tops[shown] if shown is not None and in_sight else self.scrolled + 40
        place, open_at = max(
            ((at, top) for at, (_, top) in enumerate(self._sections) if top <= reading), default=(0, 0)
        )
        first = max(0, min(place - _MOST_SECTIONS // 2, len(self._sections) - _MOST_SECTIONS))
        listed = self._sections[first : first + _MOST_SECTIONS]
        pitch = min(54, _SECTIONS.height / len(listed))
        for index, (heading, top) in enumerate(listed):
            rect = FRect(_SECTIONS.left, _SECTIONS.top + index * pitch, _SECTIONS.width, pitch - 8)
            self.buttons.append(Button(rect, heading, partial(self.scroll_to, top), look_of(top == open_at)))

    def _draw_highlights(self, canvas: Canvas) -> None:
        if self.marked is not None:
            rect = self.on_screen(self.outline(self.marked)).inflate(24, 10)
            canvas.plate(rect, faded(theme.GOLD, 0.16), theme.GOLD, radius=8)
        for index, hit in enumerate(self.hits):
            if self.on_screen(self.outline(hit.passage)).colliderect(self.column):
                for rect in self.boxes(*hit):
                    rim = theme.GOLD if index == self.hit else None
                    canvas.plate(self.on_screen(rect).inflate(6, 0), theme.VIOLET, rim, radius=5, width=2.5)

    def on_text(self, typed: str) -> None:
        super().on_text(typed)
        self._follow_search()

    def on_key(self, key: int, mod: int) -> None:
        if key == pygame.K_f and mod & COMMAND:
            self.focus = self._search
            self._search.select_all()
        elif self.focus and key in ENTER and not self.focus.composing:
            self._step(-1 if mod & pygame.KMOD_SHIFT else 1)
        else:
            super().on_key(key, mod)
            self._follow_search()

    def _follow_search(self) -> None:
        if self._search.value != self._sought:
            self._sought = self._search.value
            self.hits = find(self._sought, self._words)
            onward = (index for index, hit in enumerate(self.hits) if self.tops[hit.passage] >= self.scrolled)
            self.hit = next(onward, 0)
            self._step(0)

    def _step(self, by: int) -> None:
        if self.hits:
            self.hit = (self.hit + by) % len(self.hits)
            self.bring_into_view(self.boxes(*self.hits[self.hit])[0])
        self.refresh()
