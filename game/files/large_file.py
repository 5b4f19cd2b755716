"""A file that may be too large to hold, read in the parts that are asked for."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from game.files.disk import flush, reading

_PIECE = 2**20


class LargeFile:
    """It is sliced like `bytes`, and has the length that it had when it was opened."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._length = file, os.fstat(file.fileno()).st_size

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, part: slice) -> bytes:
        start, stop, _ = part.indices(self._length)
        self._file.seek(start)
        return self._file.read(max(stop - start, 0))

    def startswith(self, prefix: bytes, start: int = 0) -> bool:
        return self[start : start + len(prefix)] == prefix

    def holds(self, wanted: bytes, start: int, end: int) -> bool:
        return any(wanted in self[at : min(at + _PIECE + len(wanted), end)] for at in range(start, end, _PIECE))

    def pieces(self, end: int, start: int = 0) -> Iterator[bytes]:
        return (self[at : min(at + _PIECE, end)] for at in range(start, end, _PIECE))

    def extends(self, pieces: Iterable[bytes]) -> bool:
        """Whether it begins with all of them, and has more."""
        start = 0
        for piece in pieces:
            if not self.startswith(piece, start):
                return False
            start += len(piece)
        return start < self._length

    def length_without_zeros(self) -> int:
        for end in range(self._length, 0, -_PIECE):
            start = max(end - _PIECE, 0)
            if written := len(self[start:end].rstrip(b"\0")):
                return start + written
        return 0


@contextmanager
def opened(path: Path) -> Iterator[LargeFile]:
    """Raises BadFile."""
    with reading(path), path.open("rb") as file:
        yield LargeFile(file)


def extend(copy: Path, original: Path, length: int) -> None:
    """Bring a copy of a file's beginning up to this length. Raises BadFile or OSError."""
    with opened(original) as data, copy.open("r+b") as file:
        file.writelines(data.pieces(length, start=file.seek(0, os.SEEK_END)))
    flush(copy)
