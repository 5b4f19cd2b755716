"""The arbiter's list of things to do. It is part of the state, so that a save can be made at any question."""

from msgspec import Struct

from game.ordeals.tables import AttackType, Held


class _Task(Struct, frozen=True, tag=True):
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
    """What is left after parries meets the armour."""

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


Task = (
    (StartRound | StartPhase | NextTurn | EndPhase | Clocks | EndRound)
    | (Attempt | Attack | Strike | Land | Heal | Trim | Cool)
    | (Keep | Soothe | Suffer)
)
