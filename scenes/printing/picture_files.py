"""Exported pictures as files. Each bears a mark, by which a later export knows that it may be replaced."""

import struct
import zlib

from pygame import Surface

from game.files.outputs import Output
from scenes.printing.pack import DPI
from scenes.render.own_pictures import encoded

_MARK = b"Software\0Cards from Taletop"
_PNG_HEADER, _JPEG_HEADER = 33, 20
"""In bytes: the signature, and the part that must come first."""
PICTURE = Output("a picture of cards", rb"(\x89PNG.{33}tEXt|\xff\xd8.{18}\xff\xfe..)" + _MARK)


def png(picture: Surface) -> bytes:
    """It gives its resolution, so that other programs know its true size."""
    data, per_metre = encoded(picture, "png"), round(DPI / 0.0254)
    notes = _chunk(b"tEXt", _MARK) + _chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1))
    return data[:_PNG_HEADER] + notes + data[_PNG_HEADER:]


def jpeg(picture: Surface) -> bytes:
    data, comment = encoded(picture, "jpg"), b"\xff\xfe" + struct.pack(">H", len(_MARK) + 2) + _MARK
    return data[:_JPEG_HEADER] + comment + data[_JPEG_HEADER:]


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
