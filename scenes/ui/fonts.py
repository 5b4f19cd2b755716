"""The typefaces, and one line of text as a picture."""

from functools import cache, lru_cache

import fontpkg
import pygame
import pygame.freetype

from scenes.ui.theme import Face, Style

LINE = 1.3
"""The height of a line's box, in font sizes."""
_BASELINE = 0.97
_MEASURING_SIZE = 200
# The files are variable fonts, and FreeType picks a weight by the number of its named instance.
_FILES: dict[Face, tuple[str, str, int]] = {
    "title": ("Cinzel", "normal", 2),
    "black": ("Cinzel", "normal", 3),
    "body": ("EB Garamond", "normal", 2),
    "bold": ("EB Garamond", "normal", 4),
    "italic": ("EB Garamond", "italic", 2),
}
_SYSTEM_FONTS = ("notosanscjksc", "microsoftyahei", "pingfangsc", "arialunicodems", "segoeui", "dejavusans")


@cache
def _font(face: Face) -> pygame.freetype.Font:
    family, slant, instance = _FILES[face]
    return _opened(str(fontpkg.path(family, style=slant)), instance << 16)


@cache
def _opened(path: str, index: int = 0) -> pygame.freetype.Font:
    pygame.freetype.init()
    font = pygame.freetype.Font(path, _MEASURING_SIZE, font_index=index)
    font.origin = True
    return font


def _covers(font: pygame.freetype.Font, text: str) -> bool:
    return text.isascii() or None not in font.get_metrics(text)


def _font_for(text: str, face: Face) -> pygame.freetype.Font:
    for font in (_font(face), _font("bold")):
        if _covers(font, text):
            return font
    system = (_opened(path) for name in _SYSTEM_FONTS if (path := pygame.font.match_font(name)))
    return next((font for font in system if _covers(font, text)), _font("bold" if face == "title" else face))


@lru_cache(maxsize=8192)
def _ems(text: str, face: Face) -> float:
    advances = (metrics[4] if metrics else _MEASURING_SIZE / 2 for metrics in _font_for(text, face).get_metrics(text))
    return sum(advances) / _MEASURING_SIZE


def width_of(text: str, style: Style) -> float:
    """Measured once at a large size, so that lines break at the same words in every window."""
    return _ems(text, style.face) * style.size if text else 0


def overhang(style: Style) -> float:
    """Room at each end of a line's picture, for italics that lean out of their box."""
    return style.size / 4


@lru_cache(maxsize=512)
def picture_of(text: str, style: Style, scale: float) -> pygame.Surface:
    # Hinting rounds each advance to a pixel. Drawing large and shrinking keeps the spacing even.
    size = style.size * scale
    zoom = 3 if size < 24 else 2 if size < 64 else 1
    font, margin = _font_for(text, style.face), overhang(style) * scale
    advance = sum(metrics[4] if metrics else size * zoom / 2 for metrics in font.get_metrics(text, size=size * zoom))
    height = round(size * LINE)
    large = pygame.Surface((round(advance + 2 * margin * zoom), height * zoom), pygame.SRCALPHA)
    large.fill((*pygame.Color(style.colour)[:3], 0))
    font.render_to(large, (round(margin * zoom), round(size * _BASELINE) * zoom), text, style.colour, size=size * zoom)
    return pygame.transform.smoothscale(large, (round(width_of(text, style) * scale + 2 * margin), height))
