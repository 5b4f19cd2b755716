"""The save file: gzip members of JSON lines. The first holds a whole match; each later one is appended by autosave.

Each picture that the match names is a member of its own, whose gzip header gives its length. Pictures may come to
gigabytes, so no more than one is in memory at a time.
"""

import gzip
import os
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from game.core.errors import BadFile
from game.files import disk, large_file, pictures
from game.files.disk import previous_of
from game.files.journal import Entry, Journal, Opening
from game.files.large_file import LargeFile

VERSION = 3
SUFFIX = ".taletop"
LARGEST = 64 * 2**20
"""Unpacked, and without its pictures."""
_LARGEST_PICTURE = pictures.LARGEST + 2**20
_FORMAT = "taletop save"
_GZIP_MAGIC = b"\x1f\x8b"
_MEMBER_START = _GZIP_MAGIC + b"\x08\0\0\0\0\0"
_PICTURE_START = _GZIP_MAGIC + b"\x08\x04\0\0\0\0\0\xff\x08\0TP\x04\0"
_PLAIN_HEADER = 10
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


class Damaged(BadFile):
    """The file is at fault, and not this Taletop or the disk, so another copy may stand in for it."""

    def __init__(self, finding: str, advice: str = "") -> None:
        super().__init__(f"{finding} {advice}".rstrip())
        self.finding = finding


Ending = Literal["whole", "torn", "broken"]
"""A torn file stops inside a member, as after a power cut. A broken one has more after a member that is spoilt."""


class Copy(NamedTuple):
    """As much of one file as can be read."""

    path: Path
    header: Header
    entries: list[Entry]
    sound: int
    """The length of the members that gave these."""
    ending: Ending
    pictures: list[slice]
    """Where their members are in the file."""

    def keep_pictures(self) -> None:
        """One that is spoilt is done without, since the game can be played all the same."""
        with large_file.opened(self.path) as data:
            for place in self.pictures:
                with suppress(zlib.error, BadFile):
                    if (length := place.stop - place.start) <= _LARGEST_PICTURE:
                        pictures.keep(zlib.decompressobj(_GZIP_WINDOW).decompress(data[place], length), self.path.name)


_records = msgspec.json.Decoder(Entry | Back)
_UNREADABLE = "part of it cannot be read"


def write(path: Path, game: str, journal: Journal[Any]) -> list[str]:
    """The file that was there becomes the previous copy, unless it is damaged: a good copy never yields to a worse.

    Gives the keys of the pictures that it holds.
    """
    disk.catch_up()
    with suppress(BadFile):  # neither copy can be read, so there is no good one to guard
        if path.is_file() and best_copy(path)[1]:
            set_aside(path)
    records = [Header(_FORMAT, VERSION, game, journal.opening), *journal.entries]
    lines, held = _packed(records)
    with suppress(BadFile), large_file.opened(path if path.exists() else previous_of(path)) as old:
        if old.extends(_members_of(lines, held)):  # after an undo, it would pass for the old file cut short
            lines, held = _packed([*records, Back(len(journal.entries))])
    with disk.replacing(path, keep_previous=True) as draft, draft.open("wb") as file:
        file.writelines(_members_of(lines, held))
    return held


def keep_previous(path: Path, length: int) -> None:
    """The save as it was at that length becomes the previous copy. A disk with no room for it is let be."""
    with (
        suppress(OSError, BadFile),
        large_file.opened(path) as data,
        disk.replacing(previous_of(path)) as draft,
        draft.open("wb") as file,
    ):
        file.writelines(data.pieces(length))


def append(path: Path, records: Iterable[Entry | Back], held: Collection[str] = ()) -> list[str]:
    """Gives the pictures that it adds to those `held`. What a full disk takes only in part is taken off again."""
    size, (lines, added) = path.stat().st_size, _packed(records, held)
    try:
        # "r+b" fails if the file has gone, where "ab" would start a new one with no header.
        with path.open("r+b") as file:
            file.seek(size)
            file.writelines(_members_of(lines, added))
    except OSError:
        with suppress(OSError):
            os.truncate(path, size)
        raise
    return added


