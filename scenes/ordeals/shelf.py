"""The Referee's own characters and Ordeals, kept in the user's content file."""

import tempfile
from pathlib import Path
from typing import Any

import msgspec

from game import BadFile
from game.core.content import VERSION
from game.core.files import read_toml, write_whole
from game.ordeals.content import FILE, Content
from game.ordeals.scenarios import Scenario
from game.ordeals.sheets import Sheet
from scenes import library


def load() -> Content:
    return FILE.load(library.own_content(FILE.game))


def keep(entry: Sheet | Scenario) -> None:
    """Add it, or replace the one of the same name. Raises BadFile, and then the file is as it was."""
    path, part = library.content_file(FILE.game), "cast" if isinstance(entry, Sheet) else "scenarios"
    load()
    own: dict[str, Any] = read_toml(path) if path.exists() else {"version": VERSION}
    others = [each for each in own.get(part, []) if each["name"].casefold() != entry.name.casefold()]
    data = msgspec.toml.encode(own | {part: [entry, *others]})
    try:
        with tempfile.TemporaryDirectory() as folder:
            (trial := Path(folder) / path.name).write_bytes(data)
            FILE.load(trial)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
    except OSError as error:
        raise BadFile(f"{path} cannot be written: {error.strerror or error}.") from None
