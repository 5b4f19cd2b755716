"""From a row to a card."""

import re
from collections.abc import Sequence

from game.core.own_cards import COLOURS, Cell, OwnCard, Role
from game.files.decks.art import looks_like_picture
from game.files.decks.sheets import tidy

_SAME_COLOUR = {"gray": "grey", "violet": "purple", "gold": "yellow"}
_CODE = re.compile("#([0-9a-f]{3})|#?([0-9a-f]{6})")
_BREAK = re.compile(r"\\n|\\13\\|<br ?/?>")
"""As Squib and CardMaker, nanDECK, and HTML write one."""
_LONGEST_RANK = 8


def colour_of(cell: str) -> str:
    """Empty for anything that is not a colour."""
    word = _SAME_COLOUR.get(cell.lower(), cell.lower())
    if code := _CODE.fullmatch(word):
        return f"#{code[2] or ''.join(digit * 2 for digit in code[1])}"
    return COLOURS.get(word, "")


def cell_of(heading: str, text: str, role: Role, colours_are_words: bool) -> Cell:
    if role == "colour" and colours_are_words and not _CODE.fullmatch(text.lower()):
        role = "other"
    if role not in ("image", "back") and ("\\" in text or "<" in text) and not looks_like_picture(text):
        text = tidy(_BREAK.sub("\n", text).replace("\\q", '"'))
    return Cell(heading, text, role)


def card_of(cells: Sequence[Cell], colour: str) -> OwnCard:
    texts = {cell.role: cell.text for cell in cells}
    name, rank, suit = (" ".join(texts.get(role, "").split()) for role in ("name", "rank", "suit"))
    if len(rank) <= _LONGEST_RANK:
        rank = re.sub(r"(?<=\d)[.,]00?$", "", rank).upper()
    suit = suit.capitalize() if suit.islower() else suit
    return OwnCard(name, texts.get("text", ""), rank, suit, colour_of(colour), tuple(cells))