def set_aside(path: Path) -> Path:
    """Give a damaged save a name that nothing writes over."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))


def best_copy(path: Path) -> tuple[Copy, Damaged | None]:
    """Of a save and its previous copy, the one that holds most; and what is wrong with the save, if anything.

    A save only grows, even by an undo. So the previous copy wins if it has the same bytes and more, never by its moves.
    """
    disk.catch_up()
    try:
        own = read(path)
    except Damaged as damage:
        with suppress(BadFile):
            return read(previous_of(path)), damage
        raise
    with suppress(BadFile), large_file.opened(path) as data, large_file.opened(previous_of(path)) as previous:
        longer = len(previous) > own.sound and previous.extends(data.pieces(own.sound))
        if longer and (later := read(previous_of(path))).entries != own.entries:
            return later, damaged(path, _UNREADABLE if own.ending == "broken" else "it has been cut short")
    return own, damaged(path, _UNREADABLE) if own.ending == "broken" else None


def read(path: Path) -> Copy:
    if not os.path.lexists(path):
        raise Damaged(f"There is no file called {path}.")
    with large_file.opened(path) as data:
        return _copy_of(data, path)


def _copy_of(data: LargeFile, path: Path) -> Copy:
    if not data.startswith(_GZIP_MAGIC):
        raise Damaged(f"{path.name} is {'not a Taletop save' if data else 'empty'}.")
    try:
        members, length, ending = _unpacked(data, path)
        places = [member for member in members if isinstance(member, slice)]
        lines = [line for member in members if isinstance(member, bytes) for line in member.splitlines()]
        if not lines:
            raise damaged(path, _UNREADABLE if ending == "broken" else "it stops short")
        _check_stamp(lines[0], path)
        entries: list[Entry] = []
        for record in map(_records.decode, lines[1:]):
            if isinstance(record, Back):
                del entries[record.keep :]
            else:
                entries.append(record)
        return Copy(path, msgspec.json.decode(lines[0], type=Header), entries, length, ending, places)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise damaged(path, _UNREADABLE) from None


def damaged(path: Path, cause: str) -> Damaged:
    return Damaged(f"{path.name} is damaged: {cause}.", "The file has been left as it is.")


def _check_stamp(line: bytes, path: Path) -> None:
    try:
        stamp = msgspec.json.decode(line, type=Stamp)
    except msgspec.MsgspecError:
        stamp = None
    if stamp is None or stamp.format != _FORMAT:
        raise Damaged(f"{path.name} is not a Taletop save.")
    if stamp.version > VERSION:
        raise BadFile(f"{path.name} was saved by a newer Taletop. Update Taletop to open it.")


def _packed(records: Iterable[Struct], held: Collection[str] = ()) -> tuple[bytes, list[str]]:
    """The member that holds the records, and the keys of the pictures that they are the first to name."""
    lines = msgspec.json.Encoder().encode_lines(records)
    added = [key for key in pictures.named_in(lines) if key not in held]
    return gzip.compress(lines, compresslevel=6, mtime=0), added


def _members_of(lines: bytes, keys: list[str]) -> Iterator[bytes]:
    yield lines
    yield from map(_picture_member, keys)


def _picture_member(key: str) -> bytes:
    body = gzip.compress(pictures.bytes_of(key), compresslevel=0, mtime=0)[_PLAIN_HEADER:]
    return _PICTURE_START + len(body).to_bytes(4, "little") + body


def _end_of_picture(data: LargeFile, start: int) -> int:
    body = start + len(_PICTURE_START) + 4
    return body + int.from_bytes(data[body - 4 : body], "little")


def _unpacked(data: LargeFile, path: Path) -> tuple[list[bytes | slice], int, Ending]:
    """Little is kept until the whole is known to fit, so a small file that swells hugely is refused cheaply."""
    members, size, length, ending = _members(data, path, keeping=_MODEST)
    return members if size <= _MODEST else _members(data, path, keeping=LARGEST)[0], length, ending


def _members(data: LargeFile, path: Path, keeping: int) -> tuple[list[bytes | slice], int, int, Ending]:
    """The members up to the first that is not whole, the size unpacked, their length packed, and what follows them."""
    written = data.length_without_zeros()
    members: list[bytes | slice] = []
    start = size = lines = 0
    while start < written:
        if data.startswith(_PICTURE_START, start) and len(members) < _MOST_LINES:
            if (end := _end_of_picture(data, start)) > len(data):
                return members, size, start, "broken" if data.holds(_MEMBER_START, start, written) else "torn"
            members.append(slice(start, start := end))
            continue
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
            last = not data.holds(_MEMBER_START, begun + 1, written)
            return members, size, begun, "torn" if torn and last else "broken"
        start -= len(inflater.unused_data)
        members.append(b"".join(pieces))
    return members, size, start, "whole"
