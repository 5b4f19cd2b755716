"""Preferences: how the people at this screen like things, and what high contrast does to each colour."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct
from pygame import Color

Pace = Literal["slow", "steady", "brisk"]
_DARK = 0.36


class Preferences(Struct):
    version: int = 1
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100
    high_contrast: bool = False
    reduced_motion: bool = False
    fullscreen: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 50
    mute: bool = False
    bot_pace: Pace = "steady"
    names: dict[str, Annotated[str, Meta(min_length=1, max_length=24)]] = {}
    """Who last sat in each seat. The Guide's and the Referee's is "host"."""
    portraits: dict[str, str] = {}
    backdrops: dict[str, str] = {}
    """By game, for those at the generic table."""

    def become(self, other: "Preferences") -> None:
        for field in self.__struct_fields__:
            setattr(self, field, getattr(other, field))


chosen = Preferences()


def daylight() -> int:
    """How much of a backdrop's light is left, out of 255."""
    return 96 if chosen.high_contrast else 255


def ink(colour: str) -> str:
    return _pushed(colour, solid=True) if chosen.high_contrast else colour


def ground(colour: str) -> str:
    """A wash stays a wash, since it lies over something that must still show."""
    return _pushed(colour, solid=Color(colour).a > 200) if chosen.high_contrast else colour


@lru_cache(maxsize=512)
def _pushed(colour: str, solid: bool) -> str:
    """A dark colour goes towards black, and any other towards white."""
    before = Color(colour)
    after = before.lerp("black", 0.6) if before.grayscale().r < 255 * _DARK else before.lerp("white", 0.5)
    return f"#{after.r:02x}{after.g:02x}{after.b:02x}{255 if solid else before.a:02x}"
