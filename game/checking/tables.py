"""Comparing, copying and disguising the state of an author's game."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import structs

from game.authoring.state import Table, Value
from game.authoring.view import each_of
from game.core.chance import Chance


def position(table: Table) -> str:
    """All that a move can change, but for the count of turns."""
    return repr((table.zones, table.values, table.step, table.to_act, table.chance.position, table.outcome))


def snapshot(table: Table) -> tuple[object, ...]:
    return position(table), table.turn, table.chapter, len(table.news)


def cards_of(table: Table) -> list[int]:
    return sorted(number for numbers in table.zones.values() for number in numbers)


def copied(table: Table) -> Table:
    return structs.replace(
        table,
        chance=Chance(table.chance.position),
        zones={key: numbers.copy() for key, numbers in table.zones.items()},
        values=table.values.copy(),
        pools=table.pools.copy(),
        news=[],
    )


def disguised(table: Table, viewer: str | None, held: Mapping[str, Sequence[Value]], rng: Random) -> Table:
    """The same to `viewer`'s eyes. A hidden counter takes another of the values that it has `held`."""
    twin, pools = copied(table), dict[int, list[list[int]]]()
    for zone, owner, key in each_of(table.design.zones, table):
        if not zone.shows(owner, viewer):
            pools.setdefault(table.pools[key], []).append(twin.zones[key])
    for zones in pools.values():
        cards = [number for numbers in zones for number in numbers]
        rng.shuffle(cards)
        for numbers in zones:
            numbers[:] = [cards.pop() for _ in numbers]
    for counter, owner, key in each_of(table.design.counters, table):
        if not counter.shows(owner, viewer):
            twin.values[key] = _another(table.values[key], held[counter.name], rng)
    return twin


def _another(value: Value, held: Sequence[Value], rng: Random) -> Value:
    """One that is empty stays so, since whether somebody has chosen yet is as a rule no secret."""
    if value is None or value == "":
        return value
    if others := [each for each in held if type(each) is type(value) and each not in (value, "")]:
        return rng.choice(others)
    if isinstance(value, bool):
        return not value
    return value + rng.choice((-1, 1)) if isinstance(value, int | float) else value
