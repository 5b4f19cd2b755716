"""Every catalogue: its entries are well formed, and none is stale."""

import ast
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

from game.core.messages import CORE, catalogue, sentence
from game.registry import GAMES

ROOT = Path(__file__).parents[2]
NAMES = sorted(path.stem for path in (ROOT / "assets" / "messages").glob("*.toml"))
NAMES += sorted(path.stem.replace("messages", path.parent.name) for path in ROOT.glob("assets/games/*/messages*.toml"))


def keys_of(name):
    return {key for section in catalogue(name).values() for key in section}


def fields_of(name):
    entries = (words for section in catalogue(name).values() for words in section.values())
    return {field[1:] for words in entries for field in Formatter().parse(words) if field[1] is not None}


def is_known(step, name, monkeypatch):
    if "|" in step:
        return step.count("|") == 1
    if step.startswith("@"):
        return any(key.startswith(f"{step[1:]}.") for each in (name, CORE) for key in catalogue(each)["phrases"])
    monkeypatch.setitem(catalogue(CORE)["phrases"], key := f"tried {step}", f"{{x:{step}}}")
    for fact in ("joker", 1):
        with suppress(ValueError):
            return bool(sentence(f"{CORE}.phrases.{key}", {"x": fact}))
    return False


@pytest.mark.parametrize("name", NAMES)
def test_every_entry_parses_and_takes_only_known_steps(name, monkeypatch):
    fields = fields_of(name)
    assert [fact for fact, _, conversion in fields if conversion or not fact.isidentifier()] == []
    steps = {step for _, steps, _ in fields for step in ([steps] if "|" in steps else steps.split())}
    assert [step for step in steps if not is_known(step, name, monkeypatch)] == []


@cache
def pieces_in(path):
    """Whatever a module could build a key from: its strings with no space in them, and the names that it defines."""
    pieces = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " not in node.value:
            pieces.add(re.sub(r"^[\w-]+\.phrases\.", "", node.value).strip(".").lower())
        elif isinstance(node, ast.ClassDef):
            targets = (
                line.targets[0] if isinstance(line, ast.Assign) else getattr(line, "target", None) for line in node.body
            )
            pieces |= {target.id.lower() for target in targets if isinstance(target, ast.Name)}
    return pieces


def pieces_for(name):
    game = name.partition("-")[0]
    paths = [path for top in ("game", "scenes") for path in (ROOT / top).rglob("*.py")]
    others = GAMES.keys() - {game} if game in GAMES else set()
    own = (path for path in paths if others.isdisjoint(path.relative_to(ROOT).with_suffix("").parts))
    readers = NAMES if name == CORE else [name]
    looked_up = {step for each in readers for _, steps, _ in fields_of(each) for step in re.findall(r"@(\S+)", steps)}
    return {"true", "false", *looked_up}.union(*map(pieces_in, own))


def can_be_built(key, pieces):
    parts = key.split(".")
    heads = ((".".join(parts[:at]), ".".join(parts[at:])) for at in range(1, len(parts) + 1))
    return any((head in pieces or head.isdigit()) and (not rest or can_be_built(rest, pieces)) for head, rest in heads)


@pytest.mark.parametrize("name", NAMES)
def test_every_key_can_be_built_from_the_source(name):
    pieces = pieces_for(name)
    assert sorted(key for key in keys_of(name) if not can_be_built(key.lower(), pieces)) == []


@pytest.mark.parametrize("name", [name for name in NAMES if name.endswith("-story")])
def test_a_storys_wordings_are_numbered_from_0_with_no_gap(name):
    numbered = [key.rpartition(".") for key in keys_of(name) if re.search(r"\.[1-9]\d*$", key)]
    assert {f"{topic}.{int(number) - 1}" for topic, _, number in numbered} <= keys_of(name)
