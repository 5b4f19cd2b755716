"""Disk access: reads of bounded size, atomic writes, and a thread that flushes them in order."""

import os
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from game.core.errors import BadFile

_worker = ThreadPoolExecutor(1, "flushing")
_last: Future[None] | None = None


class Fingerprint(NamedTuple):
    written: int
    """When, in nanoseconds."""
    size: int


def fingerprint(path: Path) -> Fingerprint | None:
    """What changes whenever the file does. None if there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return Fingerprint(status.st_mtime_ns, status.st_size)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns any failure to read the file into a BadFile that names the cause."""
    try:
        yield
    except FileNotFoundError:
        raise BadFile(f"There is no file called {path}.") from None
    except OSError as error:
        raise BadFile(f"{path} cannot be read: {error.strerror or error}.") from None


def read_bytes(path: Path, largest: int) -> bytes:
    with reading(path), path.open("rb") as file:
        size = path.stat().st_size
        data = file.read(size + 1) if size <= largest else b""
    if size > largest:
        raise BadFile(f"{path.name} is larger than {largest // 2**20} MiB, the most that Taletop reads.")
    return data


def write_whole(path: Path, data: bytes) -> None:
    """Like `replace`, but the old file is kept as NAME.previous."""
    replace(path, data, keep_previous=True)


def replace(path: Path, data: bytes, keep_previous: bool = False) -> None:
    with replacing(path, keep_previous) as draft:
        draft.write_bytes(data)


@contextmanager
def replacing(path: Path, keep_previous: bool = False) -> Iterator[Path]:
    """Gives a draft to write. A crash or a power cut leaves the old file or the new one, never a mixture."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        yield draft
        flush(draft)
        if keep_previous and path.is_file():
            with replacing(previous_of(path)) as copy:
                shutil.copyfile(path, copy)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Windows, and some network disks, cannot flush a folder
        _flush(path.parent, os.O_RDONLY)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns any failure to write the file into a BadFile that names the cause."""
    try:
        yield
    except OSError as error:
        raise BadFile(f"{path} cannot be written: {error.strerror or error}.") from None


def previous_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def flush(path: Path) -> None:
    """Wait until what has been written to the file is on the disk."""
    _flush(path, os.O_RDWR)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def later(work: Callable[[], None]) -> Future[None]:
    global _last
    _last = _worker.submit(work)
    return _last


def catch_up() -> None:
    """Wait for all that has been asked. A failure is left for whoever asked."""
    if _last:
        _last.exception()
