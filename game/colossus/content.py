"""The story content that a Guide speaks from."""

from typing import Annotated, Literal

from msgspec import Meta

from game.core.words import counted
from game.files.content import SOME, ContentFile, Name, Part, Picture, Words

Silhouette = Literal[
    "giant",
    "stag",
    "serpent",
    "bird",
    "tortoise",
    "crab",
    "salt",
    "reaper",
    "elk",
    "pilgrim",
    "crane",
    "kiln",
    "orchard",
    "chain",
    "heron",
    "siege",
    "shadow",
]
Landscape = Literal[
    "meadow",
    "bog",
    "canyon",
    "city",
    "cliff",
    "dam",
    "deadwood",
    "downs",
    "ferry",
    "flowers",
    "glass",
    "gorge",
    "grassfire",
    "hall",
    "ice",
    "mill",
    "mines",
    "moor",
    "sands",
    "sandstorm",
    "scree",
    "snow",
    "springs",
    "thorns",
    "volcano",
]
MEADOW: Landscape = "meadow"
"""The open road, which a hazard has if nobody chose another."""
Age = Literal["youth", "prime", "departure"]
Spot = tuple[Annotated[int, Meta(ge=0, le=1600)], Annotated[int, Meta(ge=0, le=900)]]
Route = Annotated[tuple[Spot, ...], Meta(min_length=6, max_length=6)]
"""Where the five Stages and the weak spot are, on a table of 1600 by 900 that shows a Guide's own picture."""


def drawing_of(landscape: str) -> str:
    """Its name in assets/art."""
    return "scenes/road" if landscape == MEADOW else f"landscapes/{landscape}"


class Wish(Part, frozen=True):
    wish: Words
    offer: Words
    granted: Words
    twisted: Words
    other_twists: tuple[Words, ...] = ()


class StageText(Part, frozen=True, omit_defaults=True):
    title: Name
    text: Words
    other_texts: tuple[Words, ...] = ()


class Foe(Part, frozen=True, omit_defaults=True):
    name: Name
    silhouette: Silhouette
    clue: Words
    gimmick: Words
    weak_spot: Words
    death: Words
    stages: Annotated[tuple[StageText, ...], Meta(min_length=5, max_length=5)]
    picture: Picture = ""
    """It stands in for the silhouette."""
    route: Route | None = None


class Hazard(Part, frozen=True, omit_defaults=True):
    title: Name
    text: Words
    complications: Annotated[tuple[Words, ...], SOME]
    failures: tuple[Words, ...] = ()
    landscape: Landscape = MEADOW


class Revelation(Part, frozen=True):
    title: Name
    text: Words


class Memory(Part, frozen=True):
    age: Age
    title: Name
    text: Words
    outcomes: Annotated[tuple[Words, ...], Meta(min_length=4, max_length=4)]


class Content(Part, frozen=True):
    version: int
    names: Annotated[tuple[Name, ...], SOME]
    items: Annotated[tuple[Name, ...], SOME]
    wishes: Annotated[tuple[Wish, ...], SOME]
    colossi: Annotated[tuple[Foe, ...], SOME]
    shadow: Foe
    hazards: Annotated[tuple[Hazard, ...], SOME]
    revelations: Annotated[tuple[Revelation, ...], SOME]
    memories: Annotated[tuple[Memory, ...], SOME]
    own_colossi: Annotated[tuple[Foe, ...], Meta(max_length=1000)] = ()
    own_hazards: Annotated[tuple[Hazard, ...], Meta(max_length=1000)] = ()
    """A Guide's own designs join the others, and are met first."""

    @property
    def every_colossus(self) -> tuple[Foe, ...]:
        return self.own_colossi + self.colossi

    @property
    def every_hazard(self) -> tuple[Hazard, ...]:
        return self.own_hazards + self.hazards


def _describe(content: Content) -> str:
    return ", ".join(
        [
            counted(len(content.every_colossus), "Colossus", "Colossi"),
            counted(len(content.every_hazard), "hazard"),
            counted(len(content.revelations), "Revelation"),
            counted(len(content.memories), "Campfire prompt"),
            counted(len(content.wishes), "wish", "wishes"),
        ]
    )


FILE = ContentFile("colossus", Content, _describe, {"silhouette": Silhouette, "landscape": Landscape, "age": Age})
