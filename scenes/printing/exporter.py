"""The job of exporting a pack to a folder: a PNG for each card and back, and the files for Tabletop Simulator."""

import os
import re
import tempfile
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
from scenes.printing.pack import Pack, name_of, own_picture, slug
from scenes.printing.picture_files import PICTURE, jpeg, png
from scenes.printing.press import Done, Job, Press
from scenes.printing.simulator import SAVED_OBJECT

_CREDIT = Output("a licence", rb"Cards from Taletop\n")
_FOLDERS = ("cards", "backs", simulator.FOLDER)


class Export:
    """Every file's name begins with the deck's, so that several decks can share a folder."""

    def __init__(self, pack: Pack, folder: Path, bleed: bool = False) -> None:
        while simulator.is_anothers(pack, folder):
            pack = pack._replace(namesakes=pack.namesakes + 1)
        self._pack, self._folder, self._bleed = pack, Path(os.path.realpath(folder)), bleed
        self._sheets = simulator.sheets_of(pack)
        self._atlases = {atlas.name: atlas for sheet in self._sheets for atlas in (sheet.backs, sheet.faces)}
        backs, digits = dict.fromkeys(map(back_of, pack.copies)), max(3, len(str(len(pack.copies))))
        self._singles: dict[Side, str] = {
            card: f"cards/{pack.prefix}_{number:0{digits}}_{slug(name_of(card)) or 'card'}.png"
            for number, card in enumerate(pack.copies, 1)
        }
        self._singles |= {back: f"backs/{pack.prefix}_{number:03}_back.png" for number, back in enumerate(backs, 1)}
        self._own_pictures = set(filter(None, map(own_picture, self._singles)))
        self._licence, self._object = f"{pack.prefix}_licence.txt", simulator.file_name(pack)
        self._outputs = dict.fromkeys([*self._singles.values(), *self._atlases], PICTURE)
        self._outputs |= ({self._licence: _CREDIT} if pack.credit else {}) | {self._object: SAVED_OBJECT}

    def check(self) -> None:
        """Raises BadFile if anything is in the way."""
        deck = Path(os.path.realpath(self._pack.path)) if self._pack.path else None
        if deck in [self._folder / each for each in ("", *_FOLDERS)]:
            raise BadFile(f"{deck} is the deck itself. Export to another folder.")
        for name, output in self._outputs.items():
            output.check(self._folder / name)
            if self._is_on_a_card(self._folder / name):
                raise BadFile(f"{self._folder / name} is one of the deck's own pictures. Export to another folder.")

    def run(self) -> Job:
        """Nothing in the folder changes until every file is ready. Raises BadFile."""
        self.check()
        folder, press = self._folder, Press(self._pack, self._bleed)
        steps = sum(len(set(atlas.sides)) for atlas in self._atlases.values())
        with (
            disk.writing(folder),
            tempfile.TemporaryDirectory(prefix=".taletop-", dir=nearest_folder(folder)) as drafts,
        ):
            for each in _FOLDERS:
                Path(drafts, each).mkdir()
            for done, _ in enumerate(self._draw(Path(drafts), press), 1):
                yield done / steps
            Path(drafts, self._licence).write_text(f"Cards from Taletop\n\n{self._pack.credit}\n", "utf-8", newline="")
            Path(drafts, self._object).write_bytes(simulator.saved_object(self._pack, self._sheets, folder))
            self.check()
            for each in _FOLDERS:
                (folder / each).mkdir(parents=True, exist_ok=True)
            for name in self._outputs:
                Path(drafts, name).replace(folder / name)
        self._remove_leftovers()
        pictures, total = counted(len(self._pack.copies), "picture"), counted(sum(self._pack.copies.values()), "card")
        words = (
            f"{pictures} in the folder “cards”, and a deck of {total} for Tabletop Simulator. To use that, copy "
            f"{self._object} into its Saves/Saved Objects folder, and leave the sheets where they are."
        )
        return Done(words, press.faults)

    def _draw(self, drafts: Path, press: Press) -> Iterator[None]:
        for atlas in self._atlases.values():
            (width, height), sides = atlas.cell, list(dict.fromkeys(atlas.sides))
            whole = Surface((atlas.columns * width, atlas.rows * height), depth=24)
            for side, picture in press.pictures(sides):
                (drafts / self._singles[side]).write_bytes(png(picture))
                small = pygame.transform.smoothscale(press.trimmed(side, picture), atlas.cell)
                for cell in (index for index, each in enumerate(atlas.sides) if each == side):
                    whole.blit(small, (cell % atlas.columns * width, cell // atlas.columns * height))
                yield
            (drafts / atlas.name).write_bytes(jpeg(whole) if atlas.name.endswith(".jpg") else png(whole))

    def _is_on_a_card(self, file: Path) -> bool:
        """A deck may be made of pictures that were once exported."""
        if not (self._own_pictures and file.is_file()):
            return False
        return f"picture:{sha256(file.read_bytes()).hexdigest()}" in self._own_pictures

    def _remove_leftovers(self) -> None:
        """An earlier export's pictures of cards that have since been renamed or removed."""
        ours = re.compile(rf"{re.escape(self._pack.prefix)}_(\d+|faces|backs?)_[\w-]+\.(png|jpg)")
        for each in _FOLDERS:
            for file in (self._folder / each).glob("*"):
                if ours.fullmatch(file.name) and f"{each}/{file.name}" not in self._outputs:
                    with suppress(BadFile, OSError):
                        PICTURE.check(file)
                        if not self._is_on_a_card(file):
                            file.unlink()
