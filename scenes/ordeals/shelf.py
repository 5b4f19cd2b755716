"""The Referee's own characters and Ordeals."""

from game.ordeals.content import FILE, Content
from game.ordeals.scenarios import Scenario
from game.ordeals.sheets import Sheet
from scenes import shelf


def load() -> Content:
    return shelf.load(FILE)


def keep(entry: Sheet | Scenario) -> None:
    """Add it, or replace the one of the same name. Raises BadFile."""
    part = "cast" if isinstance(entry, Sheet) else "scenarios"
    others = [each for each in shelf.own_entries(FILE, part) if each["name"].casefold() != entry.name.casefold()]
    shelf.keep(FILE, {part: [entry, *others]})
