"""A designer's deck, read as they last chose to have it read."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from game.core.errors import BadFile
from game.files import disk
from game.files.decks import Choices, DeckFile, NoSuchSheet, read_deck
from scenes.storage import user_folder

_LARGEST = 2**20


def open_deck(path: Path, sheet: str | None = None) -> DeckFile:
    """What the window and every command read a deck with. Raises BadFile."""
    try:
        deck = read_deck(path, choices := choices_for(path, sheet))
    except NoSuchSheet:
        if sheet is not None:
            raise
        deck = read_deck(path, choices := Choices())  # the one that was chosen has been renamed or removed
    if choices == Choices(sheet=sheet):
        # The same sheet may be remembered in another spelling or, if it is the first, by no name.
        names = (deck.sheet, None) if deck.sheets[:1] == (deck.sheet,) else (deck.sheet,)
        if same := next((it for it in _remembered(path) if it.sheet in names and it != choices), None):
            return read_deck(path, same)
    return deck


def choices_for(path: Path, sheet: str | None = None) -> Choices:
    """With no `sheet`, those of the sheet that was chosen last."""
    return next((it for it in _remembered(path) if sheet in (None, it.sheet)), Choices(sheet=sheet))


def remember(path: Path, choices: Choices) -> None:
    """Each sheet of a workbook has its own. Raises BadFile."""
    kept, file = [choices, *(it for it in _remembered(path) if it.sheet != choices.sheet)], _file_for(path)
    with disk.writing(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        disk.replace(file, msgspec.json.encode(kept))


def _remembered(path: Path) -> list[Choices]:
    with suppress(BadFile, msgspec.MsgspecError, UnicodeError):
        return msgspec.json.decode(disk.read_bytes(_file_for(path), _LARGEST), type=list[Choices])
    return []


def _file_for(path: Path) -> Path:
    return user_folder.home() / "deck-choices" / f"{sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:32]}.json"
