"""A zone as an author's rules hold it. Cards move only through it, so it can tell who has seen what."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, overload

from game.authoring.cards import Card
from game.authoring.faults import Mistake
from game.authoring.state import Table, ZonePart
from game.authoring.wording import as_their_own, place
from game.core.events import Told
from game.core.messages import Disclosed

_METHODS = "fill, deal, give, give_all, shuffle, sort, show and top"


class Dealer:
    """What the zones of one table share."""

    __slots__ = (
        "gathered",
        "kinds",
        "mixed",
        "mover",
        "pried",
        "setting_up",
        "table",
        "telling",
        "to_the_left",
        "work",
    )

    def __init__(self, table: Table, kinds: Sequence[Card]) -> None:
        self.table, self.kinds = table, kinds
        seats = [*table.names]
        self.to_the_left = dict(zip(seats, seats[1:] + seats[:1], strict=True))
        self.setting_up = False
        self.telling = True
        """Whether events are wanted. A bot's imagined games have no chronicle."""
        self.mover: str | None = None
        self.pried = False
        """Whether this move's code has read cards that the mover cannot see, and so may have told of them."""
        self.mixed: list[Zone] | None = None
        """Once open cards have been shuffled in this move, the hidden zones that have since traded with open ones."""
        self.gathered = False
        """Whether the cards have been gathered for a new deal, since a bot last cleared this."""
        self.work = 0
        """Options weighed, and cards read or moved, which a bot counts in place of time."""

    def tell(self, key: str, only: str | None, /, **facts: Any) -> None:
        self.table.news.append(Told(Table.catalogue, key, (), only, facts))


