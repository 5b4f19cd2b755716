"""Typesetting of marked-up text in a box, as large as will fit. Only painting it needs a window."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pygame import Color, FRect

from scenes.cards import markup, symbols
from scenes.cards.painter import INK, Painter
from scenes.render import direction, fonts, theme
from scenes.render.theme import Face, Style

_LEADING, _BETWEEN = 1.12, 0.36
_STEP = 0.94
_CENTRED_LINES = 5
"""A longer text is easier to read from a straight edge."""
_WORDS = re.compile(r"[\u3000-\u9fff][、。，！？」』）ー]*\s*|[^\s\u3000-\u9fff]+\s*|\s+")
"""Chinese and Japanese may break after any letter."""
_ILLEGIBLE = 3.2
"""Text of fewer pixels than this is painted as strokes, which is much quicker."""
_STRESSED: dict[tuple[bool, bool], Face] = {
    (False, False): "body",
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold-italic",
}


class Passage(NamedTuple):
    text: str
    face: Face = "body"
    colour: str = INK
    heading: str = ""
    """It is run in before the text."""
    heading_colour: str = INK
    share: float = 1
    """Of the block's size."""
    ruled: bool = False
    """Whether a line parts it from what is above."""
    brief: bool = False
    """Brief neighbours share a line."""


class Bit(NamedTuple):
    words: str
    face: Face
    colour: str
    symbol: bool = False

    @property
    def ems(self) -> float:
        return symbols.ems(self.words) if self.symbol else fonts.ems(self.words, self.face)


class Line(NamedTuple):
    bits: tuple[Bit, ...]
    size: float
    top: float
    backwards: bool
    ruled: bool

    @property
    def width(self) -> float:
        return self.size * sum(bit.ems for bit in self.bits)


class Block(NamedTuple):
    lines: tuple[Line, ...] = ()
    size: float = 0
    cut: bool = False

    @property
    def height(self) -> float:
        return self.lines[-1].top + self.lines[-1].size * _LEADING if self.lines else 0

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0)

    @property
    def is_prose(self) -> bool:
        """Whether it is too long to be centred, or has a list."""
        bulleted = any(line.bits[0].words in ("- ", "• ", "* ", "1. ") for line in self.lines)
        return bulleted or len(self.lines) > _CENTRED_LINES

    def paint(self, painter: Painter, box: FRect, align: float = 0.5) -> None:
        """In the middle of the box's height. `align` is 0 for the side where lines begin, and 1 for the other."""
        top = box.centery - self.height / 2
        for line in self.lines:
            if line.ruled:
                y = top + line.top - self.size * _BETWEEN
                painter.plate(box.centerx, y, box.width * 0.6, 0.6, 0, theme.faded(theme.BRASS, 0.8))
            x = box.left + (box.width - line.width) * (1 - align if line.backwards else align)
            _paint_line(painter, line, x, top + line.top + line.size * _LEADING / 2)


class _Word(NamedTuple):
    """What no line may break within, and its width in font sizes with and without the space after it."""

    bits: tuple[Bit, ...]
    ems: float
    inked: float


class _Paragraph(NamedTuple):
    words: list[_Word]
    share: float
    backwards: bool
    ruled: bool


def fitted(passages: Sequence[Passage], size: tuple[float, float], largest: float, smallest: float) -> Block:
    """If the smallest size does not fit either, it is cut short."""
    (width, height), paragraphs = size, list(_flowed(passages))
    longest = max((word.inked * each.share for each in paragraphs for word in each.words), default=0)
    type_size = max(smallest, min(largest, width / (longest + 0.01)))
    while (block := _set(paragraphs, width, height, type_size)).cut and type_size > smallest:
        type_size = max(smallest, type_size * _STEP)
    if block.cut:
        return _with_ellipsis(block, width) if block.lines else block
    if len(paragraphs) < len(block.lines) <= _CENTRED_LINES:  # narrow it, so that no word is left alone on a line
        for narrower in (width * share for share in (0.6, 0.7, 0.8, 0.9) if width * share > longest * type_size):
            if not (even := _set(paragraphs, narrower, block.height + 0.01, type_size)).cut:
                return even
    return block


@lru_cache(maxsize=512)
def one_line(passage: Passage, width: float, largest: float, smallest: float) -> Block:
    if not passage.text:
        return Block()
    natural = _set(list(_paragraphs(passage)), math.inf, math.inf, 1).width
    size = max(smallest, min(largest, width / (natural + 0.01)))
    return fitted([passage], (width, size * _LEADING + 0.01), size, size)


def _flowed(passages: Sequence[Passage]) -> Iterator[_Paragraph]:
    for brief, group in groupby(passages, lambda passage: passage.brief):
        paragraphs = [each for passage in group for each in _paragraphs(passage)]
        if brief:
            phrases = ([bit for word in each.words for bit in word.bits] for each in paragraphs)
            words = [_word((*bits, Bit("    ", "body", INK))) for bits in phrases]
            paragraphs = [paragraphs[0]._replace(words=words)]
        yield from paragraphs


