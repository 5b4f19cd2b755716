"""The cast and the scenarios."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from game.core.content import SOME, ContentFile, Part
from game.core.words import counted, listed
from game.ordeals import scenarios, sheets, tables
from game.ordeals.scenarios import Scenario
from game.ordeals.sheets import Sheet


class Content(Part, frozen=True):
    version: int
    cast: Annotated[tuple[Sheet, ...], SOME]
    scenarios: Annotated[tuple[Scenario, ...], SOME]

    def __post_init__(self) -> None:
        for scenario in self.scenarios:
            foes = [*(foe.name for foe in scenario.foes), *filter(None, [scenario.reinforcement])]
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


_KEYWORDS = {
    "kind": sheets.AnnexKind,
    "tags": sheets.Tag,
    "size": sheets.Size,
    "umbral": sheets.Umbral,
    "nimbeds": sheets.Nimbed,
    "role": sheets.Role,
    "wounds": sheets.OldWound,
    "attack": tables.AttackType,
    "terrain": tables.Terrain,
    "fight": scenarios.Fight,
    "track": scenarios.Track,
    "suit": scenarios.Suit,
    "surprise": scenarios.Surprise,
    "goal": scenarios.Goal,
}
FILE = ContentFile("ordeals", Content, _describe, _KEYWORDS, adds_by_name=True)
