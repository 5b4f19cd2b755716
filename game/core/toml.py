"""Reading TOML as people really write it, in a time that no file can stretch."""

import re
import tomllib
from pathlib import Path
from typing import Any
from unicodedata import normalize

from game.core.errors import BadFile
from game.core.text_files import read_text

MOST_ITEMS = 150_000
"""More than real content can fit into the largest file that is read."""
_ITEMS_BY_MARK = {"=": 1, ",": 1, "{": 1, "[": 2, ".": 3}
"""Outside text and comments, each mark stands for a key, a value or a table. A table is the slowest to read."""
_TEXT_OR_COMMENT = re.compile(
    r"""  "{3} (?:[^"\\]++|\\.|"(?!""))*+ "{0,5}
        | '{3} (?:[^']++|'(?!''))*+ '{0,5}
        | " (?:[^"\\\n]++|\\.)*+ "?
        | ' [^'\n]*+ '?
        | \# [^\n]*+""",
    re.VERBOSE | re.DOTALL,
)
_LONG_KEY = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){6}")
"""The time to read a dotted key grows as the square of its length."""


def read_toml(path: Path) -> dict[str, Any]:
    """A TOML file, with its keys in lower case and its text on one tidy line."""
    text = read_text(path).replace("\N{NO-BREAK SPACE}", " ")
    try:
        _check_size(text, path)
        return dict(_tidy(_parsed(text, path), path))
    except RecursionError:
        raise BadFile(f"{path.name} is nested too deeply to read.") from None


def _check_size(text: str, path: Path) -> None:
    frame = _TEXT_OR_COMMENT.sub("_", text)
    if _LONG_KEY.search(frame):
        raise RecursionError
    if sum(frame.count(mark) * items for mark, items in _ITEMS_BY_MARK.items()) > MOST_ITEMS:
        raise BadFile(f"{path.name} holds too many keys and values. Taletop reads about {MOST_ITEMS:,}.")


def _parsed(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(f"{path.name} is not valid TOML: {error}.") from None
    except ValueError:
        raise BadFile(f"{path.name} holds a number that is too long to read.") from None


def _tidy(value: Any, path: Path) -> Any:
    if isinstance(value, str):
        return normalize("NFC", " ".join(value.replace("\0", "").split()))
    if isinstance(value, list):
        return [_tidy(item, path) for item in value]
    if not isinstance(value, dict):
        return value
    table = {}
    for spelling, item in value.items():
        key = _key(spelling)
        if key in table:
            raise BadFile(f"{path.name} gives {key} twice in one place, spelled in two ways. Keep one.")
        table[key] = _tidy(item, path)
    return table


def _key(spelling: str) -> str:
    key = spelling.strip().lower()
    return key if key.isidentifier() else re.sub(r"[\s-]+", "_", key)