class Zone(Sequence[Card]):
    """Cards in order, with the top one last. Read it as a list, and change it by its methods."""

    __slots__ = ("_dealer", "_key", "_kinds", "_numbers", "_open", "_owner", "_part", "_refill", "_seer")

    def __init__(self, dealer: Dealer, part: ZonePart, owner: str | None) -> None:
        self._dealer, self._part, self._owner, self._key = dealer, part, owner, part.key(owner)
        self._kinds, self._numbers = dealer.kinds, dealer.table.zones[self._key]
        self._open, self._seer = part.seen_by == "everyone", owner if part.seen_by == "owner" else None
        self._refill: Zone | None = None

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Card]:
        if not self._open and self._seer != self._dealer.mover:
            self._dealer.pried = True
        self._dealer.work += 1 + len(self._numbers) // 2
        return map(self._kinds.__getitem__, self._numbers.copy())  # so that a loop over a zone may empty it

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...
    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        if not self._open and self._seer != self._dealer.mover:
            self._dealer.pried = True
        return [*self][index] if isinstance(index, slice) else self._kinds[self._numbers[index]]

    def __add__(self, other: Iterable[Card]) -> list[Card]:
        return [*self, *other]

    def __radd__(self, other: Iterable[Card]) -> list[Card]:
        return [*other, *self]

    def __eq__(self, other: object) -> bool:
        return [*self] == other if isinstance(other, list) else self is other

    __hash__ = object.__hash__

    def __str__(self) -> str:
        return place(self._part.label, f"{self._dealer.table.names[self._owner]}'s" if self._owner else "")

    def __repr__(self) -> str:
        return f"<zone {self._key}>"

    @property
    def top(self) -> Card:
        if not self._open and self._seer != self._dealer.mover:
            self._dealer.pried = True
        try:
            return self._kinds[self._numbers[-1]]
        except IndexError:
            advice = "Ask first whether it has cards."
            raise Mistake(f"The zone {self._part.name} is empty, so it has no top. {advice}") from None

    def fill(self, cards: Iterable[Card], shuffled: bool = True) -> None:
        """Bring cards into the game, during `set_up`."""
        if not self._dealer.setting_up:
            raise Mistake("Only set_up may fill a zone. After that, move cards with deal, give or give_all.")
        cards = [*cards]
        try:
            self._numbers += [card._number for card in cards]
        except AttributeError:
            self._numbers += map(_number_of, cards)
        if shuffled:
            self._dealer.table.chance.shuffle(self._numbers)

    def deal(self, to: "Zone", count: int = 1) -> list[Card]:
        """Move cards off the top, as many of `count` as there are, and return them."""
        numbers = self._numbers
        dealt = numbers[: -count - 1 : -1] if count > 0 else []
        del numbers[len(numbers) - len(dealt) :]
        self._send(dealt, to)
        cards = [*map(self._kinds.__getitem__, dealt)]
        if len(dealt) < count and self._refill:
            self._refill.give_all(self)
            self.shuffle()
            cards += self.deal(to, min(count - len(dealt), len(numbers)))
        return cards

    def give(self, to: "Zone", *cards: Card) -> None:
        """Move these cards to the top of another zone."""
        numbers, given = self._numbers, [*map(_number_of, cards)]
        for number in given:
            if number not in numbers:
                raise Mistake(
                    f"That card is not in the zone {self._part.name}. A move's `to` has already moved its card."
                )
            del numbers[len(numbers) - 1 - numbers[::-1].index(number)]
        self._send(given, to)

    def give_all(self, to: "Zone") -> None:
        given = self._numbers.copy()
        self._numbers.clear()
        self._send(given, to)

    def shuffle(self) -> None:
        dealer = self._dealer
        dealer.table.chance.shuffle(self._numbers)
        dealer.work += len(self._numbers) // 2
        if self._open and dealer.mixed is None:
            dealer.mixed = []
        if dealer.telling and not dealer.setting_up and self._numbers:
            dealer.tell("shuffle", None, zone=self._key, place=Disclosed(str(self)) if self._open else str(self))

    def sort(self, key: Callable[[Card], Any] | None = None) -> None:
        """In the deck's own order, unless there is a `key`."""
        self._numbers.sort(key=(lambda number: key(self._kinds[number])) if key else None)

    def show(self, to: Any = None, *cards: Card) -> None:
        """Let one player, or else everybody, look at these cards of the zone, or else at all of them."""
        if self._dealer.telling and (names := [card.name for card in cards or self]):
            self._dealer.tell("show", to and to.seat, zone=self._key, place=str(self), cards=Disclosed(names))

    def _shows(self, seat: str) -> bool:
        return self._open or self._seer == seat

    def _lacking(self, name: str) -> str:
        advice = f"For a counter, write zone({name}=counter(0))."
        return f"A zone has no {name}. Read it as a list, and use {_METHODS}. {advice}"

    def _send(self, numbers: list[int], to: "Zone", announced: bool = False) -> None:
        """The cards have already left this zone."""
        if type(to) is not Zone and not isinstance(to, Zone):  # the first is much the quicker
            raise Mistake(f"Cards go to a zone, such as player.hand, and not to a {type(to).__name__}.")
        to._numbers += numbers
        dealer = self._dealer
        if not (numbers and dealer.telling):
            dealer.work += 2
            return
        if dealer.mixed is not None and self._open != to._open:
            # Nobody saw which card went where, so no one of these zones can be counted by itself.
            dealer.mixed.append(to if self._open else self)
            dealer.mixed[0]._pool_with(dealer.mixed[-1])
        if self._open:
            return
        dealer.pried |= self._seer != dealer.mover
        pools = dealer.table.pools
        if not to._open and pools[to._key] != pools[self._key]:
            self._pool_with(to)
        if not self._numbers and not dealer.mixed:
            pools[self._key] = min({*range(len(pools) + 1)} - {*pools.values()})
        if not announced:
            self._tell_of(numbers, to)

    def _pool_with(self, other: "Zone") -> None:
        pools = self._dealer.table.pools
        joining, kept = pools[other._key], pools[self._key]
        for key, pool in pools.items():
            if pool == joining:
                pools[key] = kept

    def _tell_of(self, numbers: list[int], to: "Zone") -> None:
        """Only what somebody has newly seen is told. The rest is plain from the table."""
        dealer, kinds = self._dealer, self._kinds
        names = Disclosed([kinds[numbers[0]].name] if len(numbers) == 1 else [kinds[it].name for it in numbers])
        if to._open:
            if not dealer.setting_up:
                held = self._seer is not None and self._seer == dealer.mover
                own = held and all(told.key != "shuffle" for told in dealer.table.news)  # and not picked by chance
                dealer.tell("turn_up", None, cards=names, zone=to._key, source=str(self), place=str(to), own=own)
        elif (seat := to._seer) and seat != self._seer:
            if seat != dealer.mover and not dealer.setting_up:
                name = dealer.table.names[seat]
                source = as_their_own(str(self), name)
                dealer.tell("get", None, seat=seat, name=name, count=len(numbers), source=source)
            facts = {"seat": seat, "cards": names, "zone": to._key}
            dealer.table.news.append(Told(Table.catalogue, "draw", (), seat, facts))


def _number_of(card: Card) -> int:
    if not isinstance(card, Card):
        raise Mistake(f"A card was expected here, and not a {type(card).__name__}. For a list of them, write *cards.")
    try:
        return card._number
    except AttributeError:
        raise Mistake("That card is not among the game's `cards`. Make every card there, and use self.cards.") from None
