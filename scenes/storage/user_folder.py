"""The user's own folder: saved games, content and logs."""

import os
import re
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from game.files import disk
from game.files.disk import Fingerprint, fingerprint, previous_of
from game.files.saves import SUFFIX


def home() -> Path:
    return Path(os.environ.get("TALETOP_HOME") or platformdirs.user_data_dir("Taletop", appauthor=False))


def saves_folder() -> Path:
    return home() / "saves"


def saved_games() -> list[Path]:
    """The latest first. A save of which only the previous copy is left is among them."""
    try:
        paths = {*saves_folder().glob(f"*{SUFFIX}")}
        paths |= {previous.with_suffix("") for previous in saves_folder().glob(f"*{SUFFIX}.previous")}
    except OSError:
        return []
    return sorted(paths, key=lambda path: (last_saved(path), path), reverse=True)


def last_saved(save: Path) -> Fingerprint:
    return fingerprint(save) or fingerprint(previous_of(save)) or Fingerprint(0, 0)


def delete_save(save: Path) -> None:
    disk.catch_up()
    previous_of(save).unlink(missing_ok=True)
    save.unlink(missing_ok=True)


def new_save(game: str) -> Path:
    return dated(saves_folder(), game, SUFFIX)


def dated(folder: Path, game: str, suffix: str) -> Path:
    """An unused name that tells the game and the time."""
    return unused(folder / f"{game}-{datetime.now():%Y-%m-%d-%H%M%S}{suffix}")


def game_named_in(save: Path) -> str | None:
    """If it still has the name that `dated` gave it."""
    found = re.match(r"(.+)-\d{4}-\d\d-\d\d-\d{6}", save.name)
    return found[1] if found else None


def unused(wanted: Path) -> Path:
    """`wanted`, or the same with a number added if that name is taken."""
    paths = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def autosave_for(opened: Path, game: str) -> Path:
    """A game from anywhere else is played on as a copy, so that the file it came from stays as it is."""
    ours = opened.suffix == SUFFIX and opened.resolve().parent == saves_folder().resolve()
    return opened if ours else new_save(game)


def content_file(game: str) -> Path:
    return home() / "content" / f"{game}.toml"


def own_content(game: str) -> Path | None:
    return content_file(game) if os.path.lexists(content_file(game)) else None


def finished_list() -> Path:
    return home() / "cache" / "finished.json"


def log_file() -> Path:
    return home() / "logs" / "taletop.log"
