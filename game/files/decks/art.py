"""The pictures that a deck names. They come from its own folder alone."""

import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from game.core.errors import BadFile
from game.files import pictures
from game.files.decks.sheets import brief
from game.files.disk import fingerprint
from game.files.picture_folder import PictureFolder

LARGEST_TOGETHER = 8 * 2**30
_READERS = 3
"""Reading, hashing and copying a picture each let other threads run."""
_SUFFIXES = (*pictures.SUFFIXES, ".svg", ".tif", ".tiff", ".psd", ".heic", ".avif")
_ADDRESS = re.compile(r"(?:https?|ftp)://|data:image|=image\(|www\.", re.IGNORECASE)
_ABSOLUTE = re.compile(r"[/\\]|[a-z]:[/\\]|file:", re.IGNORECASE)
_USUAL_FOLDERS = "images image img imgs art artwork pictures pics graphics assets cards bilder imagenes immagini"


def looks_like_picture(cell: str) -> bool:
    name = cell.partition("?")[0] if _ADDRESS.match(cell) else cell
    return name.lower().endswith(_SUFFIXES) or name.startswith("data:image")


class Art:
    def __init__(self, deck: Path) -> None:
        self._deck = deck
        self.folder = PictureFolder(deck if deck.is_dir() else deck.parent)
        self._places = ["", *(f"{it}/" for it in (deck.stem, *_USUAL_FOLDERS.split()) if self.folder.has_folder(it))]
        self._found: dict[str, Path] = {}
        self.keys: dict[str, str] = {}
        self.faults: dict[str, str] = {}
        """Why each of the others cannot be shown."""

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys([*self._found.values(), *self.folder.searched]))

    def has(self, named: str) -> bool:
        return self._find(named) is not None

    def load(self, names: Iterable[str]) -> None:
        """Each ends up among `keys` or `faults`. Raises BadFile, before reading any, if they are too large together."""
        for named in filter(None, dict.fromkeys(names)):
            if path := self._find(named):
                self._found[named] = path
            else:
                self.faults[named] = self._why_missing(named)
        sizes = [found.size for path in set(self._found.values()) if (found := fingerprint(path))]
        if sum(size for size in sizes if size <= pictures.LARGEST) > LARGEST_TOGETHER:
            most = f"{LARGEST_TOGETHER // 2**30} GiB"
            raise BadFile(f"The pictures of {self._deck.name} come to more than {most}, the most for a deck.")
        with ThreadPoolExecutor(_READERS, "pictures") as readers:
            list(readers.map(self._read, self._found))

    def _read(self, named: str) -> None:
        try:
            self.keys[named] = pictures.read(self._found[named])
        except BadFile as trouble:
            self.faults[named] = str(trouble)

    def _find(self, named: str) -> Path | None:
        if _ADDRESS.match(named):
            return None
        # A whole path is of the machine where the deck was made, so only its last part can be of use.
        tails = [re.split(r"[/\\]", named)[-1]] if _ABSOLUTE.match(named) else [named]
        tails += [tails[0] + suffix for suffix in pictures.SUFFIXES if not looks_like_picture(named)]
        for place in self._places:
            for tail in tails:
                with suppress(BadFile):
                    if path := self.folder.find(place + tail):
                        return path
        return None

    def _why_missing(self, named: str) -> str:
        if _ADDRESS.match(named):
            return f"{brief(named)} is on the web, and Taletop fetches nothing. Save the picture beside the deck."
        try:
            self.folder.find(named)
        except BadFile as outside:
            return str(outside)
        return f"the picture {named[:200]} cannot be found in the deck's folder."
