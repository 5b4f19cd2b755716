"""From a file to a deck."""

from contextlib import suppress
from pathlib import Path

from game.core.errors import BadFile
from game.core.own_cards import COLOURS, Cell, OwnCard, Role
from game.files import pictures
from game.files.decks.model import Choices, Column, DeckFile, Entry
from game.files.decks.sheets import read_rows

_ROLES: dict[str, Role] = {
    **{role: role for role in ("name", "text", "count", "image", "back", "rank", "suit", "colour", "type", "flavour")},
    "title": "name",
    "label": "name",
    "effect": "text",
    "description": "text",
    "qty": "count",
    "flavor": "flavour",
}


def read_deck(path: Path, choices: Choices | None = None) -> DeckFile:
    """One sheet of a spreadsheet. Raises BadFile, which names the cause."""
    choices = choices or Choices()
    rows = read_rows(path)
    if len(rows) < 2:
        raise BadFile(f"{path.name} has no cards. Add a row for each one.")
    columns = tuple(Column(it, choices.roles.get(it) or _ROLES.get(it.lower(), "other")) for it in rows[0])
    entries = tuple(_entry(path, columns, row, choices) for row in rows[1:])
    return DeckFile(name=path.stem[:40], path=path, entries=entries, columns=columns, header=True, files=(path,))


def _entry(path: Path, columns: tuple[Column, ...], row: list[str], choices: Choices) -> Entry:
    cells = tuple(Cell(column.heading, text, column.role) for column, text in zip(columns, row, strict=False))
    by_role = {cell.role: cell.text for cell in cells}
    name, text, rank, suit, colour, count, image, back = (
        by_role.get(role, "") for role in ("name", "text", "rank", "suit", "colour", "count", "image", "back")
    )
    face = _picture(path, image), _picture(path, back), bool(choices.whole_face), choices.size or "poker"
    card = OwnCard(name, text, rank, suit, COLOURS.get(colour.lower(), ""), cells, *face)
    return Entry(card, int(count) if count.isdecimal() else 1, image, back)


def _picture(path: Path, named: str) -> str:
    with suppress(BadFile):
        return pictures.read_beside(path, named)
    return ""
