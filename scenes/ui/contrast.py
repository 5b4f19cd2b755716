"""What becomes of each colour when high contrast is on."""

from functools import lru_cache

from pygame import Color

from scenes.ui.preferences import chosen

_DARK = 0.36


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
