"""The user's own content file for each game, which holds the entries that they make in the window."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import structs

from game import BadFile
from game.files import disk, pictures
from game.files.content import VERSION, C, ContentFile, Part
from game.files.disk import write_whole, writing
from game.files.text import LARGEST_TEXT, read_text, table_of, tidied
from scenes.render import own_pictures
from scenes.storage import bundles, user_folder

P = TypeVar("P", bound=Part)
Parts = Mapping[str, Sequence[Part]]
_NEW_FILE = f"version = {VERSION}\n"


class OwnContent(Generic[C]):
    """A content file as it is just now. Take a fresh one for each change, since it can be edited by hand too.

    Its pictures are paths, as written, so that one which is missing stands in the way of nothing else.
    """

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
        """Make these the file's own entries, and give the new content. Raises BadFile, and then nothing has changed.

        A picture that is given by its key is put in a folder beside the file.
        """
        name, (parts, files) = self._path.name, _with_paths(parts)
        content = self._file.completed(self._written | tidied(msgspec.to_builtins(parts), self._path), self._path)
        text = _edited(self._text, {part: self.own(part) for part in parts}, parts)
        if len(data := text.encode()) > LARGEST_TEXT:
            raise BadFile(f"{name} would be larger than {LARGEST_TEXT // 2**20} MiB, the most that Taletop reads.")
        # Only reading it back shows that it will open again, and say what was meant.
        if self._file.completed(table_of(text, self._path), self._path) != content:
            raise BadFile(f"{name} cannot be changed as it is laid out. Put each entry's tables directly under it.")
        with writing(self._path):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            for file, key in files.items():
                (self._path.parent / file).parent.mkdir(exist_ok=True)
                disk.replace(self._path.parent / file, pictures.bytes_of(key))
            write_whole(self._path, data)
        return content

    def with_picture(self, entry: P) -> P:
        """An entry of this file, with a key in place of the path of any picture. Raises BadFile."""
        if not (named := _picture_of(entry)):
            return entry
        return structs.replace(entry, picture=own_pictures.portable(pictures.read_beside(self._path, named), named))

    def share(self, wanted: Path, parts: Parts) -> Path:
        """Write these entries, with their pictures, under an unused name like the one `wanted`. Raises BadFile."""
        parts, files = _with_paths({part: [*map(self.with_picture, entries)] for part, entries in parts.items()})
        text = _edited(_NEW_FILE, {}, parts)
        path = user_folder.unused(wanted.with_suffix(".zip") if files else wanted)
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(bundles.packed(wanted.name, text, files) if files else text.encode())
        return path


def with_path(entry: P) -> P:
    """As a file has it. Its picture, if that is a key, is named for its contents."""
    if not pictures.has(key := _picture_of(entry)):
        return entry
    return structs.replace(entry, picture=f"pictures/{key[-20:]}.{pictures.header(key).format}")


def _picture_of(entry: Part) -> str:
    return getattr(entry, "picture", "")


def _with_paths(parts: Parts) -> tuple[Parts, dict[str, str]]:
    """And the key of the picture that belongs at each new path."""
    keyed = [entry for entries in parts.values() for entry in entries if pictures.has(_picture_of(entry))]
    files = {_picture_of(with_path(entry)): _picture_of(entry) for entry in keyed}
    return {part: [*map(with_path, entries)] for part, entries in parts.items()}, files


def _edited(text: str, before: Parts, after: Parts) -> str:
    from game.files.toml_editing import edited  # the title screen should not wait for tomlkit

    return edited(text, before, {part: list(entries) for part, entries in after.items()})
