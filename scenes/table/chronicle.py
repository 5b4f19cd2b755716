"""Chronicle drawer, which lists what has happened."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game import Event
from scenes.render import fonts, theme
from scenes.render.canvas import Canvas
from scenes.render.surface_cache import cached_surface
from scenes.render.theme import faded
from scenes.widgets.manager import Manager
from scenes.widgets.page import Page, Passage

TAB = FRect(1556, 150, 60, 200)
_FRAME = FRect(980, 16, 640, 868)
_ENTRY = theme.BODY.sized(21)


@cached_surface
def _tab_label(scale: float) -> pygame.Surface:
    return pygame.transform.rotate(fonts.picture_of("Chronicle", theme.HEADING.sized(20), scale), 90)


def draw_tab(canvas: Canvas, unread: int) -> None:
    canvas.plate(TAB, faded(theme.WINE, 0.96), faded(theme.BRASS, 0.8))
    x = TAB.left + 23
    canvas.put(_tab_label(canvas.scale), (x, 272))
    if unread:
        canvas.dot((x, TAB.top + 28), 16, theme.PARCHMENT)
        canvas.text(str(min(unread, 99)), theme.LABEL.inked(theme.WINE), (x, TAB.top + 28), "center")
    else:
        canvas.icon("book", (x, TAB.top + 28), 24)


def _passage(event: Event) -> Passage:
    if event.kind == "chapter":
        return Passage(((event.text, theme.HEADING.inked(theme.GOLD)),), space_above=22)
    if event.kind == "line":
        return Passage(((event.text, theme.ASIDE.inked(theme.PARCHMENT)),), bullet=theme.GOLD)
    return Passage(((event.text, _ENTRY.inked(theme.MUTED) if event.audience else _ENTRY),), bullet=theme.BRASS)


class Chronicle(Page):
    def __init__(self, manager: Manager, events: Sequence[Event], names: dict[str, str]) -> None:
        entries = [
            Event(event.kind, f"To {names[event.audience]} alone: {event.text}", audience=event.audience)
            if event.audience
            else event
            for event in events
            if event.kind != "look"
        ]
        super().__init__(manager, [_passage(event) for event in entries], FRect(1010, 92, 566, 770))
        self.scroll_to(self.length)

    def on_key(self, key: int, mod: int) -> None:
        if key == pygame.K_c:
            self.close()
        else:
            super().on_key(key, mod)

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _FRAME, dimming=0.3)
        self.frame = _FRAME.clip(theme.SCREEN)
        canvas.text("Chronicle", theme.TITLE, (1010, 36))
        self.add_close_button()
        self.draw_column(canvas)
