"""A saved table beside a game as it stands today: whether they fit, and the table carried over to it."""

from collections.abc import Iterable

from msgspec import structs

from game.authoring.engine import Engine
from game.authoring.state import Design, Part, Table, Value
from game.authoring.view import each_of
from game.core.seats import USUAL_NAMES, player_seats


def check(table: Table) -> None:
    """Raises ValueError for a table that could not be shown. Every moment of a save is checked, so it makes no view."""
    design, seats, kinds = table.design, [*table.names], range(len(table.design.kinds))
    zones = {key: part for part, _, key in each_of(design.zones, table)}
    held = [value for value in table.values.values() if isinstance(value, dict)]
    if not (
        0 < len(seats) <= len(USUAL_NAMES)
        and seats == player_seats(len(seats))
        and table.to_act in seats
        and table.step in design.prompts
        and table.zones.keys() == zones.keys()
        and table.values.keys() == {key for _, _, key in each_of(design.counters, table)}
        and all(key in table.pools for key, part in zones.items() if part.seen_by != "everyone")
        and all(min(numbers) in kinds and max(numbers) in kinds for numbers in table.zones.values() if numbers)
        and all(value["seat"] in seats if "seat" in value else value.get("card") in kinds for value in held)
    ):
        raise ValueError("no play could have led to this table")


def fits(table: Table, engine: Engine) -> bool:
    """Whether the game has the same zones, counters, phases, house rules and cards, by name."""
    house, offered = table.house, engine.blueprint.house_rules
    return (
        _names(table.design) == _names(engine.design)
        and len(table.names) in engine.blueprint.players
        and house.keys() == offered.keys()
        and all(house[key] in rule.choices for key, rule in offered.items())
    )


def carried_over(table: Table, engine: Engine) -> Table:
    """The cards may be in another order now, and a zone may be seen by others."""
    design = engine.design
    numbers = dict(zip(_by_name(table.design), _by_name(design), strict=True))

    def held(value: Value) -> Value:
        return {"card": numbers[int(value["card"])]} if isinstance(value, dict) and "card" in value else value

    hidden = [key for part, _, key in each_of(design.zones, table) if part.seen_by != "everyone"]
    unused = max(table.pools.values(), default=0) + 1
    return structs.replace(
        table,
        design=design,
        zones={key: [numbers[number] for number in cards] for key, cards in table.zones.items()},
        values={key: held(value) for key, value in table.values.items()},
        pools={key: table.pools.get(key, unused + index) for index, key in enumerate(hidden)},
    )


def _by_name(design: Design) -> list[int]:
    return sorted(range(len(design.kinds)), key=lambda number: design.kinds[number].name)


def _names(design: Design) -> tuple[object, ...]:
    def of(parts: Iterable[Part]) -> set[tuple[str, bool]]:
        return {(part.name, part.per_player) for part in parts}

    return of(design.zones), of(design.counters), {*design.prompts}, sorted(kind.name for kind in design.kinds)
