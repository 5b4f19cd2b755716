"""Keeping the preferences between evenings. A file that cannot be read is set aside, never written over."""

from contextlib import suppress
from pathlib import Path

import msgspec
import tomli_w

from game import BadFile
from game.core.files import write_whole
from game.core.toml import read_toml
from game.core.validation import explained
from scenes import library
from scenes.ui.preferences import Pace, Preferences, chosen


def path() -> Path:
    return library.home() / "settings.toml"


def read(file: Path) -> Preferences:
    data = read_toml(file)
    if isinstance(data.get("version"), int) and data["version"] > Preferences().version:
        raise BadFile(f"{file.name} was written by a newer Taletop.")
    if isinstance(data.get("bot_pace"), str):
        data["bot_pace"] = data["bot_pace"].lower()
    try:
        return msgspec.convert(data, Preferences)
    except msgspec.ValidationError as error:
        raise BadFile(f"{file.name}: {explained(error, {'bot_pace': Pace})}") from None


def load() -> str | None:
    """Put the stored preferences in force. Returns what to tell the user if they cannot be."""
    chosen.become(Preferences())
    try:
        if path().exists():
            chosen.become(read(path()))
    except (BadFile, OSError) as trouble:
        return f"{trouble} The usual settings apply. If you change any, that file is kept beside the new one."
    return None


def save() -> str | None:
    """Returns what to tell the user if the preferences cannot be kept."""
    try:
        path().parent.mkdir(parents=True, exist_ok=True)
        if path().exists() and not _readable():
            path().rename(library.unused(path().with_stem("settings-unreadable")))
        write_whole(path(), tomli_w.dumps(msgspec.to_builtins(chosen)).encode())
    except OSError as error:
        return f"These settings last only until you quit, since they cannot be saved: {error.strerror or error}."
    return None


def _readable() -> bool:
    with suppress(BadFile):
        return bool(read(path()))
    return False
