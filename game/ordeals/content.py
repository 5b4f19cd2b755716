"""Content: character sheets, scenarios, and the file that holds them."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeVar

from msgspec import Meta
from msgspec.structs import asdict, replace

from game.core.words import counted, listed
from game.files.content import SOME, ContentFile, Part, Picture
from game.ordeals import tables
from game.ordeals.steps import GRT_COST
from game.ordeals.tables import AttackType, Terrain, reduce

Label = Annotated[str, Meta(min_length=1, max_length=24)]
Tag = Literal["fight", "move", "craft", "talk"]
AnnexKind = Literal["facet", "skill", "talent", "power", "super-skill"]
Size = Literal["small", "hand-held", "two-handed", "very-heavy", "enormous"]
Umbral = Literal["none", "card", "distract", "chi"]
Nimbed = Literal["ranged", "dominion", "echoes", "quiet", "snare"]
Role = Literal["hero", "npc", "chorus", "nuisance"]
Bust = Literal["any", "helm", "mask", "tricorn", "horns", "patch", "kepi", "veil", "visor"]
OldWound = Literal["distract", "flesh", "maiming", "crippling"]
MOST_ANNEXES = 6
MOST_OLD_WOUNDS = 40
_CARDS: dict[AnnexKind, int] = {"facet": 1, "skill": 1, "talent": 2, "power": 3, "super-skill": 4}
LEAST_RT: dict[Size, int] = {"small": 0, "hand-held": 1, "two-handed": 2, "very-heavy": 4, "enormous": 6}
Fight = Literal["none", "high", "medium", "low"]
Track = Literal["none", "high", "medium", "low", "locations"]
Suit = Literal["spades", "hearts", "clubs", "diamonds"]
Surprise = Literal["none", "heroes", "foes"]
Goal = Literal["all", "any"]
MOST_STAGES = 30
MOST_OBSTACLES = 8
MOST_FOES = 8
MOST_HEROES = 5
MOST_PIPS = 40
MOST_DIFFICULTY = 400
LONGEST_NAME, LONGEST_TEXT = 24, 280
Caption = Annotated[str, Meta(max_length=LONGEST_NAME)]
Description = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Pips = Annotated[int, Meta(ge=1, le=MOST_PIPS)]
Start = Annotated[int, Meta(ge=1, le=MOST_STAGES)]
_SECOND_REDUCE_ABOVE = 8
_STAGE = re.compile(
    r"(?:(?P<name>[^\[\]]{1,24}?)\s+)?(?P<pips>[0-9]{1,3})\s*(?P<stunt>\*?)\s*(?:\[(?P<obstacles>.*)\])?"
)
_KEYWORDS = {
    "kind": AnnexKind,
    "tags": Tag,
    "size": Size,
    "umbral": Umbral,
    "nimbeds": Nimbed,
    "role": Role,
    "bust": Bust,
    "wounds": OldWound,
    "attack": tables.AttackType,
    "terrain": tables.Terrain,
    "fight": Fight,
    "track": Track,
    "suit": Suit,
    "surprise": Surprise,
    "goal": Goal,
}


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

    @cached_property
    def tag_set(self) -> frozenset[Tag]:
        return frozenset(self.tags)

    def chips(self, paid: int) -> tuple[int, int]:
        """The RT and GRT that it takes. Pips pay off red chips one for one, and then white ones at five each."""
        if paid <= self.rt:
            return self.rt - paid, self.grt
        return 0, max(0, self.grt - (paid - self.rt) // GRT_COST)

    def score(self, proficient: bool) -> int:
        """Its average roll."""
        return reduce(self.boon) // (1 if proficient else 2)


class Sheet(Part, frozen=True, omit_defaults=True, dict=True):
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
    picture: Picture = ""
    bust: Bust = "any"
    """The stock portrait that it has if it has no picture."""

    def __post_init__(self) -> None:
        if self.least_draw > self.most_draw:
            raise ValueError("least_draw cannot be more than most_draw")

    @cached_property
    def bodies(self) -> int:
        """How many Flesh wounds finish a minor foe. Everybody else has none, and records their wounds."""
        return {"nuisance": 1, "chorus": 3}.get(self.role, 0)


class Obstacle(Part, frozen=True, omit_defaults=True):
    difficulty: Pips
    name: Caption = ""
    trap: bool = False
    hidden: bool | None = None
    """Whether it lies face down until it is tried. Unless this is given, only a Trap does."""

    @property
    def face_down(self) -> bool:
        return self.trap if self.hidden is None else self.hidden


class Stage(Part, frozen=True, omit_defaults=True, kw_only=True):
    name: Caption = ""
    difficulty: Pips
    text: Description = ""
    stunt: bool = False
    obstacles: Annotated[tuple[Obstacle, ...], Meta(max_length=MOST_OBSTACLES)] = ()

    def line(self) -> str:
        """As `read_stage` takes it, which leaves out the description, and the names of Obstacles and how they lie."""
        obstacles = ", ".join(f"{each.difficulty}{'!' * each.trap}" for each in self.obstacles)
        return f"{self.name} {self.difficulty}{'*' * self.stunt}".lstrip() + f"[{obstacles}]" * bool(obstacles)


Stages = Annotated[tuple[Stage | str, ...], Meta(max_length=MOST_STAGES)]
"""Each is a table, or one line for `read_stage`."""


def read_stage(text: str) -> Stage:
    """`Narrows 9*[5, 8!]` is a Stunt called Narrows, of difficulty 9, behind an Obstacle of 5 and a Trap of 8."""
    found = _STAGE.fullmatch(text.strip())
    pieces = found["obstacles"].replace(",", " ").split() if found and found["obstacles"] else []
    if not found or not all(re.fullmatch(r"[0-9]{1,3}!?", piece) for piece in pieces):
        raise ValueError(f"{text.strip()!r} is not a Stage: write one like 9, Park 5, or Narrows 9[5, 8!]")
    obstacles = tuple(Obstacle(int(piece.rstrip("!")), trap=piece.endswith("!")) for piece in pieces)
    if not all(1 <= pips <= MOST_PIPS for pips in (int(found["pips"]), *(each.difficulty for each in obstacles))):
        raise ValueError(f"in {text.strip()!r}, each difficulty must be from 1 to {MOST_PIPS}")
    if len(obstacles) > MOST_OBSTACLES:
        raise ValueError(f"{text.strip()!r} has more than {MOST_OBSTACLES} Obstacles")
    return Stage(
        name=found["name"] or "", difficulty=int(found["pips"]), stunt=bool(found["stunt"]), obstacles=obstacles
    )


def stages_for(difficulty: int, fewer: bool) -> int:
    """Halve it and Reduce. If that makes a long track, Reduce again for `fewer` Stages with more Obstacles."""
    stages = max(1, reduce(difficulty // 2))
    return reduce(stages) if fewer and stages > _SECOND_REDUCE_ABOVE else stages


class Foe(Part, frozen=True, omit_defaults=True):
    name: Label
    start: Start = 1
    quarry: bool = False
    """Whether the heroes win by putting this foe out, and lose if it finishes the track."""


class Party(Part, frozen=True, omit_defaults=True):
    """What a scenario has in place of its own for one number of heroes."""

    size: Annotated[int, Meta(ge=1, le=MOST_HEROES)]
    foes: Annotated[tuple[Foe, ...], Meta(max_length=MOST_FOES)] | None = None
    stages: Stages | None = None
    difficulty: Annotated[int, Meta(ge=0, le=MOST_DIFFICULTY)] | None = None
    phases: Annotated[int, Meta(ge=1, le=26)] | None = None
    par: Annotated[int, Meta(ge=0, le=999)] | None = None
    goal: Goal | None = None
    surprise: Surprise | None = None

    @property
    def changes(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if key != "size" and value is not None}


class Scenario(Part, frozen=True, omit_defaults=True):
    name: Label
    tags: Annotated[tuple[Tag, ...], Meta(min_length=1)]
    text: Description = ""
    suit: Suit = "spades"
    heroes: Annotated[tuple[Label, ...], Meta(max_length=MOST_HEROES)] = ()
    starts: Annotated[tuple[Start, ...], Meta(max_length=MOST_HEROES)] = ()
    """Where each hero starts, in the order of their seats. Any more start with the last."""
    foes: Annotated[tuple[Foe, ...], Meta(max_length=MOST_FOES)] = ()
    reinforcement: Annotated[str, Meta(max_length=24)] = ""
    """One more of this foe joins for each hero beyond those listed, unless that party has foes of its own."""
    fight: Fight = "none"
    track: Track = "none"
    stages: Stages = ()
    difficulty: Annotated[int, Meta(ge=0, le=MOST_DIFFICULTY)] = 0
    fewer_stages: bool = False
    drawn: Annotated[int, Meta(ge=0, le=MOST_STAGES)] = 0
    minimum: Annotated[int, Meta(ge=0, le=MOST_PIPS)] = 0
    phases: Annotated[int, Meta(ge=1, le=26)] = 2
    par: Annotated[int, Meta(ge=0, le=999)] = 0
    goal: Goal = "all"
    terrain: Terrain = "open"
    metres: Annotated[int, Meta(ge=0, le=2000)] = 10
    braced: bool = True
    surprise: Surprise = "none"
    parties: tuple[Party, ...] = ()

    def __post_init__(self) -> None:
        written = self.written_stages()
        if self.fight == self.track == "none":
            raise ValueError("an Ordeal needs a fight, a track or both")
        if (self.fight != "none") and not self.foes:
            raise ValueError("a fight needs at least one of the foes")
        if self.track != "none" and sum(map(bool, (written, self.difficulty, self.drawn))) != 1:
            raise ValueError("a track needs exactly one of stages, difficulty and drawn")
        if self.track == "locations" and self.length < 2:
            raise ValueError("there must be at least two stages to move between as Locations")
        if late := [foe for foe in self.foes if foe.start > max(1, self.length)]:
            raise ValueError(f"of the foes, {late[0].name} starts at place {late[0].start}, which does not exist")
        if max(self.starts, default=1) > max(1, self.length):
            raise ValueError(f"in starts, a hero starts at place {max(self.starts)}, which does not exist")
        for party in self.parties:
            try:
                if party is not self.party(party.size):
                    raise ValueError("there are two entries in parties")
                self.for_party(party.size)
            except ValueError as fault:
                raise ValueError(f"for a party of {party.size}, {fault}") from None

    def written_stages(self) -> list[Stage]:
        return [read_stage(each) if isinstance(each, str) else each for each in self.stages]

    def start_of(self, hero: int) -> int:
        """Of the hero in this place among the seats, from 0."""
        return self.starts[min(hero, len(self.starts) - 1)] if self.starts else 1

    def party(self, size: int) -> Party:
        return next((each for each in self.parties if each.size == size), Party(size))

    def for_party(self, size: int) -> Self:
        """As this many heroes meet it."""
        changes = self.party(size).changes
        reinforcement = "" if "foes" in changes else self.reinforcement
        return self._with(**changes, parties=(), reinforcement=reinforcement)

    def revised(self, size: int, edited: Self, moved: Mapping[int, int]) -> Self:
        """After editing `for_party(size)`. What that party has of its own changes only for it. Raises ValueError.

        `moved` gives the new number of each Stage that has one. Foes go with their Stage, whichever party meets them.
        """
        party = self.party(size)
        if moved and party.stages is not None:
            party, moved = replace(party, foes=edited.foes), {}

        def following(foes: tuple[Foe, ...]) -> tuple[Foe, ...]:
            return tuple(replace(foe, start=moved.get(foe.start, foe.start)) for foe in foes)

        def revise(other: Party) -> Party:
            if other.size == size:
                return replace(party, **{key: getattr(edited, key) for key in party.changes})
            if other.stages is None:
                return replace(other, foes=other.foes and following(other.foes))
            return replace(other, foes=tuple(self.foes_against(other.size))) if moved else other

        kept = {key: getattr(self, key) for key in (*party.changes, "reinforcement")}
        kept |= {"foes": following(self.foes)} if "foes" in kept else {}
        return edited._with(**kept, parties=tuple(map(revise, self.parties)))

    def _with(self, **changes: Any) -> Self:
        """Built afresh, so that it is checked."""
        return type(self)(**asdict(self) | changes)

    def foes_against(self, size: int) -> list[Foe]:
        met = self.for_party(size)
        return [*met.foes, *([Foe(met.reinforcement)] * (size - len(met.heroes)) if met.reinforcement else [])]

    @property
    def length(self) -> int:
        if self.track == "none":
            return 0
        return len(self.stages) or self.drawn or stages_for(self.difficulty, self.fewer_stages)


class Content(Part, frozen=True):
    version: int
    cast: Annotated[tuple[Sheet, ...], SOME]
    scenarios: Annotated[tuple[Scenario, ...], SOME]

    def __post_init__(self) -> None:
        for scenario in self.scenarios:
            met = [*scenario.foes, *(foe for party in scenario.parties for foe in party.foes or ())]
            foes = [*(foe.name for foe in met), *filter(None, [scenario.reinforcement])]
            for names, known, kind in ((scenario.heroes, self.heroes, "hero"), (foes, self.cast, "character")):
                if unknown := [name for name in names if find(known, name) is None]:
                    choices = listed((sheet.name for sheet in known), "or")
                    raise ValueError(f"in {scenario.name}, there is no {kind} called {unknown[0]}; choose {choices}")

    @property
    def heroes(self) -> tuple[Sheet, ...]:
        return tuple(sheet for sheet in self.cast if sheet.role == "hero")


Named = TypeVar("Named", Sheet, Scenario)


def find(among: Sequence[Named], name: str) -> Named | None:
    return next((each for each in among if each.name.casefold() == name.strip().casefold()), None)


def _describe(content: Content) -> str:
    return f"{counted(len(content.cast), 'character')}, {counted(len(content.scenarios), 'scenario')}"


FILE = ContentFile("ordeals", Content, _describe, _KEYWORDS, adds_by_name=True)
