"""The job of exporting a pack to a folder: a PNG for each card and back, and the files for Tabletop Simulator."""

import io
import os
import re
import struct
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import pygame
from pygame import Surface

from game import BadFile
from game.core.words import counted
from game.files import disk
from game.files.outputs import Output, nearest_folder
from scenes.cards.faces import Side, back_of
from scenes.printing import simulator
from scenes.printing.pack import DPI, Job, Pack, name_of, own_picture, picture_of, slug
from scenes.printing.simulator import SAVED_OBJECT, Atlas

_MARK = b"Software\0Cards from Taletop"
_HEADER = 33
"""The length of a PNG's signature and first chunk."""
_PICTURE = Output("a picture of cards", rb"\x89PNG.{%d}tEXt" % _HEADER + re.escape(_MARK))
_CREDIT = Output("a licence", rb"Cards from Taletop\n")
_FOLDERS = ("cards", "backs", simulator.FOLDER)


class Export:
    """Every file's name begins with the deck's, so that several decks can share a folder."""

    def __init__(self, pack: Pack, folder: Path, bleed: bool = False) -> None:
        self._pack, self._folder, self._bleed = pack, Path(os.path.realpath(folder)), bleed
        self._prefix = slug(pack.name) or "deck"
        self._sheets = simulator.sheets_of(pack)
        self._atlases = {atlas.name: atlas for sheet in self._sheets for atlas in (sheet.faces, sheet.backs)}
        backs, digits = dict.fromkeys(map(back_of, pack.copies)), max(3, len(str(len(pack.copies))))
        self._singles: dict[Side, str] = {
            card: f"cards/{self._prefix}_{number:0{digits}}_{slug(name_of(card)) or 'card'}.png"
            for number, card in enumerate(pack.copies, 1)
        }
        self._singles |= {back: f"backs/{self._prefix}_{number:03}_back.png" for number, back in enumerate(backs, 1)}
        self._own_pictures = set(filter(None, map(own_picture, self._singles)))
        self._licence, self._object = f"{self._prefix}_licence.txt", f"{self._prefix}_simulator.json"
        self._outputs = dict.fromkeys([*self._singles.values(), *self._atlases], _PICTURE)
        self._outputs |= ({self._licence: _CREDIT} if pack.credit else {}) | {self._object: SAVED_OBJECT}

    def check(self) -> None:
        """Raises BadFile if anything is in the way."""
        deck = self._pack.path and Path(os.path.realpath(self._pack.path))
        if deck in (self._folder / each for each in ("", *_FOLDERS)):
            raise BadFile(f"{deck} is the deck itself. Export to another folder.")
        for name, output in self._outputs.items():
            output.check(self._folder / name)
            if self._is_on_a_card(self._folder / name):
                raise BadFile(f"{self._folder / name} is one of the deck's own pictures. Export to another folder.")

    def run(self) -> Job:
        """Nothing in the folder changes until every file is ready. Raises BadFile."""
        self.check()
        folder, steps = self._folder, sum(len(atlas.sides) for atlas in self._atlases.values())
        with (
            disk.writing(folder),
            tempfile.TemporaryDirectory(prefix=".taletop-", dir=nearest_folder(folder)) as drafts,
        ):
            for each in _FOLDERS:
                Path(drafts, each).mkdir()
            for done, _ in enumerate(self._draw(Path(drafts)), 1):
                yield done / steps
            Path(drafts, self._licence).write_text(f"Cards from Taletop\n\n{self._pack.credit}\n", "utf-8", newline="")
            Path(drafts, self._object).write_bytes(simulator.saved_object(self._pack, self._sheets, folder))
            self.check()
            for each in _FOLDERS:
                (folder / each).mkdir(parents=True, exist_ok=True)
            for name in self._outputs:
                Path(drafts, name).replace(folder / name)
        self._remove_leftovers()
        cards, total = counted(len(self._pack.copies), "card"), counted(sum(self._pack.copies.values()), "card")
        return (
            f"A picture for each of {cards}, and a deck of {total} for Tabletop Simulator. "
            f"Copy {self._object} into its Saves/Saved Objects folder, and leave the sheets where they are."
        )

    def _draw(self, drafts: Path) -> Iterator[None]:
        written: set[Side] = set()
        for atlas in self._atlases.values():
            whole = Surface((atlas.columns * atlas.cell[0], atlas.rows * atlas.cell[1]), depth=24)
            for index, side in enumerate(atlas.sides):
                picture = picture_of(side, bleed=False)
                _lay(picture, whole, atlas, index)
                if side not in written:
                    written.add(side)
                    single = picture_of(side, bleed=True) if self._bleed else picture
                    (drafts / self._singles[side]).write_bytes(_png(single))
                yield
            (drafts / atlas.name).write_bytes(_png(whole))

    def _is_on_a_card(self, file: Path) -> bool:
        """A deck may be made of pictures that were once exported."""
        if not (self._own_pictures and file.is_file()):
            return False
        return f"picture:{sha256(file.read_bytes()).hexdigest()}" in self._own_pictures

    def _remove_leftovers(self) -> None:
        """An earlier export's pictures of cards that have since been renamed or removed."""
        ours = re.compile(rf"{re.escape(self._prefix)}_(\d+|faces|backs?)_[\w-]+\.png")
        for each in _FOLDERS:
            for file in (self._folder / each).glob("*.png"):
                if ours.fullmatch(file.name) and f"{each}/{file.name}" not in self._outputs:
                    with suppress(BadFile, OSError):
                        _PICTURE.check(file)
                        if not self._is_on_a_card(file):
                            file.unlink()


def _lay(picture: Surface, whole: Surface, atlas: Atlas, index: int) -> None:
    (row, column), (width, height) = divmod(index, atlas.columns), atlas.cell
    whole.blit(pygame.transform.smoothscale(picture, atlas.cell), (column * width, row * height))


def _png(picture: Surface) -> bytes:
    """With our mark, and its resolution, so that other programs know its true size."""
    pygame.image.save(picture, file := io.BytesIO(), "png")
    data, per_metre = file.getvalue(), round(DPI / 0.0254)
    notes = _chunk(b"tEXt", _MARK) + _chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1))
    return data[:_HEADER] + notes + data[_HEADER:]


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
