"""The entries that people make in the window, kept in their own content file for each game."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from game import BadFile
from game.core.content import VERSION, C, ContentFile
from game.core.files import read_toml, write_whole
from scenes import library


def load(file: ContentFile[C]) -> C:
    return file.load(library.own_content(file.game))


def keep(file: ContentFile[Any], parts: Mapping[str, Sequence[object]]) -> None:
    """Make these the file's parts, and leave its others alone. Raises BadFile, and then the file is as it was."""
    path = library.content_file(file.game)
    load(file)
    data = _as_toml((read_toml(path) if path.exists() else {}) | dict(parts))
    with _writing(path):
        with tempfile.TemporaryDirectory() as folder:
            (trial := Path(folder) / path.name).write_bytes(data)
            file.load(trial)
        write_whole(path, data)


def own_entries(file: ContentFile[Any], part: str) -> list[dict[str, Any]]:
    path = library.own_content(file.game)
    load(file)
    return list(read_toml(path).get(part, [])) if path else []


def share(path: Path, parts: Mapping[str, Sequence[object]]) -> None:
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
