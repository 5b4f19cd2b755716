"""A game's box: what can be said of it on the title screen, read from its rules.py with none of that being run."""

import ast
import re
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game import BadFile
from game.core.rules import RULES_FILE
from game.files import pictures
from game.files.text import read_text

_LONGEST = 300


class Box(NamedTuple):
    folder: Path
    title: str
    pitch: str = ""
    players: range | None = None
    length: str = ""
    backdrop: str = ""


def box_of(folder: Path) -> Box:
    """Only what is written out as a plain value is known. A file that cannot be read gives its folder's name."""
    plain = Box(folder, _words(folder.name))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(read_text(folder / RULES_FILE))
    except (BadFile, SyntaxError, ValueError, RecursionError, MemoryError):
        return plain._replace(pitch=f"Its {RULES_FILE} cannot be read as it stands.")
    games: dict[str, tuple[ast.ClassDef, dict[str, Any]]] = {}
    for each in tree.body:
        if isinstance(each, ast.ClassDef):
            bases = [_name_of(base) for base in each.bases]
            inherited = next((games[base][1] for base in bases if base in games), None)
            if inherited is not None or "Game" in bases:
                games[each.name] = each, (inherited or {"player_count": 2}) | _plain_values(each)
    if not games:
        return plain
    game, said = [*games.values()][-1]
    title = _words(said.get("title")) or _words(re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", game.name))
    pitch, players = _words(ast.get_docstring(game)), _counts(said["player_count"])
    return Box(
        folder, title, pitch, players, _words(said.get("length")), _backdrop(folder, _words(said.get("backdrop")))
    )


def _backdrop(folder: Path, named: str) -> str:
    """The key of the picture, if it names one in the folder that can be read."""
    if Path(named).suffix:
        with suppress(BadFile):
            return pictures.read_beside(folder / RULES_FILE, named)
    return named


def _name_of(base: ast.expr) -> str:
    base = base.value if isinstance(base, ast.Subscript) else base
    return base.attr if isinstance(base, ast.Attribute) else base.id if isinstance(base, ast.Name) else ""


def _plain_values(game: ast.ClassDef) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for line in game.body:
        match line:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                values[name] = _plain(value)
            case ast.Assign([ast.Tuple(names)], ast.Tuple(parts)) if len(names) == len(parts):
                pairs = zip(names, parts, strict=True)
                values |= {target.id: _plain(part) for target, part in pairs if isinstance(target, ast.Name)}
    return values


def _plain(value: ast.expr) -> Any:
    with suppress(ValueError, TypeError, RecursionError):
        return ast.literal_eval(value)
    return None


def _counts(said: Any) -> range | None:
    counts = [*said] if isinstance(said, tuple | list) else [said]
    known = counts and all(type(count) is int and 0 < count < 100 for count in counts)
    return range(min(counts), max(counts) + 1) if known else None


def _words(said: object) -> str:
    return "".join(filter(str.isprintable, " ".join(said.split())))[:_LONGEST] if isinstance(said, str) else ""
