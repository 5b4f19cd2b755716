"""Reading a file of bounded size, and writing one safely."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.core.errors import BadFile


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(min(largest, path.stat().st_size) + 1)
    except FileNotFoundError:
        raise BadFile(f"There is no file called {path}.") from None
    except OSError as error:
        raise BadFile(f"{path} cannot be read: {error.strerror or error}.") from None
    if len(data) > largest:
        raise BadFile(f"{path.name} is larger than {largest // 2**20} MiB, the most that Taletop reads.")
    return data


def write_whole(path: Path, data: bytes) -> None:
    """A crash leaves the old file or the new one, never a mixture. The old one is kept as NAME.previous."""
    with _replacing(path) as draft:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.is_file():
            keep_previous(path)


def previous_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def keep_previous(path: Path) -> None:
    with _replacing(previous_of(path)) as draft:
        shutil.copyfile(path, draft)


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        yield draft
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
