"""Slips that Python would pass over in silence, and that would leave a game quietly wrong."""

import ast
import inspect
from collections.abc import Mapping
from difflib import get_close_matches
from types import ModuleType
from typing import Any

from game.authoring.declaring import Declared, counter, house_rule, marks_of, zone, zones
from game.authoring.faults import Mistake
from game.authoring.table import Game, Player

_MEANT = {"players": "player_count", "num_players": "player_count", "min_players": "player_count"}
_MEANT |= {"max_players": "player_count", "name": "title"}
_TAKES = {"set_up": ("self",), "standing": ("self", "player")}


def lines_of(tree: ast.Module, owner: type) -> dict[str, int]:
    """Where each member of a class is written. The class itself is under ""."""
    lines: dict[str, int] = {}
    for node in (it for it in tree.body if isinstance(it, ast.ClassDef) and it.name == owner.__name__):
        lines = {"": node.lineno}
        for member in node.body:
            match member:
                case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                    is_accessor = any(isinstance(it, ast.Attribute) for it in getattr(member, "decorator_list", ()))
                    if name in lines and not is_accessor:
                        advice = "Give one of them another name."
                        raise Mistake(f"Line {lines[name]} already has a {name}. {advice}", member.lineno)
                    lines[name] = member.lineno
    return lines


def check_file(tree: ast.Module, module: ModuleType) -> None:
    """Raises Mistake, as `check_class` does."""
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Attribute() as idle):
                raise Mistake(f"This line does nothing. To call it, add brackets: {ast.unparse(idle)}()", node.lineno)
            case ast.Expr(ast.Compare(_, [ast.Eq()])):
                raise Mistake("This line only compares, and so does nothing. To set a value, use one =.", node.lineno)
    for name, value in vars(module).items():
        if isinstance(value, Declared):
            raise Mistake(f"{name} belongs inside the class of the game or of a player. Indent it there.", value.line)
        if (marks := marks_of(value)) and value.__qualname__ == name:
            raise Mistake(f"The move {name} belongs inside the class of the game. Indent it there.", marks.line)


def check_parents(tree: ast.Module, module: ModuleType, game: type, player: type) -> None:
    for each in (it for it in vars(module).values() if isinstance(it, type) and not issubclass(it, Game | Player)):
        if each not in (*game.__mro__, *player.__mro__) and any(isinstance(it, Declared) for it in vars(each).values()):
            cause = f"{each.__name__} is neither the game nor a player. Write: class {each.__name__}(Player):"
            raise Mistake(cause, lines_of(tree, each).get("", 0))


def check_class(tree: ast.Module, owner: type) -> None:
    lines, is_game = lines_of(tree, owner), issubclass(owner, Game)
    for name, value in vars(owner).items():
        if name in lines and (advice := _slip(name, value) or (is_game and _slip_of_game(name, value, vars(owner)))):
            raise Mistake(advice, lines[name])
    if issubclass(owner, Game) and not owner.cards:
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and ast.unparse(node) == "self.cards":
                advice = 'In its class, say cards = standard_deck(), or cards = spreadsheet("cards.csv").'
                raise Mistake(f"This game has no cards. {advice}", lines.get("cards", node.lineno))


def _slip(name: str, value: Any) -> str:
    if name == "__init__":
        return "__init__ is never called. Declare zones and counters in the class, and deal in the game's set_up."
    if any(value is each for each in (zone, zones, counter, house_rule)):
        return f"This needs its brackets: {name} = {value.__name__}(...)"
    if type(value) in (list, tuple) and any(isinstance(each, Declared) for each in value):
        return "Give each zone or counter a line of its own, with no comma after it. For several alike, use zones(4)."
    if type(value) in (list, set) and not value and name != "cards":
        return f"Every match would share this {name}. For cards, write {name} = zone(). For a value, use counter()."
    if marks_of(getattr(value, "__func__", None) or getattr(value, "fget", None)):
        return f"A move is a plain method that takes (self, player). Take @{type(value).__name__} away."
    return ""


def _slip_of_game(name: str, value: Any, members: Mapping[str, Any]) -> str:
    if name in _MEANT and _MEANT[name] not in members and isinstance(value, int | str | tuple | range | list):
        example = '"My Game"' if name == "name" else "2, 4"
        return f"Taletop does not read {name}. Write: {_MEANT[name]} = {example}"
    if not inspect.isfunction(value) or marks_of(value):
        return ""
    if "set_up" not in members and get_close_matches(name.lower(), ["set_up"], cutoff=0.85):
        return f"Taletop calls set_up to begin a game, and never {name}. Rename it."
    if name in _TAKES:
        try:
            inspect.signature(value).bind(*_TAKES[name])
        except TypeError:
            return f"Write: def {name}({', '.join(_TAKES[name])}):"
    elif name in ("player", "turn", "phase"):
        return f"Every game already has a {name}. Give this method another name."
    return ""
