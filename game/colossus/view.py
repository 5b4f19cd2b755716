"""What a viewer may know of a game of Colossus. Scenes and bots are given these, and nothing else."""

from typing import Literal

from msgspec import Struct

from game.colossus.content import Foe
from game.colossus.house_rules import HouseRules
from game.colossus.steps import Step
from game.core.cards import Card
from game.core.piles import Slots
from game.core.views import SeatView, View

Role = Literal["loyal", "dormin"]
Vote = Literal["sealed", "accept", "refuse"]


class Tale(Struct, frozen=True):
    """Something to speak from: `text` can be read aloud, and `cue` says what to add."""

    title: str
    text: str = ""
    cue: str = ""


class CharacterView(Struct, frozen=True):
    name: str
    item: str
    wish: str
    alive: bool
    weighted: bool


class Seat(SeatView, frozen=True, kw_only=True):
    character: CharacterView | None
    in_party: bool
    secrets: Slots
    role: Role | None
    vote: Vote | None
    offer: str
    epilogue: str
    hint: str | None
    """What they have let on about their hand, truly or not: one of STRENGTHS."""


class Piles(Struct, frozen=True):
    player_deck: int
    player_discards: int
    guide_deck: int
    guide_discards: int
    trust: int
    stack: int


class DayView(Struct, frozen=True):
    revealed: bool
    tested: bool
    failed: bool


class TestView(Struct, frozen=True, kw_only=True):
    encounter: tuple[Card, ...]
    encounter_secrets: tuple[Card, ...]
    bar: int
    answer: tuple[tuple[str, Card], ...]
    answer_secrets: tuple[Card, ...]
    carried: int
    answered: bool
    worth: int | None
    beaten: bool | None
    out_of_reach: bool


class TurnView(Struct, frozen=True, kw_only=True):
    narrator: str
    outcomes: tuple[str, ...]
    dealt: tuple[Card, ...]
    letter: str | None
    matched: Card | None
    missed: bool


class StageView(Struct, frozen=True, kw_only=True):
    card: Card | None
    turned: bool
    boosts: tuple[Card, ...]
    doubled: bool
    worn: bool
    visits: int
    strength: int | None
    bar: int | None


class ClimbView(Struct, frozen=True, kw_only=True):
    climber: str
    stage: int
    from_hand: Card | None
    from_trust: Card | None
    worth: int | None
    beaten: bool | None
    short: int
    """How much more than the face-up cards would be enough."""


class FightView(Struct, frozen=True, kw_only=True):
    name: str
    silhouette: str
    keeper: str
    path: tuple[StageView, ...]
    draft: Slots
    climb: ClimbView | None
    will_shift: bool
    shifted: bool
    spent: bool
    may_retreat: bool


class Notes(Struct, frozen=True):
    """The Guide's own: the next foe, and how each wish could go wrong. An honest Guide gets the same."""

    foe: Foe | None
    twists: tuple[tuple[str, str], ...]


class QuestView(View, frozen=True, kw_only=True):
    step: Step
    seats: tuple[Seat, ...]
    house: HouseRules
    tale: Tale
    piles: Piles
    slain: int
    just_fallen: tuple[str, ...]
    days: int
    explored: int
    today: DayView | None
    known: tuple[str, ...]
    test: TestView | None
    turn: TurnView | None
    fight: FightView | None
    notes: Notes | None
    hidden: tuple[tuple[str, tuple[Card, ...]], ...]
    """The face-down piles by name, for the viewer who is shown everything."""

    def seat(self, seat: str) -> Seat:
        return next(each for each in self.seats if each.seat == seat)

    @property
    def party(self) -> list[Seat]:
        return [each for each in self.seats if each.in_party]

    @property
    def failed_today(self) -> bool:
        return bool(self.today and self.today.failed)
