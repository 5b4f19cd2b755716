"""What everybody at the table saw, one event at a time. A teller works from these, and so can tell no secret."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Generic, TypeVar

from game.arbiter.replay import Replay
from game.core.messages import Facts
from game.core.views import View
from game.story.parts import Person, Quote

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Beat(Generic[V]):
    """One event, with the public view before and after the move that caused it."""

    kind: str
    text: str
    """For quoting whole, and never for reading."""
    facts: Facts
    before: V
    after: V

    @property
    def quote(self) -> Quote | None:
        """A line that somebody added to the chronicle."""
        if not self.facts.get("said"):
            return None
        seat, name = self.facts["seat"], self.facts["name"]
        return Quote(self.facts["line"], Person(seat, name) if name else None)


@dataclass(frozen=True)
class Record(Generic[V]):
    first: V
    last: V
    beats: list[Beat[V]]
    """Everything since the deal."""


def public_record(replay: Replay) -> Record[Any]:
    views = list(replay.views(None))
    beats = [
        Beat(event.kind, event.text, event.facts, before, after)
        for moment, (before, after) in enumerate(pairwise(views), 1)
        for event in replay.events(moment, None)
    ]
    return Record(views[0], views[-1], _with_lines_in_place(beats, len(replay.events(0, None))))


def _with_lines_in_place(beats: list[Beat[V]], dealt: int) -> list[Beat[V]]:
    """A line that was typed about something earlier goes just after it. The deal told of `dealt` events."""

    def place(index: int) -> tuple[int, int]:
        about = beats[index].facts.get("after") if beats[index].quote else None
        return (index, 1) if about is None else min((index, 1), (about - dealt, 0))

    return [beats[index] for index in sorted(range(len(beats)), key=place)]


def of_kind(beats: Iterable[Beat[V]], *kinds: str) -> list[Beat[V]]:
    return [beat for beat in beats if beat.kind in kinds]


def split(beats: Iterable[Beat[V]], begins: Callable[[Beat[V]], object]) -> list[list[Beat[V]]]:
    """Runs of beats, with a new one at each beat that `begins` one."""
    runs: list[list[Beat[V]]] = []
    for beat in beats:
        if not runs or begins(beat):
            runs.append([])
        runs[-1].append(beat)
    return runs


def split_at(beats: Iterable[Beat[V]], *kinds: str) -> list[list[Beat[V]]]:
    return split(beats, lambda beat: beat.kind in kinds)
