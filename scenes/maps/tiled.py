"""Tiled map reader: what Tiled shows of a map, in the map's own pixels. No other module knows pytmx."""

import math
import os
import struct
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pytmx
from pygame import Color, FRect, Vector2
from pytmx.pytmx import TileFlags, decode_gid, unpack_gids

from game import BadFile
from scenes.maps.tiled_files import Art, Files, Tile, Tilesets, class_of

_MOST_PICTURES = 100_000
_FORMS = ("ellipse", "polygon", "polyline", "point", "text")
_UNFLIPPED = TileFlags(False, False, False)


class Shape(NamedTuple):
    """A named object of a map."""

    name: str
    kind: str
    form: str
    bounds: FRect


class Picture(NamedTuple):
    art: Art
    source: str
    """Whether it comes from an "image layer", a "tile layer", a "tile object" or a "zone"."""
    at: Vector2
    """Its top left corner, about which it is turned."""
    tint: Color
    size: Vector2 | None = None
    """None for the size that it has in its file."""
    turn: float = 0
    flips: TileFlags = _UNFLIPPED
    repeats: tuple[bool, bool] = (False, False)


class Shown(NamedTuple):
    size: tuple[int, int]
    infinite: bool
    shapes: list[Shape]
    """The zones as their designer named and classed them."""
    pictures: list[Picture]
    """The lowest first."""
    files: list[Path]
    """The map's own, and those of its templates and tilesets."""
    unpainted: str | None
    """Why a tile layer has been left out. Its zones make a map worth opening without it."""


class _Layer(NamedTuple):
    """A layer, with the offsets and the tints of the groups that it is in."""

    node: Element
    offset: Vector2
    tint: Color


def read(path: Path) -> Shown:
    """Raises BadFile."""
    try:
        return _Reader(path).shown()
    except BadFile:
        raise
    except RecursionError:
        raise BadFile(f"{path.name} has too many groups of layers inside one another. Ungroup some.") from None
    except (ValueError, TypeError, LookupError, ArithmeticError, OSError, EOFError, zlib.error, struct.error) as error:
        raise BadFile(f"{path.name} holds a value that cannot be read: {str(error)[:120]}.") from None


class _Reader:
    """Adapter for pytmx, which gets bare elements: it knows no templates or alignments, and trips on properties."""

    def __init__(self, path: Path) -> None:
        self._path, self._files = path, Files(path)
        self._root = self._files.root
        self._map = pytmx.TiledMap()
        self._map.parse_xml(Element("map", self._root.attrib))
        self._tilesets = Tilesets(self._files, path, self._root)
        self._found = cache(os.path.isfile)
        self._shapes: list[Shape] = []
        self._pictures: list[Picture] = []
        self._unpainted: str | None = None

    def shown(self) -> Shown:
        size = self._size()
        readers = {"objectgroup": self._read_objects, "imagelayer": self._read_image, "layer": self._read_tiles}
        for layer in _visible_layers(_Layer(self._root, Vector2(), Color("white"))):
            readers[layer.node.tag](layer)
        infinite = self._root.get("infinite") == "1"
        return Shown(size, infinite, self._shapes, self._pictures, self._files.paths, self._unpainted)

    def _size(self) -> tuple[int, int]:
        counts, tile = (self._map.width, self._map.height), (self._map.tilewidth, self._map.tileheight)
        size = [counts[0] * tile[0], counts[1] * tile[1]]
        if not all(0 < side < 1e9 for side in size):
            raise BadFile(f"{self._path.name} has no size. Give the map a width and a height.")
        if self._map.orientation in ("staggered", "hexagonal"):
            along = int(self._root.get("staggeraxis") != "x")
            side = int(self._root.get("hexsidelength", 0)) * (self._map.orientation == "hexagonal")
            slope = (tile[along] - side) // 2
            size[along] = max(1, counts[along] * (slope + side) + slope)
            size[1 - along] += tile[1 - along] // 2 * (counts[along] > 1)
        elif self._map.orientation != "orthogonal":
            raise self._not_orthogonal("slants its zones")
        return size[0], size[1]

    def _not_orthogonal(self, trouble: str) -> BadFile:
        return BadFile(
            f"{self._path.name} is {self._map.orientation[:20]}, which {trouble}. "
            "In Map Properties, set Orientation to Orthogonal."
        )

    def _read_image(self, layer: _Layer) -> None:
        if art := self._files.art(self._path, layer.node):
            repeats = (layer.node.get("repeatx") == "1", layer.node.get("repeaty") == "1")
            self._pictures.append(Picture(art, "image layer", layer.offset, layer.tint, repeats=repeats))

    def _read_tiles(self, layer: _Layer) -> None:
        before = len(self._pictures)
        try:
            if self._root.find("tileset") is not None:
                self._paint_tiles(layer)
        except BadFile as trouble:
            del self._pictures[before:]
            self._unpainted = str(trouble)

    def _paint_tiles(self, layer: _Layer) -> None:
        if layer.node.find("data[@compression='zstd']") is not None:
            raise BadFile(f"{self._path.name} packs its tiles with Zstandard. Set its Tile Layer Format to CSV.")
        for column, row, number in _painted(layer.node):
            if self._map.orientation != "orthogonal":
                raise self._not_orthogonal("Taletop cannot paint tiles on")
            if len(self._pictures) >= _MOST_PICTURES:
                raise BadFile(f"{self._path.name} has more than {_MOST_PICTURES:,} tiles. Use an image layer.")
            gid, flips = decode_gid(number)
            tile = self._tilesets.tile(gid)
            size = Vector2(tile.size.yx if flips.flipped_diagonally else tile.size)
            at = layer.offset + tile.offset + (column * self._map.tilewidth, (row + 1) * self._map.tileheight - size.y)
            if tile.art and not self._found(tile.art.file):
                raise BadFile(f"{self._path.name} has tiles from {tile.art.file.name}, which cannot be found.")
            if tile.art:
                self._pictures.append(Picture(tile.art, "tile layer", at, layer.tint, size, flips=flips))

    def _read_objects(self, layer: _Layer) -> None:
        shown = (self._with_template(node) for node in layer.node.iterfind("object") if node.get("visible") != "0")
        tiles = [(float(node.get("y", 0)), self._read_object(layer, node, tilesets)) for node, tilesets in shown]
        if layer.node.get("draworder") != "index":
            tiles.sort(key=lambda tile: tile[0])
        self._pictures += [picture for _, picture in tiles if picture]

    def _with_template(self, node: Element) -> tuple[Element, Tilesets]:
        """The object with whatever it leaves to its template, and the tilesets by which its tile is numbered."""
        own = {key: value for key, value in node.items() if value}
        if not own.keys() >= {"width", "height"}:
            own = {key: value for key, value in own.items() if key not in ("width", "height")}
        source = own.get("template")
        # Tiled still shows an object that has lost its template, if it has its own name and size.
        if not source or (own.keys() >= {"name", "width", "height"} and not self._files.has(self._path, source)):
            return node, self._tilesets
        path, template = self._files.linked(self._path, source, "template")
        if (base := template.find("object")) is None:
            raise BadFile(f"{self._path.name} uses the template {path.name}, which holds no object.")
        kind = class_of(node) or class_of(base)
        merged = Element("object", base.attrib | {"x": "0", "y": "0"} | own | {"type": kind})
        merged.extend([*node, *base])
        return merged, self._tilesets if "gid" in own else Tilesets(self._files, path, template)

    def _read_object(self, layer: _Layer, node: Element, tilesets: Tilesets) -> Picture | None:
        """Keeps its shape, if it is named, and gives its picture, if it is a tile."""
        name, kind = " ".join(node.get("name", "").split()), class_of(node)
        gid, flips = decode_gid(int(node.get("gid", 0)))
        if node.get("visible") == "0" or not (name or gid):
            return None
        measures = {key: node.get(key, "0") for key in ("x", "y", "width", "height", "rotation")}
        thing = pytmx.TiledObject(self._map, Element("object", measures), {})
        origin, box = layer.offset + Vector2(thing.x, thing.y), FRect(0, 0, thing.width, thing.height)
        turn, picture = thing.rotation % 360, None
        if gid:
            tile = tilesets.tile(gid)
            kind, box = kind or tile.kind, _tile_box(tile, box)
            if tile.art:
                at, source = origin + Vector2(box.topleft).rotate(turn), "zone" if name else "tile object"
                picture = Picture(tile.art, source, at, layer.tint, Vector2(box.size), turn, flips)
        if name:
            form = next((child for child in node if child.tag in _FORMS), Element("rectangle"))
            self._shapes.append(Shape(name, kind, form.tag, _bounds(form, box, turn).move(origin)))
        return picture


