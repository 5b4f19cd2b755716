"""What a sketch is made of: plain numbers where the rules have cards, sheets and words."""

from typing import Self

from msgspec import Struct

from game.ordeals.sheets import Annex
from game.ordeals.tables import Held, Hurt

NEVER = 10**6

Deed = tuple[str, int, int]
"""A move in a sketch: its verb, the index of its card or Annex, and that of its place or character."""


class Pips(int):
    """A card that counts as its pips."""

    held: Held
    slot: int

    @classmethod
    def of(cls, held: Held, slot: int = 0) -> Self:
        card = cls(held.pips)
        card.held, card.slot = held, slot
        return card


class Tool(Struct, frozen=True):
    """An Annex that can be used in this Ordeal, with its figures worked out."""

    annex: Annex
    index: int
    draws: int
    cards: int
    rt: int
    stuns: int
    """The GRT that goes to the character, and not to a Descendant."""
    ranged: bool
    copies: dict[Hurt, int]


class Hurdle(Struct, frozen=True):
    key: int
    pips: int
    stage: bool = False
    trap: bool = False
    spares: bool | None = None
    """For a Snare, whether it is the heroes whom it lets by."""
    guessed: bool = False


class Figure(Struct, kw_only=True, eq=False):
    index: int
    hero: bool
    quarry: bool
    limit: int
    parries: int
    initiative: tuple[int, int]
    tools: tuple[Tool, ...]
    """Those that draw most come first."""
    losable: tuple[int, ...]
    """The Annexes that Crippling wounds would take, last first."""
    ready_at: list[int]
    """The Phase in which each Annex can next be used."""
    pool: list[Pips]
    prepared: list[Pips]
    wounds: list[int]
    """The levels of those not yet applied."""
    grt: int
    armour: int
    bodies: int
    senseless: bool
    at: int
    beaten: tuple[int, ...]
    carry: int
    out: bool

    @property
    def doomed(self) -> bool:
        """Whether the end of the Round will put them out."""
        return self.senseless or (bool(self.wounds) and max(self.wounds) >= Hurt.MORTAL)

    @property
    def unguarded(self) -> bool:
        return bool(self.grt or not self.pool)

    def copy(self) -> Self:
        twin: Self = self.__copy__()  # type: ignore[attr-defined]
        twin.ready_at, twin.pool, twin.prepared = self.ready_at[:], self.pool[:], self.prepared[:]
        twin.wounds = self.wounds[:]
        return twin


class Action(Struct):
    """An action under way. An attempt that succeeds takes effect at once, and the attack waits for the commit."""

    tool: Tool | None
    room: int
    origin: int
    """The place that the attack is made from."""
    begun: bool = False
    passed: bool = False
    short: tuple[int, int] | None = None
    """The place and the pips of an attempt that fails unless prepared cards join it."""
    blows: tuple[Pips, ...] = ()
    targets: tuple[int, ...] = ()
    preparing: tuple[Pips, ...] = ()
    """These can join only a later action."""
    aimed: int = 0
    paid: int = 0


class Echo(Struct, frozen=True):
    pips: int
    target: int
    first: int
    last: int
    """The Phases at whose ends it strikes."""
