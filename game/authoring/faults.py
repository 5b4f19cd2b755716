"""Mistakes in an author's file, put in words that name the file and the line."""

import inspect
import re
import sys
import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from types import FrameType

from game.core.errors import BadRules, Refused
from game.core.rules import RULES_FILE
from game.core.words import listed

ANY_FAULT = (Exception, SystemExit, GeneratorExit)
"""All that an author's code may raise, short of somebody stopping the program."""
_REFUSING = "To refuse a move, put @require(test, words) above it."
_ADVICE = {
    "'Declared'": "It has a value only in play. Use it inside a method, or in a lambda game, player: ...",
    "'Card' object is not subscriptable": "A card's fields follow a dot: card.name",
    "'(Card|Zone|tuple|int|str)' object is not callable": "Take the brackets away.",
    "'Card' object is not iterable": "For one card, write [card].",
    "'Zone' object does(n't| not) support item": "Change a zone with deal, give, shuffle or sort.",
    "'Zone' and 'int'|'int' and 'Zone'": "For the number of its cards, write len(zone).",
    "(operand|concatenate).*Card|Card.*cannot be interpreted": "Use one of its fields, such as card.rank or card.name.",
    "concatenate str": 'To put a value into text, write f"{player} wins."',
    "property '(player|turn)' .* no setter": "To pass the turn, call self.next_turn().",
    r"\bzone\(\) takes": 'Name each thing that it is given: zone(seen_by="owner")',
    r"takes \d+ positional arguments? but": "A method takes self first, and then all that it is given.",
    "tabs and spaces|unindent does not match": "Indent every line with spaces alone, four for each step.",
    "invalid character '[“”‘’]'": "Use straight quotes.",
    "No module named": "A game imports from game.authoring, from Python's own library, and from files beside it.",
    "index out of range": "Ask first whether there are that many.",
    "'NoneType'": "Something here is None: an empty counter, or a function with no return.",
}
"""What to do about Python's own complaints, by a pattern in their words."""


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
    try:
        cause = _cause(error)
    except ANY_FAULT:  # wording it can run more of the author's code, such as a __str__ or a property
        cause = f"{type(error).__name__}."
    file = folder / RULES_FILE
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
    if isinstance(error, Refused):
        return _REFUSING
    if isinstance(error, SystemExit):
        return "A game does not exit. To finish it, call self.end()."
    if isinstance(error, RecursionError):
        return "This calls itself again and again, and never comes back."
    words = error.msg if isinstance(error, SyntaxError) else str(error)
    if isinstance(error, ImportError) and error.name == "game.authoring" and (name := re.search(r"'(\w+)'", words)):
        return _REFUSING if name[1] == "Refused" else unknown("part of game.authoring", name[1], _public())
    if isinstance(error, NameError) and error.name and not isinstance(error, UnboundLocalError):
        return _undefined(error.name, [*traceback.walk_tb(error.__traceback__)][-1][0])
    advice = next((advice for sign, advice in _ADVICE.items() if re.search(sign, words)), "")
    return f"{f'{type(error).__name__}: {words}'.rstrip(' :.')}. {advice}".strip()


def _public() -> list[str]:
    return [*sys.modules["game.authoring"].__all__]


def _undefined(name: str, frame: FrameType) -> str:
    cause, own = f"Python does not know the name {name}.", frame.f_locals
    if name == "Refused":
        return _REFUSING
    if name in _public():
        return f"{cause} Add it to the first line: from game.authoring import {name}"
    if name in ("self", "game", "player") and not frame.f_code.co_flags & inspect.CO_OPTIMIZED:
        return f"{cause} To look at the game from here, write a function: lambda game, player: ..."
    if name == "self" and "game" in own:
        return f"{cause} Here the game is called game."
    for holder in ("self", "game", "player"):
        if holder in own and name in dir(own[holder]):
            return f"{cause} Write {holder}.{name}."
    if close := get_close_matches(name, [*own, *frame.f_globals, *_public(), "True", "False", "None"], n=1):
        return f"{cause} Did you mean {close[0]}?"
    return f"{cause} Define it before this line, or if it is text, put it in quotes."
