"""An author's two classes, read for what they declare, and fitted to a state as its front."""

import inspect
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from msgspec import structs

from game.authoring.cards import Card
from game.authoring.declaring import Declared, MoveMarks, marks_of
from game.authoring.faults import Mistake, unknown
from game.authoring.piles import Dealer, Zone
from game.authoring.state import CounterPart, Table, Value, ZonePart
from game.authoring.table import CountedZone, Game, Player
from game.core.house_rules import HouseRule
from game.core.seats import USUAL_NAMES
from game.core.words import capitalised


def in_words(name: str) -> str:
    return name.replace("_", " ").strip()


Front = TypeVar("Front")


class Blueprint:
    """Raises Mistake for a declaration that cannot be played."""

    def __init__(self, game: type[Game[Any]], player: type[Player], lines: Mapping[str, int]) -> None:
        """`lines` has that of each member of the game's class."""
        self.game, self.player = game, player
        self.title = str(game.title) or re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", game.__name__)
        self.pitch = " ".join((game.__doc__ or "").split())
        self.players = _player_counts(game.player_count, lines.get("player_count", 0))
        self.kinds = _kinds(game.cards, lines.get("cards", 0))
        self.asks_line = lines.get("asks", 0)
        self.zones: dict[str, ZonePart] = {}
        self.counters: dict[str, CounterPart] = {}
        self.groups: dict[str, list[ZonePart]] = {}
        """The parts of each declaration of `zones`."""
        self.house_rules: dict[str, HouseRule] = {}
        self._lines: dict[str, int] = {}
        for owner, base in ((game, Game), (player, Player)):
            for name, value in _members(owner, base):
                if isinstance(value, Declared):
                    self._add(name, value, base)
        for part in self.zones.values():
            self._check_refill(part)
        self._held_by: dict[tuple[str, bool], list[tuple[str, CounterPart]]] = {}
        """Each holder's counters, with their attributes. A holder is a zone, or else the game or a player."""
        for name, counter in self.counters.items():
            self._held_by.setdefault((counter.zone, counter.per_player), []).append((name.rpartition(":")[2], counter))

    def moves(self) -> Iterator[tuple[str, Any, MoveMarks]]:
        for _, method in _members(self.player, Player):
            if marks := marks_of(method):
                raise Mistake("A move belongs in the class of the game, and not in that of a player.", marks.line)
        for name, method in _members(self.game, Game):
            if marks := marks_of(method):
                if not marks.is_move:
                    raise Mistake(f"{name} has a requirement, but is no move. Put @move() above it.", marks.line)
                if name in _taken(Game):
                    raise Mistake(f"Every game already has a {name}. Give this move another name.", marks.line)
                yield name, method, marks

    def front_of(self, table: Table) -> Game[Any]:
        """Made once for each state."""
        game: Game[Any] | None = table.__dict__.get("front")
        if game is None:
            game = table.__dict__["front"] = self._fitted(table)
        return game

    def _add(self, name: str, declared: Declared, base: type) -> None:
        part, line, per_player = declared.part, declared.line, base is Player
        if name in _taken(base):
            raise Mistake(f"Every {base.__name__.lower()} already has a {name}. Give this another name.", line)
        if name in self._lines:
            raise Mistake(f"The game and its players both have a {name}. Give one of them another name.", line)
        self._lines[name], usual = line, capitalised(in_words(name))
        if isinstance(part, HouseRule):
            if per_player:
                raise Mistake("A house rule belongs in the class of the game, and not in that of a player.", line)
            self.house_rules[name] = replace(part, key=name, own_label=part.own_label or usual)
            return
        if any(it.seen_by == "owner" for it in (part, *declared.counters)) and not per_player:
            raise Mistake(f"{name} has no owner to see it. Declare it in the class of a player.", line)
        part = structs.replace(part, name=name, label=part.label or usual, per_player=per_player)
        if isinstance(part, CounterPart):
            self.counters[name] = part
        elif declared.several:
            label, numbers = part.label.removesuffix("s"), range(1, declared.several + 1)
            self.groups[name] = [structs.replace(part, name=f"{name}-{it}", label=f"{label} {it}") for it in numbers]
            self.zones |= {each.name: each for each in self.groups[name]}
        else:
            self.zones[name] = part
        for zone in self.groups.get(name, [part]):
            for it in declared.counters:
                full, label = f"{zone.name}:{it.name}", it.label or capitalised(in_words(it.name))
                self.counters[full] = structs.replace(it, name=full, label=label, per_player=per_player, zone=zone.name)

    def _check_refill(self, part: ZonePart) -> None:
        beside = [it.name for it in self.zones.values() if it is not part and it.per_player <= part.per_player]
        if part.refill and part.refill not in beside:
            raise Mistake(
                unknown("zone to refill from", str(part.refill), beside), self._lines[part.name.partition("-")[0]]
            )

    def _fitted(self, table: Table) -> Game[Any]:
        dealer, game = Dealer(table, self.kinds), _blank(self.game)
        seated = {seat: _blank(self.player) for seat in table.names}
        players, zones = tuple(seated.values()), dict[str, Zone]()
        fronts: list[Any] = []
        vars(game).update(table.house, players=players, _seated=seated, _zones=zones, _fronts=fronts)
        for index, (seat, player) in enumerate(seated.items()):
            vars(player).update(seat=seat, name=table.names[seat], others=players[index + 1 :] + players[:index])

        def held(value: Value) -> object:
            if not isinstance(value, dict):
                return value
            return seated[str(value["seat"])] if "seat" in value else self.kinds[int(value["card"])]

        def with_counters(front: Any, owner: str | None, zone: str = "") -> dict[str, Any]:
            own: dict[str, Any] = vars(front)
            keys: dict[str, str] = {}
            own["_counters"] = keys
            for name, part in self._held_by.get((zone, owner is not None), ()):
                keys[name] = part.key(owner)
                own[name] = held(table.values[keys[name]])
            fronts.append(front)
            return own

        for owner, front in [(None, game), *seated.items()]:
            own, per_player = with_counters(front, owner), owner is not None
            mine: dict[str, Zone] = {}
            own["_dealer"] = dealer
            for name, part in self.zones.items():
                if part.per_player != per_player:
                    continue
                if (name, per_player) in self._held_by:
                    mine[name] = CountedZone(dealer, part, owner)
                    with_counters(mine[name], owner, name)
                else:
                    mine[name] = Zone(dealer, part, owner)
            zones |= {zone._key: zone for zone in mine.values()}
            for name, parts in self.groups.items():
                if parts[0].per_player == per_player:
                    own[name] = tuple(mine.pop(part.name) for part in parts)
            own.update(mine)
        for zone in zones.values():
            if zone._part.refill:
                zone._refill = zones[self.zones[zone._part.refill].key(zone._owner)]
        return game


