"""The story content that a Guide speaks from, and its file."""

from functools import cache
from importlib import resources
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.core.errors import BadFile
from game.core.files import read_toml
from game.core.validation import explained
from game.core.words import counted

VERSION = 1
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Words = Annotated[str, Meta(min_length=1, max_length=280)]
Silhouette = Literal["giant", "stag", "serpent", "bird", "tortoise", "crab", "shadow"]
Age = Literal["youth", "prime", "departure"]
_SOME = Meta(min_length=1, max_length=1000)


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Wish(Part, frozen=True):
    wish: Words
    offer: Words
    granted: Words
    twisted: Words


class StageText(Part, frozen=True):
    title: Name
    text: Words


class Foe(Part, frozen=True):
    name: Name
    silhouette: Silhouette
    clue: Words
    gimmick: Words
    weak_spot: Words
    death: Words
    stages: Annotated[tuple[StageText, ...], Meta(min_length=5, max_length=5)]


class Hazard(Part, frozen=True):
    title: Name
    text: Words
    complications: Annotated[tuple[Words, ...], _SOME]


class Revelation(Part, frozen=True):
    title: Name
    text: Words


class Memory(Part, frozen=True):
    age: Age
    title: Name
    text: Words
    outcomes: Annotated[tuple[Words, ...], Meta(min_length=4, max_length=4)]


class Content(Part, frozen=True):
    version: int
    names: Annotated[tuple[Name, ...], _SOME]
    items: Annotated[tuple[Name, ...], _SOME]
    wishes: Annotated[tuple[Wish, ...], _SOME]
    colossi: Annotated[tuple[Foe, ...], _SOME]
    shadow: Foe
    hazards: Annotated[tuple[Hazard, ...], _SOME]
    revelations: Annotated[tuple[Revelation, ...], _SOME]
    memories: Annotated[tuple[Memory, ...], _SOME]


@cache
def shipped() -> Content:
    with resources.as_file(resources.files("assets") / "content" / "colossus.toml") as path:
        return _converted(read_toml(path), path)


def load(path: Path) -> Content:
    """A designer's file. Each part that it leaves out is taken from the shipped content."""
    own = read_toml(path)
    if not own.keys() - {"version"}:
        raise BadFile(f"{path.name} holds no content. Add a part such as [[colossi]] or [[hazards]].")
    return _converted(msgspec.to_builtins(shipped()) | own, path)


def describe(path: Path) -> str:
    content = load(path)
    return ", ".join(
        [
            counted(len(content.colossi), "Colossus", "Colossi"),
            counted(len(content.hazards), "hazard"),
            counted(len(content.revelations), "Revelation"),
            counted(len(content.memories), "Campfire prompt"),
            counted(len(content.wishes), "wish", "wishes"),
        ]
    )


def _converted(data: dict[str, Any], path: Path) -> Content:
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        raise BadFile(f"{path.name} was written for a newer Taletop. Update Taletop to use it.")
    try:
        return msgspec.convert(_keywords_lowered(data), Content)
    except msgspec.ValidationError as error:
        raise BadFile(f"{path.name}: {explained(error, {'silhouette': Silhouette, 'age': Age})}") from None


def _keywords_lowered(value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _keywords_lowered(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_keywords_lowered(item) for item in value]
    return value.lower() if key in ("silhouette", "age") and isinstance(value, str) else value
