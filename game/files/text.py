"""Readers of text and TOML files, as people really save and write them."""

import re
import tomllib
from pathlib import Path
from typing import Any
from unicodedata import normalize

from game.core.assets import ASSETS
from game.core.errors import BadFile
from game.files.disk import read_bytes

LARGEST_TEXT = 2**20
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_WINDOWS = ("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874", "cp932", "cp949")
_ENCODINGS = (*_UNICODE, *_WINDOWS, "gb18030", "big5", "mac-roman")
"""What spreadsheets and text editors save. Each one more is another way to misread a short file."""
_HEAD_START: dict[str | None, float] = {"Windows-1252": 0.005}
"""One accent in a few words fits several encodings about equally, and then the commonest should win."""
_DEEPEST = 50
"""tomlkit, which may have to edit the file, refuses more than 100 levels."""
_FENCED = re.compile(r"\s*+```\w*+(\n.*\n)```\s*+", re.DOTALL)


def read_text(path: Path, *, ours: bool = False, largest: int = LARGEST_TEXT) -> str:
    """With any line ends. What ships with Taletop is UTF-8, and so is a file that is known to be `ours`."""
    data = read_bytes(path, largest)
    encoding = "utf-8-sig" if ours or path.is_relative_to(ASSETS) else _encoding_of(data.removesuffix(b"\x1a"))
    try:
        if encoding and "\0" not in (text := data.decode(encoding)):
            return re.sub(r"\r\n?", "\n", text).removesuffix("\x1a")
    except UnicodeError:
        pass
    raise BadFile(f"{path.name} is not a text file that Taletop can read. Save it as UTF-8.")


def _encoding_of(data: bytes) -> str | None:
    import chardet  # costs 0.2 s and 38 MiB, which a launch should not pay

    guesses = chardet.detect_all(
        data, ignore_threshold=True, max_bytes=len(data) + 1, prefer_superset=True, include_encodings=_ENCODINGS
    )
    return max(guesses, key=lambda guess: guess["confidence"] + _HEAD_START.get(guess["encoding"], 0))["encoding"]


def read_toml(path: Path) -> dict[str, Any]:
    """A TOML file, with its keys in lower case and its text on one tidy line."""
    return table_of(read_text(path), path)


def table_of(text: str, path: Path) -> dict[str, Any]:
    """The same, from the text of the file."""
    try:
        return dict(tidied(_parsed(unpasted(text), path), path))
    except RecursionError:
        raise BadFile(f"{path.name} is nested too deeply to read.") from None


def _parsed(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(f"{path.name} is not valid TOML: {error}.") from None
    except ValueError:
        raise BadFile(f"{path.name} holds a number that is too long to read.") from None


def unpasted(text: str) -> str:
    """Without what comes along when it is copied from a page: hard spaces, and a fence round the whole."""
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    return text.replace("\N{NO-BREAK SPACE}", " ")


def tidied(value: Any, path: Path, depth: int = 0) -> Any:
    if depth > _DEEPEST:
        raise RecursionError
    if isinstance(value, str):
        return normalize("NFC", " ".join(value.replace("\0", "").split()))
    if isinstance(value, list | tuple):
        return [tidied(item, path, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    table = {}
    for spelling, item in value.items():
        key = tidy_key(spelling)
        if key in table:
            raise BadFile(f"{path.name} gives {key} twice in one place, spelled in two ways. Keep one.")
        table[key] = tidied(item, path, depth + 1)
    return table


def tidy_key(spelling: str) -> str:
    key = spelling.strip().lower()
    return key if key.isidentifier() else re.sub(r"[\s-]+", "_", key)