def _blank(kind: type[Front]) -> Front:
    """With a plain dict, which is quicker to read than the one that `vars` would make."""
    front = object.__new__(kind)
    object.__setattr__(front, "__dict__", {})
    return front


def _members(owner: type, base: type) -> list[tuple[str, Any]]:
    """In the order of the author's file."""
    members: dict[str, Any] = {}
    for each in owner.__mro__[::-1]:
        if each not in base.__mro__:
            members |= {**vars(each).get("_declared", {}), **vars(each)}
    return [*members.items()]


def _taken(base: type) -> set[str]:
    return {*dir(base), *inspect.get_annotations(base)}


def _player_counts(given: Any, line: int) -> range:
    counts = [given] if isinstance(given, int) else [*given] if isinstance(given, tuple | list | range) else []
    if not counts or not all(type(count) is int and 1 <= count <= len(USUAL_NAMES) for count in counts):
        raise Mistake(f"player_count is a number from 1 to {len(USUAL_NAMES)}, or the least and the most: 2, 5", line)
    return range(min(counts), max(counts) + 1)


def _kinds(cards: Sequence[Card], line: int) -> tuple[Card, ...]:
    if not isinstance(cards, list | tuple) or not all(isinstance(card, Card) for card in cards):
        raise Mistake('cards is a list from standard_deck(), decktet() or spreadsheet("cards.csv").', line)
    kinds = tuple(dict.fromkeys(cards))
    for number, card in enumerate(kinds):
        vars(card)["_number"] = number
    return kinds
