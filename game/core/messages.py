"""Message catalogues: the sentences of events and refusals, and filling one in from facts.

The catalogue `epic` is messages.toml in that game's folder, and `epic-table` is messages-table.toml.
Those that belong to no game are in assets/messages.
A message's id is `CATALOGUE.SECTION.KEY`. One that a game's catalogue lacks is looked for in the core's.
The head of assets/messages/core.toml says how a sentence is written.
"""

import tomllib
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from string import Formatter
from typing import Any

from msgspec import Struct

from game.core.assets import ASSETS, SHIPPED_GAMES
from game.core.cards import BY_KEY, Card
from game.core.decktet import DecktetCard
from game.core.words import capitalised, listed, mid_sentence

Facts = dict[str, Any]
"""Plain JSON values alone: text, numbers, booleans, None, and lists and dicts of those."""

CORE = "core"
MESSAGES = "messages"
_added: dict[str, dict[str, dict[str, str]]] = {}
_lately: dict[object, str] = {}
_MOST_REMEMBERED = 2048
_SCALARS = frozenset({str, int, bool, float, type(None)})
IMMUTABLE = _SCALARS | {Card, DecktetCard}


class Disclosed(Struct, frozen=True):
    """A fact other than a card that was hidden until now, such as a role or a vote."""

    fact: Any


def as_fact(value: Any, shown: list[str]) -> Any:
    """`value` as plain JSON, in which a card is its key. The name of whatever it turns up is added to `shown`."""
    if isinstance(value, (Card, DecktetCard)):
        shown.append(value.name)
        return value.key
    if isinstance(value, (list, tuple)):
        return [each if type(each) in _SCALARS else as_fact(each, shown) for each in value]
    if isinstance(value, dict):
        return {name: each if type(each) in _SCALARS else as_fact(each, shown) for name, each in value.items()}
    if isinstance(value, Disclosed):
        shown.append(_filled(fact := as_fact(value.fact, []), "", CORE, {}))
        return fact
    if isinstance(value, Enum):
        return value.value
    if type(value) in _SCALARS:
        return value
    raise TypeError(f"A fact must encode as JSON, and a {type(value).__name__} does not.")


def copied(value: Any) -> Any:
    """`value`, with a copy in place of each list or dict in it."""
    if isinstance(value, (list, tuple)):
        return tuple(value if IMMUTABLE.issuperset(map(type, value)) else map(copied, value))
    if isinstance(value, dict):
        return {name: each if type(each) in IMMUTABLE else copied(each) for name, each in value.items()}
    return Disclosed(copied(value.fact)) if isinstance(value, Disclosed) else value


@cache
def catalogue(name: str) -> dict[str, dict[str, str]]:
    game, dash, part = name.partition("-")
    for file in (ASSETS / MESSAGES / f"{name}.toml", SHIPPED_GAMES / game / f"{MESSAGES}{dash}{part}.toml"):
        if file.is_file():
            return tomllib.loads(file.read_text(encoding="utf-8"))
    return _added.get(name, {})


def add_catalogue(name: str, sections: dict[str, dict[str, str]]) -> None:
    """From anybody's folder. It never takes the place of one of ours."""
    _added[name] = sections
    catalogue.cache_clear()
    _lately.clear()


def template(message: str) -> str:
    name, section, key = message.split(".", 2)
    own = catalogue(name).get(section, {})
    return own[key] if key in own else catalogue(CORE)[section][key]


def sentence(message: str, facts: Mapping[str, Any]) -> str:
    name = message.partition(".")[0]
    return "".join(
        words if field is None else words + _filled(facts[field], steps or "", name, facts)
        for words, field, steps, _ in _parsed(template(message))
    )


def remembered(message: str, facts: Facts) -> str:
    """`sentence`, for a screen, which says much the same as the last one and as its neighbours."""
    key: object = message
    if facts and _SCALARS.issuperset(types := tuple(map(type, facts.values()))):
        key = message, types, *facts.items()
    elif facts:
        key = message, repr(facts := as_fact(facts, []))
    if (words := _lately.get(key)) is None:
        if len(_lately) >= _MOST_REMEMBERED:
            _lately.clear()
        words = _lately[key] = sentence(message, facts)
    return words


def worded(fact: str | Facts) -> str:
    """A fact that is either text or a phrase, written out."""
    return fact if isinstance(fact, str) else sentence(fact["message"], fact)


@cache
def _parsed(words: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(words))


def _card_name(key: str) -> str:
    return (BY_KEY.get(key) or DecktetCard(key)).name


_EACH: dict[str, Callable[[Any], str]] = {"card": _card_name, "title": str.title, "quoted": repr}


def _filled(value: Any, steps: str, name: str, facts: Mapping[str, Any]) -> str:
    if "|" in steps:
        count = len(value) if isinstance(value, list) else value
        return steps.split("|")[count != 1].replace("#", str(count))
    items, joiner, capital = value if isinstance(value, list) else [value], "and", False
    for step in steps.split():
        if step in ("or", "comma", "space"):
            joiner = step
        elif step == "cap":
            capital = True
        elif step == "mid":
            items = [mid_sentence(item) if type(item) is str else item for item in items]
        elif step.startswith("@"):
            items = [sentence(f"{name}.phrases.{step[1:]}.{str(item).lower()}", facts) for item in items]
        else:
            items = [_EACH[step](item) if step in _EACH else format(item, step) for item in items]
    words = [worded(item) if type(item) is dict else str(item) for item in items if item is not None]
    whole = {"comma": ", ", "space": " "}[joiner].join(words) if joiner in ("comma", "space") else listed(words, joiner)
    return capitalised(whole) if capital else whole
