"""The list of keys, on F1."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from scenes.ui import keyboard, text, theme
from scenes.ui.canvas import Canvas
from scenes.ui.manager import Manager
from scenes.ui.page import Page, Passage

_ANYWHERE = (
    ("Tab, Shift+Tab", "go to the next or the last thing that can be pressed"),
    ("Arrows", "go to whatever lies that way, and see its tip"),
    ("Enter", "press what has the ring round it, or else the main button"),
    ("Esc", "go back, or open the menu"),
)
_WINDOW = (("F11", "full screen"), ("Ctrl+M", "sound on or off"))
_MAC_WINDOW = (("Option+Enter", "full screen"), ("Control+M", "sound on or off"))
_STEPS = (("Ctrl+arrows", "a word at a time"),)
_MAC_STEPS = (("Option+arrows", "a word at a time"), ("Cmd+arrows", "to either end of the line, or of the text"))
_TYPING = (
    ("Shift+arrows, Ctrl+A", "select"),
    ("Ctrl+C, Ctrl+X, Ctrl+V", "copy, cut, paste"),
    ("Ctrl+Z, Ctrl+Y", "undo, redo"),
)


class KeyList(Page):
    key_list = None

    def __init__(self, manager: Manager, here: Sequence[tuple[str, str]]) -> None:
        plain = theme.BODY.sized(23)
        strong = plain._replace(face="bold", colour=theme.GOLD)
        passages = []
        window, steps = (_MAC_WINDOW, _MAC_STEPS) if keyboard.MAC else (_WINDOW, _STEPS)
        for heading, listed in (("Here", here), ("Anywhere", _ANYWHERE + window), ("While typing", steps + _TYPING)):
            keys = [(keyboard.named(key), does) for key, does in listed]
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
