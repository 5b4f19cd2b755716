"""Turns large drawings into pixels ahead of time. A landscape takes ten times as long to draw as to read from disk."""

import io
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

import pygame
from pygame import Surface

Size = tuple[int, int]

_MANY_PIXELS, _LONG_SOURCE = 200_000, 50_000
_MOST_BYTES = 96 * 2**20
_AS_THE_WINDOW: Final = "BGRA"
_SUFFIX = ".bgra"


def developed(source: bytes, size: Size) -> Surface:
    """An SVG drawing as a picture. Copy or convert it before changing it."""
    slow = size[0] * size[1] >= _MANY_PIXELS or len(source) >= _LONG_SOURCE
    pixels = _open.pixels_of(source, size) if _open and slow else _drawn(source, size)
    return pygame.image.frombuffer(pixels, size, _AS_THE_WINDOW)


def order(source: Callable[[], bytes], size: Size) -> None:
    """Have a drawing ready for later, if a darkroom is open. Orders for any other size are dropped."""
    if _open:
        _open.order(source, size)


def finish_orders() -> None:
    if _open:
        wait(_open.orders)


@contextmanager
def opened(folder: Path) -> Iterator[None]:
    """Nothing in `folder` is precious. If it cannot be read or written, pictures are drawn when they are wanted."""
    global _open
    with ThreadPoolExecutor(1) as worker:
        _open = _Darkroom(folder, worker)
        try:
            yield
        finally:
            _open = None
            worker.shutdown(cancel_futures=True)


def _drawn(source: bytes, size: Size) -> bytes:
    picture = pygame.image.load_sized_svg(io.BytesIO(source), size)
    if picture.get_size() != size:
        picture = pygame.transform.smoothscale(picture, size)
    return pygame.image.tobytes(picture, _AS_THE_WINDOW)


class _Darkroom:
    """Drawing and packing both let go of Python's lock, so the worker hardly holds the window up."""

    def __init__(self, folder: Path, worker: ThreadPoolExecutor) -> None:
        self._folder, self._worker = folder, worker
        self.orders: list[Future[None]] = []
        self._size = (0, 0)

    def pixels_of(self, source: bytes, size: Size) -> bytes:
        file, length = self._file_for(source, size), 4 * size[0] * size[1]
        with suppress(OSError, zlib.error):
            if len(pixels := zlib.decompress(file.read_bytes(), bufsize=length)) == length:
                return pixels
        self._worker.submit(self._keep, file, pixels := _drawn(source, size))
        return pixels

    def order(self, source: Callable[[], bytes], size: Size) -> None:
        if size != self._size:
            self._size = size
            while self.orders:
                self.orders.pop().cancel()
        self.orders.append(self._worker.submit(self._prepare, source, size))

    def _prepare(self, read: Callable[[], bytes], size: Size) -> None:
        if not (file := self._file_for(source := read(), size)).exists():
            self._keep(file, _drawn(source, size))

    def _keep(self, file: Path, pixels: bytes) -> None:
        """A file that is cut short or damaged fails its checksum, and is then written again."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            file.write_bytes(zlib.compress(pixels, level=1))
            self._clear_out()

    def _clear_out(self) -> None:
        room = _MOST_BYTES
        for file in sorted(self._folder.glob(f"*{_SUFFIX}"), key=lambda file: -file.stat().st_mtime):
            if (room := room - file.stat().st_size) < 0:
                file.unlink()

    def _file_for(self, source: bytes, size: Size) -> Path:
        return self._folder / f"{zlib.crc32(source):08x}-{len(source)}-{size[0]}x{size[1]}{_SUFFIX}"


_open: _Darkroom | None = None
