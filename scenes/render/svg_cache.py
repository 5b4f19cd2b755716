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
_Pixels = bytes | bytearray | memoryview

_MANY_PIXELS, _LONG_SOURCE = 200_000, 50_000
_MOST_BYTES, _PACKING = 160 * 2**20, ".zlib"
_AS_THE_WINDOW: Final = "BGRA"
_ROWS_AT_ONCE = 64


def rasterised(source: bytes, size: Size) -> Surface:
    """An SVG drawing as a picture. Copy or convert it before changing it."""
    return _cache.rasterised(source, size) if _cache else _picture(_drawn(source, size), size)


def prerender(source: Callable[[], bytes], size: Size) -> None:
    """Have a drawing ready for later, at this size and any smaller one, if the cache is open."""
    if _cache:
        _cache.prerender(source, size)


def prefetch(source: bytes, size: Size) -> None:
    """This picture is about to be wanted, so begin on it while the window gets on with the rest."""
    if _cache:
        _cache.prefetch(source, size)


def cancel_prerendering() -> None:
    while _cache and _cache.jobs:
        _cache.jobs.pop().cancel()


def finish_prerendering() -> None:
    if _cache:
        wait(_cache.jobs)


@contextmanager
def opened(folder: Path) -> Iterator[None]:
    """Nothing in `folder` is precious. If it cannot be read or written, pictures are drawn when they are wanted."""
    global _cache
    with ThreadPoolExecutor(1) as worker, ThreadPoolExecutor(1) as prefetcher, ThreadPoolExecutor(1) as writer:
        _cache = _Cache(folder, worker, prefetcher, writer)
        try:
            yield
        finally:
            _cache = None
            prefetcher.shutdown()
            worker.shutdown(cancel_futures=True)


def _drawn(source: bytes, size: Size) -> memoryview:
    """The colours are put in the window's order where they lie, since a copy may be as large as the window."""
    picture = pygame.image.load_sized_svg(io.BytesIO(source), size)
    if picture.get_size() != size:
        picture = pygame.transform.smoothscale(picture, size)
    pixels = memoryview(picture.get_buffer())  # type: ignore[arg-type]
    for top in range(0, picture.height, _ROWS_AT_ONCE):
        band = picture.subsurface(0, top, picture.width, min(_ROWS_AT_ONCE, picture.height - top))
        pixels[top * picture.get_pitch() :][: band.height * picture.get_pitch()] = pygame.image.tobytes(
            band, _AS_THE_WINDOW
        )
    return pixels


def _shrunk(picture: Surface, size: Size) -> bytearray:
    pixels = bytearray(4 * size[0] * size[1])
    pygame.transform.smoothscale(picture, size, _picture(pixels, size))
    return pixels


def _picture(pixels: _Pixels, size: Size) -> Surface:
    return pygame.image.frombuffer(pixels, size, _AS_THE_WINDOW)


def _name_of(source: bytes) -> str:
    return f"{zlib.crc32(source):08x}-{len(source)}"


class _Cache:
    """Disk cache with three threads. Drawing and packing let go of Python's lock, so the window hardly waits."""

    def __init__(
        self, folder: Path, worker: ThreadPoolExecutor, prefetcher: ThreadPoolExecutor, writer: ThreadPoolExecutor
    ) -> None:
        self._folder, self._worker, self._prefetcher = folder, worker, prefetcher
        self._writer = writer
        """Not the worker, in whose long queue every picture would wait in memory."""
        self.jobs: list[Future[None]] = []
        self._ready: dict[str, Size] = {}
        """The size of each drawing that has been prerendered."""
        self._prefetched: dict[tuple[bytes, Size], Future[Surface]] = {}

    def prefetch(self, source: bytes, size: Size) -> None:
        if (source, size) not in self._prefetched:
            self._prefetched = {(source, size): self._prefetcher.submit(self._rasterise, source, size)}

    def rasterised(self, source: bytes, size: Size) -> Surface:
        prefetched = self._prefetched.pop((source, size), None)
        return prefetched.result() if prefetched else self._rasterise(source, size)

    def _rasterise(self, source: bytes, size: Size) -> Surface:
        name, slow = _name_of(source), size[0] * size[1] >= _MANY_PIXELS or len(source) >= _LONG_SOURCE
        prerendered = self._ready.get(name, (0, 0))
        if (slow or prerendered == size) and (picture := self._read(name, size)):
            return picture
        larger = self._read(name, prerendered) if prerendered[0] >= size[0] else None
        pixels = _shrunk(larger, size) if larger else _drawn(source, size)
        if slow or prerendered == size:
            self._writer.submit(self._write, name, size, pixels)
        return _picture(pixels, size)

    def prerender(self, source: Callable[[], bytes], size: Size) -> None:
        self.jobs.append(self._worker.submit(self._prepare, source, size))

    def _prepare(self, read: Callable[[], bytes], size: Size) -> None:
        name = _name_of(source := read())
        if not self._file_for(name, size).exists():
            self._write(name, size, _drawn(source, size))
        self._ready[name] = size

    def _read(self, name: str, size: Size) -> Surface | None:
        """A file that is cut short or damaged fails its checksum."""
        length = 4 * size[0] * size[1]
        with suppress(OSError, zlib.error):
            pixels = zlib.decompress(self._file_for(name, size).read_bytes(), bufsize=length)
            if len(pixels) == length:
                return _picture(pixels, size)
        return None

    def _write(self, name: str, size: Size, pixels: _Pixels) -> None:
        """A small picture is not compressed, because a table may need dozens of them in one frame."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._file_for(name, size).write_bytes(zlib.compress(pixels, level=int(size[0] * size[1] >= _MANY_PIXELS)))
            self._evict()

    def _evict(self) -> None:
        """Pictures that are packed some other way go, and then the oldest."""
        room = _MOST_BYTES
        for file in sorted(self._folder.glob("*.bgra*"), key=lambda file: -file.stat().st_mtime):
            if file.suffix != _PACKING or (room := room - file.stat().st_size) < 0:
                file.unlink()

    def _file_for(self, name: str, size: Size) -> Path:
        return self._folder / f"{name}-{size[0]}x{size[1]}.bgra{_PACKING}"


_cache: _Cache | None = None
