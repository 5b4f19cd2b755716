"""The one place that finds games, each of which is a folder, and that runs their code."""

import os
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from game.core.assets import SHIPPED_GAMES
from game.core.errors import BadFile, refusal
from game.core.rules import RULES_FILE, Rules, Source
from game.files.game_folders import rules_named, run

_ON_THE_TITLE = ("colossus", "epic", "ordeals")
OURS = (*_ON_THE_TITLE, "free")
"""The keys that the window has a table for, which nobody else's game may take."""


@cache
def _ours(key: str) -> Rules[Any]:
    """These need no guard against mistakes and never change, so the launch is spared `game.authoring`."""
    folder = SHIPPED_GAMES / key
    rules = rules_named(run((folder / RULES_FILE).read_text(encoding="utf-8"), folder), folder, key)
    assert rules
    return rules


GAMES: dict[str, Rules[Any]] = {key: _ours(key) for key in _ON_THE_TITLE}
"""The free table is not among them, because it lists no moves and never ends."""

Named = str | os.PathLike[str] | Source | Rules[Any]
"""A game as a person or a program asks for it: by its key, or by the path of its folder."""

_loaded: dict[Source, tuple[Rules[Any], list[object]]] = {}


def key_of(folder: Path) -> str:
    return _key(folder.name)


def _key(name: str) -> str:
    key = "-".join(re.findall(r"[^\W_]+", name.casefold())) or "game"
    return f"own-{key}" if key in OURS else key


@cache
def examples() -> dict[str, Path]:
    folders = (file.parent for file in sorted(SHIPPED_GAMES.glob(f"*/{RULES_FILE}")))
    return {key_of(folder): folder for folder in folders if folder.name not in OURS}


def installed() -> dict[str, Path]:
    """The folder of each package with a `taletop.games` entry point, by the entry's name. None is imported."""
    from importlib.metadata import entry_points  # only now, so that it does not slow the launch

    folders = {_key(entry.name): _folder_of(entry.value) for entry in entry_points(group="taletop.games")}
    return {key: folder for key, folder in sorted(folders.items()) if folder and key not in examples()}


def _folder_of(package: str) -> Path | None:
    top, *inner = package.partition(":")[0].strip().split(".")
    try:
        spec = find_spec(top)  # given a dotted name, it would import the outer package
    except (ImportError, ValueError):
        return None
    folders = [Path(place, *inner) for place in (spec and spec.submodule_search_locations) or ()]
    return next((folder.resolve() for folder in folders if (folder / RULES_FILE).is_file()), None)


def rules_for(game: str) -> Rules[Any]:
    """By key alone, so a name out of a file can run nobody's code but ours."""
    if game in OURS:
        return GAMES.get(game) or _ours(game)
    if folder := examples().get(game):
        return rules_from(Source(folder))
    raise refusal("setup.game", game=str(game), games=[*GAMES, *examples()])


def find_game(game: Named) -> Rules[Any]:
    """Naming a folder, or an installed game, is its user's word that its code may run."""
    if isinstance(game, Rules):
        return game
    if isinstance(game, Source):
        return rules_from(game)
    if isinstance(game, str):
        if game in OURS or game in examples():
            return rules_for(game)
        if not os.path.lexists(Path(game, RULES_FILE)) and (folder := installed().get(game)):
            return rules_from(Source(folder))
        if not os.path.lexists(game):
            return rules_for(game)
    return rules_from(Source(folder_at(Path(game))))


def folder_at(path: Path) -> Path:
    """A game is named by its folder or by its rules.py, which may be a link to a file elsewhere."""
    return Path(os.path.realpath(path.parent if path.name == RULES_FILE else path))


def rules_from(source: Source) -> Rules[Any]:
    """Runs the folder's code, unless it is as it was when that was last done. Raises BadFile."""
    if source.folder.name in OURS and source.folder.parent == SHIPPED_GAMES.resolve():
        return _ours(source.folder.name)
    if (known := _loaded.get(source)) and known[1] == _stamps(known[0]):
        return known[0]
    if not (source.folder / RULES_FILE).is_file():
        raise BadFile(f"{source.folder.name} is not a game's folder, since it has no {RULES_FILE}.")
    from game.authoring.loading import load  # only now, so that it does not slow the launch

    rules = load(source, key_of(source.folder))
    _loaded[source] = rules, _stamps(rules)
    return rules


def loaded() -> list[Source]:
    """Each game whose code has been run."""
    return [*_loaded]


def _stamps(rules: Rules[Any]) -> list[object]:
    return [*map(_stamp, rules.files)]


def _stamp(file: Path) -> object:
    try:
        stat = file.stat()
    except OSError:
        return None
    return stat.st_mtime_ns, stat.st_size
