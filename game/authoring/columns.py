"""A spreadsheet's columns as the typed fields of its cards."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from keyword import iskeyword
from typing import Any
from unicodedata import normalize

from msgspec import structs

from game.authoring.faults import Mistake, unknown
from game.core.errors import BadFile
from game.core.own_cards import OwnCard
from game.files.decks import Column, DeckFile, called

_NOTHING = ("", "-", "–", "—")
_YES, _NO = ("yes", "y", "true", "x", "✓", "1"), ("no", "n", "false", "0", *_NOTHING)
_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2}\.\d00")
"""Like 1,500, this could be either of two numbers, so it is neither."""
_PROSE = ("name", "text", "flavour", "image", "back")


def field_name(heading: str) -> str:
    """Victory Points gives `card.victory_points`, Class gives `card.class_`, and 2nd Cost gives `card._2nd_cost`."""
    name = "_".join("".join(it if f"_{it}".isidentifier() else " " for it in _lower(heading)).replace("_", " ").split())
    return f"{name}_" if iskeyword(name) else f"_{name}" if name[:1].isdigit() else name


def _lower(text: str) -> str:
    return normalize("NFKC", text).lower()  # as Python reads a name


def _number(text: str) -> float:
    if text in _NOTHING:
        return 0.0
    if not re.fullmatch(r"[-+−]?(\d+|\d*\.\d+|\d+,\d\d?)", text) or _THOUSANDS.fullmatch(text):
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


def fields_of(deck: DeckFile, types: Mapping[str, type]) -> tuple[list[dict[str, Any]], list[str]]:
    """For each of the deck's entries; and what is in doubt. Raises BadFile for a cell that is not of its type."""
    doubts: list[str] = []
    columns = _by_name(deck.columns, doubts)
    given: dict[Column, type] = {}
    for name, kind in types.items():
        if field_name(name) not in columns:
            raise Mistake(f"{deck.path.name}: {unknown('column', name, columns)}")
        if not isinstance(kind, type) or kind not in _READERS:
            raise Mistake(f"A column can be int, float, bool or str, with no quotes, and {name} is none of those.")
        given[columns[field_name(name)]] = kind
    read = {it: _values(deck, it, given.get(it), doubts) for it in dict.fromkeys(columns.values())}
    fields = [{name: read[it][index] for name, it in columns.items()} for index in range(len(deck.entries))]
    names = [entry.card.name or called(entry.card) for entry in deck.entries]
    return [own | {"name": name} for own, name in zip(fields, names, strict=True)], doubts


def faces_of(deck: DeckFile, fields: Sequence[Mapping[str, Any]], hide: Sequence[str]) -> list[OwnCard]:
    """Each entry's card, less the cells of the columns to `hide`, and any that only says no."""
    columns = _by_name(deck.columns, [])
    for name in (it for it in hide if field_name(str(it)) not in columns):
        raise Mistake(f"{deck.path.name}: {unknown('column to hide', str(name), columns)}")
    hidden = {columns[field_name(str(name))] for name in hide}
    blanked: dict[str, Any] = {it.role: "" for it in hidden if it.role in ("text", "rank", "suit")}
    faces = []
    for entry, own in zip(deck.entries, fields, strict=True):
        left_out = {it.heading for name, it in columns.items() if it in hidden or own[name] is False}
        cells = tuple(cell for cell in entry.card.cells if cell.heading not in left_out)
        faces.append(structs.replace(entry.card, cells=cells, **blanked))
    return faces


def _by_name(columns: Sequence[Column], doubts: list[str]) -> dict[str, Column]:
    """Each by its heading. Where the name is free, also by its role, and by its heading less any brackets."""
    found: dict[str, Column] = {}
    for column in columns:
        name = plain = field_name(column.heading)
        number = 1
        while name in found:
            name = f"{plain}_{(number := number + 1)}"
        if name:
            found[name] = column
        first, _, ending = name.rpartition("_")
        if ending.isdigit() and first in found:
            doubts.append(f"Two columns are headed {found[first].heading}. They are card.{first} and card.{name}.")
    short = [(field_name(re.sub(r"[(\[].*", "", it.heading)), it) for it in columns]
    once = [name for name, times in Counter(name for name, _ in short).items() if name and times == 1]
    roles = {str(it.role): it for it in columns if it.role != "other"}
    return found | {name: it for name, it in (*roles.items(), *short) if name not in found and name in (*once, *roles)}


def _values(deck: DeckFile, column: Column, kind: type | None, doubts: list[str]) -> list[Any]:
    if column.role == "count":
        return [entry.copies for entry in deck.entries]
    cards = [entry.card for entry in deck.entries]
    texts = [next((cell.text for cell in card.cells if cell.heading == column.heading), "") for card in cards]
    if kind is None and column.role not in _PROSE:
        kind, nearly = _type_of(texts)
        if nearly and column.role != "rank":
            card, text = next(each for each in zip(cards, texts, strict=True) if not _fits(each[1], nearly))
            cause = f"The {column.heading} of {called(card)} is {text}, not {_READERS[nearly][1]}"
            advice = f"If that is meant, give spreadsheet() {field_name(column.heading)}=str."
            doubts.append(f"{cause}, so the whole column is read as text. {advice}")
    if kind in (None, str):
        return texts if column.role in _PROSE else _spelled_alike(texts)
    assert kind
    read, wanted = _READERS[kind]
    for card, text in zip(cards, texts, strict=True):
        if not _fits(text, kind):
            raise BadFile(f"{deck.path.name}: the {column.heading} of {called(card)} is {text}, not {wanted}.")
    return [*map(read, texts)]


def _fits(text: str, kind: type) -> bool:
    try:
        _READERS[kind][0](text)
    except ValueError:
        return False
    return True


def _type_of(texts: Sequence[str]) -> tuple[type, type | None]:
    """The narrowest that fits every cell. If that is text, also any other that fits half of them or more."""
    filled = [text for text in texts if text not in _NOTHING]
    fitting = {kind: sum(_fits(text, kind) for text in filled) for kind in (int, float, bool) if filled}
    if whole := [kind for kind, count in fitting.items() if count == len(filled)]:
        return whole[0], None
    return str, next((kind for kind in (float, bool) if filled and 2 * fitting[kind] >= len(filled)), None)


def _spelled_alike(texts: list[str]) -> list[str]:
    """A stray "starter" among the "Starter"s is one of them. A code, such as Rg or RG, is left as it is."""
    plain = {text: _lower(text).rstrip(".") for text in texts}
    usual = {plain[text]: text for text, _ in reversed(Counter(texts).most_common())}
    return [usual[plain[text]] if len(text) > 2 else text for text in texts]
