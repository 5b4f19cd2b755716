"""The entries that people make in the window, kept in their own content file for each game."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic

import msgspec

from game import BadFile
from game.core.content import VERSION, C, ContentFile
from game.core.files import write_whole
from game.core.toml import read_toml
from scenes import library

Parts = Mapping[str, Sequence[object]]


class Shelf(Generic[C]):
    """A content file as it is just now. Take a fresh one for each change, since it can be edited by hand too."""

    def __init__(self, file: ContentFile[C], path: Path | None = None) -> None:
        """The user's own, unless another `path` is given. Raises BadFile."""
        found = path or library.own_content(file.game)
        self._file, self._path = file, path or library.content_file(file.game)
        self.written: dict[str, Any] = read_toml(found) if found else {}
        """What the file itself gives, without the shipped content."""
        self.content = file.completed(self.written, found) if found else file.shipped

    def keep(self, parts: Parts) -> C:
        """Replace these parts, and give the new content. Raises BadFile, and then the file is as it was."""
        data = _as_toml(self.written | dict(parts))
        with _writing(self._path):
            # Only reading it back shows that it will open again: it may have grown too large, for instance.
            with tempfile.TemporaryDirectory() as folder:
                (trial := Path(folder) / self._path.name).write_bytes(data)
                content = self._file.load(trial)
            write_whole(self._path, data)
        return content


def share(path: Path, parts: Parts) -> None:
    with _writing(path):
        write_whole(path, _as_toml(parts))


def _as_toml(parts: Mapping[str, object]) -> bytes:
    return msgspec.toml.encode({"version": VERSION, **parts})


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise BadFile(f"{path} cannot be written: {error.strerror or error}.") from None
