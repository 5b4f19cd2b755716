"""When one seed gives two games: the line of the author's code that is most likely to be the cause."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.authoring.running import parsed
from game.checking.findings import Flaw
from game.files.game_folders import code_in

_UNREPEATABLE = ("random", "secrets", "time", "datetime", "uuid")
_CHANGING = ("add", "append", "clear", "extend", "insert", "pop", "remove", "reverse", "setdefault", "sort", "update")
_CHANCE = "For chance, use self.roll() or a zone's shuffle(), which follow the seed."
_OUTSIDE = "This changes something that no save, undo or bot knows of. Keep it in a counter or a zone."
_SET = "A set has no fixed order. Use a list, or sorted()."


def unrepeatable(folder: Path, line: int) -> Flaw:
    """At `line` of rules.py, if nothing looks suspect."""
    cause = "The same seed and the same moves do not give the same game."
    found = [
        ((_CHANCE, _OUTSIDE, _SET).index(advice), at < line, at, advice, file)
        for file, tree in trees_in(folder)
        for at, advice in _suspects(tree)
    ]
    if not found:
        return Flaw(f"{cause} Keep all that changes in counters and zones. {_CHANCE}", line)
    *_, at, advice, file = min(found)
    return Flaw(f"{cause} {advice}", at, file)


def trees_in(folder: Path) -> Iterator[tuple[Path, ast.Module]]:
    for file in code_in(folder):
        with suppress(SyntaxError, ValueError):  # a file that the game does not import
            yield file, parsed(file)


def _suspects(tree: ast.Module) -> Iterator[tuple[int, str]]:
    chancy, lasting = {*_imported(tree)}, {*_lasting(tree)}
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.Lambda)):
        for node in ast.walk(function):
            match node:
                case ast.Global():
                    yield node.lineno, _OUTSIDE
                case ast.Call(ast.Attribute(changed, method)) if method in _CHANGING and _name(changed) in lasting:
                    yield node.lineno, _OUTSIDE
                case ast.Subscript(changed, _, ast.Store()) | ast.Attribute(changed, _, ast.Store()):
                    if _name(changed) in lasting:
                        yield node.lineno, _OUTSIDE
                case ast.Set() | ast.SetComp() | ast.Call(ast.Name("set" | "frozenset")):
                    yield node.lineno, _SET
    yield from ((it.lineno, _CHANCE) for it in ast.walk(tree) if isinstance(it, ast.Name) and it.id in chancy)


def _imported(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            source = node.module if isinstance(node, ast.ImportFrom) else None
            yield from (it.asname or it.name for it in node.names if (source or it.name) in _UNREPEATABLE)


def _lasting(scope: ast.Module | ast.ClassDef) -> Iterator[str]:
    """The names of classes, and of the lists and the like that outlive a match."""
    for node in scope.body:
        if isinstance(node, ast.ClassDef):
            yield from (node.name, *_lasting(node))
        elif isinstance(node, ast.Assign | ast.AnnAssign) and not _is_declared(node.value):
            yield from map(_name, node.targets if isinstance(node, ast.Assign) else [node.target])


def _is_declared(value: ast.expr | None) -> bool:
    return isinstance(value, ast.Call) and _name(value.func) in ("zone", "zones", "counter")


def _name(node: ast.expr) -> str:
    if isinstance(node, ast.Subscript):
        return _name(node.value)
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else "?"
