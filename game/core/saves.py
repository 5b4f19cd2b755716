"""The save file: gzip members of JSON lines. The first holds a whole match; each later one is appended by autosave."""

import gzip
import os
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.core.errors import BadFile
from game.core.files import read_bytes, write_whole
from game.core.journal import Entry, Journal, Opening

VERSION = 1
SUFFIX = ".taletop"
LARGEST = 64 * 2**20
_FORMAT = "taletop save"
_GZIP_MAGIC = b"\x1f\x8b"
_MEMBER_START = _GZIP_MAGIC + b"\x08\0\0\0\0\0"
_GZIP_WINDOW = 31
_CHUNK = 2048
_MODEST = 2 * 2**20
_MOST_LINES = 200_000


class Stamp(Struct):
    """The fields that every version begins with."""

    format: str
    version: int


class Header(Stamp):
    game: str
    opening: Opening


class Back(Struct, tag="back"):
    """An undo or a rewind: only the first `keep` moves stand."""

    keep: int


_records = msgspec.json.Decoder(Entry | Back)


def write(path: Path, game: str, journal: Journal[Any]) -> None:
    header = Header(_FORMAT, VERSION, game, journal.opening)
    write_whole(path, _member([header, *journal.entries]))


def append(path: Path, records: Iterable[Entry | Back]) -> None:
    # "r+b" fails if the file has gone, where "ab" would start a new one with no header.
    with path.open("r+b") as file:
        file.seek(0, os.SEEK_END)
        file.write(_member(records))


def read(path: Path) -> tuple[Header, list[Entry]]:
    data = read_bytes(path, LARGEST)
    if not data.startswith(_GZIP_MAGIC):
        raise BadFile(f"{path.name} is {'not a Taletop save' if data else 'empty'}.")
    try:
        lines = [line for member in _unpacked(data, path) for line in member.splitlines()]
        if not lines:
            raise damaged(path, "it stops short")
        _check_stamp(lines[0], path)
        entries: list[Entry] = []
        for record in map(_records.decode, lines[1:]):
            if isinstance(record, Back):
                del entries[record.keep :]
            else:
                entries.append(record)
        return msgspec.json.decode(lines[0], type=Header), entries
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise damaged(path, "part of it cannot be read") from None


def damaged(path: Path, cause: str) -> BadFile:
    return BadFile(f"{path.name} is damaged: {cause}. The file has been left as it is.")


def _check_stamp(line: bytes, path: Path) -> None:
    try:
        stamp = msgspec.json.decode(line, type=Stamp)
    except msgspec.MsgspecError:
        stamp = None
    if stamp is None or stamp.format != _FORMAT:
        raise BadFile(f"{path.name} is not a Taletop save.")
    if stamp.version > VERSION:
        raise BadFile(f"{path.name} was saved by a newer Taletop. Update Taletop to open it.")


def _member(records: Iterable[Struct]) -> bytes:
    return gzip.compress(msgspec.json.Encoder().encode_lines(records), compresslevel=6, mtime=0)


def _unpacked(data: bytes, path: Path) -> list[bytes]:
    """Little is kept until the whole is known to fit, so a small file that swells hugely is refused cheaply."""
    members, size = _members(data, path, keeping=_MODEST)
    return members if size <= _MODEST else _members(data, path, keeping=LARGEST)[0]


def _members(data: bytes, path: Path, keeping: int) -> tuple[list[bytes], int]:
    """Each whole member, and the size unpacked. A last one that a crash cut short, or left as zeros, is dropped."""
    written = len(data.rstrip(b"\0"))
    members, start, size, lines = [], 0, 0, 0
    while start < written:
        inflater, pieces, begun = zlib.decompressobj(_GZIP_WINDOW), [], start
        try:
            while not inflater.eof:
                chunk = data[start : start + _CHUNK]
                if not chunk:
                    raise EOFError
                start += len(chunk)
                piece = inflater.decompress(chunk)
                size, lines = size + len(piece), lines + (piece.count(b"\n") + piece.count(b"\r") or 1)
                if size > LARGEST or lines > _MOST_LINES:
                    most = f"{LARGEST // 2**20} MiB" if size > LARGEST else f"{_MOST_LINES:,} lines"
                    raise BadFile(f"{path.name} unpacks to more than {most}, which no real game does.")
                if size <= keeping:
                    pieces.append(piece)
        except (EOFError, zlib.error) as error:
            # A whole member ends in at most three zeros, the high bytes of its length.
            torn = isinstance(error, EOFError) or (start >= written and len(data) - written > 3)
            if torn and data.find(_MEMBER_START, begun + 1, written) < 0:
                break
            raise damaged(path, "part of it cannot be read") from None
        start -= len(inflater.unused_data)
        members.append(b"".join(pieces))
    return members, size
