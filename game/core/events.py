"""Events: what happened, as facts, and who may know it."""

from collections.abc import Sequence
from itertools import takewhile
from sys import intern
from typing import Any

from msgspec import Struct, field

from game.core.messages import Facts, as_fact, sentence


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """One line of the chronicle. Programs read its `kind` and `facts`; its `text` is for people alone."""

    kind: str
    wording: str = field(default="", name="text")
    """Its own sentence, if it has no `message`: it comes from a game with no catalogue, or from an old save."""
    shows: tuple[str, ...] = ()
    """The names of whatever it turns up."""
    audience: str | None = None
    """One seat, or None for everybody."""
    message: str = ""
    facts: Facts = {}

    def __repr__(self) -> str:
        return f"Event({self.kind!r}, {'<private>' if self.audience else repr(self.text)})"

    def __hash__(self) -> int:
        return hash((self.kind, self.wording, self.shows, self.audience, self.message))

    @property
    def text(self) -> str:
        return sentence(self.message, self.facts) if self.message else self.wording

    @property
    def reveals(self) -> bool:
        """Whether somebody learned something that an undo could not take back.

        A sitter who lays down their `own` cards learns nothing by it, and the others are looking away.
        """
        return bool(self.shows and not self.facts.get("own")) or self.audience is not None


class Told(Struct, gc=False):
    """The arguments of one `State.tell`. They are made into an event only if somebody reads or saves it."""

    catalogue: str
    key: str
    parts: tuple[Any, ...]
    audience: str | None
    facts: dict[str, Any]

    @property
    def text(self) -> str:
        return self.event().text

    def event(self) -> Event:
        shown: list[str] = []
        facts = as_fact(self.facts, shown)
        if not self.parts:
            kind, message = self.key.partition(".")[0], f"{self.catalogue}.events.{self.key}"
            return Event(intern(kind), "", tuple(shown), self.audience, intern(message), facts)
        if turned := [part for part in self.parts if not isinstance(part, str)]:
            facts["cards"] = as_fact(turned, shown)
        names = iter(shown[len(shown) - len(turned) :])
        wording = "".join(part if isinstance(part, str) else next(names) for part in self.parts)
        return Event(self.key, wording, tuple(shown), self.audience, "", facts)


def table_event(kind: str, key: str, audience: str | None = None, **facts: object) -> Event:
    """An event of the arbiter's own, which no move of a game tells."""
    return Event(kind, "", (), audience, f"core.events.{key}", facts)


def this_chapter(events: Sequence[Event]) -> list[Event]:
    """Those since the last chapter began."""
    return [*takewhile(lambda event: event.kind != "chapter", reversed(events))][::-1]
