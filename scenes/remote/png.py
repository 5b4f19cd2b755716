"""PNG for another thread. pygame's own writer holds Python's lock throughout, which stops the window; zlib lets go."""

import struct
import zlib

import pygame
from pygame import Surface

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _RGBA, _UNFILTERED = 8, 6, b"\0"


def png_of(picture: Surface) -> bytes:
    pixels, row = pygame.image.tobytes(picture, "RGBA"), 4 * picture.width
    rows = b"".join(_UNFILTERED + pixels[at : at + row] for at in range(0, len(pixels), row))
    header = struct.pack(">2I2B3x", *picture.size, _BITS, _RGBA)
    return _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", zlib.compress(rows, 4)) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
