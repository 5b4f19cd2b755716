"""The state of an Ordeal, secrets included, with its agenda of tasks, so that a save can be made between any two."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from itertools import repeat
from typing import Any, ClassVar

from msgspec import Struct

from game.core.actions import Actions, Effect, unlisted
from game.core.cards import Card
from game.core.events import Told
from game.core.moves import Arg, Move
from game.core.state import State
from game.ordeals.characters import Character, Draft, Membership
from game.ordeals.content import Fight, Scenario, Sheet, Track
from game.ordeals.house_rules import HouseRules
from game.ordeals.steps import BUSY, REFEREE, Step, phrase, refusal
from game.ordeals.tables import CARD, AttackType, Held, Stakes, interned

Slots = tuple[int, ...]
_NOTHING: object = None


class _Task(Struct, frozen=True, tag=True, gc=False):
    pass


class StartRound(_Task, frozen=True):
    pass


class StartPhase(_Task, frozen=True):
    pass


class NextTurn(_Task, frozen=True):
    pass


class OfAnAction(_Task, frozen=True):
    """A part of a committed action, which is dropped if `who` is out by then."""

    who: str


class Attempt(OfAnAction, frozen=True):
    cards: tuple[Held, ...]
    place: int


class Attack(OfAnAction, frozen=True):
    annex: int | None
    cards: tuple[Held, ...]
    aim: tuple[Held, ...]
    targets: tuple[str, ...]


class Strike(_Task, frozen=True):
    """An attack's cards on their way to one target."""

    target: str
    pips: tuple[int, ...]
    kind: AttackType = "plain"
    multiplier: int = 1


class Land(_Task, frozen=True):
    """The blows left after parries, on their way to the armour."""

    target: str
    pips: tuple[int, ...]


class Heal(OfAnAction, frozen=True):
    card: Held
    patient: str


class Trim(OfAnAction, frozen=True):
    pass


class Cool(OfAnAction, frozen=True):
    annex: int
    paid: int


class EndPhase(_Task, frozen=True):
    pass


class Clocks(_Task, frozen=True):
    pass


class EndRound(_Task, frozen=True):
    pass


class Keep(_Task, frozen=True):
    who: str
    count: int


class Soothe(_Task, frozen=True):
    who: str


class Suffer(_Task, frozen=True):
    who: str


NEXT_TURN = NextTurn()
Task = (
    (StartRound | StartPhase | NextTurn | EndPhase | Clocks | EndRound)
    | (Attempt | Attack | Strike | Land | Heal | Trim | Cool)
    | (Keep | Soothe | Suffer)
)


class Barrier(Struct):
    """A Stage's own card, or an Obstacle before it."""

    key: int
    pips: int
    suit: str
    trap: bool = False
    face_up: bool = False
    disabled: bool = False
    laid_by: str | None = None
    """Whose Snare it is."""
    name: str = ""
    secret: bool = False
    """Laid face down by the Referee. Such an Obstacle waits to be tried, and such a Stage keeps its name hidden."""
    gap: bool = False
    """Left where the way on was cut."""

    def __repr__(self) -> str:
        return "<barrier>"


class Place(Struct):
    name: str
    ways: list[Barrier]
    """Two where a King has forked the track."""
    obstacles: list[Barrier] = []
    stunt: bool = False
    text: str = ""
    """Its description."""

    @property
    def secret(self) -> bool:
        """Whether even its name is hidden."""
        return self.ways[0].secret and not self.ways[0].face_up


class Blow(Struct):
    """An attack that waits for its defender to parry."""

    target: str
    pips: list[int]
    parried: list[int]
    parries_left: int


