"""Storage of the Referee's own characters and Ordeals. All of it raises BadFile."""

from itertools import count
from typing import Any

from msgspec.structs import replace

from game import BadFile
from game.ordeals.content import FILE, Content, Scenario, Sheet, find
from game.ordeals.view import OrdealView
from scenes.storage.content import OwnContent

LONGEST_NAME = 24
_SCARRED = " (scarred)"


def load() -> Content:
    return OwnContent(FILE).content


def keep(entry: Sheet | Scenario, opened: Sheet | Scenario) -> Content:
    """What an editor made from the entry that it `opened`. It replaces that one if it has its name, and no other."""
    files, part = OwnContent(FILE), "cast" if isinstance(entry, Sheet) else "scenarios"
    if find(files.own(part), entry.name) not in (None, opened):
        raise BadFile(f"{entry.name} has been changed in ordeals.toml meanwhile. Give this one another name.")
    return files.keep({part: _with(files.own(part), entry)})


def carry_over(last: OrdealView) -> dict[str, str]:
    """Save each hero whom an Ordeal changed, beside their original sheet. Gives the name of each seat's sheet.

    A hero who was scarred already goes on in the sheet that they were played from, if it is still as it was then.
    """
    heroes = [(each.seat, each.sheet, each.afterwards) for each in last.characters if each.afterwards]
    names = {seat: after.name for seat, before, after in heroes if after == before}
    if len(names) == len(heroes):
        return names
    files = OwnContent(FILE)
    cast = files.own("cast")
    for seat, before, after in heroes:
        if after != before:
            goes_on = before.name.endswith(_SCARRED) and before in cast and before.name not in names.values()
            taken = [*names.values(), *(sheet.name for sheet in files.content.cast)]
            names[seat] = before.name if goes_on else _scarred_name(after.name, {name.casefold() for name in taken})
            cast = _with(cast, replace(after, name=names[seat]))
    files.keep({"cast": cast})
    return names


def _with(entries: list[Any], entry: Sheet | Scenario) -> list[Any]:
    """In the place of the one with its name, or else first."""
    old = next((each for each in entries if each.name.casefold() == entry.name.casefold()), None)
    return [entry if each is old else each for each in entries] if old else [entry, *entries]


def _scarred_name(name: str, taken: set[str]) -> str:
    """Two players or two campaigns may have had the same hero, and each keeps their own wounds."""
    endings = (f" {number}" * (number > 1) + _SCARRED for number in count(1))
    names = (name.removesuffix(_SCARRED)[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if each.casefold() not in taken)
