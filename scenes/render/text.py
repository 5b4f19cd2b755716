"""Text layout: fitting words into a width, and where each letter of a line stands, whichever way it runs."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from scenes.render import direction
from scenes.render.fonts import width_of
from scenes.render.preferences import chosen
from scenes.render.theme import Style

Run = tuple[str, Style]
Line = tuple[Run, ...]
LEGIBLE = 16
"""Nothing but a card is written smaller."""
_NUMBER = re.compile(r"(?<=\S) \d{1,2}$")


def grown(style: Style, most: float = 99) -> Style:
    """At the text size in the settings, as far as `most` allows. It is never made smaller."""
    return style.sized(max(style.size, int(min(most, style.size * chosen.text_size / 100))))


def largest(style: Style, fits: Callable[[Style], bool], most: float = 99, smallest: float = LEGIBLE) -> Style:
    """The style at the text size in the settings, or as near to that as `fits`."""
    style = grown(style, most)
    while style.size > smallest and not fits(style):
        style = style.sized(style.size - 1)
    return style


def for_name(name: str, style: Style, width: float) -> Style:
    """Capitals are wide, so a name that they cannot fit is set in a narrower face."""
    return style if width_of(name, style) * 0.9 <= width else style._replace(face="bold")


def fitted(text: str, style: Style, width: float, smallest: float = 0.8) -> Run:
    """Shrink a line a little if that will make it fit, and otherwise cut it short. A name keeps its number."""
    needed = width_of(text, style)
    if needed <= max(0, width):
        return text, style
    style = style.sized(int(style.size * max(smallest, width / needed)))
    number = numbered[0] if (numbered := _NUMBER.search(text)) else ""
    text = text.removesuffix(number)
    while len(text) > 1 and width_of(text + number, style) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text + number, style


def directed(paragraph: Line) -> Line:
    """With its direction in its styles, so that each line that is cut from it reads the same way."""
    if not direction.any_backwards(whole := "".join(words for words, _ in paragraph)):
        return paragraph
    backwards = direction.reads_backwards(whole)
    return tuple((words, style._replace(backwards=backwards)) for words, style in paragraph)


@lru_cache(maxsize=2048)
def wrapped(runs: Line, width: float) -> tuple[Line, ...]:
    """Break at spaces, which stay at the end of their line. A word too long for any line is split."""
    lines: list[list[Run]] = [[]]
    room = width
    for text, style in directed(runs):
        for word in re.findall(r"\S+\s*|\s+", text):
            for piece in [word] if width_of(word.rstrip(), style) <= width else word:
                if lines[-1] and piece.strip() and width_of(piece.rstrip(), style) > room:
                    lines.append([])
                    room = width
                room -= width_of(piece, style)
                line = lines[-1]
                if line and line[-1][1] == style:
                    line[-1] = (line[-1][0] + piece, style)
                else:
                    line.append((piece, style))
    return tuple(map(tuple, lines))


def height_of(text: str, style: Style, width: float) -> float:
    return len(wrapped(((text, style),), width)) * style.leading if text else 0


def line_width(line: Sequence[Run]) -> float:
    return sum(width_of(*run) for run in line)


def stressed(text: str, pieces: Sequence[str], plain: Style, strong: Style) -> Line:
    """Pick out the first place where each of `pieces` comes, in order."""
    runs: list[Run] = []
    for piece in pieces:
        before, found, after = text.partition(piece)
        if found:
            runs += [(before, plain), (found, strong)]
            text = after
    return tuple(run for run in (*runs, (text, plain)) if run[0])


def shrunk(text: str, style: Style, width: float, height: float, smallest: float = 10) -> Style:
    """The largest size, up to the style's own at the text size in the settings, at which a paragraph fits a box."""
    return largest(style, lambda each: height_of(text, each, width) <= height, smallest=smallest)


def cut(text: str, style: Style, width: float, height: float) -> str:
    """As much of a paragraph as fits a box."""
    lines, room = wrapped(((text, style),), width), max(1, int(height / style.leading))
    if len(lines) <= room:
        return text
    kept = [line[0][0] for line in lines[:room]]
    return "".join(kept[:-1]) + fitted(f"{kept[-1].rstrip()}…", style, width, smallest=1)[0]


def wrapped_whole(phrases: Sequence[Line], width: float) -> list[Line]:
    """Break only between phrases."""
    lines: list[Line] = []
    for phrase in phrases:
        if lines and line_width(lines[-1] + phrase) <= width:
            lines[-1] += phrase
        else:
            lines.append(phrase)
    return lines


class Piece(NamedTuple):
    """A run of letters of one style and one direction. `start` is their place in the line's text."""

    words: str
    style: Style
    start: int
    left: float

    def x_of(self, place: int) -> float:
        count = max(0, place - self.start)
        before, pair = self.words[:count], self.words[max(0, count - 1) : count + 1]
        if [unicodedata.bidirectional(letter) for letter in pair] == ["AL", "AL"]:
            before += "\N{ZERO WIDTH JOINER}"  # an Arabic letter is wider at the end of a word
        along = width_of(before, self.style)
        return self.left + (width_of(self.words, self.style) - along if self.style.backwards else along)


def pieces(line: Line) -> list[Piece]:
    """From left to right."""
    found, left = [], 0.0
    whole = "".join(words for words, _ in line)
    for start, end, backwards in direction.stretches(whole, line[0][1].backwards if line else None):
        parts, place = [], 0
        for words, style in line:
            if part := words[max(0, start - place) : max(0, end - place)]:
                parts.append((part, style._replace(backwards=backwards), max(start, place)))
            place += len(words)
        for part, style, place in reversed(parts) if backwards else parts:
            found.append(Piece(part, style, place, left))
            left += width_of(part, style)
    return found


def spans(line: Line, start: int, end: int) -> list[tuple[float, float]]:
    """The left edge and the width of what lies between two places. Where directions mix, it is in several parts."""
    found: list[tuple[float, float]] = []
    for piece in pieces(line):
        if max(start, piece.start) < min(end, piece.start + len(piece.words)):
            left, right = sorted((piece.x_of(start), piece.x_of(end)))
            if found and abs(sum(found[-1]) - left) < 0.5:
                left = found.pop()[0]
            found.append((left, right - left))
    return found


def caret_at(line: Line, place: int) -> float:
    """It stays by the letter before it."""
    ordered = sorted(pieces(line), key=lambda piece: piece.start)
    return next((piece.x_of(place) for piece in ordered if place <= piece.start + len(piece.words)), 0)


def indent(line: Line, width: float) -> float:
    """A paragraph that reads right to left keeps to the right of its room."""
    return width - line_width(line) if line and line[0][1].backwards else 0
