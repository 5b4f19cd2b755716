"""State of the forward model: plain numbers where the rules have cards, sheets and words."""

from typing import Self

from msgspec import Struct

from game.ordeals import formulas
from game.ordeals.content import Annex, Sheet, Track
from game.ordeals.house_rules import HouseRules
from game.ordeals.steps import EXTRA_TARGET_COST
from game.ordeals.tables import Held, Hurt, Stakes
from game.ordeals.view import Terms

NEVER = 10**6
Choice = tuple[str, int, int]
"""A move in a model: its verb, the index of its card or Annex, and that of its place or character."""
LUCK = 1024
"""How many cards a model's stream of luck holds."""
_LUCK_PER_FIGHTER, _LUCK_PER_PHASE = 131, 5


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
    """An Annex that can be used in this Ordeal, with its numbers worked out."""

    annex: Annex
    index: int
    draws: int
    cards: int
    rt: int
    stuns: int
    """The GRT that goes to the character, and not to a Descendant."""
    ranged: bool
    copies: dict[Hurt, int]


class Barrier(Struct, frozen=True):
    key: int
    pips: int
    stage: bool = False
    trap: bool = False
    spares: bool | None = None
    """For a Snare, whether it is the heroes whom it lets by."""
    guessed: bool = False


class Fighter(Struct, kw_only=True, eq=False):
    index: int
    hero: bool
    """Whether on the heroes' side, as an ally is too."""
    ally: bool
    quarry: bool
    limit: int
    parries: int
    sheet: Sheet
    quiet: int
    proficiencies: int
    draw_lost: int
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
    applied: tuple[int, ...]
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
    joined: int = 0
    """The pips of prepared cards that a draft has already added to its next attempt."""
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


class Model(Struct, kw_only=True):
    terms: Terms
    house: HouseRules
    track: Track
    stakes: Stakes
    fighting: bool
    range_costs: tuple[int, ...]
    """By the number of places between two characters."""
    fighters: list[Fighter]
    places: tuple[tuple[Barrier, ...], ...]
    """Each place's Obstacles that still stand, and then its own card."""
    actor: int
    action: Action | None = None
    waiting: list[int]
    echoes: tuple[Echo, ...]
    deck: int
    round: int
    phase: int
    round_phases: int
    stage_phases: int
    clock_stage: int
    somebody_passed: bool = False
    won: bool | None = None
    """By the heroes."""
    luck: tuple[Pips, ...]
    luck_from: int = 0

    def copy(self) -> Self:
        twin: Self = self.__copy__()  # type: ignore[attr-defined]
        twin.fighters, twin.waiting = [each.copy() for each in self.fighters], self.waiting[:]
        twin.action = self.action and self.action.__copy__()  # type: ignore[attr-defined]
        return twin

    def cards_for(self, fighter: Fighter, count: int, purpose: int = 0) -> tuple[Pips, ...]:
        """What comes depends on who draws and when, so that two moves are compared under the same luck."""
        start = (self.luck_from + fighter.index * _LUCK_PER_FIGHTER + self.phase * _LUCK_PER_PHASE + purpose) % LUCK
        self.deck -= count
        return self.luck[start : start + count]

    def enemies(self, me: Fighter) -> list[Fighter]:
        return [each for each in self.fighters if each.hero != me.hero and not each.out] if self.fighting else []

    def cost(self, origin: int, targets: list[Fighter]) -> int:
        reach = max([self.range_costs[abs(origin - each.at)] for each in targets])
        return reach + EXTRA_TARGET_COST * (len(targets) - 1)

    def boost(self, target: Fighter) -> int:
        """The levels that tiring and their Distracts add to the highest card."""
        return target.wounds.count(Hurt.DISTRACT) + formulas.tiring(self.house, self.stakes, self.round)

    def barrier(self, me: Fighter, place: int) -> Barrier:
        for barrier in self.places[place]:
            if barrier.key not in me.beaten and barrier.spares != me.hero:
                break
        return barrier

    def barriers_left(self, me: Fighter, place: int) -> int:
        return len([each for each in self.places[place] if each.key not in me.beaten and each.spares != me.hero])

    def with_carry(self, me: Fighter, pips: int) -> int:
        return formulas.with_carry(self.track, pips, me.carry)

    def may_advance(self, me: Fighter) -> bool:
        return me.at < len(self.places) and (self.track != "high" or me.at <= self.clock_stage)

    def finished(self, me: Fighter) -> bool:
        return me.at == len(self.places) - (self.track == "locations")

    def judge(self) -> None:
        if found := formulas.verdict(self.fighters, self.terms.race, self.terms.all_must_finish, self.finished, False):
            self.won = found[0] in formulas.WINS
