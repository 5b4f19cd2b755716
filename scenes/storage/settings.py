"""The settings file, which keeps the preferences. One that cannot be read is set aside, never written over."""

from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from game import BadFile
from game.core.seats import USUAL_NAMES, player_seats
from game.files.content import explained, first_few, unknown_keys, unknown_names
from game.files.disk import read_bytes, write_whole
from game.files.text import LARGEST_TEXT, read_text, read_toml, table_of
from scenes.render.portraits import HOST
from scenes.render.preferences import Pace, Preferences, chosen
from scenes.storage import user_folder

_last_synced: dict[str, Any] = {}
"""The settings when they were last loaded or saved. One that is still so is left as the file has it by now."""


def path() -> Path:
    return user_folder.home() / "settings.toml"


def read(file: Path) -> Preferences:
    """For `taletop check`, which names the keys that a launch passes over. Raises BadFile."""
    data = read_toml(file)
    settings, seats = _converted(data, file), [*player_seats(len(USUAL_NAMES)), HOST]
    by_seat = (unknown_names(getattr(settings, table), seats, table) for table in ("names", "portraits"))
    if unknown := first_few(chain(unknown_keys(data, Preferences), *by_seat)):
        raise BadFile(f"{file.name}: {unknown}")
    return settings


def _converted(data: dict[str, Any], file: Path) -> Preferences:
    if isinstance(data.get("version"), int) and data["version"] > Preferences().version:
        raise BadFile(f"{file.name} was written by a newer Taletop.")
    if isinstance(data.get("bot_pace"), str):
        data["bot_pace"] = data["bot_pace"].lower()
    try:
        settings = msgspec.convert(data, Preferences)
    except msgspec.ValidationError as error:
        raise BadFile(f"{file.name}: {explained(error, {'bot_pace': Pace})}") from None
    settings.names = dict(sorted(settings.names.items()))
    return settings


def load() -> str | None:
    """Put the stored preferences in force. Returns what to tell the user if they cannot be."""
    chosen.become(Preferences())
    try:
        if path().exists():
            chosen.become(_stored()[1])
    except (BadFile, OSError) as trouble:
        return f"{trouble} The usual settings apply. If you change any, that file is kept beside the new one."
    finally:
        _last_synced.update(msgspec.to_builtins(chosen))
    return None


def save() -> str | None:
    """Returns what to tell the user if the preferences cannot be kept."""
    from game.files.toml_editing import edited  # the title screen should not wait for tomlkit

    try:
        path().parent.mkdir(parents=True, exist_ok=True)
        text, before = _to_edit()
        now = msgspec.to_builtins(chosen)
        after = {key: value for key, value in now.items() if not before or value != _last_synced.get(key)}
        if (changed := edited(text, before, after)) != text:
            write_whole(path(), changed.encode())
            _keep_copy(changed)
        _last_synced.update(now)
    except OSError as error:
        return f"These settings last only until you quit, since they cannot be saved: {error.strerror or error}."
    return None


def _to_edit() -> tuple[str, dict[str, Any]]:
    if path().exists():
        try:
            text, settings = _stored()
        except BadFile:
            path().rename(user_folder.unused(path().with_stem("settings-unreadable")))
        else:
            return text, msgspec.to_builtins(settings)
    return "", {}


def _stored() -> tuple[str, Preferences]:
    ours = False
    with suppress(BadFile):
        ours = read_bytes(_copy(), LARGEST_TEXT) == read_bytes(path(), LARGEST_TEXT)
    text = read_text(path(), ours=ours)
    if not ours:
        _keep_copy(text)
    return text, _converted(table_of(text, path()), path())


def _copy() -> Path:
    """The settings as Taletop writes them. While the file is the same, no launch has to work out its encoding."""
    return user_folder.home() / "cache" / "settings.copy"


def _keep_copy(text: str) -> None:
    with suppress(OSError):
        _copy().parent.mkdir(exist_ok=True)
        _copy().write_bytes(text.encode())