class Ordeal(State, kw_only=True, dict=True):
    """Its `__dict__` holds what has been worked out from its fields, which is never saved or copied."""

    catalogue: ClassVar[str] = "ordeals"

    step: Step
    house: HouseRules
    scenario: Scenario
    fight: Fight
    track: Track
    cast: dict[str, Character]
    places: list[Place]
    campaign: Membership | None = None
    deck: list[Card] = []
    discards: list[Card] = []
    agenda: list[Task] = []
    actor: str | None = None
    """Whose turn it is."""
    asked: str | None = None
    """Whose cards the present question is about."""
    wanted: int = 0
    """How many cards they must be down to."""
    draft: Draft | None = None
    blow: Blow | None = None
    order: list[str] = []
    waiting: list[str] = []
    round: int = 0
    in_round: bool = False
    phases: int = 0
    round_phases: int = 0
    stage_phases: int = 0
    clock_stage: int = 0
    """The Stage whose time is running, on a High or Medium track."""
    somebody_passed: bool = False
    out_of_time: bool = False
    deadline: int = 0
    """The Phase with which time runs out, if the Referee has set a clock where the track has none."""
    race: bool | None = None
    """Whether the goal is to finish the track, once that no longer follows from there being a fight."""
    roster: tuple[Sheet, ...] = ()
    """Who can be brought in."""
    unannounced: list[str] = []
    """The names of those in the roster whom the Referee made out of sight, and has not yet brought in."""
    arriving: list[str] = []
    """Those who have come in during this Round, and have still to be dealt their cards."""
    offers_made: int = 0
    scene_break: bool = False
    relenting: list[str] = []
    """The players who would give up in this Round."""
    pausing: bool = False
    """Whether the Referee's panel opens before the next turn."""
    multiplier: int = 1
    reason: str = ""
    unexplained: bool = False
    """Whether the Referee has made an adjustment in this visit to the panel with no reason yet given."""
    reason_hidden: bool = False
    """Whether the Referee has changed something hidden in this visit, which their reason could give away."""

    undecided = False
    """Whether it is known to have no result yet."""

    check = _NOTHING
    """The check of the draft in hand."""

    def forget(self) -> None:
        """Drop what has been worked out, because somebody is out, time is up or the Referee has stepped in."""
        vars(self).clear()

    @cached_property
    def fighting(self) -> bool:
        return self.fight != "none"

    @cached_property
    def racing(self) -> bool:
        if self.race is not None:
            return self.race
        return self.track != "none" and not (self.track == "locations" and self.fighting)

    @cached_property
    def timed(self) -> bool:
        """Whether the track has a clock."""
        return self.track in ("high", "medium")

    @cached_property
    def stakes(self) -> Stakes:
        """What a wound is measured at: the fight's Stakes, or else the track's."""
        if self.fight != "none":
            return self.fight
        return self.track if self.track in ("high", "medium") else "low"

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.names if seat != REFEREE)

    @cached_property
    def standing(self) -> list[Character]:
        return [each for each in self.cast.values() if not each.out]

    @cached_property
    def sides(self) -> list[list[Character]]:
        """The foes who are standing, and then the heroes with their allies."""
        return [[each for each in self.standing if each.for_heroes == heroes] for heroes in (False, True)]

    @cached_property
    def forks(self) -> bool:
        return any(len(place.ways) > 1 for place in self.places)

    @cached_property
    def who(self) -> Character:
        assert self.asked
        return self.cast[self.asked]

    def character(self, key: str) -> Character:
        if key not in self.cast:
            known = [phrase("character", who=each.key, name=each.name) for each in self.cast.values()]
            raise refusal("move.character", given=key, known=known)
        return self.cast[key]

    def tell_of(self, character: Character, key: str, /, only: str | None = None, **facts: Any) -> None:
        """Unlike `tell` it copies nothing, so no list among the `facts` may change afterwards."""
        facts["who"], facts["name"] = character.key, character.name
        self.news.append(Told(self.catalogue, key, (), only, facts))

    def ask(self, step: Step, character: Character) -> None:
        self.step, self.to_act, self.asked, self.who = step, character.seat, character.key, character

    def proceed(self, *tasks: Task) -> None:
        """Hand back to the arbiter, with these to do first."""
        self.agenda[:0] = tasks
        self.step = BUSY

    def audience(self, seat: str) -> str | None:
        """Who may see the cards that `seat` plays with: that seat, or None for everybody."""
        return None if self.house.open_pools and seat != REFEREE else seat

    def draw(self, character: Character, count: int, half: bool = False) -> int:
        """Returns how many there were to draw."""
        if count < 1 or not self.deck:
            return 0
        cards = self.deck[: -count - 1 : -1]
        del self.deck[-count:]
        character.take_up(map(interned, cards, repeat(half)))
        self.tell_of(character, "draw.half" if half else "draw", self.audience(character.seat), cards=cards, half=half)
        return len(cards)

    def discard(self, character: Character, slot: int) -> Held:
        held = character.pool.pop(slot - 1)
        self.discards.append(held.card)
        return held

    def empty(self, row: list[Held]) -> None:
        self.discards += map(CARD, row)
        row.clear()


def trimming(character: Character) -> tuple[Trim, ...]:
    return (Trim(character.key),) if len(character.pool) > character.sheet.pool_limit else ()


def discarding(part: Actions[Ordeal], step: Step) -> Callable[[Effect], Effect]:
    """Declare what `discard` does in `step`."""

    def holds(ordeal: Ordeal, seat: str, slot: int) -> None:
        ordeal.who.held(slot)

    @part.menu(step)
    def any_card(ordeal: Ordeal, seat: str) -> list[Move]:
        return [*each_card(seat, "discard", slots_of(len(ordeal.who.pool)))]

    return part.add("discard", step, check=holds, options=unlisted, when=refusal("turn.limit"))


@cache
def slots_of(cards: int) -> Slots:
    return tuple(range(1, cards + 1))


@lru_cache(maxsize=2**12)
def each_card(seat: str, verb: str, slots: Slots, *where: Arg) -> tuple[Move, ...]:
    return tuple([Move(seat, verb, (slot, *where)) for slot in slots])
