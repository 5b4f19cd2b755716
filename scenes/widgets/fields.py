"""Text fields: a box to type in, with its caret, selection and undo."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

import pygame
from pygame import FRect

from scenes.render import direction, fonts, text, theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas
from scenes.render.theme import Style, faded
from scenes.widgets import keyboard

_STYLE = theme.BODY.sized(21)
_INSET = 12
_FAINT = "#9c8fb0"


class _Snapshot(NamedTuple):
    text: str
    anchor: int
    caret: int


class TextBuffer:
    def __init__(self, text: str, longest: int) -> None:
        self.longest = longest
        self.text, self.anchor, self.caret = text, len(text), len(text)
        self._earlier: list[_Snapshot] = []
        self._later: list[_Snapshot] = []
        self._in_a_word = False

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def go_to(self, place: int, selecting: bool = False) -> None:
        self.caret, self._in_a_word = max(0, min(place, len(self.text))), False
        if not selecting:
            self.anchor = self.caret

    def select(self, start: int, end: int) -> None:
        self.go_to(start)
        self.go_to(end, selecting=True)

    def select_word(self, place: int) -> None:
        words = (found.span() for found in re.finditer(r"\w+", self.text))
        self.select(*next((span for span in words if span[0] <= place <= span[1]), (place, place)))

    def next_word(self, way: int, its_end: bool) -> int:
        edges = (found.end() if its_end else found.start() for found in re.finditer(r"\w+", self.text))
        ahead = [place for place in (0, *edges, len(self.text)) if (place - self.caret) * way > 0]
        return ahead[0 if way > 0 else -1] if ahead else self.caret

    def next_letter(self, way: int) -> int:
        """A letter goes with its accents."""
        place = self.caret + way
        while 0 < place < len(self.text) and unicodedata.combining(self.text[place]):
            place += way
        return place

    def type(self, typed: str) -> bool:
        """Put `typed` in place of the selection. Returns whether there was room for it all."""
        start, end = self.span
        letters = "".join(" " if each.isspace() else each for each in typed if each.isspace() or _shows(each))
        fitting = letters[: max(0, self.longest - len(self.text) + end - start)]
        if fitting or start < end:
            if not (self._in_a_word and fitting.isalnum()):
                self._earlier.append(self._snapshot())
            self._later.clear()
            self.text = self.text[:start] + fitting + self.text[end:]
            self.go_to(start + len(fitting))
            self._in_a_word = len(fitting) == 1
        return fitting == letters

    def delete_to(self, place: int) -> None:
        """Or the selection, if there is one."""
        if not self.selected:
            self.go_to(place, selecting=True)
        self.type("")

    def undo(self) -> None:
        self._swap(self._earlier, self._later)

    def redo(self) -> None:
        self._swap(self._later, self._earlier)

    def _swap(self, take_from: list[_Snapshot], give_to: list[_Snapshot]) -> None:
        if take_from:
            give_to.append(self._snapshot())
            self.text, self.anchor, self.caret = take_from.pop()
            self._in_a_word = False

    def _snapshot(self) -> _Snapshot:
        return _Snapshot(self.text, self.anchor, self.caret)


def _shows(letter: str) -> bool:
    """The joiners are invisible, but Persian and the Indic scripts are misspelled without them."""
    return letter.isprintable() or letter in "\u200c\u200d"


def field_height(lines: int) -> float:
    return theme.BUTTON_HEIGHT + (lines - 1) * _STYLE.leading


class Field:
    """Text field of one paragraph. `commit` is called on Enter and on leaving it, and returns any complaint."""

    def __init__(self, value: str, hint: str, longest: int, commit: Callable[[str], str | None] | None = None) -> None:
        self.hint = hint
        self.longest = longest
        self.rect = self._home = FRect()
        self.room: FRect | None = None
        """How far it may grow while somebody types in it, over whatever lies there."""
        self.composing = ""
        """What an input method has put together so far. It shows at the caret, but is not yet typed."""
        self._buffer = TextBuffer(value, longest)
        self._committed, self._commit = value, commit
        self._first = 0
        """The first row in sight or, in a box of one row, the first letter."""

    @property
    def value(self) -> str:
        return self._buffer.text

    @value.setter
    def value(self, value: str) -> None:
        self._buffer = TextBuffer(value, self.longest)

    def place(self, rect: FRect) -> None:
        self.rect = self._home = rect

    def grow(self, focused: bool) -> None:
        """Upwards first, so that the line being typed stays where it was."""
        self.rect = home = self._home
        if focused and self.room:
            rows = len(text.wrapped(((self.value + self.composing, text.grown(_STYLE)),), home.width - 2 * _INSET))
            height = min(self.room.height, rows * text.grown(_STYLE).leading + field_height(1) - _STYLE.leading)
            if rows > 1 and height > home.height:
                self.rect = box((home.width, height), "bottomleft", home.bottomleft).clamp(self.room)

    def commit(self) -> str | None:
        self.composing = ""
        if self._commit is None or self.value == self._committed:
            return None
        complaint = self._commit(self.value)
        if complaint is None:
            self._committed = self.value
        return complaint

    def clear(self) -> None:
        self.value = self._committed = ""

    def follow(self, value: str) -> None:
        """Take up a change that was made elsewhere, unless something is half typed here."""
        if self.value == self._committed != value:
            self.value = self._committed = value

    def revert(self) -> None:
        self.value = self._committed

    def enter(self) -> None:
        """Typing replaces a few words, but goes on from the end of a story."""
        if self.room and self.rows > 1:
            self._buffer.go_to(len(self.value))
        else:
            self.select_all()

    def select_all(self) -> None:
        self._buffer.select(0, len(self.value))

    def click(self, point: Point, selecting: bool = False) -> None:
        self._buffer.go_to(self._place_at(point), selecting)

    def select_word(self, point: Point) -> None:
        self._buffer.select_word(self._place_at(point))

    def type(self, typed: str) -> bool:
        """Returns whether there was room for it all."""
        self.composing = ""
        return self._buffer.type(typed)

    def key(self, key: int, mod: int) -> bool:
        """Returns whether there was room for whatever it pasted."""
        buffer, shift = self._buffer, bool(mod & pygame.KMOD_SHIFT)
        command = bool(mod & keyboard.COMMAND) and not mod & pygame.KMOD_ALT  # on Windows, AltGr comes as Ctrl and Alt
        way = -1 if key in (pygame.K_LEFT, pygame.K_UP, pygame.K_BACKSPACE) else 1
        if key in (pygame.K_LEFT, pygame.K_RIGHT) and self._backwards:
            way = -way
        match key:
            case pygame.K_LEFT | pygame.K_RIGHT if buffer.selected and not (shift or command):
                buffer.go_to(buffer.span[way > 0])
            case pygame.K_LEFT | pygame.K_RIGHT:
                buffer.go_to(self._step(way, mod), shift)
            case pygame.K_UP | pygame.K_DOWN if keyboard.MAC and mod & (pygame.KMOD_META | pygame.KMOD_ALT):
                buffer.go_to(0 if way < 0 else len(self.value), shift)
            case pygame.K_UP | pygame.K_DOWN:
                self.click(self.caret.move(0, way * self._style.leading).center, shift)
            case pygame.K_HOME | pygame.K_END:
                buffer.go_to(0 if key == pygame.K_HOME else len(self.value), shift)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                buffer.delete_to(self._step(way, mod))
            case pygame.K_a if command:
                self.select_all()
            case pygame.K_z | pygame.K_y if command:
                (buffer.redo if shift or key == pygame.K_y else buffer.undo)()
            case pygame.K_c | pygame.K_x if command and buffer.selected:
                with suppress(pygame.error):
                    pygame.scrap.put_text(buffer.selected)
                    if key == pygame.K_x:
                        buffer.type("")
            case pygame.K_v if command:
                with suppress(pygame.error):
                    return self.type(pygame.scrap.get_text())
        return True

    def _step(self, way: int, mod: int) -> int:
        """Where an arrow, Backspace or Delete reaches. Ctrl takes a word; on a Mac Option does, and Cmd a line."""
        if keyboard.MAC and mod & pygame.KMOD_META:
            return self._end_of_line(way)
        if mod & (pygame.KMOD_ALT if keyboard.MAC else pygame.KMOD_CTRL):
            return self._buffer.next_word(way, its_end=keyboard.MAC and way > 0)
        return self._buffer.next_letter(way)

    def _end_of_line(self, way: int) -> int:
        starts, caret = [start for start, _ in self._lines()] if self.rows > 1 else [0], self._buffer.caret
        if way < 0:
            return max(start for start in starts if start <= caret)
        return min((start - 1 for start in starts if start > caret), default=len(self.value))

    @property
    def rows(self) -> int:
        return max(1, int((self.rect.height - 14) / self._style.leading))

    @property
    def caret(self) -> FRect:
        place, lines = self._buffer.caret + len(self.composing), self._lines()
        row = max(index for index, (start, _) in enumerate(lines) if start <= place)
        line, rect = self._row(row, lines[row][1])
        return FRect(rect.left + text.caret_at(line, place - lines[row][0]), rect.top, 0, rect.height).inflate(2, -4)

    def draw(self, canvas: Canvas, focused: bool, hovered: bool) -> None:
        rim = theme.GOLD if focused else faded(theme.MUTED, 0.7 if hovered else 0.3)
        canvas.plate(self.rect, faded(theme.INK, 0.75 if self.rect == self._home else 1), rim, radius=10)
        if not self.value and not focused:
            x, y = self.rect.left + _INSET, self.rect.top + 22
            canvas.icon("quill", (x + 10, y), 20, _FAINT)
            hint = text.grown(theme.ASIDE.sized(20), 27).inked(_FAINT)
            if self.rows > 1:
                canvas.fit(
                    self.hint,
                    theme.ASIDE.sized(20).inked(_FAINT),
                    FRect(x + 28, y - 14, self.rect.width - 48, self.rect.height - 14),
                )
            else:
                canvas.text(self.hint, hint, (x + 28, y), "midleft", self.rect.width - 52, smallest=15 / hint.size)
            return
        if not focused:
            self._first = 0
            if self.room and len(self._lines(follow_caret=False)) > self.rows:
                canvas.fit(self.value, _STYLE, self.rect.inflate(-2 * _INSET, -14))
                return
        lines, caret = self._lines(follow_caret=focused), self._buffer.caret
        start, end = self._buffer.span
        for row, (first, words) in enumerate(lines):
            line, whole = self._row(row, words)
            if self.rect.top <= whole.top and whole.bottom <= self.rect.bottom:
                for left, width in text.spans(line, start - first, end - first) if focused else ():
                    canvas.rule(FRect(whole.left + left, whole.top, width, whole.height), theme.VIOLET)
                for left, width in text.spans(line, caret - first, caret + len(self.composing) - first):
                    canvas.rule(FRect(whole.left + left, whole.bottom - 2, width, 2), theme.PARCHMENT)
                canvas.text(*line[0], whole.midleft, "midleft")
        if focused:
            canvas.rule(self.caret, theme.GOLD)

    @property
    def _style(self) -> Style:
        """A box grows its text only while all of it shows. One that fills its room shrinks it."""
        width, height = self.rect.width - 2 * _INSET, self.rect.height - 14
        if self.rect.height < field_height(2) - 1:
            most = (self.rect.height - 12) / 1.2
            return text.largest(_STYLE, lambda style: fonts.width_of(self.value, style) <= width, most, _STYLE.size)
        return text.shrunk(self.value, _STYLE, width, height, smallest=text.LEGIBLE if self.room else _STYLE.size)

    def _row(self, row: int, words: str) -> tuple[text.Line, FRect]:
        """A row's words in their style, and where they are drawn."""
        style = self._style._replace(backwards=self._backwards)
        line = ((words, style),)
        left = self.rect.left + _INSET + text.indent(line, self.rect.width - 2 * _INSET)
        top = self.rect.centery + (row - self._first * (self.rows > 1) - self.rows / 2) * style.leading
        return line, FRect(left, top, fonts.width_of(words, style), style.leading)

    @property
    def _backwards(self) -> bool:
        return direction.reads_backwards(self.value)

    def _lines(self, follow_caret: bool = True) -> list[tuple[int, str]]:
        """Each line, after the place in the text where it starts. A box of one row slides sideways."""
        at, width, style = self._buffer.caret, self.rect.width - 2 * _INSET, self._style
        shown = self.value[:at] + self.composing + self.value[at:]
        caret = (at + len(self.composing)) * follow_caret
        if self.rows == 1:
            self._first = min(self._first, max(0, caret - 1))
            while self._first < caret and fonts.width_of(shown[self._first : caret], style) > width:
                self._first += 1
            end = caret
            while end < len(shown) and fonts.width_of(shown[self._first : end + 1], style) <= width:
                end += 1
            return [(self._first, shown[self._first : end])]
        rows = [line[0][0] if line else "" for line in text.wrapped(((shown, style),), width)]
        starts = [0, *accumulate(map(len, rows[:-1]))]
        row = max(index for index, start in enumerate(starts) if start <= caret)
        self._first = max(row - self.rows + 1, min(self._first, row, max(0, len(rows) - self.rows)))
        return list(zip(starts, rows, strict=True))

    def _place_at(self, point: Point) -> int:
        lines = self._lines()
        row = min(range(len(lines)), key=lambda row: abs(self._row(row, "")[1].centery - point[1]))
        start, words = lines[row]
        if self.rows == 1 and not self.rect.left <= point[0] <= self.rect.right:
            return start - 1 if (point[0] < self.rect.left) != self._backwards else start + len(words) + 1
        line, rect = self._row(row, words)
        x, last = point[0] - rect.left, len(words) - (row < len(lines) - 1)
        return start + min(range(last + 1), key=lambda place: abs(text.caret_at(line, place) - x))
