"""Running a folder's rules.py, and making `Rules` of it. Only a caller that has its user's word for the folder may."""

import copyreg
import hashlib
import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

import msgspec

from game.authoring import slips
from game.authoring.blueprint import Blueprint
from game.authoring.cards import Reading, reading
from game.authoring.engine import Engine
from game.authoring.faults import ANY_FAULT, Mistake, reported
from game.authoring.rules import rules_of
from game.authoring.running import Package, parsed
from game.authoring.table import Game, Player
from game.core.errors import BadFile
from game.core.messages import MESSAGES, add_catalogue
from game.core.rules import RULES_FILE, Rules, Source
from game.files import pictures
from game.files.game_folders import code_in, rules_named
from game.files.text import read_toml


def load(source: Source, key: str) -> Rules[Any]:
    """Raises BadRules for a mistake in the code, and BadFile for one in a deck."""
    folder, now, line = source.folder, Reading(source), 0
    token = reading.set(now)
    try:
        tree, module = parsed(folder / RULES_FILE), Package(folder).module(Path(RULES_FILE).stem)
        if named := rules_named(module, folder, key):
            return _with_its_words(named, source)
        game, player = _subclass(module, Game), _subclass(module, Player) or Player
        if game is None:
            raise Mistake("This file has no game. Write a class for it: class MyGame(Game):")
        lines = slips.lines_of(tree, game)
        line = lines.get("", 0)
        slips.check_file(tree, module)
        slips.check_parents(tree, module, game, player)
        for owner in (game, player):
            slips.check_class(tree, owner)
        blueprint = Blueprint(game, player, lines)
        backdrop = _backdrop(game.backdrop, now, lines.get("backdrop", 0))
        engine = Engine(blueprint, source, _digest(folder, blueprint), backdrop, line)
        return rules_of(engine, key, source, (*code_in(folder), *dict.fromkeys(now.files)), tuple(now.warnings))
    except BadFile:
        raise
    except ANY_FAULT as error:
        raise reported(error, folder, line) from error
    finally:
        reading.reset(token)


@lru_cache(maxsize=8)
def _engine_again(source: Source, digest: str) -> Engine:
    """For a bot that thinks in another process. Raises BadFile, sooner than have it play by other rules."""
    engine = load(source, "").engine
    if not isinstance(engine, Engine) or engine.design.digest != digest:
        raise BadFile(f"{source.folder.name} has changed since this match was dealt.")
    return engine


copyreg.pickle(Engine, lambda engine: (_engine_again, (engine.source, engine.design.digest)))


def _with_its_words(rules: Rules[Any], source: Source) -> Rules[Any]:
    """A `Rules` that was put together by hand may word its events in catalogues."""
    catalogues = sorted(source.folder.glob(f"{MESSAGES}*.toml"))
    for file in catalogues:
        add_catalogue((rules.state_type.catalogue or rules.key) + file.stem.removeprefix(MESSAGES), read_toml(file))
    return replace(rules, source=source, files=(*code_in(source.folder), *catalogues))


def _subclass(module: ModuleType, base: type) -> Any:
    """The last one in the file, which may extend others."""
    found = [it for it in vars(module).values() if isinstance(it, type) and issubclass(it, base) and it is not base]
    return found[-1] if found else None


def _digest(folder: Path, blueprint: Blueprint) -> str:
    """Line endings, and blank lines, make no difference."""
    code = [[line for line in file.read_bytes().splitlines() if line.strip()] for file in code_in(folder)]
    cards = [(card._as_read, card._number) for card in blueprint.game.cards]
    return hashlib.sha256(msgspec.json.encode([code, cards])).hexdigest()[:32]


def _backdrop(named: object, now: Reading, line: int) -> str:
    """One of our scenes by its name, or the key of a picture in the folder."""
    if not isinstance(named, str):
        raise Mistake('backdrop is a name in quotes, such as "forest" or "inn.png".', line)
    if re.fullmatch(r"[\w-]*", named):
        return named
    now.files.append(now.source.folder / named)
    return pictures.read_beside(now.source.folder / RULES_FILE, named)
