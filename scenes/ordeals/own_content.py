"""Storage of the Referee's own characters and Ordeals. All of it raises BadFile."""

from typing import Any

from game import BadFile
from game.files import pictures
from game.ordeals.content import FILE, Content, Scenario, Sheet, find
from scenes.storage.content import OwnContent


def load() -> Content:
    return OwnContent(FILE).content


def keep(entry: Sheet | Scenario, opened: Sheet | Scenario) -> Content:
    """What an editor made from the entry that it `opened`. It replaces that one if it has its name, and no other."""
    files, part = OwnContent(FILE), "cast" if isinstance(entry, Sheet) else "scenarios"
    if find(files.own(part), entry.name) not in (None, opened):
        raise BadFile(f"{entry.name} has been changed in ordeals.toml meanwhile. Give this one another name.")
    return files.keep({part: _with(files.own(part), entry)})


def pictured(sheet: Sheet) -> Sheet:
    """With its picture's key in place of any path, so that it no longer depends on the content file."""
    return sheet if not sheet.picture or pictures.has(sheet.picture) else OwnContent(FILE).with_picture(sheet)


def _with(entries: list[Any], entry: Sheet | Scenario) -> list[Any]:
    """In the place of the one with its name, or else first."""
    old = next((each for each in entries if each.name.casefold() == entry.name.casefold()), None)
    return [entry if each is old else each for each in entries] if old else [entry, *entries]
