"""A game's folder: running its rules.py, and taking the `Rules` that it names."""

import sys
from dataclasses import replace
from itertools import count
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from game.core.rules import RULES_FILE, Rules

_modules = count()


def code_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.py"))


def run(code: str | CodeType, folder: Path, **given: object) -> ModuleType:
    """As a package of its own, so that it can import the files beside it: `from . import scoring`."""
    module = ModuleType(f"taletop_game_{next(_modules)}")
    vars(module).update(given, __file__=str(folder / RULES_FILE), __path__=[str(folder)], __package__=module.__name__)
    sys.modules[module.__name__] = module
    exec(code, vars(module))
    return module


def rules_named(module: ModuleType, folder: Path, key: str) -> Rules[Any] | None:
    """The key is the folder's, whatever the code says, so that no game can pass for another."""
    named = [each for each in vars(module).values() if isinstance(each, Rules)]
    return replace(named[-1], key=key, folder=folder) if named else None
