"""The meter of an author's game. It reads the whole table, since the author has written nothing for the lab."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, ClassVar, cast

from game.authoring.details import CardDetail
from game.authoring.engine import Engine
from game.authoring.state import Table
from game.authoring.table import Game
from game.authoring.view import each_of
from game.core.metrics import CardLog, Meter, Metric, Watched
from game.core.moves import Move
from game.core.seats import EVERYTHING

_STANDING_METRICS = {
    "comebacks": Metric("Comebacks", "How often a winner was behind the leader half-way through the turns.", True),
    "lead_changes": Metric("Changes of lead", "How many times the lead passes to somebody else, turn by turn."),
}
_NO_STANDING = "Comebacks are not measured, since this game has no standing method and its players have no score."


class AuthoredMeter(Meter[Any]):
    engine: ClassVar[Engine]
    names: ClassVar[Sequence[str]]
    """Of each kind of card."""

    def __init__(self, match: Watched) -> None:
        super().__init__(match)
        self._table: Table = cast(Any, match)._state
        self._seats = [*self._table.names]
        self._places = {key: (part, owner) for part, owner, key in each_of(self.engine.design.zones, self._table)}
        self._before = {key: cards.copy() for key, cards in self._table.zones.items()}
        self._turn, self._standings = self._table.turn, self._standings_now()
        self._by_turn = [self._standings]
        self._reach = ""
        self._times = Counter[tuple[str, str]]()
        self._laid_out = Counter[tuple[str, int]]()
        """Each seat's cards that have left it this turn. One that comes back is no gain."""
        self._gained: dict[str, list[str]] = defaultdict(list)
        self._drawn: dict[str, list[str]] = {seat: [] for seat in self._seats}
        self._played: list[str] = []
        self._note_deal()

    def choices_in(self, move: Move) -> Iterator[str]:
        for detail, arg in zip(self.engine.verbs[move.verb].details, move.args, strict=True):
            if not isinstance(detail, CardDetail):
                yield self._in_words(str(arg), move.seat) if callable(detail.given) else str(arg)
            elif self._sees(move.seat, key := detail.place.key(move.seat, move.args)):
                yield from dict.fromkeys(self.names[self._before[key][slot - 1]] for slot in detail.slots(arg))

    def in_sight(self, seat: str) -> Iterator[tuple[str, str]]:
        kinds = self.engine.blueprint.kinds
        for verb in self.engine.verbs.values():
            for detail in verb.details if self._table.step in verb.marks.phases else ():
                if not isinstance(detail, CardDetail):
                    if not callable(detail.given):
                        yield from ((verb.name, str(arg)) for arg in detail.given)
                elif detail.place.detail is None and self._sees(seat, key := detail.place.key(seat, ())):
                    cards = self._before[key][-1:] if self._places[key][0].layout == "pile" else self._before[key]
                    yield from ((verb.name, self.names[card]) for card in cards if detail.is_for(kinds[card]))

    def before(self, move: Move, listed: Sequence[Move]) -> None:
        """Whoever can afford more of a market is likely to be doing better, so that is part of a gain's situation."""
        self._reach = ""
        for key, _ in self._cards_of(move):
            ways = {each.args for each in listed if each.verb == move.verb}
            self._reach = str(min(2, round(2 * len(ways) / len(self._before[key]))))

    def after(self, move: Move) -> None:
        chosen = [*self._cards_of(move)]
        self._played += [self.names[card] for key, card in chosen if self._places[key][1] == move.seat]
        in_hand = (
            []
            if chosen
            else [it for key, cards in self._before.items() if self._is_hand(move.seat, key) for it in cards]
        )
        changes = {}
        for key, cards in self._table.zones.items():
            if cards != self._before[key]:
                changes[key] = _change(self._before[key], cards)
                self._before[key] = cards.copy()
        for key, change in changes.items():
            if (part := self._places[key][0]).seen_by == "everyone" and part.layout != "pile":
                self._played += map(self.names.__getitem__, (Counter(in_hand) & Counter(change)).elements())
        for seat in {self._places[key][1] for key in changes}:
            if seat:
                self._note_arrivals(seat, move, chosen, changes)
        self._standings = self._standings_now()
        if self._table.turn != self._turn or self._table.outcome:
            self._turn = self._table.turn
            self._by_turn.append(self._standings)
            self._laid_out.clear()

    def finish(self) -> None:
        for event in cast(Any, self.match).chronicle(EVERYTHING):
            if event.kind == "draw":
                self._drawn[event.facts["seat"]] += event.facts["cards"]
        self.card_log = CardLog(dict(sorted(self._gained.items())), self._drawn, self._played)
        if self.trend and (outcome := self._table.outcome):
            self._note_standings(outcome.winners)

    def _note_standings(self, winners: Sequence[str]) -> None:
        for standings in self._by_turn[1:]:
            for seat, standing in standings.items():
                self.plot(seat, standing)
        if len(self._seats) == 1:
            return
        if winners:
            half_way = self._by_turn[(len(self._by_turn) - 1) // 2]
            self.note("comebacks", any(half_way[seat] < max(half_way.values()) for seat in winners))
        leaders = [[seat for seat in each if each[seat] == max(each.values())] for each in self._by_turn]
        alone = [seats[0] for seats in leaders if len(seats) == 1]
        self.note("lead_changes", sum(a != b for a, b in pairwise(alone)))

    def _note_deal(self) -> None:
        """Nobody gains by a deal that gives everybody the same, as of starting decks."""
        held: dict[str, list[int]] = {seat: [] for seat in self._seats}
        for key, (_, owner) in self._places.items():
            if owner:
                held[owner] += self._before[key]
        uneven = len({tuple(sorted(cards)) for cards in held.values()}) > 1
        for key, (part, owner) in self._places.items():
            if owner and part.seen_by != "nobody" and (names := [self.names[card] for card in self._before[key]]):
                if uneven:
                    self._gained[f"{owner} dealt {part.name}"] += names
                if part.seen_by == "everyone":
                    self._drawn[owner] += names

    def _note_arrivals(
        self, seat: str, move: Move, chosen: Sequence[tuple[str, int]], changes: dict[str, dict[int, int]]
    ) -> None:
        """A gain comes by the luck of the draw or by a choice. Cards captured in the open are a result, not a cause."""
        left = [(key, card) for key, change in changes.items() for card, count in change.items() if count < 0]
        unseen = {card for key, card in left if not self._sees(seat, key)}
        turned_up = unseen - {card for key, card in (*left, *chosen) if self._sees(seat, key)}
        taken = [card for key, card in chosen if seat == move.seat != self._places[key][1]]
        net, secret = Counter[int](), set()
        for key, change in changes.items():
            part, owner = self._places[key]
            for card, count in change.items() if owner == seat else ():
                net[card] += count
                if count > 0 and part.seen_by != "everyone":
                    secret.add(card)
                elif count > 0 and card in turned_up:
                    self._drawn[seat] += [self.names[card]] * count
        gains = []
        for card, count in net.items():
            back = 0 if card in taken and count > 0 else min(count, self._laid_out[seat, card])
            self._laid_out[seat, card] -= back
            if card in unseen or card in secret or card in taken:
                gains += [self.names[card]] * (count - back)
        if gains:
            self._gained[self._situation(seat, move)] += gains
            self._times[seat, move.verb] += 1

    def _situation(self, seat: str, move: Move) -> str:
        mine = self._standings.get(seat, 0)
        place = sum((each > mine) - (each < mine) for each in self._standings.values())
        way = f"{move.verb}{self._reach}" if seat == move.seat else "given"
        return f"{seat} {way} {self._times[seat, move.verb].bit_length()} {place}"

    def _in_words(self, choice: str, seat: str) -> str:
        """A zone is named as the mover would think of it, so that every seat's choices count together."""
        if choice in self._seats:
            return f"Seat {self._seats.index(choice) + 1}"
        if choice not in self._places:
            return choice
        part, owner = self._places[choice]
        return ("" if owner is None else "own " if owner == seat else "another’s ") + part.label.lower()

    def _cards_of(self, move: Move) -> Iterator[tuple[str, int]]:
        for detail, arg in zip(self.engine.verbs[move.verb].details, move.args, strict=True):
            if isinstance(detail, CardDetail):
                key = detail.place.key(move.seat, move.args)
                yield from ((key, self._before[key][slot - 1]) for slot in detail.slots(arg))

    def _is_hand(self, seat: str, key: str) -> bool:
        part, owner = self._places[key]
        return owner == seat and part.seen_by == "owner"

    def _sees(self, seat: str, key: str) -> bool:
        part, owner = self._places[key]
        return part.shows(owner, seat)

    def _standings_now(self) -> dict[str, float]:
        return self.engine.standings(self._table) if self.trend else {}


def _change(before: list[int], after: list[int]) -> dict[int, int]:
    """How many more there are of each card."""
    if after[: len(before)] == before:
        return Counter(after[len(before) :])
    change = Counter(after)
    change.subtract(before)
    return {card: count for card, count in change.items() if count}


@lru_cache(maxsize=32)
def meter_of(game: Engine) -> type[Meter[Any]]:
    blueprint = game.blueprint
    score = blueprint.counters.get("score")
    scored = score.per_player if score else hasattr(blueprint.player, "score")
    stands = scored or blueprint.game.standing is not Game.standing

    class OwnMeter(AuthoredMeter):
        engine = game
        names = tuple(kind.name for kind in game.design.kinds)
        cards = tuple(dict.fromkeys(names))
        verbs = tuple(game.verbs)
        metrics = _STANDING_METRICS if stands else {}
        trend = ("Standing", "turn") if stands else None
        remark = "" if stands else _NO_STANDING

    return OwnMeter
