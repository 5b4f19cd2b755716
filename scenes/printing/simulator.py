"""Tabletop Simulator's sheets of cards, and the saved object that makes a deck of them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from math import ceil, sqrt
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game import BadFile
from game.files import large_file
from game.files.outputs import Output
from game.free.decks import Face
from scenes.cards.faces import Side, back_of, inches_of
from scenes.printing.pack import DPI, Pack, digest, name_of, own_picture, text_of
from scenes.render.art import Size

FOLDER = "sheets"
SAVED_OBJECT = Output("a saved object", rb'\{\s*"Note": "Cards from Taletop')
_COLUMNS, _ROWS, _LONGEST_SIDE = 10, 7, 4096
_USUAL_HEIGHT = 3.5
"""In inches, of a card at a scale of 1."""
_TAG = re.compile(r"\[(?=(/?(b|i|u|s|c|sub|sup|url[^]]*)|-|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\])", re.IGNORECASE)
Json = dict[str, Any]


class Atlas(NamedTuple):
    """One picture that holds many sides, row by row."""

    name: str
    sides: tuple[Side, ...]
    columns: int
    rows: int

    @property
    def cell(self) -> Size:
        width, height = (DPI * inches for inches in inches_of(self.sides[0]))
        zoom = min(1, _LONGEST_SIDE / (self.columns * width), _LONGEST_SIDE / (self.rows * height))
        return int(width * zoom), int(height * zoom)


class Sheet(NamedTuple):
    cards: list[Face]
    faces: Atlas
    backs: Atlas
    """One side, if they all share it."""


def sheets_of(pack: Pack) -> list[Sheet]:
    """The cards of each size are shared evenly among as few as will hold them, which keeps them sharpest."""
    by_size: dict[tuple[float, float], list[Face]] = {}
    for card in pack.copies:
        by_size.setdefault(inches_of(card), []).append(card)
    sheets: list[Sheet] = []
    for cards in by_size.values():
        each = ceil(len(cards) / ceil(len(cards) / (_COLUMNS * _ROWS)))
        for start in range(0, len(cards), each):
            held = cards[start : start + each]
            backs = tuple(map(back_of, held))
            grid = (1, 1) if sum(pack.copies[card] for card in cards) == 1 else _grid(held)
            faces = _atlas(pack, "faces", tuple(held), grid)
            shared = len(set(backs)) == 1
            back = _atlas(pack, "back", backs[:1], (1, 1)) if shared else _atlas(pack, "backs", backs, grid)
            sheets.append(Sheet(held, faces, back))
    return sheets


def _grid(cards: list[Face]) -> tuple[int, int]:
    """As near to square as may be. A deck's sheet has at least two cells each way."""
    width, height = inches_of(cards[0])
    columns = min(_COLUMNS, max(2, ceil(sqrt(len(cards) * height / width)), ceil(len(cards) / _ROWS)))
    return columns, max(2, ceil(len(cards) / columns))


def _atlas(pack: Pack, kind: str, sides: tuple[Side, ...], grid: tuple[int, int]) -> Atlas:
    # The simulator keeps a picture by its address, so a changed one needs a new name.
    version = sha256(f"{grid}{[*map(digest, sides)]}".encode()).hexdigest()[:12]
    suffix = ".jpg" if any(map(own_picture, sides)) else ".png"  # photographs would come to 30 MiB in a PNG
    return Atlas(f"{FOLDER}/{pack.prefix}_{kind}_{version}{suffix}", sides, *grid)


def saved_object(pack: Pack, sheets: list[Sheet], folder: Path) -> bytes:
    """A deck for each size of card. `folder` must be absolute."""
    piles: dict[tuple[float, float], list[Json]] = {}
    for number, sheet in enumerate(sheets, 1):
        piles.setdefault(inches_of(sheet.cards[0]), []).extend(_cards(pack, sheet, number, folder))
    objects = [_pile(pack, cards, 4 * index) for index, cards in enumerate(piles.values())]
    note = f"Cards from Taletop, deck {pack.mark}. {pack.credit}".strip()
    saved = {"Note": note, "SaveName": pack.name, "ObjectStates": objects}
    return msgspec.json.format(msgspec.json.encode(saved), indent=1)


def file_name(pack: Pack) -> str:
    return f"{pack.prefix}_simulator.json"


def is_anothers(pack: Pack, folder: Path) -> bool:
    """Whether a different deck has been exported there under this one's name."""
    with suppress(BadFile), large_file.opened(folder / file_name(pack)) as saved:
        found = re.search(rb'"Cards from Taletop, deck (\w+)', saved[:100])
        return found is not None and found[1].decode() != pack.mark
    return False


def _cards(pack: Pack, sheet: Sheet, number: int, folder: Path) -> Iterator[Json]:
    pictures = {
        "FaceURL": _address(folder / sheet.faces.name),
        "BackURL": _address(folder / sheet.backs.name),
        "NumWidth": sheet.faces.columns,
        "NumHeight": sheet.faces.rows,
        "BackIsHidden": True,  # or the last cell would be shown for any card in a hand
        "UniqueBack": len(sheet.backs.sides) > 1,
    }
    for cell, card in enumerate(sheet.cards):
        scale = round(inches_of(card)[1] / _USUAL_HEIGHT, 3)
        face_down = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
        entry = {
            "Name": "Card",
            "Transform": face_down | {"scaleX": scale, "scaleY": 1, "scaleZ": scale},
            "Nickname": _as_text(name_of(card)),
            "Description": _as_text(text_of(card)),
            "Hands": True,
            "CardID": 100 * number + cell,
            "CustomDeck": {str(number): pictures},
        }
        yield from [entry] * pack.copies[card]


def _pile(pack: Pack, cards: list[Json], x: float) -> Json:
    transform = cards[0]["Transform"] | {"posX": x}
    if len(cards) == 1:
        return cards[0] | {"Name": "CardCustom", "Transform": transform}
    return {
        "Name": "DeckCustom",
        "Transform": transform,
        "Nickname": _as_text(pack.name),
        "Description": pack.credit,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {number: pictures for card in cards for number, pictures in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _address(file: Path) -> str:
    """As the simulator writes one: with nothing escaped."""
    return f"file:///{file.as_posix().removeprefix('/')}"


def _as_text(words: str) -> str:
    """The simulator would take [b] or [10] for a style, and not show it."""
    return _TAG.sub("[\u200b", words)
