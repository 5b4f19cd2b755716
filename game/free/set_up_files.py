"""Set-ups on disk. Each is a save with no moves, so it is versioned, holds its pictures, and spoils nothing."""

import re
from pathlib import Path
from urllib.parse import unquote

from game.arbiter.replay import Replay
from game.core.errors import BadFile
from game.core.seats import typed
from game.files import saves
from game.files.disk import previous_of, writing
from game.free.set_ups import LONGEST_NAME

SUFFIX = ".setup"
_UNFIT_FOR_A_FILE = re.compile(r'[<>:"/\\|?*%]|\A\.')


def name_of(path: Path) -> str:
    return unquote(path.stem)[:LONGEST_NAME]


def listed(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"*{SUFFIX}"), key=lambda path: name_of(path).casefold())


def path_for(folder: Path, name: str) -> Path:
    """That of the set-up with this name in any letter case, if there is one. Raises Refused."""
    name = typed(name, "name", LONGEST_NAME)
    new = folder / _file_name(name)
    return next((path for path in listed(folder) if name_of(path).casefold() == name.casefold()), new)


def write(path: Path, replay: Replay) -> None:
    """Keep the table as it stands at the end of the replay. Raises BadFile."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        replay.as_opening(replay.length).save(path)


def read(path: Path) -> str:
    """The table, as the move `set-up` takes it. Raises BadFile."""
    copy = saves.read(path)
    if copy.header.game != "free":
        raise BadFile(f"{path.name} is not a set-up of the free table.")
    copy.keep_pictures()
    return bytes(copy.header.opening.state).decode(errors="replace")


def rename(path: Path, name: str) -> Path:
    """Gives its new path. Raises Refused for the name, and BadFile."""
    if (taken := path_for(path.parent, name)).exists() and taken != path:
        raise BadFile(f"There is a set-up called {name_of(taken)} already. Choose another name.")
    with writing(path):
        moved = path.rename(path.with_name(_file_name(name)))
        previous_of(path).unlink(missing_ok=True)
    return moved


def delete(path: Path) -> None:
    with writing(path):
        previous_of(path).unlink(missing_ok=True)
        path.unlink(missing_ok=True)


def _file_name(name: str) -> str:
    return _UNFIT_FOR_A_FILE.sub(lambda found: f"%{ord(found[0]):02X}", typed(name, "name", LONGEST_NAME)) + SUFFIX