def _visible_layers(group: _Layer) -> Iterator[_Layer]:
    for node in group.node:
        if node.tag not in ("group", "objectgroup", "imagelayer", "layer"):
            continue
        opacity = min(1, float(node.get("opacity", 1)))
        if node.get("visible") == "0" or opacity <= 0:
            continue
        alpha, *colour = bytes.fromhex(node.get("tintcolor", "").lstrip("#").rjust(8, "f"))
        own = (*colour, alpha * opacity)
        tint = Color([round(outer * inner / 255) for outer, inner in zip(group.tint, own, strict=True)])
        layer = _Layer(node, group.offset + Vector2(float(node.get("offsetx", 0)), float(node.get("offsety", 0))), tint)
        yield from _visible_layers(layer) if node.tag == "group" else [layer]


def _painted(layer: Element) -> Iterator[tuple[int, int, int]]:
    """The column, the row and the number of each tile. An infinite map keeps them in chunks."""
    for data in layer.iterfind("data"):
        for part in data.findall("chunk") or [data]:
            numbers = [int(tile.get("gid", 0)) for tile in part.iterfind("tile")]
            if text := (part.text or "").strip():
                numbers = unpack_gids(text, data.get("encoding"), data.get("compression")) or []
            left, top, width = int(part.get("x", 0)), int(part.get("y", 0)), part.get("width", layer.get("width", 1))
            for place, number in enumerate(numbers):
                if number:
                    yield left + place % int(width), top + place // int(width), number


def _tile_box(tile: Tile, box: FRect) -> FRect:
    """Where a tile object lies from its origin, before it is turned."""
    size = Vector2(box.width or tile.size.x, box.height or tile.size.y)
    offset = Vector2([tile.offset[axis] * size[axis] / (tile.size[axis] or 1) for axis in (0, 1)])
    return FRect(offset - size.elementwise() * tile.anchor, size)


def _bounds(form: Element, box: FRect, turn: float) -> FRect:
    """The upright rectangle round a shape that is turned about its origin."""
    if form.tag == "ellipse":
        across, down = Vector2(box.width / 2, 0).rotate(turn), Vector2(0, box.height / 2).rotate(turn)
        half = Vector2(math.hypot(across.x, down.x), math.hypot(across.y, down.y))
        return FRect(Vector2(box.center).rotate(turn) - half, 2 * half)
    corners = [Vector2([float(part) for part in pair.split(",")]) for pair in form.get("points", "").split()]
    corners = corners or [Vector2(each) for each in (box.topleft, box.topright, box.bottomright, box.bottomleft)]
    xs, ys = zip(*(corner.rotate(turn) for corner in corners), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
