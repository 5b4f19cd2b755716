"""The view of an author's game. It is worked out from the state alone, with none of the author's code."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec import Struct

from game.authoring.state import Part, Table, Value, ZonePart
from game.authoring.table import WORDS
from game.core.cards import FACE_DOWN
from game.core.house_rules import Choice
from game.core.seats import EVERYTHING
from game.core.views import Counter, Prompt, SeatView, View, Zone, hand_zone

UNSEEN = -1
AnyPart = TypeVar("AnyPart", bound=Part)


class Pool(Struct, frozen=True):
    """Zones whose cards the viewer cannot see, and how many of each kind anybody who counts cards knows they share."""

    zones: tuple[str, ...]
    counts: tuple[int, ...]


class Knowledge(Struct, frozen=True):
    """A view in the state's own terms, from which a bot imagines a whole table."""

    zones: dict[str, tuple[int, ...]]
    values: dict[str, Value]
    pools: tuple[Pool, ...]
    house: dict[str, Choice]
    turn: int
    chapter: str
    pooling: dict[str, int]
    """The table's `pools`, which follow from moves that everybody saw."""

    def __repr__(self) -> str:
        return "<knowledge>"


class AuthoredView(View, frozen=True, kw_only=True):
    backdrop: str
    laid: tuple[Zone, ...]
    figures: tuple[Counter, ...]
    names: dict[int, str]
    """Of the kinds of card that are in sight."""
    knowledge: Knowledge

    @property
    def zones(self) -> tuple[Zone, ...]:
        return self.laid

    @property
    def counters(self) -> tuple[Counter, ...]:
        return self.figures

    def card_name(self, zone: str, slot: int) -> str | None:
        return self.names.get(self.knowledge.zones[zone][slot - 1])


def sitting(table: Table) -> str | None:
    """A refusal would give a hidden hand away, so each whole turn is private."""
    return None if table.outcome else table.to_act


def prompt(table: Table) -> Prompt:
    if table.outcome:
        return Prompt(table.outcome.text)
    return Prompt.to(table.names[table.to_act], table.design.prompts[table.step])


def view_for(table: Table, viewer: str | None) -> AuthoredView:
    design, faces = table.design, (*table.design.faces, FACE_DOWN)
    known: dict[str, tuple[int, ...]] = {}
    hidden: dict[int, list[str]] = {}
    zones: dict[str, Zone] = {}
    for part, owner, key in each_of(design.zones, table):
        if viewer == EVERYTHING or part.shows(owner, viewer):
            known[key] = tuple(table.zones[key])
        else:
            known[key] = (UNSEEN,) * len(table.zones[key])
            hidden.setdefault(table.pools[key], []).append(key)
        zones[key] = _zone(table, part, key, owner, tuple(map(faces.__getitem__, known[key])))
    values, counters = {}, []
    for counter, owner, key in each_of(design.counters, table):
        if viewer == EVERYTHING or counter.shows(owner, viewer):
            values[key] = table.values[key]
            if (shown := _as_shown(table, values[key])) != "":
                beside = (f"{counter.zone}.{owner}" if owner else counter.zone) if counter.zone else None
                counters.append(Counter(key, counter.label, shown, owner, beside))
    hands = {seat: zones[hand_zone(seat)].cards if hand_zone(seat) in zones else () for seat in table.names}
    pools = tuple(_pool(table, keys) for keys in hidden.values())
    return AuthoredView(
        viewer=viewer,
        step=table.step,
        to_act=table.awaited,
        sitting=table.awaited if design.has_secrets else None,
        chapter=table.chapter or WORDS.words("turn", turn=table.turn),
        prompt=prompt(table),
        outcome=table.outcome,
        seats=tuple(SeatView(seat=seat, name=name, hand=hands[seat]) for seat, name in table.names.items()),
        backdrop=design.backdrop,
        laid=tuple(zones.values()),
        figures=tuple(counters),
        names={number: design.kinds[number].name for number in sorted(set().union(*known.values()) - {UNSEEN})},
        knowledge=Knowledge(known, values, pools, table.house, table.turn, table.chapter, dict(table.pools)),
    )


def each_of(parts: Sequence[AnyPart], table: Table) -> Iterator[tuple[AnyPart, str | None, str]]:
    """Each zone or counter of the table, with its owner and its key."""
    for part in parts:
        for owner in table.names if part.per_player else (None,):
            yield part, owner, part.key(owner)


def _zone(table: Table, part: ZonePart, key: str, owner: str | None, cards: tuple[object, ...]) -> Zone:
    pile, fan, private = part.layout == "pile", part.layout == "fan", part.seen_by != "everyone"
    group = part.name.rpartition("-")[0]
    if owner and part.middle and not group:
        return Zone(key, table.names[owner], cards, pile=pile, fan=fan, group=part.name, player=owner, private=private)
    return Zone(key, part.label, cards, owner, pile=pile, fan=fan, group=group, private=private)


def _pool(table: Table, keys: list[str]) -> Pool:
    counts = [0] * len(table.design.kinds)
    for key in keys:
        for number in table.zones[key]:
            counts[number] += 1
    return Pool(tuple(keys), tuple(counts))


def _as_shown(table: Table, value: Value) -> int | str:
    """Nothing, for a counter that is empty or off."""
    if isinstance(value, dict):
        return table.names[str(value["seat"])] if "seat" in value else table.design.kinds[int(value["card"])].name
    if isinstance(value, bool | None):
        return WORDS.words("yes") if value else ""
    return f"{value:g}" if isinstance(value, float) else value
