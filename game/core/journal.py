"""The record of a match, from which the table at any move can be rebuilt without the rules."""

from typing import Any, Generic

import msgspec
from msgspec import Struct

from game.core import changes
from game.core.actions import S
from game.core.events import Event
from game.core.moves import Move
from game.core.rules import Rules


class Opening(Struct, frozen=True):
    state: msgspec.Raw
    events: tuple[Event, ...]


class Entry(Struct, tag="move"):
    move: Move
    events: tuple[Event, ...]
    final: bool
    """Whether undo stops here."""
    changed: list[changes.Change] = []


class Journal(Generic[S]):
    """An entry's `changed` is worked out only for a save or an undo, so a match that needs neither pays nothing."""

    def __init__(self, rules: Rules[S], opening: Opening, entries: list[Entry]) -> None:
        self.opening = opening
        self.entries = entries
        self._rules = rules
        self._settled = len(entries)
        self._tip: Any = None

    def settle(self, now: S) -> None:
        """Fill in what each new entry changed. `now` is the state after the last of them."""
        if self._settled == len(self.entries):
            return
        if self._tip is None:
            self._tip = self._data_after(self._settled)
        *earlier, last = self.entries[self._settled :]
        if earlier:
            state = msgspec.convert(self._tip, self._rules.state_type)
            for entry in earlier:
                self._rules.apply(state, entry.move)
                state.take_news()
                self._note(entry, state)
        self._note(last, now)

    def become(self, entries: list[Entry]) -> S:
        """Make settled `entries` the whole record, and give the state that they lead to."""
        self.entries, self._settled = entries, len(entries)
        self._tip = self._data_after(len(entries))
        return msgspec.convert(self._tip, self._rules.state_type)

    def _note(self, entry: Entry, state: S) -> None:
        after = changes.plain(state)
        entry.changed = list(changes.between(self._tip, after))
        self._tip = after
        self._settled += 1

    def _data_after(self, count: int) -> Any:
        data = msgspec.json.decode(self.opening.state)
        for entry in self.entries[:count]:
            data = changes.applied(data, entry.changed)
        return data
