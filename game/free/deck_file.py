"""CSV reader for a designer's deck, as spreadsheets and people really save one."""

import csv
import io
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from game.core.errors import BadFile
from game.core.own_cards import OwnCard
from game.core.words import listed
from game.files.text import read_text
from game.free.decks import LARGEST_DECK, LONGEST, Deck

SUFFIXES = (".csv", ".tsv")
MOST_LINES, LONGEST_LINE, MOST_COLUMNS = 20_000, 20_000, 100
COLOURS = {
    "red": "#b82e3c",
    "orange": "#dd6a14",
    "yellow": "#c99a1a",
    "green": "#3a8438",
    "teal": "#1f8a86",
    "blue": "#1673b5",
    "purple": "#5b4fb0",
    "pink": "#c8558c",
    "brown": "#7d5230",
    "grey": "#6d6a78",
    "black": "#2a2433",
    "white": "#d8d2c6",
}
_SAME_COLOUR = {"gray": "grey", "violet": "purple", "gold": "yellow"}
_COLUMNS = ("name", "text", "rank", "suit", "colour", "count")
_SAME_COLUMN = {
    "card": "name",
    "card name": "name",
    "title": "name",
    "description": "text",
    "color": "colour",
    "copies": "count",
    "quantity": "count",
    "qty": "count",
}
_SEPARATORS = ",;\t|"
_JOINERS = "\u200c\u200d"
_HEADER_WITHIN = 50


class DeckFile(NamedTuple):
    deck: Deck
    unused: list[str]
    """The headings of the columns that mean nothing to Taletop."""


class _Fault(Exception):
    """What is wrong with one row."""


def read_deck(path: Path) -> DeckFile:
    """Raises BadFile, which names the row and the cause."""
    text = read_text(path)
    if text.count("\n") > MOST_LINES:
        raise BadFile(f"{path.name} has more than {MOST_LINES:,} lines, the most that Taletop reads in a deck.")
    lines = ["" if line.startswith("```") else line for line in text.split("\n")]
    if long := next((number for number, line in enumerate(lines, 1) if len(line) > LONGEST_LINE), None):
        raise BadFile(f"{path.name}, line {long}: it is longer than {LONGEST_LINE:,} characters, the most for a deck.")
    above, separator = _find_header(lines, path)
    number, columns = above + 1, list[str]()
    cards: list[OwnCard] = []
    try:
        for row in _rows(lines[above:], separator):
            if not columns:
                header, columns = row, _columns(row)
            elif any(row) and row != header:
                cards += _cards(_cells(row, columns, separator), len(cards))
            number += 1
    except _Fault as fault:
        raise BadFile(f"{path.name}, row {number}: {fault}") from None
    if not cards:
        raise BadFile(f"{path.name} has no cards. Add a row for each one under the header.")
    name = _tidy(path.stem)[: LONGEST["name"]] or "Own deck"
    unused = [heading for heading, column in zip(header, columns, strict=True) if heading and column not in _COLUMNS]
    return DeckFile(Deck(name, own=tuple(cards)), unused)


def _find_header(lines: list[str], path: Path) -> tuple[int, str]:
    """The line and the separator that give the most columns that we know, a name among them."""
    best, found = 0, None
    for index, line in enumerate(lines[:_HEADER_WITHIN]):
        for separator in _SEPARATORS:
            columns = {_column(cell.strip().strip('"')) for cell in line.split(separator, MOST_COLUMNS)}
            if "name" in columns and len(columns & {*_COLUMNS}) > best:
                best, found = len(columns & {*_COLUMNS}), (index, separator)
    if found is None:
        raise BadFile(f"{path.name} has no column called name. Begin it with a row such as: {','.join(_COLUMNS)}")
    return found


