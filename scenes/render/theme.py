"""The theme: colours, type and spacing. Every measure is on a 1600x900 screen, which the canvas scales."""

from typing import Literal, NamedTuple

from pygame import FRect

WIDTH, HEIGHT = 1600, 900
SCREEN = FRect(0, 0, WIDTH, HEIGHT)
GAP = 8
PAD = 24
RADIUS = 14
BUTTON_HEIGHT = 44
MAIN_BUTTON_HEIGHT = 62

INK = "#171226"
PANEL = "#241c38"
PARCHMENT = "#f6ead0"
MUTED = "#c2b4cf"
BRASS = "#b08d57"
GOLD = "#ffc65c"
MINT = "#7fe6c8"
CORAL = "#ff7a6b"
CRIMSON = "#a3263a"
VIOLET = "#5b4fb0"
WINE = "#4a1a2e"

Face = Literal["title", "black", "body", "bold", "italic", "bold-italic"]


class Style(NamedTuple):
    face: Face
    size: float
    colour: str = PARCHMENT
    backwards: bool | None = None
    """Whether the paragraph reads right to left. If this is not given, a line's own words decide."""

    def inked(self, colour: str) -> "Style":
        return Style(self.face, self.size, colour, self.backwards)

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour, self.backwards)

    @property
    def leading(self) -> float:
        return self.size * 1.2


HEADLINE = Style("title", 76)
TITLE = Style("title", 26)
HEADING = Style("title", 22)
PROMPT = Style("body", 29, INK)
BODY = Style("body", 24)
ASIDE = Style("italic", 22, MUTED)
SMALL = Style("body", 19, MUTED)
LABEL = Style("bold", 19)
FIGURE = Style("bold", 92, GOLD)


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(opacity * 255):02x}"
