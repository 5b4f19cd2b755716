"""The migration from save 1 to save 2, and the only code that parses sentences.

An event of save 1 was a sentence alone. It keeps that sentence word for word, and gains the facts that are read from
it, its move and the state. This package works on plain JSON and imports no game, so changing a game cannot break it.
"""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from game.core.events import Event
from game.core.moves import Move
from game.files.journal import Change, Entry, Opening
from game.files.migration import colossus, epic, free, ordeals
from game.files.migration.sentences import SHARED, Forms, Old

_READERS = {"colossus": colossus.facts_of, "epic": epic.facts_of, "ordeals": ordeals.facts_of, "free": free.facts_of}


def with_facts(game: str, opening: Opening, entries: list[Entry]) -> tuple[Opening, list[Entry]]:
    read = _READERS.get(game, Forms({}).read)

    def upgraded(events: Iterable[Event], move: Move | None, before: Any, after: Any) -> tuple[Event, ...]:
        done: list[Event] = []
        for event in events:
            old = Old(event.kind, event.wording, event.shows, event.audience, move, before, after, tuple(done))
            facts = SHARED.read(old)
            done.append(replace(event, facts=(read(old) if facts is None else facts) or {}))
        return tuple(done)

    state = msgspec.json.decode(opening.state)
    opening, moves = Opening(opening.state, upgraded(opening.events, None, state, state)), []
    for entry in entries:
        before, state = state, _changed(state, entry.changed)
        moves.append(replace(entry, events=upgraded(entry.events, entry.move, before, state)))
    return opening, moves


def _changed(state: Any, changes: Iterable[Change]) -> Any:
    """The state that follows. It shares whatever has not changed with `state`, which is left as it is."""
    for place, raw in changes:
        state = _with(state, place, msgspec.json.decode(raw))
    return state


def _with(holder: Any, place: tuple[str, ...], value: Any) -> Any:
    return {**holder, place[0]: _with(holder.get(place[0]), place[1:], value)} if place else value
