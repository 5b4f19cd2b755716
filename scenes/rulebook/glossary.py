"""Glossary of a game's terms on the table: a dotted line under the first use of each, and a tip on any."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from pygame import FRect

from game.core.rules import Rules
from game.core.words import capitalised
from scenes.render import preferences, text
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas, Written
from scenes.render.theme import faded
from scenes.rulebook.pages import Term, page_of
from scenes.widgets.bubbles import Tip
from scenes.widgets.focus import FocusTarget

_FEWEST_WORDS = 4
"""A shorter line is a label, which a dotted line would only clutter."""
_DOT_PITCH = 5


class Glossary:
    """Finder of terms. One with a capital is known only with it: "Test" is a term, and "a test of nerve" is not."""

    def __init__(self, game: Rules[Any] | str) -> None:
        self.stops: list[FocusTarget] = []
        """The underlined terms."""
        self._terms = {
            spelling: term
            for term in page_of(game).terms
            for form in term.forms
            for spelling in (form, capitalised(form))
        }
        longest_first = sorted(self._terms, key=len, reverse=True)
        self._pattern = re.compile(rf"\b({'|'.join(map(re.escape, longest_first)) or '(?!)'})s?\b")

    def tip_at(self, point: Point, written: Sequence[Written]) -> Tip | None:
        for line in reversed(written):
            if line.rect.collidepoint(point) and line.words == line.whole:
                for term, rect in self._uses(line):
                    if rect.collidepoint(point):
                        return Tip(term.meaning, rect, capitalised(term.forms[0]))
        return None

    def underline(self, canvas: Canvas, covered: Sequence[FRect] = ()) -> None:
        """Mark each term's first use in what the canvas has written, except where a card or a button will lie."""
        first: dict[Term, FocusTarget] = {}
        for line in sorted(canvas.written, key=lambda line: line.rect.top):
            if line.style.face in ("body", "italic") and len(line.words.split()) >= _FEWEST_WORDS:
                for term, rect in self._uses(line) if line.words == line.whole else ():
                    if term not in first and not any(each.collidepoint(rect.center) for each in covered):
                        first[term] = FocusTarget((self, term), rect)
                        _draw_dots(canvas, rect, line)
        self.stops = list(first.values())

    def _uses(self, line: Written) -> Iterator[tuple[Term, FRect]]:
        for found in self._pattern.finditer(line.words):
            for left, width in text.spans(((line.words, line.style),), *found.span()):
                yield self._terms[found[1]], FRect(line.rect.left + left, line.rect.top, width, line.rect.height)


def _draw_dots(canvas: Canvas, word: FRect, line: Written) -> None:
    colour, y = faded(preferences.ink(line.style.colour), 0.8), word.top + line.style.size * 1.17
    for x in range(round(word.left) + 2, round(word.right), _DOT_PITCH):
        canvas.dot((x, y), 1, colour)
