"""A campaign's file: versioned JSON that carries its heroes' pictures. All of it raises BadFile."""

from pathlib import Path

import msgspec
from msgspec import Struct

from game.core.errors import BadFile
from game.files import disk, pictures
from game.files.content import explained
from game.ordeals.campaign import Campaign

SUFFIX = ".campaign"
_FORMAT = "taletop-campaign"
_VERSION = 1
_LARGEST = 2 * pictures.LARGEST_TOGETHER


class _Header(Struct):
    format: str
    version: int


class _File(_Header):
    campaign: Campaign
    pictures: dict[str, bytes]


def read(path: Path) -> Campaign:
    data = disk.read_bytes(path, _LARGEST)
    try:
        header = msgspec.json.decode(data, type=_Header)
        if header.format != _FORMAT:
            raise BadFile(f"{path.name} is not a campaign.")
        if header.version > _VERSION:
            raise BadFile(f"{path.name} was written by a newer Taletop. Update Taletop to use it.")
        file = msgspec.json.decode(data, type=_File)
    except msgspec.ValidationError as error:
        raise BadFile(f"{path.name} is damaged: {explained(error, {})}") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise BadFile(f"{path.name} is damaged: it is cut short or garbled.") from None
    for key, picture in file.pictures.items():
        if not pictures.has(key) and pictures.keep(picture, f"A picture in {path.name}") != key:
            raise BadFile(f"{path.name} is damaged: one of its pictures is garbled.")
    return file.campaign


def write(path: Path, campaign: Campaign) -> None:
    keys = pictures.named_in(msgspec.json.encode(campaign))
    pictures.check_total(keys, path)
    file = _File(_FORMAT, _VERSION, campaign, {key: pictures.bytes_of(key) for key in keys})
    with disk.writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_whole(path, msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n")
