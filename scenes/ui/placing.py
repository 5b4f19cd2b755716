"""Where the letters of a line stand, measured from its left end, whichever way they run."""

import unicodedata
from typing import NamedTuple

from scenes.ui import direction
from scenes.ui.fonts import width_of
from scenes.ui.text import Line
from scenes.ui.theme import Style


class Piece(NamedTuple):
    """Letters of one style that all run one way. `start` is their place in the line's text."""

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
    return width - sum(width_of(*run) for run in line) if line and line[0][1].backwards else 0
