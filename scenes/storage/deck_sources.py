"""The files that this user has chosen, which alone a save may lead to. It holds only a random token for a deck's."""

import os
import re
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from game import BadFile
from game.files import disk
from scenes.storage import user_folder

_TOKEN = re.compile(r"[0-9a-f]{32}")
_LARGEST = 2**16


class Source(Struct, frozen=True):
    file: bytes
    sheet: str | None

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(self.file))

    def is_in(self, path: Path) -> bool:
        return self == _source(path, self.sheet)


def source_of(token: str) -> Source | None:
    with suppress(BadFile, msgspec.MsgspecError, UnicodeError):
        if _TOKEN.fullmatch(token):
            return msgspec.json.decode(disk.read_bytes(_folder() / token, _LARGEST), type=Source)
    return None


def token_of(path: Path, sheet: str | None) -> str | None:
    return _token_for(_source(path, sheet))


def was_chosen(real_path: str) -> bool:
    """It goes by the words alone, and so touches nothing at a path that a stranger wrote."""
    return _token_for(Source(real_path.encode(errors="replace"), None)) is not None


def adopt(path: Path, sheet: str | None) -> str:
    """The user has chosen this. Gives its token. Raises BadFile."""
    if not (token := token_of(path, sheet)):
        with disk.writing(_folder()):
            _folder().mkdir(parents=True, exist_ok=True)
            disk.replace(_folder() / (token := os.urandom(16).hex()), msgspec.json.encode(_source(path, sheet)))
    return token


def _token_for(wanted: Source) -> str | None:
    return next((file.name for file in _folder().glob("*") if source_of(file.name) == wanted), None)


def _source(path: Path, sheet: str | None) -> Source:
    return Source(os.fsencode(os.path.realpath(path)), sheet)


def _folder() -> Path:
    return user_folder.home() / "deck-sources"
