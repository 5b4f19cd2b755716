"""A table's zones and backdrop, from a Tiled map. This is the only module that knows pytmx."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pytmx
from pygame import FRect

from game import BadFile
from game.core.text_files import read_text
from game.core.words import listed
from scenes.ui import theme
from scenes.ui.art import ASSETS

_LAYERS = ("group", "objectgroup", "imagelayer")


class Drawn(NamedTuple):
    """A zone as its designer named and classed it, in the map's own pixels."""

    name: str
    kind: str
    rect: FRect


@dataclass(frozen=True)
class Layout:
    file: str
    zones: dict[str, FRect]
    backdrop: Path | None
    size: tuple[float, float] = theme.SCREEN.size
    drawn: list[Drawn] = field(default_factory=list)

    def __getitem__(self, name: str) -> FRect:
        self.require([name])
        return self.zones[name].copy()

    def require(self, names: Iterable[str]) -> None:
        if missing := [name for name in names if name not in self.zones]:
            raise BadFile(f"{self.file} has no zone called {listed(missing, 'or')}. Add a rectangle with that name.")


@cache
def shipped(name: str) -> Layout:
    layout = load(ASSETS / "tables" / f"{name}.tmx")
    if layout.backdrop and not layout.backdrop.is_file():
        raise BadFile(f"{layout.file} has the backdrop {layout.backdrop.name}, which cannot be found.")
    return layout


def load(path: Path) -> Layout:
    """Every named rectangle, scaled as if the map were 1600x900."""
    tiled = _read(path)
    width, height = tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight
    if not (0 < width < 1e9 and 0 < height < 1e9):
        raise BadFile(f"{path.name} has no size. Give the map a width and a height.")
    across, down = theme.WIDTH / width, theme.HEIGHT / height
    zones: dict[str, FRect] = {}
    drawn = []
    for layer in tiled.objectgroups:
        for thing in layer:
            name = re.sub(r"[\s_]+", "-", (thing.name or "").strip().lower())
            if not name:
                continue
            if name in zones:
                raise BadFile(f"{path.name} has two zones called {name}. Rename or remove one.")
            if not (1 <= thing.width < 1e5 and 1 <= thing.height < 1e5):
                raise BadFile(f"{path.name}: the zone {name} has no usable size. Draw it as a plain rectangle.")
            x, y = thing.x + layer.offsetx, thing.y + layer.offsety
            zones[name] = FRect(x * across, y * down, thing.width * across, thing.height * down)
            if not (abs(x) + abs(y) < 1e10 and theme.SCREEN.colliderect(zones[name])):
                raise BadFile(f"{path.name}: the zone {name} is off the map. Move it back inside.")
            # Tiled 1.9 writes "class" where every other version writes "type".
            kind = (thing.type or getattr(thing, "class", "")).strip().lower()
            drawn.append(Drawn(" ".join(thing.name.split()), kind, FRect(x, y, thing.width, thing.height)))
    images = [layer.source for layer in tiled.layers if isinstance(layer, pytmx.TiledImageLayer) and layer.source]
    backdrop = (path.parent / images[0]).resolve() if images else None
    return Layout(path.name, zones, backdrop, (width, height), drawn)


def _read(path: Path) -> pytmx.TiledMap:
    try:
        root = ElementTree.fromstring(read_text(path).lstrip())
    except ElementTree.ParseError as error:
        raise BadFile(f"{path.name} is not a Tiled map: {error}.") from None
    if root.tag != "map":
        raise BadFile(f"{path.name} is not a Tiled map: it begins with <{root.tag}>, not <map>.")
    try:
        flat = ElementTree.Element("map", root.attrib)
        flat.extend(_flattened(root, 0, 0))
        tiled = pytmx.TiledMap()
        tiled.filename = str(path)
        tiled.parse_xml(flat)
    except RecursionError:
        raise BadFile(f"{path.name} has too many groups of layers inside one another. Ungroup some.") from None
    except (ValueError, TypeError, KeyError, OverflowError) as error:
        raise BadFile(f"{path.name} holds a value that cannot be read: {str(error)[:120]}.") from None
    return tiled


def _flattened(parent: ElementTree.Element, x: float, y: float) -> list[ElementTree.Element]:
    """The layers, with their groups' offsets, which pytmx ignores. It trips on properties and empty image layers."""
    layers = []
    for layer in parent:
        if layer.tag not in _LAYERS:
            continue
        left, top = x + float(layer.get("offsetx", 0)), y + float(layer.get("offsety", 0))
        if layer.tag == "group":
            layers += _flattened(layer, left, top)
            continue
        plain = ElementTree.Element(layer.tag, offsetx=str(round(left)), offsety=str(round(top)))
        for child in layer:
            if child.tag in ("object", "image") and "gid" not in child.attrib:
                ElementTree.SubElement(plain, child.tag, child.attrib)
        if layer.tag == "objectgroup" or plain.find("image") is not None:
            layers.append(plain)
    return layers
