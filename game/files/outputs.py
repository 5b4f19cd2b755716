"""Output files, each of which replaces only what Taletop wrote for the same purpose."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from game.core.errors import BadFile
from game.files.disk import writing

_OPENING = 1024


class Output(NamedTuple):
    noun: str
    opening: bytes
    """A pattern for how every such file begins, whichever release wrote it."""

    def check(self, path: Path) -> None:
        """Call this before the work, so that a slip of the keyboard does not waste it. Raises BadFile."""
        with writing(path):
            # A folder that is yet to be made, followed by "..", leads somewhere all the same.
            place = path if path.exists() else Path(os.path.realpath(path))
            nearest = next(each for each in (place, *place.parents) if each.exists())
            if place.is_dir():
                raise BadFile(f"{path} cannot be written: it is a folder. Give the name of a file.")
            if nearest != place and not nearest.is_dir():
                raise BadFile(f"{path} cannot be written: {nearest} is not a folder.")
            if not os.access(nearest, os.W_OK):
                raise BadFile(f"{path} cannot be written: permission is denied.")
            if place.is_file() and not self._may_replace(place):
                raise BadFile(
                    f"{path} is there already, and is not {self.noun} from Taletop. Give another name, or move it."
                )

    def write(self, path: Path, data: bytes) -> None:
        """Makes the folder if need be. Raises BadFile."""
        self.check(path)
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    def _may_replace(self, path: Path) -> bool:
        with path.open("rb") as file:
            start = file.read(_OPENING)
        return not start or bool(re.match(self.opening, start, re.DOTALL))


def nearest_folder(path: Path) -> Path:
    """Where drafts can wait on the same disk as `path`, whose own folder may not be there yet."""
    return next(each for each in (path, *path.parents) if each.is_dir())
