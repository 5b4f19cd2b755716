"""A spreadsheet's columns as the typed fields of its cards."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.authoring.faults import Mistake, unknown
from game.core.errors import BadFile
from game.files.decks import DeckFile, called

_NOTHING = ("", "-", "–", "—")
_YES, _NO = ("yes", "y", "true", "x", "✓", "1"), ("no", "n", "false", "0", *_NOTHING)


def field_name(heading: str) -> str:
    """The heading Victory Points gives `card.victory_points`."""
    return "_".join(re.findall(r"[^\W_]+", heading.casefold()))


def _number(text: str) -> float:
    if text in _NOTHING:
        return 0.0
    if not re.fullmatch(r"[-+−]?(\d+|\d*\.\d+|\d+,\d\d?)", text):  # "1,000" could be either, so it is neither
        raise ValueError(text)
    return float(text.replace(",", ".").replace("−", "-"))


def _whole(text: str) -> int:
    if not (number := _number(text)).is_integer():
        raise ValueError(text)
    return int(number)


def _switch(text: str) -> bool:
    if text.casefold() not in (*_YES, *_NO):
        raise ValueError(text)
    return text.casefold() in _YES


_READERS: dict[type, tuple[Callable[[str], Any], str]] = {
    int: (_whole, "a whole number"),
    float: (_number, "a number"),
    bool: (_switch, "yes or no"),
    str: (str, "text"),
}


def fields_of(deck: DeckFile, types: Mapping[str, type]) -> list[dict[str, Any]]:
    """For each of the deck's entries. Raises BadFile for a cell that is not of its column's type."""
    headings = {field_name(column.heading): column.heading for column in reversed(deck.columns)}
    for name, kind in types.items():
        if name not in headings:
            raise BadFile(f"{deck.path.name}: {unknown('column', name, headings)}")
        if kind not in _READERS:
            raise Mistake(f"A column can be int, float, bool or str, and {name} is none of those.")
    cards = [entry.card for entry in deck.entries]
    cells = [{cell.heading: cell.text for cell in card.cells} for card in cards]
    fields: list[dict[str, Any]] = [{} for _ in cards]
    for name, heading in headings.items():
        texts = [each.get(heading, "") for each in cells]
        read, wanted = _READERS[types.get(name) or _type_of(texts)]
        for card, own, text in zip(cards, fields, texts, strict=True):
            try:
                own[name] = read(text)
            except ValueError:
                raise BadFile(f"{deck.path.name}: the {heading} of {called(card)} is {text}, not {wanted}.") from None
    return [own | {"name": card.name or called(card)} for card, own in zip(cards, fields, strict=True)]


def _type_of(texts: Sequence[str]) -> type:
    """The narrowest that fits every cell of a column which the author gave no type."""
    filled = {text for text in texts if text not in _NOTHING}
    for kind in (int, float, bool) if filled else ():
        try:
            [*map(_READERS[kind][0], filled)]
        except ValueError:
            continue
        return kind
    return str
