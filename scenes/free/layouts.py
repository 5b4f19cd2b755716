"""A designer's Tiled map as the free table's mat, and noticing when they save it again."""

from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game import BadFile
from game.free.mat import CELL_HEIGHT, CELL_WIDTH, LARGEST_MAT, MOST_ZONES, Mat, Zone
from scenes.free.backdrop import painted
from scenes.table import layout, tiled

SUFFIX = ".tmx"
KINDS = ("pile", "grid", "area")
_LONGEST_NAME = 80
_LOOK_EVERY = 0.5


class Opened(NamedTuple):
    mat: Mat
    shown: tiled.Shown
    files: list[Path]
    """All that it was made from."""


def open_layout(path: Path) -> Opened:
    """Raises BadFile."""
    found = layout.load(path)
    width, height = found.shown.size
    if max(width, height) > LARGEST_MAT:
        raise BadFile(f"{path.name} is {width} by {height} pixels. The free table takes up to {LARGEST_MAT} each way.")
    if len(found.drawn) > MOST_ZONES:
        raise BadFile(f"{path.name} has {len(found.drawn):,} zones. The free table takes up to {MOST_ZONES}.")
    pictures = list(dict.fromkeys(picture.art.file for picture in found.shown.pictures))
    if not (found.drawn or pictures):
        raise BadFile(f"{path.name} has no zones. Add named rectangles on an object layer that is not hidden.")
    if lost := next((file for file in pictures if not exists(file)), None):
        raise BadFile(f"{path.name} has the picture {lost.name[:_LONGEST_NAME]}, which cannot be found.")
    file = str(path.resolve()).encode(errors="replace").decode()
    mat = Mat(file, width, height, tuple(map(_zone, found.drawn)))
    return Opened(mat, found.shown, found.shown.files + pictures)


def exists(file: Path) -> bool:
    return _stamp_of(file) is not None


def _zone(drawn: tiled.Shape) -> Zone:
    """With no class that we know, it is a pile if it has room for only one card, and otherwise a grid."""
    x, y, width, height = map(round, drawn.bounds)
    name = drawn.name[:_LONGEST_NAME]
    if drawn.kind == "area":
        return Zone(name, "area", x, y, width, height)
    roomy = width >= 2 * CELL_WIDTH or height >= 2 * CELL_HEIGHT
    return Zone(name, "grid" if roomy and drawn.kind != "pile" else "pile", x, y, width, height)


def backdrop_of(opened: Opened) -> Surface | None:
    """Raises BadFile."""
    return painted(opened.shown) if opened.shown.pictures else None


class Watch:
    """Reports a change once the files have stayed the same for a moment, so that half a save is not read."""

    def __init__(self, *files: Path) -> None:
        self._files = files
        self._known = self._latest = self._stamp()
        self._waited = 0.0

    def changed(self, seconds: float) -> bool:
        self._waited += seconds
        if not self._files or self._waited < _LOOK_EVERY:
            return False
        earlier, self._latest, self._waited = self._latest, self._stamp(), 0
        if self._latest != earlier or self._latest == self._known:
            return False
        self._known = self._latest
        return True

    def _stamp(self) -> list[tuple[int, int] | None]:
        return [_stamp_of(file) for file in self._files]


def _stamp_of(file: Path) -> tuple[int, int] | None:
    try:
        found = file.stat()
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_size
