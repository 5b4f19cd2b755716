"""A paragraph being edited: its caret, its selection, and the way back."""

import re
import unicodedata
from typing import NamedTuple


class _Draft(NamedTuple):
    text: str
    anchor: int
    caret: int


class Editing:
    def __init__(self, text: str, longest: int) -> None:
        self.longest = longest
        self.text, self.anchor, self.caret = text, len(text), len(text)
        self._earlier: list[_Draft] = []
        self._later: list[_Draft] = []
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
                self._earlier.append(self._draft())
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

    def _swap(self, take_from: list[_Draft], give_to: list[_Draft]) -> None:
        if take_from:
            give_to.append(self._draft())
            self.text, self.anchor, self.caret = take_from.pop()
            self._in_a_word = False

    def _draft(self) -> _Draft:
        return _Draft(self.text, self.anchor, self.caret)


def _shows(letter: str) -> bool:
    """The joiners are invisible, but Persian and the Indic scripts are misspelled without them."""
    return letter.isprintable() or letter in "\u200c\u200d"
