"""Character sheets."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from game.core.content import Part
from game.ordeals.steps import GRT_COST
from game.ordeals.tables import AttackType, reduce

Label = Annotated[str, Meta(min_length=1, max_length=24)]
Tag = Literal["fight", "move", "craft", "talk"]
AnnexKind = Literal["facet", "skill", "talent", "power", "super-skill"]
Size = Literal["small", "hand-held", "two-handed", "very-heavy", "enormous"]
Umbral = Literal["none", "card", "distract", "chi"]
Nimbed = Literal["ranged", "dominion", "echoes", "quiet", "snare"]
Role = Literal["hero", "npc", "chorus", "nuisance"]
OldWound = Literal["distract", "flesh", "maiming", "crippling"]
MOST_ANNEXES = 6
MOST_OLD_WOUNDS = 40

_CARDS: dict[AnnexKind, int] = {"facet": 1, "skill": 1, "talent": 2, "power": 3, "super-skill": 4}
LEAST_RT: dict[Size, int] = {"small": 0, "hand-held": 1, "two-handed": 2, "very-heavy": 4, "enormous": 6}


class Annex(Part, frozen=True, omit_defaults=True, dict=True):
    name: Label
    kind: AnnexKind
    boon: Annotated[int, Meta(ge=2, le=200)]
    tags: Annotated[tuple[Tag, ...], Meta(min_length=1)]
    descendant: Annotated[str, Meta(max_length=24)] = ""
    """The prop that it belongs to. Annexes that name the same one share its GRT."""
    size: Size = "hand-held"
    attack: AttackType = "plain"
    nimbeds: tuple[Nimbed, ...] = ()
    umbral: Umbral = "none"
    umbral_chi: Annotated[int, Meta(ge=1, le=50)] = 1

    @cached_property
    def cards(self) -> int:
        return _CARDS[self.kind]

    @cached_property
    def rt(self) -> int:
        return max(reduce(self.boon), LEAST_RT[self.size] if self.descendant else 0)

    @cached_property
    def grt(self) -> int:
        return self.cards - 1

    def chips(self, paid: int) -> tuple[int, int]:
        """The RT and GRT that it takes. Pips pay off red chips one for one, and then white ones at five each."""
        if paid <= self.rt:
            return self.rt - paid, self.grt
        return 0, max(0, self.grt - (paid - self.rt) // GRT_COST)

    def score(self, proficient: bool) -> int:
        """Its average roll."""
        return reduce(self.boon) // (1 if proficient else 2)


class Sheet(Part, frozen=True, omit_defaults=True):
    name: Label
    role: Role
    pool_limit: Annotated[int, Meta(ge=1, le=12)]
    annexes: Annotated[tuple[Annex, ...], Meta(max_length=MOST_ANNEXES)] = ()
    proficiencies: Annotated[int, Meta(ge=0, le=12)] = 4
    least_draw: Annotated[int, Meta(ge=1, le=9)] = 3
    most_draw: Annotated[int, Meta(ge=1, le=9)] = 7
    armour: Annotated[int, Meta(ge=0, le=9)] = 0
    miasma: Annotated[int, Meta(ge=1, le=200)] = 13
    alternates: Annotated[int, Meta(ge=0, le=9)] = 0
    chi: Annotated[int, Meta(ge=0, le=99)] = 0
    wounds: Annotated[tuple[OldWound, ...], Meta(max_length=MOST_OLD_WOUNDS)] = ()
    """Carried from an earlier Ordeal. What they cost is already off the sheet."""

    def __post_init__(self) -> None:
        if self.least_draw > self.most_draw:
            raise ValueError("least_draw cannot be more than most_draw")

    @property
    def bodies(self) -> int:
        """How many Flesh wounds finish a minor foe. Everybody else has none, and records their wounds."""
        return {"nuisance": 1, "chorus": 3}.get(self.role, 0)
