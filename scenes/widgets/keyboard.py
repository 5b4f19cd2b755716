"""Keyboard differences: other layouts, and a Mac's keys."""

import string
import sys

import pygame

COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
MAC = sys.platform == "darwin"

_NUMBER_ROW = dict(enumerate("1234567890", pygame.KSCAN_1))
_QWERTY = {
    **dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A)),
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}
_OTHER_SCRIPTS = range(ord("\N{GREEK CAPITAL LETTER HETA}"), sys.maxunicode + 1)
_HEBREW_W = (pygame.KSCAN_W, pygame.K_QUOTE)


def key_of(event: pygame.Event) -> int:
    """The key that shortcuts know it by.

    A Latin layout keeps its own letters. A key of any other script has the QWERTY letter that is printed beside it.
    """
    key: int = event.key
    place = getattr(event, "scancode", 0)
    if place in _NUMBER_ROW and key != pygame.K_MINUS:  # some layouts have digits only with Shift
        return ord(_NUMBER_ROW[place])
    if place in _QWERTY and (key in _OTHER_SCRIPTS or (place, key) == _HEBREW_W):
        return ord(_QWERTY[place])
    return key


def named(words: str) -> str:
    """Words about shortcuts, with the keys as this machine's keyboard has them."""
    return words.replace("Ctrl+", "Cmd+") if MAC else words
