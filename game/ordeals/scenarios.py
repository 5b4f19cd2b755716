"""What an Ordeal is: its Stakes, its Stages and its foes."""

import re
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from game.core.content import Part
from game.ordeals.sheets import Label, Tag
from game.ordeals.tables import Terrain, reduce

Fight = Literal["none", "high", "medium", "low"]
Track = Literal["none", "high", "medium", "low", "locations"]
Suit = Literal["spades", "hearts", "clubs", "diamonds"]
Surprise = Literal["none", "heroes", "foes"]
Goal = Literal["all", "any"]
MOST_STAGES = 30
MOST_OBSTACLES = 8
MOST_FOES = 8
MOST_PIPS = 40
MOST_DIFFICULTY = 400
_SECOND_REDUCE_ABOVE = 8
_STAGE = re.compile(
    r"(?:(?P<name>[^\[\]]{1,24}?)\s+)?(?P<pips>[0-9]{1,3})\s*(?P<stunt>\*?)\s*(?:\[(?P<obstacles>.*)\])?"
)


class Written(NamedTuple):
    name: str
    pips: int
    stunt: bool
    obstacles: tuple[tuple[int, bool], ...]
    """The pips of each, and whether it is a Trap."""


def read_stage(text: str) -> Written:
    """`Narrows 9*[5, 8!]` is a Stunt called Narrows, of difficulty 9, behind an Obstacle of 5 and a Trap of 8."""
    found = _STAGE.fullmatch(text.strip())
    pieces = found["obstacles"].replace(",", " ").split() if found and found["obstacles"] else []
    if not found or not all(re.fullmatch(r"[0-9]{1,3}!?", piece) for piece in pieces):
        raise ValueError(f"{text.strip()!r} is not a Stage: write one like 9, Park 5, or Narrows 9[5, 8!]")
    obstacles = tuple((int(piece.rstrip("!")), piece.endswith("!")) for piece in pieces)
    if not all(1 <= pips <= MOST_PIPS for pips in (int(found["pips"]), *(pips for pips, _ in obstacles))):
        raise ValueError(f"in {text.strip()!r}, each difficulty must be from 1 to {MOST_PIPS}")
    if len(obstacles) > MOST_OBSTACLES:
        raise ValueError(f"{text.strip()!r} has more than {MOST_OBSTACLES} Obstacles")
    return Written(found["name"] or "", int(found["pips"]), bool(found["stunt"]), obstacles)


def stages_for(difficulty: int, fewer: bool) -> int:
    """Halve it and Reduce. If that makes a long track, Reduce again for `fewer` Stages with more Obstacles."""
    stages = max(1, reduce(difficulty // 2))
    return reduce(stages) if fewer and stages > _SECOND_REDUCE_ABOVE else stages


class Foe(Part, frozen=True, omit_defaults=True):
    name: Label
    start: Annotated[int, Meta(ge=1, le=MOST_STAGES)] = 1
    quarry: bool = False
    """Whether the heroes win by putting this foe out, and lose if it finishes the track."""


class Scenario(Part, frozen=True, omit_defaults=True):
    name: Label
    tags: Annotated[tuple[Tag, ...], Meta(min_length=1)]
    text: Annotated[str, Meta(max_length=280)] = ""
    suit: Suit = "spades"
    heroes: Annotated[tuple[Label, ...], Meta(max_length=5)] = ()
    foes: Annotated[tuple[Foe, ...], Meta(max_length=MOST_FOES)] = ()
    reinforcement: Annotated[str, Meta(max_length=24)] = ""
    """One more of this foe joins for each hero beyond those listed."""
    fight: Fight = "none"
    track: Track = "none"
    stages: Annotated[tuple[str, ...], Meta(max_length=MOST_STAGES)] = ()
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

    def __post_init__(self) -> None:
        for stage in self.stages:
            read_stage(stage)
        if self.fight == self.track == "none":
            raise ValueError("an Ordeal needs a fight, a track or both")
        if (self.fight != "none") and not self.foes:
            raise ValueError("a fight needs at least one of the foes")
        if self.track != "none" and sum(map(bool, (self.stages, self.difficulty, self.drawn))) != 1:
            raise ValueError("a track needs exactly one of stages, difficulty and drawn")
        if self.track == "locations" and self.length < 2:
            raise ValueError("there must be at least two stages to move between as Locations")
        if late := [foe for foe in self.foes if foe.start > max(1, self.length)]:
            raise ValueError(f"of the foes, {late[0].name} starts at place {late[0].start}, which does not exist")

    @property
    def length(self) -> int:
        if self.track == "none":
            return 0
        return len(self.stages) or self.drawn or stages_for(self.difficulty, self.fewer_stages)
