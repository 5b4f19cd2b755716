"""A Tiled map's file, and the templates, tilesets and pictures that it refers to."""

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

from pygame import Vector2

from game import BadFile
from game.core.assets import ASSETS
from game.files.disk import read_bytes
from game.files.text import LARGEST_TEXT, read_text

_LONGEST_PATH = 120
_ALIGNMENTS = ("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright")
_ANCHORS = {name: (place % 3 / 2, place // 3 / 2) for place, name in enumerate(_ALIGNMENTS)}


class Art(NamedTuple):
    file: Path
    clear: str | None
    """A colour that is not drawn."""
    cut: tuple[int, int, int, int] | None = None


class Tile(NamedTuple):
    kind: str
    art: Art | None
    size: Vector2
    offset: Vector2
    anchor: Vector2
    """Where an object's origin is, as shares of its width and its height."""


class Files:
    """Cache of a map's files. A `source` is a path from the folder of the `user`, the file that names it."""

    def __init__(self, path: Path) -> None:
        self.root = _parsed(path, "map")
        self._name, self._roots = path.name, {path: self.root}
        self._beside = cache(_beside)

    @property
    def paths(self) -> list[Path]:
        return list(self._roots)

    def has(self, user: Path, source: str) -> bool:
        return self._beside(user, source).is_file()

    def linked(self, user: Path, source: str, tag: str) -> tuple[Path, Element]:
        if (path := self._beside(user, source)) not in self._roots:
            uses = f"{self._name} uses the {tag} {source[-_LONGEST_PATH:]}"
            if not self.has(user, source):
                cure = "detach its objects" if tag == "template" else "embed it"
                raise BadFile(f"{uses}, which cannot be found. Copy it along with the map, or {cure} in Tiled.")
            if path.suffix.lower() in (".json", ".tj", ".tsj"):
                raise BadFile(f"{uses}, which is JSON. Save it from Tiled as XML.")
            self._roots[path] = _parsed(path, tag)
        return path, self._roots[path]

    def art(self, user: Path, holder: Element) -> Art | None:
        image = holder.find("image[@source]")
        if image is None or not image.attrib["source"]:
            return None
        return Art(_or_our_drawing(self._beside(user, image.attrib["source"])), image.get("trans"))


class Tilesets:
    """The tilesets of a map or of a template. One that nothing on show uses is never opened."""

    def __init__(self, files: Files, user: Path, root: Element) -> None:
        self._files, self._user, self._root = files, user, root
        self.tile = cache(self._tile)

    def _tile(self, gid: int) -> Tile:
        entries = {int(entry.get("firstgid", 1)): entry for entry in self._root.iterfind("tileset")}
        if (first := max((each for each in entries if each <= gid), default=None)) is None:
            raise BadFile(f"{self._user.name} uses tile {gid}, which is in none of its tilesets.")
        path, tileset, number = self._user, entries[first], gid - first
        if source := tileset.get("source"):
            path, tileset = self._files.linked(path, source, "tileset")
        own = _child(tileset, f"tile[@id='{number}']")
        width, height = _whole(tileset, "tilewidth", "tileheight")
        if art := self._files.art(path, tileset):
            art = art._replace(cut=(*_place_on_sheet(tileset, number), width, height))
        elif art := self._files.art(path, own):
            cut = _whole(own, "x", "y", "width", "height")
            across, down = _whole(_child(own, "image"), "width", "height")
            width, height = cut[2] or across or width, cut[3] or down or height
            art = art._replace(cut=(cut[0], cut[1], width, height)) if any(cut) else art
        offset = Vector2(_whole(_child(tileset, "tileoffset"), "x", "y"))
        anchor = _ANCHORS.get(tileset.get("objectalignment", ""), _ANCHORS["bottomleft"])
        return Tile(class_of(own), art, Vector2(width, height), offset, Vector2(anchor))


def class_of(node: Element) -> str:
    """Tiled 1.9 writes "class" where every other version writes "type"."""
    return (node.get("type") or node.get("class", "")).strip().lower()


def _place_on_sheet(tileset: Element, number: int) -> tuple[int, int]:
    width, height, margin, gap, columns = _whole(tileset, "tilewidth", "tileheight", "margin", "spacing", "columns")
    row, column = divmod(number, max(1, columns))
    return margin + column * (width + gap), margin + row * (height + gap)


def _child(node: Element, pattern: str) -> Element:
    return next(node.iterfind(pattern), Element("absent"))


def _whole(node: Element, *keys: str) -> list[int]:
    return [int(node.get(key, 0)) for key in keys]


def _beside(user: Path, source: str) -> Path:
    return Path(os.path.realpath(user.parent / source))


def _or_our_drawing(file: Path) -> Path:
    """A map that names one of our drawings, as ../art/scenes/road.svg, finds it wherever the map is put."""
    ours = ASSETS.joinpath(*file.parts[-3:])
    return ours if file.parts[-3:-2] == ("art",) and not os.path.lexists(file) and os.path.lexists(ours) else file


def _parsed(path: Path, tag: str) -> Element:
    try:
        try:
            root = fromstring(read_bytes(path, LARGEST_TEXT))
        except (ParseError, ValueError, LookupError):
            # A text editor may have saved it in an encoding other than the one that it declares.
            root = fromstring(read_text(path).lstrip())
    except ParseError as error:
        raise BadFile(f"{path.name} is not a Tiled {tag}: {error}.") from None
    if root.tag != tag:
        raise BadFile(f"{path.name} is not a Tiled {tag}: it begins with <{root.tag}>, not <{tag}>.")
    return root
