"""The typefaces, and one line of text as a picture."""

import string
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import resources
from itertools import groupby, product
from typing import NamedTuple

import pygame
import pygame.freetype

from scenes.render import direction, font_fallback
from scenes.render.surface_cache import cached_surface
from scenes.render.theme import Style

LINE = 1.3
"""The height of a line's box, in font sizes."""
_BASELINE = 0.97
_MEASURING_SIZE = 200
_SETTING_SIZES = (48, 64, 96, 128)
"""Hinting rounds each advance to a pixel, so text is set large and shrunk. A few sizes can share their letters."""
_GLYPHS_KEPT = 1024
"""FreeType holds only two faces open, so a letter that is not kept may mean opening its face again."""
_SYSTEM_SIZE = 0.86
"""Garamond's letters are small for their size, so others are set smaller to match."""
# The files are variable fonts, and FreeType picks a weight by the number of its named instance.
_FILES = {
    "title": ("fontpkg_cinzel", "Cinzel", 2),
    "black": ("fontpkg_cinzel", "Cinzel", 3),
    "body": ("fontpkg_eb_garamond", "EBGaramond", 2),
    "bold": ("fontpkg_eb_garamond", "EBGaramond", 4),
    "italic": ("fontpkg_eb_garamond", "EBGaramond-Italic", 2),
    "bold-italic": ("fontpkg_eb_garamond", "EBGaramond-Italic", 4),
}
_EVERYDAY = ("title", "black", "body", "bold", "italic")
_FIGURES = f"{string.digits}AJQK"
_COMMON = f"{string.ascii_letters}{string.digits} .,:;?!()+×½−'’“”·…"
_UNSEEN = dict.fromkeys((0x61C, 0x200E, 0x200F, 0xFE0E, *range(0x202A, 0x202F), *range(0x2066, 0x206A)))
"""Marks that only steer the direction, or ask for a plain symbol."""


class _Run(NamedTuple):
    font: str
    """One of our faces, or the path of a system font."""
    words: str
    backwards: bool = False


@cache
def _font(face: str) -> pygame.freetype.Font:
    package, name, instance = _FILES[face]
    file = resources.files(package) / "files" / f"{name}[wght].ttf"
    pygame.freetype.init(cache_size=_GLYPHS_KEPT)
    font = pygame.freetype.Font(str(file), _MEASURING_SIZE, font_index=instance << 16)
    font.origin = True
    return font


def warm_up() -> Iterator[None]:
    """Measure and draw the common letters ahead of their first use, in small steps."""
    for face in _EVERYDAY:
        ems(_COMMON, face)
        yield
    _font.cache_clear()  # each font holds on to the large letters that it drew to measure them
    for face, size in (*product(_EVERYDAY, _SETTING_SIZES[:2]), *product(["bold"], _SETTING_SIZES[2:])):
        letters = _COMMON if size in _SETTING_SIZES[:2] else _FIGURES
        _font(face).get_metrics(letters, size=size)  # this draws even those that have been measured
        _advance(_Run(face, letters), size)
        yield


def _covers(face: str, text: str) -> bool:
    return text.isascii() or all(_letter_advance(face, each, _MEASURING_SIZE) is not None for each in text)


def missing(text: str) -> list[str]:
    """The letters that no font here can draw, each once."""
    letters = () if text.isascii() else dict.fromkeys(text.translate(_UNSEEN))
    seen = (each for each in letters if each.isprintable() and not each.isspace())
    return [each for each in seen if not (_covers("body", each) or font_fallback.file_for(each))]


def _runs(text: str, face: str, backwards: bool | None = None) -> list[_Run]:
    """From left to right. A system font turns its own letters round; for ours it is done here."""
    runs = []
    for start, end, turned in direction.stretches(text, backwards):
        parts = _by_font(text[start:end], face)
        for font, words in reversed(parts) if turned else parts:
            runs.append(_Run(font, direction.mirrored(words) if turned and font in _FILES else words, turned))
    return runs


def _by_font(text: str, face: str) -> list[tuple[str, str]]:
    text = text if text.isascii() else text.translate(_UNSEEN)
    if _covers(face, text):
        return [(face, text)]
    own = "bold" if face in ("title", "black") else face
    fonts = [own if _covers(own, each) else font_fallback.file_for(each) or own for each in text]
    for index in range(1, len(text)):
        if text[index] in "\u200c\u200d":  # a joiner works only in the font of the letters that it shapes
            fonts[index] = fonts[index - 1]
        elif text[index] in "\ufe0f\u20e3" and font_fallback.has_emoji(text[index - 1]):  # it asks for the emoji
            fonts[index - 1] = fonts[index] = font_fallback.emoji_file()
    letters = iter(text)
    return [(font, "".join(next(letters) for _ in run)) for font, run in groupby(fonts)]


def _advance(run: _Run, size: float) -> float:
    font, words, backwards = run
    if font not in _FILES:
        return font_fallback.shaped(font, words, round(size * _SYSTEM_SIZE), backwards).size(words)[0]
    return sum(size / 2 if (each := _letter_advance(font, letter, size)) is None else each for letter in words)


@lru_cache(maxsize=4096)
def _letter_advance(face: str, letter: str, size: float) -> float | None:
    """None if the face lacks it. FreeType draws a letter to measure it."""
    (metrics,) = _font(face).get_metrics(letter, size=size)
    return metrics[4] if metrics else None


@lru_cache(maxsize=8192)
def ems(text: str, face: str) -> float:
    """Its width, in font sizes."""
    return sum(_advance(run, _MEASURING_SIZE) for run in _runs(text, face)) / _MEASURING_SIZE


def width_of(text: str, style: Style) -> float:
    """Measured once at a large size, so that lines break at the same words in every window."""
    return ems(text, style.face) * style.size if text else 0


def overhang(style: Style) -> float:
    """Room at each end of a line's picture, for italics that lean out of their box."""
    return style.size / 4


def size_of(text: str, style: Style, scale: float) -> tuple[int, int]:
    """Of its picture, in pixels."""
    return round(width_of(text, style) * scale + 2 * overhang(style) * scale), round(style.size * scale * LINE)


@cached_surface
def picture_of(text: str, style: Style, scale: float) -> pygame.Surface:
    size = style.size * scale
    set_at = next((each for each in _SETTING_SIZES if each >= 1.6 * size), size)
    zoom, (width, height) = set_at / size, size_of(text, style, scale)
    runs = [(run, _advance(run, set_at)) for run in _runs(text, style.face, style.backwards)]
    x, baseline = overhang(style) * scale * zoom, round(round(size * _BASELINE) * zoom)
    large = pygame.Surface((round(sum(advance for _, advance in runs) + 2 * x), round(height * zoom)), pygame.SRCALPHA)
    large.fill((*pygame.Color(style.colour)[:3], 0))
    for (font, words, backwards), advance in runs:
        if font in _FILES:
            _font(font).render_to(large, (round(x), baseline), words, style.colour, size=set_at)
        elif advance:
            shaped = font_fallback.shaped(font, words, round(set_at * _SYSTEM_SIZE), backwards)
            large.blit(shaped.render(words, True, style.colour), (round(x), baseline - shaped.get_ascent()))
        x += advance
    return pygame.transform.smoothscale(large, (width, height))
