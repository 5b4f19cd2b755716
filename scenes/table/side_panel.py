"""The panel at the side of the table: something to speak from, what just happened, and what can be done."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from pygame import FRect

from scenes.render import text, theme
from scenes.render.boxes import box, columns
from scenes.render.theme import GAP, PAD, Style
from scenes.table import talk
from scenes.table.board import Board
from scenes.table.buttons import Choice, TextInput
from scenes.widgets.fields import field_height

_HEAD = 56
_LEAST_TALK, _ROOM_TO_TALK = 48, 170
"""The height that is kept for what people say, even before they say it, and how much more it takes if it can."""
_MOST_LINES = 8
_SMALLEST_PROMPT = 18


class _Words(NamedTuple):
    words: str
    style: Style


class _Block(NamedTuple):
    height: float
    draw: Callable[[FRect], object]
    buttons: bool = False
    grows: bool = False


class SidePanel:
    """Add its parts from top to bottom, then `show` it. Its text shrinks if it would outgrow the zone."""

    def __init__(self, board: Board[Any], zone: FRect, title: str) -> None:
        self.board = board
        self._zone = zone
        self._title = title
        self._parts: list[_Words | _Block] = []
        self._talk: _Block | None = None
        self._blanks: list[tuple[TextInput, FRect]] = []

    def say(self, words: str, style: Style = theme.BODY) -> None:
        if words:
            self._parts.append(_Words(words, style))
            self.board.words.append(words)

    def block(self, height: float, draw: Callable[[FRect], object]) -> None:
        self._parts.append(_Block(height, draw))

    def remainder(self, draw: Callable[[FRect], object]) -> None:
        """A block that takes whatever height the other parts leave."""
        self._parts.append(_Block(0, draw, grows=True))

    def line_to_type(self, hint: str = "") -> None:
        """What has been said in this scene, and under it a box to say more. The buttons keep their places."""
        view = self.board.view
        self.what_was_said(None if view.sitting or view.viewer else self.board.line_to_say(hint))

    def what_was_said(self, blank: TextInput | None = None) -> None:
        """With no `blank`, for a step at which nobody types."""
        said = self.board.seating.said

        def draw(rect: FRect) -> None:
            spare = rect.height - (field_height(1) if blank else 0)
            top = talk.draw(self.board, said, FRect(rect.topleft, (rect.width, spare))) if said else rect.top
            if blank:
                height = max(field_height(1), min(field_height(_MOST_LINES), rect.bottom - top))
                self._blanks.append((blank, box((rect.width, height), "bottomleft", rect.bottomleft)))

        if blank or said:
            self._talk = _Block(_LEAST_TALK + (field_height(1) if blank else 0), draw)
            self._parts.append(self._talk)

    def box_to_type(self, blank: TextInput, lines: int = 2) -> None:
        """A box for one of the game's own typed moves, which holds its present text and grows while it is typed in."""
        self.block(field_height(lines), lambda rect: self._blanks.append((blank, rect)))

    def choices(self, *choices: Choice) -> None:
        """One row of buttons."""
        if not self.board.waiting_for:
            self._row(choices)

    def choices_in_rows(self, choices: Sequence[Choice]) -> None:
        """Buttons that carry people's names, which need room."""
        across = 2 if len(choices) == 4 else 3
        for first in range(0, len(choices), across):
            self.choices(*choices[first : first + across])

    def show(self, fill: bool = False) -> FRect:
        """To `fill` the zone keeps the last row of buttons in one place from step to step."""
        if self.board.waiting_for:
            self._row((self.board.hand_over(),))
        canvas, width = self.board.canvas, self._zone.width - 2 * PAD
        body = text.largest(theme.BODY, lambda each: self._height(width, each) <= self._zone.height)
        needed = self._height(width, body)
        height = self._zone.height if fill else needed
        if self._talk:
            height = max(height, min(self._zone.height, needed + _ROOM_TO_TALK))
        frame = FRect(self._zone.topleft, (self._zone.width, height))
        canvas.panel(frame)
        x, y, slack = frame.left + PAD, frame.top + _HEAD, max(0, height - needed)
        canvas.text(self._title, theme.TITLE, (x, frame.top + 14), width=width, most=34)
        style, given = self._giving_way(width, body, slack)
        growing = next((part for part in self._parts if isinstance(part, _Block) and part.grows), self._talk)
        floors = [frame.bottom - 18]
        for part in self._parts:
            if isinstance(part, _Words):
                y = canvas.paragraph(part.words, _in_step(part.style, style), (x, y - 2), width) + GAP + 4
                continue
            if fill and part is self._parts[-1] and part.buttons:
                y = frame.bottom - 18 - part.height
            rect = FRect(x, y, width, part.height + slack * (part is growing) + given * (part is self._talk))
            part.draw(rect)
            floors += [rect.top - GAP] * part.buttons
            y, style = rect.bottom + GAP + 2, body
        for blank, rect in self._blanks:
            floor = min((each for each in floors if each >= rect.bottom), default=rect.bottom)
            room = FRect(x, frame.top + _HEAD, width, floor - frame.top - _HEAD)
            self.board.blanks.append((blank._replace(room=room), rect))
        return frame

    def _giving_way(self, width: float, body: Style, slack: float) -> tuple[Style, float]:
        """Our words above the people's shrink to make room for theirs: to what size, and how much room that gives."""
        above = [*takewhile(lambda part: isinstance(part, _Words), self._parts)]
        if not self.board.seating.said or self._parts[len(above) : len(above) + 1] != [self._talk]:
            return body, 0
        wanted = talk.height_of(self.board.seating.said[-2:], width) - _LEAST_TALK - slack

        def given(style: Style) -> float:
            return _height_of(above, width, body) - _height_of(above, width, style)

        style = text.largest(body, lambda each: given(each) >= wanted, most=body.size, smallest=_SMALLEST_PROMPT)
        return style, given(style)

    def _row(self, offered: tuple[Choice, ...]) -> None:
        choices = [choice for choice in offered if self.board.allows(choice)]
        if not choices:
            return

        def draw(rect: FRect) -> None:
            for choice, place in zip(choices, columns(rect, len(choices)), strict=True):
                self.board.offer(choice, place)

        has_main = any(choice.look == "main" for choice in choices)
        self._parts.append(_Block(theme.MAIN_BUTTON_HEIGHT if has_main else theme.BUTTON_HEIGHT, draw, buttons=True))

    def _height(self, width: float, body: Style) -> float:
        return _HEAD + _height_of(self._parts, width, body) + 12


def _height_of(parts: Sequence[_Words | _Block], width: float, body: Style) -> float:
    heights = [
        text.height_of(part.words, _in_step(part.style, body), width) if isinstance(part, _Words) else part.height
        for part in parts
    ]
    return sum(heights) + (GAP + 2) * len(heights)


def _in_step(style: Style, body: Style) -> Style:
    """Grown or shrunk as much as the body text is."""
    return style.sized(max(text.LEGIBLE, round(style.size * body.size / theme.BODY.size)))
