"""`Game` and `Player`, which an author extends. Their attributes are a front for the state."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from game.authoring.cards import Card
from game.authoring.declaring import Declared
from game.authoring.faults import Mistake, unknown
from game.authoring.piles import Dealer, Zone
from game.authoring.state import Table, Value
from game.core.errors import Messages
from game.core.events import Told
from game.core.messages import Disclosed
from game.core.views import Outcome
from game.core.words import capitalised

WORDS = Messages(Table.catalogue)
_PLAIN = frozenset({str, bool, type(None)})
_LARGEST = 1e300


class _Front:
    """Whatever is assigned goes into the state too, so nothing can be left out of a save, an undo or a bot's search."""

    _dealer: Dealer
    _counters: dict[str, str]
    """The state's key for each counter."""

    def __init_subclass__(cls, **options: Any) -> None:
        """Declarations are set aside, since Python reads an attribute faster if its class has none of that name."""
        super().__init_subclass__(**options)
        declared = {name: it for name, it in vars(cls).items() if isinstance(it, Declared)}
        for name in declared:
            delattr(cls, name)
        type.__setattr__(cls, "_declared", declared)

    def __setattr__(self, name: str, value: Any) -> None:
        if key := self._counters.get(name):
            plain = type(value) in _PLAIN or (type(value) in (int, float) and abs(value) < _LARGEST)
            self._dealer.table.values[key] = value if plain else _stored(name, value)
            self.__dict__[name] = value
        elif isinstance(getattr(type(self), name, None), property):
            object.__setattr__(self, name, value)
        elif isinstance(self.__dict__.get(name), Zone):
            raise Mistake(f"{name} is a zone, and cannot be replaced. Move its cards with deal, give or give_all.")
        elif hasattr(self, name):
            raise Mistake(f"{name} cannot be changed during play. Only a counter can.")
        else:
            raise Mistake(self._undeclared(name))

    def _undeclared(self, name: str) -> str:
        return f"{unknown('counter', name, self._counters)} Declare one in the class: {name} = counter(0)"

    def _lacking(self, name: str) -> str:
        if any(name in vars(player) for player in vars(self).get("players", ())):
            return f"Each player has their own {name}. Say whose: player.{name}"
        known = [each for each in dir(self) if not each.startswith("_")]
        return unknown(f"attribute of {type(self).__name__}", name, known)


def _stored(name: str, value: object) -> Value:
    if type(value) in (int, float):
        raise Mistake(f"A save cannot hold an endless number, or one so vast. Set {name} to None, or to a smaller one.")
    if isinstance(value, Player):
        return {"seat": value.seat}
    if isinstance(value, Card):
        return {"card": value._number}
    raise Mistake(f"The counter {name} can hold a number, text, a player or a card, but not a {type(value).__name__}.")


class CountedZone(_Front, Zone):
    """A zone with counters of its own."""

    def __setattr__(self, name: str, value: Any) -> None:
        if name in Zone.__slots__:
            object.__setattr__(self, name, value)
        else:
            super().__setattr__(name, value)

    def _lacking(self, name: str) -> str:
        return unknown("counter of this zone", name, self._counters)

    def _undeclared(self, name: str) -> str:
        return self._lacking(name)


class Player(_Front):
    """One seat. The zones and counters that a subclass declares are had by each player."""

    seat: str
    name: str
    others: Sequence[Self]
    """Everybody else, in the order of play from this player's left."""

    @property
    def left(self) -> Self:
        return self.others[0] if self.others else self

    @property
    def right(self) -> Self:
        return self.others[-1] if self.others else self

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<player {self.seat}>"


P = TypeVar("P", bound=Player)


class Game(_Front, Generic[P]):
    """A game in play. A subclass declares the table's zones, counters and house rules, and the moves."""

    title: ClassVar[str] = ""
    credit: ClassVar[str] = ""
    length: ClassVar[str] = ""
    backdrop: ClassVar[str] = ""
    player_count: ClassVar[int | tuple[int, int]] = 2
    cards: ClassVar[Sequence[Card]] = ()
    asks: ClassVar[str | Mapping[str, str]] = ""
    """The prompt, or one for each phase that is named."""

    players: Sequence[P]
    _seated: dict[str, P]
    _zones: dict[str, Zone]
    _fronts: Sequence[_Front]
    """All that hold counters: itself, its players, and some zones."""

    def set_up(self) -> None:
        """Fill the zones and deal. The first player then has the turn, unless this gives it to another."""

    def standing(self, player: P) -> float:
        """How well a player is doing: the higher the better."""
        return float(getattr(player, "score", 0))

    @property
    def player(self) -> P:
        """Whose turn it is."""
        return self._seated[self._dealer.table.to_act]

    @property
    def turn(self) -> int:
        """Counts from 1."""
        return self._dealer.table.turn

    @property
    def phase(self) -> str:
        return self._dealer.table.step

    @phase.setter
    def phase(self, phase: str) -> None:
        table = self._dealer.table
        if phase not in table.design.prompts:
            raise Mistake(f"{unknown('phase', str(phase), table.design.prompts)} A move names its phase.")
        table.step = phase

    def next_turn(self, player: P | None = None, phase: str | None = None) -> None:
        """Give the turn to `player`, or else to the left. The phase stays as it is, unless one is given."""
        dealer = self._dealer
        table = dealer.table
        table.to_act = dealer.to_the_left[table.to_act] if player is None else _seat_of(player)
        if not dealer.setting_up:
            table.turn += 1
        if phase:
            self.phase = phase

    def tell(self, sentence: str, to: P | None = None) -> None:
        """Add a line to the chronicle, for everybody or for one player."""
        if self._dealer.telling:
            audience = None if to is None else _seat_of(to)
            self._dealer.table.news.append(Told("", "told", (capitalised(str(sentence)),), audience, {}))

    def chapter(self, title: str) -> None:
        """Begin a round, or any other part of the game with a heading of its own."""
        table = self._dealer.table
        table.chapter = str(title)
        if self._dealer.telling:
            table.news.append(Told("", "chapter", (table.chapter,), None, {}))

    def roll(self, sides: int = 6) -> int:
        """A die, which everybody sees."""
        if type(sides) is not int or sides < 1:
            raise Mistake(f"A die has a whole number of sides, and not {sides!r}.")
        number = 1 + self._dealer.table.chance.below(sides)
        if self._dealer.telling:
            self._dealer.tell("roll", None, sides=sides, number=Disclosed(number))
        return number

    def gather(self, zone: Zone) -> None:
        """Put every card of the table into one zone and shuffle it, for a new deal."""
        for each in self._zones.values():
            if each is not zone:
                each.give_all(zone)
        zone.shuffle()
        self._dealer.gathered = True

    def end(self, *winners: P | None, why: str = "The end") -> None:
        """With no winner named, whoever has the best `standing` wins. With None, nobody does."""
        table = self._dealer.table
        if table.outcome:
            return
        if not winners:
            standings = [self.standing(player) for player in self.players]
            winners = tuple(it for it, each in zip(self.players, standings, strict=True) if each == max(standings))
        seats = tuple(dict.fromkeys(_seat_of(player) for player in winners if player is not None))
        text = WORDS.words("won" if seats else "lost", names=[table.names[seat] for seat in seats])
        table.outcome = Outcome("_".join(str(why).casefold().split()), str(why), text, seats)


def _seat_of(player: object) -> str:
    if not isinstance(player, Player):
        raise Mistake(f"A player was expected here, and not a {type(player).__name__}.")
    return player.seat