def _rows(lines: list[str], separator: str) -> Iterator[list[str]]:
    # The csv module allows spaces before a quoted cell, but not after one.
    quoted_cell = rf'(?m)(?:^|(?<={re.escape(separator)})) *+("(?:[^"]++|"")*+") *'
    tidy = io.StringIO(re.sub(quoted_cell, r"\1", "\n".join(lines)))
    try:
        for row in csv.reader(tidy, delimiter=separator, skipinitialspace=True, strict=True):
            if "".join(row[MOST_COLUMNS:]).strip():
                raise _Fault(f"it has more than {MOST_COLUMNS} columns, the most that Taletop reads.")
            yield [cell and _tidy(cell) for cell in row[:MOST_COLUMNS]]
    except csv.Error as error:
        if "limit" in str(error):
            raise _Fault("a cell is far too long. Look for a quotation mark that is never closed.") from None
        raise _Fault('a quotation mark is not closed, or has text after it. Write "" for one inside a cell.') from None


def _tidy(cell: str) -> str:
    words = " ".join(cell.split())
    if not words.isprintable():
        words = " ".join("".join(each for each in words if each.isprintable() or each in _JOINERS).split())
    return normalize("NFC", words)


def _column(heading: str) -> str:
    word = _tidy(heading.replace("_", " ").replace("-", " ")).casefold()
    return _SAME_COLUMN.get(word, word)


def _columns(header: list[str]) -> list[str]:
    columns = [_column(heading) for heading in header]
    if "name" not in columns:
        raise _Fault("there is no column called name.")
    for column in _COLUMNS:
        headings = [heading for heading, each in zip(header, columns, strict=True) if each == column]
        if len(headings) > 1:
            raise _Fault(f"{listed(headings[:2])} both give the {column}. Rename or remove one.")
        others = [each for each in columns if each not in _COLUMNS]
        if not headings and (near := get_close_matches(column, others, 1, 0.8)):
            raise _Fault(f"is the column {near[0]} meant to be {column}? Spell it so, or give it a different name.")
    return columns


def _cells(row: list[str], columns: list[str], separator: str) -> dict[str, str]:
    named = max(index for index, column in enumerate(columns, 1) if column)
    if any(row[named:]):
        raise _Fault(f"it has more cells than the header. Put quotation marks round any that holds {separator!r}.")
    cells = dict.fromkeys(_COLUMNS, "") | dict(zip(columns, row, strict=False))
    if not cells["name"]:
        raise _Fault("the card has no name.")
    for column, longest in LONGEST.items():
        if len(cells[column]) > longest:
            raise _Fault(f"the {column} can have up to {longest} characters, and this has {len(cells[column])}.")
    return cells


def _cards(cells: dict[str, str], so_far: int) -> list[OwnCard]:
    count = _count(cells["count"])
    if cells["name"].casefold().rstrip(":") in ("total", "totals", "sum") and count == so_far > 1:
        raise _Fault("this looks like a total, not a card. Remove the row, or give the card another name.")
    if so_far + count > LARGEST_DECK:
        raise _Fault(f"this takes the deck past {LARGEST_DECK:,} cards, the most that one can have.")
    rank = re.sub(r"(?<=\d)[.,]00?$", "", cells["rank"]).upper()[: LONGEST["rank"]]
    suit = cells["suit"].capitalize()[: LONGEST["suit"]]
    return [OwnCard(cells["name"], cells["text"], rank, suit, _colour(cells["colour"]))] * count


def _count(cell: str) -> int:
    # A spreadsheet may write 3 as 3.00, but 3.000 is three thousand in half the world.
    if found := re.fullmatch(r"\+?(\d{1,9})([.,]00?)?", cell or "1"):
        return int(found[1])
    raise _Fault(f"the count must be a whole number such as 3, not {cell[:20]!r}.")


def _colour(cell: str) -> str:
    word = _SAME_COLOUR.get(cell.lower(), cell.lower())
    if not word or word in COLOURS:
        return COLOURS.get(word, "")
    if re.fullmatch(r"#[0-9a-f]{3}", word):
        return "#" + "".join(digit * 2 for digit in word[1:])
    if re.fullmatch(r"#?[0-9a-f]{6}", word):
        return f"#{word[-6:]}"
    raise _Fault(f"{cell[:20]!r} is not a colour. Use a code such as #1673b5, or {listed(COLOURS, 'or')}.")
