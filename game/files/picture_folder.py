"""The folder of a file that names pictures. The file may be a stranger's, so a name reaches nothing outside it."""

import os
import re
from pathlib import Path
from unicodedata import normalize

from game.core.errors import BadFile


class PictureFolder:
    """It lists each folder once, so it serves for one reading of one file."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self._listings: dict[Path, dict[str, os.DirEntry[str]]] = {}
        self._links: dict[str, Path | None] = {}
        self._loosely: dict[Path, dict[str, os.DirEntry[str]]] = {}

    @property
    def searched(self) -> list[Path]:
        return list(self._listings)

    def names(self) -> list[str]:
        return sorted(self._listing(self.path))

    def has_folder(self, name: str) -> bool:
        entry = self._entry(self.path, name)
        return entry is not None and os.path.isdir(entry)  # noqa: PTH112

    def find(self, named: str) -> Path | None:
        """Raises BadFile for a name that leads outside."""
        parts = [named] if named in self._listing(self.path) else named.replace("\\", "/").split("/")
        outside = BadFile(f"the picture {named[:200]} is not in this file's folder. Copy it there, and name it so.")
        if not parts[0] or ".." in parts or (named not in self._listing(self.path) and re.search("[:\0]", named)):
            raise outside
        path = self.path
        for part in (part for part in parts if part not in ("", ".")):
            if (entry := self._entry(path, part)) is None:
                return None
            if entry.is_file(follow_symlinks=False):
                path /= entry.name
            elif (inside := self._followed(entry.path)) is None:
                raise outside
            else:
                path = inside
        return path if os.path.isfile(path) else None  # noqa: PTH113 (pathlib raises where it may not look)

    def _followed(self, link: str) -> Path | None:
        """Where a folder or a link really is, if that is inside."""
        if link not in self._links:
            real = Path(os.path.realpath(link))
            self._links[link] = real if real.is_relative_to(self.path) else None
        return self._links[link]

    def _entry(self, folder: Path, name: str) -> os.DirEntry[str] | None:
        """A name that works on Windows or a Mac, which overlook letter case, works everywhere."""
        return self._listing(folder).get(name) or self._loosely[folder].get(_loose(name))

    def _listing(self, folder: Path) -> dict[str, os.DirEntry[str]]:
        if folder not in self._listings:
            try:
                listing = {entry.name: entry for entry in os.scandir(folder)}
            except (OSError, ValueError):
                listing = {}
            self._listings[folder] = listing
            self._loosely[folder] = {_loose(name): listing[name] for name in sorted(listing)}
        return self._listings[folder]


def _loose(name: str) -> str:
    return " ".join(normalize("NFC", name).casefold().split())
