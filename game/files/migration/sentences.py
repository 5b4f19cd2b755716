"""Reading a sentence of save 1 back into facts, by a table of the forms that each kind of event had."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple

from game.core.cards import STANDARD_DECK
from game.core.decktet import EXTENDED_DECK
from game.core.events import Event
from game.core.messages import Facts
from game.core.moves import Move

CARD_KEYS = {card.name: card.key for card in STANDARD_DECK} | {card.name: card.key for card in EXTENDED_DECK}
_CARD = "|".join(map(re.escape, sorted(CARD_KEYS, key=len, reverse=True)))


class Old(NamedTuple):
    """An event of save 1, with its move and the states around that as JSON. The deal has no move."""

    kind: str
    text: str
    shows: tuple[str, ...]
    audience: str | None
    move: Move | None
    before: Any
    after: Any
    earlier: tuple[Event, ...]
    """The events that the same move told before this one, with their facts."""


class Field(NamedTuple):
    """A sort of gap in a form: what it matches, and the facts that the words in it give under the gap's name."""

    pattern: Callable[[Old], str]
    facts: Callable[[Old, str, str], Facts]


def plain(pattern: str, convert: Callable[[str], Any]) -> Field:
    return Field(lambda old: pattern, lambda old, name, words: {name: convert(words)})


def one_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


def _seat(old: Old, name: str, words: str) -> Facts:
    """`{name:seat}` also gives `seat`, and `{rival_name:seat}` gives `rival`."""
    seat = next(seat for seat, each in old.after["names"].items() if each == words)
    return {name: words, name.removesuffix("name").rstrip("_") or "seat": seat}


FIELDS = {
    "": plain(".*?", str),
    "int": plain(r"[-+]?\d+", int),
    "card": plain(_CARD, CARD_KEYS.__getitem__),
    "cards": plain(f"(?:(?:{_CARD})(?:, | and )?)+", lambda words: [CARD_KEYS[it] for it in re.findall(_CARD, words)]),
    "seat": Field(lambda old: one_of(old.after["names"].values()), _seat),
}


class Form(NamedTuple):
    """A sentence with gaps such as `{count:int}`. A gap named `_` gives no fact."""

    words: str
    more: Facts | Callable[[Old, Facts], Facts] = {}
    """Facts that the gaps do not give."""


class Forms:
    def __init__(self, by_kind: Mapping[str, Iterable[Form]], **fields: Field) -> None:
        self._by_kind, self._fields = by_kind, FIELDS | fields

    def read(self, old: Old) -> Facts | None:
        """The facts by the first form that fits, if any does."""
        for words, more in self._by_kind.get(old.kind, ()):
            parts = _parts(words)
            pattern = "".join(text + f"({self._fields[sort].pattern(old)})" * bool(name) for text, name, sort in parts)
            if found := re.fullmatch(pattern, old.text, re.DOTALL):
                facts: Facts = {}
                for (_, name, sort), gap in zip(parts, found.groups(), strict=False):
                    facts |= {} if name == "_" else self._fields[sort].facts(old, name, gap)
                return facts | (more(old, facts) if callable(more) else more)
        return None


@lru_cache(maxsize=512)
def _parts(words: str) -> list[tuple[str, str, str]]:
    return [(re.escape(text), name or "", sort or "") for text, name, sort, _ in Formatter().parse(words)]


def _said(old: Old, facts: Facts) -> Facts:
    assert old.move
    return {"seat": old.move.seat, "name": old.after["names"].get(old.move.seat), "said": True}


def _sitter(old: Old, facts: Facts) -> Facts:
    assert old.move
    sitter = old.move.args[0]
    person = {"message": "core.phrases.sitter.person"}
    who = person if sitter == "person" else {"level": sitter, "message": "core.phrases.sitter.bot"}
    return {"sitter": sitter, "who": who}


class _Shared(Forms):
    def read(self, old: Old) -> Facts | None:
        """A game may have lines of its own, and only its table knows how to read them."""
        return None if old.kind == "line" and not (old.move and old.move.verb == "say") else super().read(old)


SHARED = _Shared(
    {
        "line": [Form("{_:seat}: “{line}”", _said), Form("“{line}”", _said)],
        "peek": [Form("{name:seat} looks at their cards.", {"at": "cards"})],
        "sitter": [Form("{_} now plays {name:seat}.", _sitter)],
        "rewind": [Form("The story branches{_}", {"branched": True}), Form("{_}", {"branched": False})],
    }
)
