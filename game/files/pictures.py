"""Content-addressed store of users' pictures. States and views hold only a picture's key, which is its hash."""

import atexit
import os
import re
import tempfile
import threading
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import IO

from game.core.errors import BadFile
from game.files.disk import Fingerprint, fingerprint, read_bytes
from game.files.picture_folder import PictureFolder
from game.files.picture_formats import Header, header_of, without_notes

SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp")
LARGEST = 48 * 2**20
LARGEST_TOGETHER = 192 * 2**20
"""Of the pictures of a content file, an archive or a campaign, each of which is held in memory."""
MOST_PIXELS = 70_000_000
_KEY = re.compile(rb"picture:[0-9a-f]{64}")

_places: dict[str, tuple[int, int]] = {}
"""Where each picture starts in the spool, and its length."""
_read: dict[Path, tuple[Fingerprint | None, str]] = {}
"""Each file as it was when last read, and its key."""
_lock = threading.Lock()


@cache
def _spool() -> IO[bytes]:
    """On disk, so that hundreds of pictures cost no memory, and a game outlives the files that they came from."""
    spool = tempfile.TemporaryFile()  # noqa: SIM115
    atexit.register(spool.close)
    return spool


def keep(data: bytes, name: str) -> str:
    """Gives its key. Raises BadFile, which calls it by `name`."""
    header = header_of(data)
    if not (header and header.width and header.height):
        raise BadFile(f"{name} is not a picture that Taletop can read. Save it as PNG, JPEG or WebP.")
    if header.width * header.height > MOST_PIXELS:
        size, most = f"{header.width:,} by {header.height:,} pixels", MOST_PIXELS // 10**6
        raise BadFile(f"{name} is {size}, and Taletop reads up to {most} megapixels. Make it smaller.")
    if header.format == "jpeg":
        data = without_notes(data, header.orientation)
    from hashlib import sha256  # only now, because loading OpenSSL would slow the launch

    key = f"picture:{sha256(data).hexdigest()}"
    try:
        with _lock:
            if key not in _places:
                start = _spool().seek(0, os.SEEK_END)
                _spool().write(data)
                _spool().flush()
                _places[key] = start, len(data)
    except OSError as error:
        raise BadFile(f"{name} cannot be copied to the temporary folder: {error.strerror or error}.") from None
    return key


def read(path: Path) -> str:
    """Keep a file that the user has chosen, and give its key. It is read once for each change. Raises BadFile."""
    path, now = path.absolute(), fingerprint(path)
    then, key = _read.get(path, (None, ""))
    if now is None or now != then or not has(key):
        key = keep(read_bytes(path, LARGEST), path.name)
        _read[path] = now, key
    return key


def read_beside(file: Path, named: str) -> str:
    """The same for a picture that a `file` names, which must be in its folder."""
    folder = PictureFolder(file.parent)
    try:
        if path := folder.find(named):
            return read(path)
    except BadFile as trouble:
        raise BadFile(f"{file.name}: {trouble}") from None
    raise BadFile(f"{file.name}: the picture {named} cannot be found in {folder.path}.")


def has(key: str) -> bool:
    return key in _places


def bytes_of(key: str) -> bytes:
    start, length = _places[key]
    with _lock:
        _spool().seek(start)
        return _spool().read(length)


def header(key: str) -> Header:
    found = header_of(bytes_of(key))
    assert found
    return found


def named_in(json: bytes) -> list[str]:
    """The kept pictures whose keys are anywhere in it, each once."""
    return [key for key in dict.fromkeys(map(bytes.decode, _KEY.findall(json))) if has(key)]


def check_total(keys: Iterable[str], file: Path) -> None:
    """Raises BadFile if a save could not hold them all."""
    if sum(_places[key][1] for key in set(keys)) > LARGEST_TOGETHER:
        most = LARGEST_TOGETHER // 2**20
        raise BadFile(f"The pictures of {file.name} come to more than {most} MiB, the most that a game can hold.")
