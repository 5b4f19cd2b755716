"""Content to share: one TOML file or, if it names pictures, a zip archive of that file and them."""

import io
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from game import BadFile
from game.files import pictures
from game.files.disk import read_bytes

SUFFIXES = (".toml", ".zip")
_LARGEST = pictures.LARGEST_TOGETHER + 2**20
_MOST_FILES = 5000
_PLAIN_NAME = re.compile(r"([^./\\:][^/\\:]*(/|$))+")


def packed(name: str, text: str, files: Mapping[str, str]) -> bytes:
    """`files` gives the key of the picture at each path."""
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as bundle:
        bundle.writestr(name, text)
        for path, key in files.items():
            bundle.writestr(path, pictures.bytes_of(key))
    return archive.getvalue()


@contextmanager
def opened(path: Path) -> Iterator[Path]:
    """The TOML file, with any pictures beside it for as long as this lasts. Raises BadFile."""
    if path.suffix.lower() != ".zip":
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        try:
            found = [file for file in _unpack(path, Path(folder)) if file.suffix.lower() == ".toml"]
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
            raise BadFile(f"{path.name} is damaged, or locked, and cannot be unpacked.") from None
        if len(found) != 1:
            raise BadFile(f"{path.name} should hold one TOML file of designs, and it holds {len(found) or 'none'}.")
        yield found[0]


def _unpack(path: Path, folder: Path) -> list[Path]:
    with zipfile.ZipFile(io.BytesIO(read_bytes(path, _LARGEST))) as bundle:
        wanted = [
            member
            for member in bundle.infolist()
            if _PLAIN_NAME.fullmatch(member.filename)
            and member.filename.lower().endswith((".toml", *pictures.SUFFIXES))
        ]
        if len(wanted) > _MOST_FILES or sum(member.file_size for member in wanted) > _LARGEST:
            most = f"{_LARGEST // 2**20} MiB or {_MOST_FILES:,} files"
            raise BadFile(f"{path.name} unpacks to more than {most}, the most that Taletop reads.")
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in wanted):
            raise BadFile(f"{path.name} is packed in a way that Taletop does not read. Make it a plain zip file.")
        return [Path(bundle.extract(member, folder)) for member in wanted]
