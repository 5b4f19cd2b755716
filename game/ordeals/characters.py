"""Character state, and the draft of the action that a character is composing."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Self, TypeVar

from msgspec import Struct

from game.ordeals.content import Annex, Sheet, Tag
from game.ordeals.steps import REFEREE, Use, refusal
from game.ordeals.tables import ORDER, Held, Hurt

T = TypeVar("T")
JOINABLE = {Use.ATTEMPT: Use.ATTEMPT, Use.ATTACK: Use.ATTACK, Use.AIM: Use.ATTACK}
"""Each use of a prepared card, and what must have been begun for it."""
_POOLED = (Use.ATTACK, Use.PAY)


class Wound(Struct, eq=False):
    level: Hurt
    applied: bool = False


class Gear(Struct):
    """One Annex in play."""

    annex: Annex
    rt: int = 0
    lost: bool = False
    admitted: bool = False
    used: bool = False
    echo: tuple[int, str] | None = None
    """The pips and the target of an attack that is still echoing."""

    def change_rt(self, by: int) -> None:
        self.rt += by
        if not self.rt:
            self.echo = None

    def suits(self, tags: tuple[Tag, ...]) -> bool:
        return not self.annex.tag_set.isdisjoint(tags)

    def available(self, tags: tuple[Tag, ...]) -> bool:
        return not self.lost and (self.admitted or not self.annex.tag_set.isdisjoint(tags))


class Character(Struct, kw_only=True, dict=True):
    key: str
    name: str
    seat: str
    sheet: Sheet
    gear: list[Gear]
    proficiencies: int
    armour: int
    bodies: int
    alternates: int
    chi: int
    pool: list[Held] = []
    """Lowest first."""
    prepared: list[Held] = []
    grt: int = 0
    jams: dict[str, int] = {}
    """The GRT on each Descendant."""
    wounds: list[Wound] = []
    taken: list[Hurt] = []
    """Every wound that has landed in this Ordeal, whatever became of it."""
    handicap: str = ""
    draw_lost: int = 0
    personality: bool = True
    parries_from: int = Hurt.FLESH
    looked: bool = True
    """Whether their player has seen the pool since it was dealt, under the house rule that waits for that."""
    at: int = 0
    way: int | None = None
    beaten: list[int] = []
    carry: int = 0
    foresight: bool = False
    quarry: bool = False
    ally: bool = False
    """Played by the Referee, on the heroes' side."""
    out: str | None = None
    """Why they are out, in a word or two."""

    @classmethod
    def from_sheet(cls, key: str, name: str, seat: str, sheet: Sheet) -> Self:
        levels = [Hurt[word.upper()] for word in sheet.wounds]
        return cls(
            key=key,
            name=name,
            seat=seat,
            sheet=sheet,
            gear=[Gear(annex) for annex in sheet.annexes],
            proficiencies=sheet.proficiencies,
            armour=sheet.armour,
            bodies=sheet.bodies,
            alternates=sheet.alternates,
            chi=sheet.chi,
            wounds=[Wound(hurt, applied=hurt > Hurt.FLESH) for hurt in levels],
        )

    @cached_property
    def hero(self) -> bool:
        return self.seat != REFEREE

    @cached_property
    def for_heroes(self) -> bool:
        """Which side they are on."""
        return self.hero or self.ally

    @property
    def levels(self) -> list[Hurt]:
        return [wound.level for wound in self.wounds]

    def count(self, hurt: Hurt) -> int:
        return self.levels.count(hurt)

    def remove(self, hurt: Hurt, most: int) -> None:
        for wound in [wound for wound in self.wounds if wound.level == hurt][:most]:
            self.wounds.remove(wound)

    def jam(self, descendant: str, by: int) -> None:
        self.jams[descendant] = self.jams.get(descendant, 0) + by
        if not self.jams[descendant]:
            del self.jams[descendant]

    def put_at(self, index: int) -> None:
        """With nothing beaten there, and nothing carried."""
        self.at, self.way, self.beaten, self.carry = index, None, [], 0

    def take_up(self, cards: Iterable[Held]) -> None:
        self.pool += cards
        self.pool.sort(key=ORDER)

    def held(self, slot: int) -> Held:
        return numbered(self.pool, slot, "pool", self.name)

    def gear_number(self, number: int) -> Gear:
        return numbered(self.gear, number, "annex", self.name)


def numbered(things: Sequence[T], number: int, row: str, name: str = "") -> T:
    if not 1 <= number <= len(things):
        raise refusal(f"move.number.{row}", number=number, name=name, count=len(things), any=bool(things))
    return things[number - 1]


class Play(Struct, frozen=True, cache_hash=True, gc=False):
    """One card of a draft. It stays in its pool, or among the prepared cards, until the action is committed."""

    use: Use
    slot: int
    prepared: bool = False
    place: int = 0
    patient: str = ""


Plays = tuple[Play, ...]


class Membership(Struct, frozen=True):
    """The campaign that an Ordeal belongs to, and the number in its party of each seat's hero."""

    key: str
    members: dict[str, int]


class Draft(Struct, frozen=True, gc=False):
    annex: int | None
    """None for a half-action."""
    plays: Plays = ()
    targets: tuple[str, ...] = ()
    drew: int = 0

    def plus(self, play: Play) -> Self:
        return type(self)(self.annex, (*self.plays, play), self.targets, self.drew)


def cards_of(who: Character, plays: Plays, use: Use | None = None) -> tuple[Held, ...]:
    cards: tuple[Held, ...] = ()
    for play in plays:
        if use is None or play.use == use:
            cards += ((who.prepared if play.prepared else who.pool)[play.slot - 1],)
    return cards


def most_cards(who: Character, draft: Draft) -> int:
    return 1 if draft.annex is None else who.gear[draft.annex].annex.cards


def placed(draft: Draft) -> int:
    return [play.prepared for play in draft.plays].count(False)


@lru_cache(maxsize=2**12)
def grouped(plays: Plays) -> tuple[Plays, ...]:
    """The plays that resolve together: an attempt with its prepared cards, the attack with its aim, and all pay."""
    groups: list[Plays] = []
    latest: dict[Use, int] = {}
    for play in plays:
        leader = JOINABLE.get(play.use, play.use)
        if leader in latest and (play.prepared or leader in _POOLED):
            groups[latest[leader]] += (play,)
        elif play.prepared or leader != play.use:
            raise refusal(f"action.join.{leader}")
        else:
            latest[leader] = len(groups)
            groups.append((play,))
    return tuple(groups)
