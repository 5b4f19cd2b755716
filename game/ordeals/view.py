"""What a viewer may know of an Ordeal. Scenes and bots are given these, and nothing else."""

from typing import Literal

from msgspec import Struct

from game.core.cards import Card
from game.core.views import View
from game.ordeals.characters import Draft
from game.ordeals.content import Annex, Fight, Sheet, Track
from game.ordeals.house_rules import HouseRules
from game.ordeals.steps import Step, Use
from game.ordeals.tables import Held, Hurt, Stakes, Terrain

Readiness = Literal["ready", "in use", "cooling", "lost", "unavailable", "too dear"]
Turn = Literal["acted", "acting", "to come", ""]


class AnnexView(Struct, frozen=True, kw_only=True):
    number: int
    annex: Annex
    readiness: Readiness
    draws: int
    rt: int
    jam: int
    echo: int
    echo_at: str | None
    used: bool
    """Whether it was used in this Phase, and so sheds no chip at its end."""
    working: str


class CharacterView(Struct, frozen=True, kw_only=True):
    key: str
    name: str
    seat: str
    hero: bool
    sheet: Sheet
    pool: tuple[Held, ...]
    """Face down, to those who may not see it."""
    prepared: tuple[Held, ...]
    annexes: tuple[AnnexView, ...]
    grt: int
    armour: int
    bodies: int
    chi: int
    proficiencies: int
    wounds: tuple[Hurt, ...]
    """Worst first."""
    fresh: tuple[Hurt, ...]
    """Those of the wounds that have not been applied."""
    taken: tuple[Hurt, ...]
    """Every wound that has landed in this Ordeal, whatever became of it."""
    personality: bool
    draw_lost: int
    parries: int
    parries_from: int | None
    at: int
    way: int | None
    beaten: tuple[int, ...]
    carry: int
    quarry: bool
    out: str | None
    turn: Turn
    afterwards: Sheet | None
    """Once it is over: the sheet of a hero who is fit for another Ordeal, wounds and all."""


class BarrierView(Struct, frozen=True, kw_only=True):
    key: int
    card: Card
    pips: int | None
    public: bool
    trap: bool
    disabled: bool
    laid_by: str | None


class PlaceView(Struct, frozen=True, kw_only=True):
    name: str
    ways: tuple[BarrierView, ...]
    obstacles: tuple[BarrierView, ...]
    stunt: bool


class Foreseen(Struct, frozen=True):
    """What some of a draft's cards would do. `good` is None if that turns on something face down."""

    use: Use
    title: str
    cards: tuple[Held, ...]
    line: str
    verdict: str
    good: bool | None
    working: tuple[str, ...]


class Opening(Struct, frozen=True):
    """A place that the next attempt could be made on, and what stands first in the way there."""

    place: int
    what: str
    pips: int | None


class ActionView(Struct, frozen=True, kw_only=True):
    draft: Draft
    annex: int | None
    drew: int
    placed: int
    most: int
    pool_slots: tuple[int, ...]
    prepared_slots: tuple[int, ...]
    targets: tuple[str, ...]
    results: tuple[Foreseen, ...]
    rt: int
    grt: int


class Incoming(Struct, frozen=True):
    pips: int
    hurt: Hurt
    parried: bool


class Terms(Struct, frozen=True, kw_only=True):
    """The goal, the clocks and the distances in figures. The rest of a view has them in words."""

    race: bool
    all_must_finish: bool
    par: int
    allowances: tuple[int, ...]
    """The Phases that each Stage allows, on a track with a clock."""
    clock_stage: int
    stage_phases: int
    round_phases: int
    metres: int
    terrain: Terrain
    braced: bool


class OrdealView(View, frozen=True, kw_only=True):
    step: Step
    house: HouseRules
    title: str
    text: str
    kind: str
    goal: str
    terms: Terms
    fight: Fight
    track: Track
    stakes: Stakes
    characters: tuple[CharacterView, ...]
    """In this Phase's order."""
    asked: str | None
    places: tuple[PlaceView, ...]
    round: int
    phases: int
    clock: str
    clock_working: str
    deck: int
    discards: int
    action: ActionView | None
    openings: tuple[Opening, ...]
    carry: int
    """What the next attempt of the character asked would carry."""
    ranges: tuple[tuple[str, int], ...]
    """The cost of attacking each opponent that the action, as it stands, could reach."""
    purchases: tuple[tuple[str, int, int, str], ...]
    """What Chi could buy: the move's two details, the cost, and the purchase in words."""
    incoming: tuple[Incoming, ...]
    wanted: int
    average_score: int
    multiplier: int
    scene_break: bool
    reason: str
    hidden: tuple[tuple[str, tuple[Card, ...]], ...]

    def character(self, key: str) -> CharacterView:
        return next(each for each in self.characters if each.key == key)