def _paragraphs(passage: Passage) -> Iterator[_Paragraph]:
    for index, spans in enumerate(markup.parsed(passage.text)):
        bits = [Bit(span.words, _face(passage.face, span), passage.colour, span.symbol) for span in spans]
        if passage.heading and not index:
            bits.insert(0, Bit(f"{' '.join(passage.heading.split())}: ", "bold", passage.heading_colour))
        whole = "".join(bit.words for bit in bits if not bit.symbol)
        backwards = direction.any_backwards(whole) and direction.reads_backwards(whole)
        yield _Paragraph(_words(bits), passage.share, backwards, passage.ruled and not index)


def _face(face: Face, span: markup.Span) -> Face:
    if face == "title":
        return face
    return _STRESSED[span.bold or face == "bold", span.italic != (face == "italic")]


def _words(bits: list[Bit]) -> list[_Word]:
    words: list[list[Bit]] = []
    open_ended = False
    for bit in bits:
        for index, part in enumerate([bit.words] if bit.symbol else _WORDS.findall(bit.words)):
            counted = bit.symbol and words and words[-1][-1].words.strip().lstrip("+-").isdigit()
            if index or not (open_ended or counted):
                words.append([])
            words[-1].append(Bit(part, bit.face, bit.colour, bit.symbol))
            open_ended = not part[-1].isspace()
    return [_word(tuple(each)) for each in words]


def _word(bits: tuple[Bit, ...]) -> _Word:
    ems, last = sum([bit.ems for bit in bits]), bits[-1]
    return _Word(bits, ems, ems - fonts.ems(last.words[len(last.words.rstrip()) :], last.face))


def _letters(word: _Word) -> Iterator[_Word]:
    for bit in word.bits:
        letters: list[str] = []
        for letter in [bit.words] if bit.symbol else bit.words:
            if letters and unicodedata.category(letter) in ("Mn", "Mc", "Cf"):
                letter = letters.pop() + letter
            letters.append(letter)
        yield from (_word((bit._replace(words=letter),)) for letter in letters)


def _wrapped(words: list[_Word], ems: float) -> Iterator[list[Bit]]:
    line: list[Bit] = []
    used = 0.0
    for whole in words:
        for word in [whole] if whole.inked <= ems else _letters(whole):
            if line and word.inked and used + word.inked > ems:
                yield line
                line, used = [], 0
            line += word.bits
            used += word.ems
    if line:
        yield line


def _set(paragraphs: list[_Paragraph], width: float, height: float, type_size: float) -> Block:
    lines: list[Line] = []
    y = 0.0
    for words, share, backwards, ruled in paragraphs:
        size, ruled = type_size * share, ruled and bool(lines)
        y += type_size * _BETWEEN * (bool(lines) + ruled)
        for bits in _wrapped(words, width / size):
            if y + size * _LEADING > height:
                return Block(tuple(lines), type_size, cut=True)
            if not bits[-1].symbol:
                bits[-1] = bits[-1]._replace(words=bits[-1].words.rstrip())
            lines.append(Line(tuple(bits), size, y, backwards, ruled))
            y, ruled = y + size * _LEADING, False
    return Block(tuple(lines), type_size)


def _with_ellipsis(block: Block, width: float) -> Block:
    last = block.lines[-1]
    last = last._replace(bits=(*last.bits, last.bits[-1]._replace(words="…", symbol=False)))
    while last.width > width and len(last.bits) > 1:
        last = last._replace(bits=(*last.bits[:-2], last.bits[-1]))
    return block._replace(lines=(*block.lines[:-1], last))


def _from_the_left(line: Line) -> Iterator[tuple[Bit, bool]]:
    """Neighbours of one style are joined. Each comes with whether it runs backwards."""
    joined: list[Bit] = []
    for bit in line.bits:
        if joined and not bit.symbol and joined[-1][1:] == bit[1:]:
            bit = bit._replace(words=joined.pop().words + bit.words)
        joined.append(bit)
    texts = ["\N{OBJECT REPLACEMENT CHARACTER}" if bit.symbol else bit.words for bit in joined]
    for start, end, backwards in direction.stretches("".join(texts), line.backwards or None):
        parts, place = [], 0
        for bit, words in zip(joined, texts, strict=True):
            if part := words[max(0, start - place) : max(0, end - place)]:
                parts.append((bit if bit.symbol else bit._replace(words=part), backwards))
            place += len(words)
        yield from reversed(parts) if backwards else parts


def _paint_line(painter: Painter, line: Line, x: float, y: float) -> None:
    if line.size * painter.shown < _ILLEGIBLE:
        painter.stroke(FRect(x, y - line.size / 5, line.width, line.size / 2.5), line.bits[0].colour)
        return
    for bit, backwards in _from_the_left(line):
        width = bit.ems * line.size
        if bit.symbol:
            symbols.paint(painter, bit.words, x + width / 2, y, line.size, on_dark=Color(bit.colour).hsla[2] > 60)
        elif bit.words.strip():
            painter.text(bit.words, Style(bit.face, line.size, bit.colour, backwards or None), x + width / 2, y)
        x += width
