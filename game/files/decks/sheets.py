"""Rows of text, which is what every kind of deck file is first read as."""

import re
import unicodedata
from typing import NamedTuple

from game.core.errors import BadFile

MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 20_000, 100, 500_000
_UNSEEN = ("Cc", "Cf", "Cs")
_PARTS_OF_LETTERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?%?")


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    rows: list[Row]
    """None of them is empty."""
    warnings: tuple[str, ...] = ()
    name: str | None = None
    names: tuple[str, ...] = ()
    """Of all the sheets in its workbook."""


def check_size(called: str, rows: int, columns: int) -> None:
    limits = (rows, MOST_ROWS, "rows"), (columns, MOST_COLUMNS, "columns"), (rows * columns, MOST_CELLS, "cells")
    for found, most, what in limits:
        if found > most:
            raise BadFile(f"{called} has more than {most:,} {what}, the most that Taletop reads in a deck.")


def tidy(cell: str) -> str:
    """Without stray spaces and unseen characters, but with its line breaks."""
    if not cell.isprintable():
        cell = "".join(each for each in cell if each.isspace() or _is_seen(each))
    return unicodedata.normalize("NFC", "\n".join(" ".join(line.split()) for line in cell.splitlines()).strip())


def _is_seen(character: str) -> bool:
    return unicodedata.category(character) not in _UNSEEN or bool(_PARTS_OF_LETTERS.match(character))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def letters_of(column: int) -> str:
    """What a spreadsheet calls it, counting A as 0."""
    before, last = divmod(column, 26)
    return (letters_of(before - 1) if before else "") + chr(ord("A") + last)


def brief(text: str) -> str:
    """Enough of a cell to know it by in a message."""
    line = " ".join(text.split())
    return line if len(line) <= 40 else f"{line[:39]}…"
