"""The user's own content file for each game, which holds the entries that they make in the window."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Generic

import msgspec

from game import BadFile
from game.files.content import VERSION, C, ContentFile, Part
from game.files.disk import write_whole, writing
from game.files.text import LARGEST_TEXT, read_text, table_of, tidied
from scenes.storage import user_folder

Parts = Mapping[str, Sequence[Part]]
_NEW_FILE = f"version = {VERSION}\n"


class OwnContent(Generic[C]):
    """A content file as it is just now. Take a fresh one for each change, since it can be edited by hand too."""

    def __init__(self, file: ContentFile[C], path: Path | None = None) -> None:
        """The user's own, unless another `path` is given. Raises BadFile."""
        found = path or user_folder.own_content(file.game)
        self._file, self._path = file, path or user_folder.content_file(file.game)
        self._text = read_text(found) if found else _NEW_FILE
        self._written = table_of(self._text, self._path)
        self.content = file.completed(self._written, found) if found else file.shipped

    def own(self, part: str) -> list[Any]:
        """The entries that the file itself gives, without the shipped ones."""
        return list(getattr(self.content, part)[: len(self._written.get(part, ()))])

    def keep(self, parts: Parts) -> C:
        """Make these the file's own entries, and give the new content. Raises BadFile, and then nothing has changed."""
        name = self._path.name
        content = self._file.completed(self._written | tidied(msgspec.to_builtins(parts), self._path), self._path)
        text = _edited(self._text, {part: self.own(part) for part in parts}, parts)
        if len(data := text.encode()) > LARGEST_TEXT:
            raise BadFile(f"{name} would be larger than {LARGEST_TEXT // 2**20} MiB, the most that Taletop reads.")
        # Only reading it back shows that it will open again, and say what was meant.
        if self._file.completed(table_of(text, self._path), self._path) != content:
            raise BadFile(f"{name} cannot be changed as it is laid out. Put each entry's tables directly under it.")
        with writing(self._path):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._path, data)
        return content


def share(path: Path, parts: Parts) -> None:
    """The `path` is an unused one."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(_edited(_NEW_FILE, {}, parts).encode())


def _edited(text: str, before: Parts, after: Parts) -> str:
    from game.files.toml_editing import edited  # the title screen should not wait for tomlkit

    return edited(text, before, {part: list(entries) for part, entries in after.items()})
