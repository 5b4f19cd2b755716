"""The difference between two states, as plain data that needs no rules to apply."""

from collections.abc import Iterator
from typing import Any

import msgspec

Place = tuple[str, ...]
Change = tuple[Place, msgspec.Raw]


def plain(value: object) -> Any:
    """A fresh copy of `value` made only of what JSON has."""
    return msgspec.json.decode(msgspec.json.encode(value))


def between(before: Any, after: Any, place: Place = ()) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict) and list(before) == list(after):
        for key in after:
            yield from between(before[key], after[key], (*place, key))
    else:
        yield place, msgspec.Raw(msgspec.json.encode(after))


def applied(data: Any, changes: list[Change]) -> Any:
    """`data` after `changes`. It is changed in place, unless it is replaced whole."""
    for place, raw in changes:
        value = msgspec.json.decode(raw)
        if not place:
            data = value
            continue
        holder = data
        for key in place[:-1]:
            holder = holder[key]
        holder[place[-1]] = value
    return data
