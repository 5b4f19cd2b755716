"""The difference between two states, as plain data that needs no rules to apply."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

Place = tuple[str, ...]
Change = tuple[Place, msgspec.Raw]

_value = msgspec.json.Decoder()
_fields = msgspec.json.Decoder(dict[str, msgspec.Raw])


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
    yield place, after.copy()  # or it would keep the whole state that it was cut from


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
            holder = holder[key]
        holder[place[-1]] = value
    return data
