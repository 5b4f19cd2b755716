"""SVG cache: slow drawings are rasterised ahead of time on other threads, and kept on disk."""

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
_MOST_BYTES, _PACKING = 160 * 2**20, ".zlib"
_AS_THE_WINDOW: Final = "BGRA"


def developed(source: bytes, size: Size) -> Surface:
    """An SVG drawing as a picture. Copy or convert it before changing it."""
    return _open.developed(source, size) if _open else _picture(_drawn(source, size), size)


def order(source: Callable[[], bytes], size: Size) -> None:
    """Have a drawing ready for later, at this size and any smaller one, if a darkroom is open."""
    if _open:
        _open.order(source, size)


def send_for(source: bytes, size: Size) -> None:
    """This picture is about to be wanted, so begin on it while the window gets on with the rest."""
    if _open:
        _open.send_for(source, size)


def cancel_orders() -> None:
    while _open and _open.orders:
        _open.orders.pop().cancel()


def finish_orders() -> None:
    if _open:
        wait(_open.orders)


@contextmanager
def opened(folder: Path) -> Iterator[None]:
    """Nothing in `folder` is precious. If it cannot be read or written, pictures are drawn when they are wanted."""
    global _open
    with ThreadPoolExecutor(1) as worker, ThreadPoolExecutor(1) as runner:
        _open = _Darkroom(folder, worker, runner)
        try:
            yield
        finally:
            _open = None
            runner.shutdown()
            worker.shutdown(cancel_futures=True)


def _drawn(source: bytes, size: Size) -> bytes:
    picture = pygame.image.load_sized_svg(io.BytesIO(source), size)
    if picture.get_size() != size:
        picture = pygame.transform.smoothscale(picture, size)
    return pygame.image.tobytes(picture, _AS_THE_WINDOW)


def _shrunk(picture: Surface, size: Size) -> bytearray:
    pixels = bytearray(4 * size[0] * size[1])
    pygame.transform.smoothscale(picture, size, _picture(pixels, size))
    return pixels


def _picture(pixels: bytes | bytearray, size: Size) -> Surface:
    return pygame.image.frombuffer(pixels, size, _AS_THE_WINDOW)


def _name_of(source: bytes) -> str:
    return f"{zlib.crc32(source):08x}-{len(source)}"


class _Darkroom:
    """Drawing and packing both let go of Python's lock, so its two threads hardly hold the window up."""

    def __init__(self, folder: Path, worker: ThreadPoolExecutor, runner: ThreadPoolExecutor) -> None:
        self._folder, self._worker, self._runner = folder, worker, runner
        self.orders: list[Future[None]] = []
        self._ready: dict[str, Size] = {}
        """The size of each drawing that has been ordered and done."""
        self._coming: dict[tuple[bytes, Size], Future[Surface]] = {}

    def send_for(self, source: bytes, size: Size) -> None:
        if (source, size) not in self._coming:
            self._coming = {(source, size): self._runner.submit(self._develop, source, size)}

    def developed(self, source: bytes, size: Size) -> Surface:
        coming = self._coming.pop((source, size), None)
        return coming.result() if coming else self._develop(source, size)

    def _develop(self, source: bytes, size: Size) -> Surface:
        name, slow = _name_of(source), size[0] * size[1] >= _MANY_PIXELS or len(source) >= _LONG_SOURCE
        ordered = self._ready.get(name, (0, 0))
        if (slow or ordered == size) and (picture := self._read(name, size)):
            return picture
        larger = self._read(name, ordered) if ordered[0] >= size[0] else None
        pixels = _shrunk(larger, size) if larger else _drawn(source, size)
        if slow or ordered == size:
            self._worker.submit(self._keep, name, size, pixels)
        return _picture(pixels, size)

    def order(self, source: Callable[[], bytes], size: Size) -> None:
        self.orders.append(self._worker.submit(self._prepare, source, size))

    def _prepare(self, read: Callable[[], bytes], size: Size) -> None:
        name = _name_of(source := read())
        if not self._file_for(name, size).exists():
            self._keep(name, size, _drawn(source, size))
        self._ready[name] = size

    def _read(self, name: str, size: Size) -> Surface | None:
        """A file that is cut short or damaged fails its checksum."""
        length = 4 * size[0] * size[1]
        with suppress(OSError, zlib.error):
            pixels = zlib.decompress(self._file_for(name, size).read_bytes(), bufsize=length)
            if len(pixels) == length:
                return _picture(pixels, size)
        return None

    def _keep(self, name: str, size: Size, pixels: bytes | bytearray) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._file_for(name, size).write_bytes(zlib.compress(pixels, level=1))
            self._clear_out()

    def _clear_out(self) -> None:
        """Pictures that are packed some other way go, and then the oldest."""
        room = _MOST_BYTES
        for file in sorted(self._folder.glob("*.bgra*"), key=lambda file: -file.stat().st_mtime):
            if file.suffix != _PACKING or (room := room - file.stat().st_size) < 0:
                file.unlink()

    def _file_for(self, name: str, size: Size) -> Path:
        return self._folder / f"{name}-{size[0]}x{size[1]}.bgra{_PACKING}"


_open: _Darkroom | None = None
