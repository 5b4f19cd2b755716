"""Running an author's files: as Python, but with loops that cannot hang, and with no keyboard to wait for."""

import ast
import builtins
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress, repeat
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from game.authoring.faults import Mistake
from game.authoring.piles import Zone
from game.files.game_folders import run
from game.files.text import read_text, unpasted

_MOST_LAPS = 100_000
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")
_FINITE = frozenset({tuple, Zone, str, dict})


def parsed(file: Path) -> ast.Module:
    tree = ast.parse(unpasted(read_text(file)), str(file))
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and _HALF_A_CHARACTER.search(node.value):
            advice = "this text has half a character, which no save can hold. Paste the character itself"
            raise SyntaxError(advice, (str(file), node.lineno, 0, ""))
    return tree


class Package:
    """rules.py, and the files beside it that it imports. They are run afresh for each load, and are no other game's."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._modules: dict[str, ModuleType] = {}
        own: dict[str, object] = {"__import__": self._import, "input": _no_input, "exit": sys.exit, "quit": sys.exit}
        own["BaseException"] = Exception  # so that no class of the author's is taken for a wish to stop the program
        self._builtins = vars(builtins) | own | {"__laps__": _laps, "__bounded__": _bounded}

    def module(self, stem: str) -> ModuleType:
        if stem not in self._modules:
            file = self.folder / f"{stem}.py"
            guarded = ast.fix_missing_locations(_GuardLoops().visit(parsed(file)))
            code = compile(guarded, file, "exec", dont_inherit=True)
            self._modules[stem] = run(code, self.folder, __builtins__=self._builtins, __stem__=stem)
        return self._modules[stem]

    def _is_beside(self, name: str) -> bool:
        return name.isidentifier() and (self.folder / f"{name}.py").is_file()

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
    ) -> ModuleType:
        if globals and "__stem__" in globals:  # it is still running, and what it imports may import it in turn
            self._modules.setdefault(globals["__stem__"], sys.modules[globals["__name__"]])
        if level <= 1 and self._is_beside(name):
            return self.module(name)
        if level == 1 and not name and all(map(self._is_beside, fromlist)):
            vars(holder := ModuleType("beside")).update({each: self.module(each) for each in fromlist})
            return holder
        return __import__(name, globals, locals, fromlist, level)


def _no_input(*_: object) -> NoReturn:
    raise Mistake("A game cannot wait for input(). Make the choice a detail of a move: @move(number=range(1, 4))")


def _give_up() -> NoReturn:
    raise Mistake(f"This loop has gone round {_MOST_LAPS:,} times, and seems never to end.")


def _laps() -> Iterator[bool]:
    return chain(repeat(True, _MOST_LAPS), iter(_give_up, None))


def _bounded(items: Iterable[Any]) -> Iterable[Any]:
    return items if type(items) in _FINITE else compress(items, _laps())


class _GuardLoops(ast.NodeTransformer):
    """Makes each loop count its laps, so that one which never ends is a fault with a line, and not a hung window."""

    def visit_While(self, loop: ast.While) -> list[ast.stmt]:
        self.generic_visit(loop)
        name = f"__laps_{loop.lineno}__"
        start, lap = ast.parse(f"{name} = __laps__()").body[0], ast.parse(f"{name}.__next__()", mode="eval").body
        for node in (*ast.walk(start), *ast.walk(lap)):
            ast.copy_location(node, loop.test)
        loop.test = ast.BoolOp(ast.And(), [lap, loop.test])
        return [start, loop]

    def visit_For(self, loop: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(loop)
        loop.iter = ast.copy_location(ast.Call(ast.Name("__bounded__", ast.Load()), [loop.iter], []), loop.iter)
        return loop

    def visit_comprehension(self, loop: ast.comprehension) -> ast.AST:
        return self.visit_For(loop)
