"""The journal: each move with its events and a diff of the state, so any moment is rebuilt without the rules."""

from collections.abc import Iterable, Iterator
from itertools import starmap, takewhile
from operator import is_
from typing import Any, Generic

import msgspec
from msgspec import Struct, structs

from game.core.actions import S
from game.core.events import Event, Told
from game.core.moves import Move
from game.core.rules import Rules
from game.core.seats import EVERYTHING

Place = tuple[str, ...]
Change = tuple[Place, msgspec.Raw]
_value = msgspec.json.Decoder()
_fields = msgspec.json.Decoder(dict[str, msgspec.Raw])
_items = msgspec.json.Decoder(list[msgspec.Raw])
_BOOKMARK_EVERY = 200
_LONG_LIST = 4096
"""In bytes. A shorter list is written whole."""


def encoded(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def between(before: msgspec.Raw, after: msgspec.Raw, place: Place = ()) -> Iterator[Change]:
    """Only what differs is opened, so the parts of a state that stay as they are cost next to nothing."""
    if before == after:
        return
    if _is_object(before) and _is_object(after):
        old, new = _fields.decode(before), _fields.decode(after)
        if list(old) == list(new):
            for key in new:
                yield from between(old[key], new[key], (*place, key))
            return
    if len(after) > _LONG_LIST and _is_list(before) and _is_list(after):
        changes = [*_between_items(_items.decode(before), _items.decode(after), place)]
        if sum(len(raw) + len("".join(at)) + 4 * len(at) for at, raw in changes) < len(after) / 2:
            yield from changes
            return
    yield place, after.copy()  # or it would keep the whole state that it was cut from


def _between_items(old: list[msgspec.Raw], new: list[msgspec.Raw], place: Place) -> Iterator[Change]:
    """An item's place is its index, and "7:" stands for all from the eighth on."""
    for index, (was, now) in enumerate(zip(old, new, strict=False)):
        if was != now:
            yield from between(was, now, (*place, str(index)))
    if len(old) != len(new):
        shared = min(len(old), len(new))
        yield (*place, f"{shared}:"), encoded(new[shared:])


def _is_list(value: msgspec.Raw) -> bool:
    return memoryview(value)[0] == ord("[")


def _is_object(value: msgspec.Raw) -> bool:
    return memoryview(value)[0] == ord("{")


def applied(data: Any, changes: Iterable[Change]) -> Any:
    """`data` after `changes`. It is changed in place, unless it is replaced whole."""
    for place, raw in changes:
        value = _value.decode(raw)
        if not place:
            data = value
            continue
        holder = data
        for key in place[:-1]:
            holder = holder[_index(holder, key)]
        holder[_index(holder, place[-1])] = value
    return data


def _index(holder: object, key: str) -> str | int | slice:
    if not isinstance(holder, list):
        return key
    return slice(int(key[:-1]), None) if key.endswith(":") else int(key)


class Opening(Struct, frozen=True):
    state: msgspec.Raw
    events: tuple[Event, ...]


class Entry(Struct, tag="move", gc=False):
    move: Move
    events: tuple[Event, ...]
    final: bool
    """Whether undo stops here."""
    changed: tuple[Change, ...] = ()


def _entry(move: Move, news: Iterable[Told], in_private: bool) -> Entry:
    events = tuple(map(Told.event, news))
    return Entry(move, events, in_private or any(event.reveals for event in events))


def known_to(viewer: str | None, events: tuple[Event, ...]) -> list[Event]:
    return [event for event in events if viewer == EVERYTHING or event.audience in (None, viewer)]


class Journal(Generic[S]):
    """An entry's `changed` is worked out only for a save or an undo, so a match that needs neither pays nothing."""

    def __init__(self, rules: Rules[S], opening: Opening, entries: list[Entry], news: Iterable[Told] = ()) -> None:
        """The `news` of a fresh deal become the opening's events when those are first read."""
        self._opening, self._opening_news = opening, news
        self.unread: list[tuple[Move, Iterable[Told], bool]] = []
        """The moves that have no entries yet, each with its news, and whether it was in a sitting or began one."""
        self._entries = entries
        self._rules = rules
        self._settled = len(entries)
        self._tip: msgspec.Raw | None = None
        """The state after the last settled entry."""
        self._bookmarks = [opening.state]
        self._chronicles: dict[str | None, tuple[int, list[Event]]] = {}
        """For each viewer, how many entries have been read, and what they told."""

    @property
    def opening(self) -> Opening:
        if self._opening_news:
            self._opening = Opening(self._opening.state, tuple(map(Told.event, self._opening_news)))
            self._opening_news = ()
        return self._opening

    @property
    def entries(self) -> list[Entry]:
        if self.unread:
            self._entries += [*starmap(_entry, self.unread)]
            self.unread.clear()
        return self._entries

    def chronicle(self, viewer: str | None) -> list[Event]:
        read, events = self._chronicles.get(viewer) or (0, known_to(viewer, self.opening.events))
        for entry in self.entries[read:]:
            events += known_to(viewer, entry.events)
        self._chronicles[viewer] = len(self.entries), events
        return events.copy()

    def settle(self, now: S) -> None:
        """Fill in what each new entry changed. `now` is the state after the last of them."""
        if self._settled == len(self.entries):
            return
        *earlier, last = self.entries[self._settled :]
        if earlier:
            state = self.state_after(self._settled)
            for entry in earlier:
                self._play_again(entry, state)
        self._note(last, now)

    def rebuilt(self) -> S:
        """A fresh state after the last entry, to stand for one that a fault has left half changed."""
        state = self.state_after(self._settled)
        for entry in self.entries[self._settled :]:
            self._play_again(entry, state)
        return state

    def become(self, entries: list[Entry]) -> S:
        """Make settled `entries` the whole record, and give the state that they lead to."""
        shared = sum(takewhile(bool, map(is_, entries, self.entries)))
        del self._bookmarks[shared // _BOOKMARK_EVERY + 1 :]
        self._entries, self._settled, self._tip, self._chronicles = entries, len(entries), None, {}
        return self.state_after(len(entries))

    def alone(self, index: int) -> Entry:
        """A settled entry with only what its move changed: the first after an old save also adds any new fields."""
        before, after = (encoded(self.state_after(count)) for count in (index, index + 1))
        return structs.replace(self.entries[index], changed=tuple(between(before, after)))

    def state_after(self, count: int) -> S:
        """A fresh state, as it stood after this many settled entries."""
        return msgspec.convert(self._data_after(count), self._rules.state_type)

    def states(self) -> Iterator[S]:
        """The opening state, and the one after each settled entry. They share what a move leaves alone: read only."""
        data = msgspec.json.decode(self.opening.state)
        yield (state := msgspec.convert(data, self._rules.state_type))
        for entry in self.entries:
            data = applied(data, entry.changed)
            places = [place for place, _ in entry.changed]
            fields = data if () in places else structs.asdict(state) | {place[0]: data[place[0]] for place in places}
            yield (state := msgspec.convert(fields, self._rules.state_type))

    def _play_again(self, entry: Entry, state: S) -> None:
        self._rules.apply(state, entry.move)
        state.news.clear()
        self._note(entry, state)

    def _note(self, entry: Entry, state: S) -> None:
        before, self._tip = self._tip or encoded(self._data_after(self._settled)), encoded(state)
        entry.changed = tuple(between(before, self._tip))
        self._settled += 1
        self._mark(self._settled, self._tip)

    def _data_after(self, count: int) -> object:
        if self._tip and count == self._settled:
            return msgspec.json.decode(self._tip)
        bookmark = min(count // _BOOKMARK_EVERY, len(self._bookmarks) - 1)
        data = msgspec.json.decode(self._bookmarks[bookmark])
        for index in range(bookmark * _BOOKMARK_EVERY, count):
            data = applied(data, self.entries[index].changed)
            self._mark(index + 1, data)
        return data

    def _mark(self, count: int, state: object) -> None:
        if count == len(self._bookmarks) * _BOOKMARK_EVERY:
            self._bookmarks.append(encoded(state))
