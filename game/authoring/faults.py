"""Mistakes in an author's file, put in words that name the file and the line."""

import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from game.core.errors import BadRules
from game.core.words import listed

ANY_FAULT = (Exception, SystemExit)
"""All that an author's code may raise, short of somebody stopping the program."""


class Mistake(Exception):
    """A wrong use of `game.authoring`. It has a `line` of rules.py if the traceback would not show the right one."""

    def __init__(self, advice: str, line: int = 0) -> None:
        super().__init__(advice)
        self.line = line


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    names = [*known]
    close = get_close_matches(name, names, n=1)
    advice = f"Did you mean {close[0]}?" if close else f"There is: {listed(names)}." if names else "There are none."
    return f"There is no {what} called {name}. {advice}"


def reported(error: BaseException, folder: Path, line: int = 0, seed: int | None = None) -> BadRules:
    """Placed at the last line of the author's that ran, or else at `line` of rules.py."""
    file, cause = folder / "rules.py", _cause(error)
    places = [(Path(frame.f_code.co_filename), at) for frame, at in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((Path(error.filename), error.lineno or 0))
    if isinstance(error, Mistake) and error.line:
        line = error.line
    elif own := [place for place in places if place[0].is_relative_to(folder)]:
        file, line = own[-1]
    return BadRules(cause, file, line, seed)


def _cause(error: BaseException) -> str:
    if isinstance(error, Mistake):
        return str(error)
    if isinstance(error, AttributeError) and error.name and hasattr(error.obj, "_lacking"):
        return str(error.obj._lacking(error.name))
    words = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {words}".rstrip(" :.") + "."
