"""The Referee's own characters and Ordeals. All of it raises BadFile."""

from itertools import count

from msgspec.structs import replace

from game.ordeals.content import FILE, Content
from game.ordeals.scenarios import Scenario
from game.ordeals.sheets import Sheet
from game.ordeals.view import OrdealView
from scenes.shelf import Shelf

LONGEST_NAME = 24
_SCARRED = " (scarred)"


def load() -> Content:
    return Shelf(FILE).content


def keep(*entries: Sheet | Scenario) -> Content:
    """Add these, which are all of one kind, in place of any with the same names."""
    shelf, part = Shelf(FILE), "cast" if isinstance(entries[0], Sheet) else "scenarios"
    names = {entry.name.casefold() for entry in entries}
    others = [each for each in shelf.written.get(part, ()) if each["name"].casefold() not in names]
    return shelf.keep({part: [*entries, *others]})


def carry_over(last: OrdealView) -> dict[str, str]:
    """Save each hero whom an Ordeal changed, beside their original sheet. Gives the name of each seat's sheet."""
    heroes = [(each.seat, each.sheet, each.afterwards) for each in last.characters if each.afterwards]
    names = {seat: after.name for seat, before, after in heroes if after == before}
    scarred = []
    for seat, before, after in heroes:
        if after != before:
            names[seat] = _scarred_name(after.name, taken=set(names.values()))
            scarred.append(replace(after, name=names[seat]))
    if scarred:
        keep(*scarred)
    return names


def _scarred_name(name: str, taken: set[str]) -> str:
    """Two players may have had the same hero, and each keeps their own wounds."""
    endings = (f" {number}" * (number > 1) + _SCARRED for number in count(1))
    names = (name.removesuffix(_SCARRED)[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if each not in taken)
