"""Games that are folders: where they are, and which of them this user has agreed to run."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from game import BadFile
from game.core.rules import RULES_FILE, Rules, Source
from game.files import disk
from game.registry import GAMES, examples, installed, key_of, rules_from
from scenes.storage import user_folder

_LONGEST_PATH = 2**16


def games_folder() -> Path:
    return user_folder.home() / "games"


def is_game(folder: Path) -> bool:
    return os.path.isfile(folder / RULES_FILE)  # noqa: PTH113, since this raises nothing


def folders() -> list[Path]:
    """The user's own by name, and then the examples. Nothing is run to find them."""
    found = [*_remembered(), *installed().values()]
    with suppress(OSError):
        found += [path for path in games_folder().iterdir() if not path.name.startswith(".")]
    own = {resolved(folder) for folder in found if is_game(folder)}.difference(_examples())
    return [*sorted(own, key=lambda folder: (folder.name.casefold(), folder)), *_examples()]


def agreed() -> list[Source]:
    return [Source(folder) for folder in folders() if is_agreed(folder)]


def agreed_by_key() -> dict[str, Source]:
    """Of two folders with one name, the first."""
    return {key_of(source.folder): source for source in agreed()[::-1]}


def playable() -> list[Rules[Any]]:
    """Our three, and each agreed folder that loads. This runs their code."""
    games = [*GAMES.values()]
    for source in agreed():
        with suppress(BadFile):
            games.append(rules_from(source))
    return games


def is_example(folder: Path) -> bool:
    return resolved(folder) in _examples()


def is_agreed(folder: Path) -> bool:
    return is_example(folder) or _path_in(_record_of(folder)) == resolved(folder)


def agree(folder: Path) -> None:
    """It holds for that place on the disk, however the files there are edited. Raises BadFile."""
    if not is_agreed(folder):
        with disk.writing(record := _record_of(folder)):
            record.parent.mkdir(parents=True, exist_ok=True)
            disk.replace(record, os.fsencode(resolved(folder)))


def withdraw(folder: Path) -> None:
    """Raises BadFile."""
    with disk.writing(record := _record_of(folder)):
        record.unlink(missing_ok=True)


def resolved(folder: Path) -> Path:
    return Path(os.path.realpath(folder))


def _examples() -> list[Path]:
    return [*map(resolved, examples().values())]


def _remembered() -> list[Path]:
    return [*filter(None, map(_path_in, _records().glob("*")))]


def _path_in(record: Path) -> Path | None:
    with suppress(BadFile):
        if b"\0" not in (path := disk.read_bytes(record, _LONGEST_PATH)) and path:
            return Path(os.fsdecode(path))
    return None


def _record_of(folder: Path) -> Path:
    return _records() / hashlib.sha256(os.fsencode(resolved(folder))).hexdigest()[:32]


def _records() -> Path:
    return user_folder.home() / "agreed-games"
