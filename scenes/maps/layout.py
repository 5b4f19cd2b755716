"""A table's zones and backdrop, from a Tiled map."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pygame import Color, FRect

from game import BadFile
from game.core.assets import SHIPPED_GAMES
from game.core.words import listed
from scenes.maps import tiled
from scenes.render import theme


@dataclass(frozen=True)
class Layout:
    file: str
    zones: dict[str, FRect]
    shown: tiled.Shown

    @property
    def backdrop(self) -> Path | None:
        return next((each.art.file for each in self.shown.pictures if each.source == "image layer"), None)

    def __getitem__(self, name: str) -> FRect:
        self._require_zones([name])
        return self.zones[name].copy()

    def require(self, names: Iterable[str]) -> None:
        """What a game's table needs: these zones, and no picture but one that fills the screen."""
        self._require_zones(names)
        for place, picture in enumerate(each for each in self.shown.pictures if each.source != "zone"):
            if trouble := _unlike_a_backdrop(picture, place):
                raise BadFile(f"{self.file} {trouble}. A game's table shows one plain picture, over the whole map.")

    def _require_zones(self, names: Iterable[str]) -> None:
        if missing := [name for name in names if name not in self.zones]:
            raise BadFile(
                f"{self.file} has no zone called {listed(missing, 'or')}. "
                "Add a rectangle with that name, or show it if it is hidden."
            )


@cache
def shipped(name: str) -> Layout:
    """`colossus-road` is road.tmx in the folder of Colossus."""
    game, _, scene = name.partition("-")
    layout = load(SHIPPED_GAMES / game / f"{scene}.tmx")
    if layout.backdrop and not layout.backdrop.is_file():
        raise BadFile(f"{layout.file} has the backdrop {layout.backdrop.name}, which cannot be found.")
    return layout


def load(path: Path) -> Layout:
    """Every named shape that Tiled shows, scaled as if the map were 1600x900."""
    shown = tiled.read(path)
    across, down = theme.WIDTH / shown.size[0], theme.HEIGHT / shown.size[1]
    zones: dict[str, FRect] = {}
    for shape in shown.shapes:
        name, (x, y, width, height) = re.sub(r"[\s_]+", "-", shape.name.lower()), shape.bounds
        zone = f"{path.name}: the zone {name}"
        if name in zones:
            raise BadFile(f"{path.name} has two zones called {name}. Rename, hide or remove one.")
        if shape.form in ("point", "polyline"):
            raise BadFile(f"{zone} is a {shape.form}, which has no inside. Draw it as a rectangle, or clear its name.")
        if not (1 <= width < 1e5 and 1 <= height < 1e5):
            raise BadFile(f"{zone} has no usable size. Draw it as a plain rectangle.")
        zones[name] = FRect(x * across, y * down, width * across, height * down)
        if not (abs(x) + abs(y) < 1e10 and theme.SCREEN.colliderect(zones[name])):
            cure = "In Map Properties, turn Infinite off to see its edges" if shown.infinite else "Move it back inside"
            raise BadFile(f"{zone} is off the map. {cure}.")
    return Layout(path.name, zones, shown)


def fills_the_map(picture: tiled.Picture, place: int) -> bool:
    """The lowest picture is stretched, if it is an image layer that has been left where Tiled put it."""
    return not place and picture.source == "image layer" and not picture.at and not any(picture.repeats)


def _unlike_a_backdrop(picture: tiled.Picture, place: int) -> str | None:
    name = picture.art.file.name
    if picture.source != "image layer":
        return f"has a {picture.source} that shows {name}"
    if not fills_the_map(picture, place):
        return f"has a second image layer, {name}" if place else f"has moved or repeated its backdrop, {name}"
    return f"has tinted or faded its backdrop, {name}" if picture.tint != Color("white") else None
