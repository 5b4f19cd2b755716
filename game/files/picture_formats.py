"""What a picture file's header says of it, so that it can be judged before any of it is decoded."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

_EXIF = b"Exif\0\0"
_ORIENTATION_TAG = 0x0112
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SCAN, _JPEG_EXIF = 0xDA, 0xE1
_JPEG_NOTES = (_JPEG_EXIF, 0xED, 0xFE)


class Header(NamedTuple):
    format: str
    """As in a file's suffix and its media type."""
    width: int
    height: int
    orientation: int = 1
    """How the camera was held, as Exif numbers it."""


def header_of(data: bytes) -> Header | None:
    """None for anything but a PNG, JPEG, WebP, GIF or BMP."""
    try:
        if data.startswith(b"\x89PNG\r\n\x1a\n"):
            return Header("png", *struct.unpack_from(">II", data, 16))
        if data.startswith(b"\xff\xd8"):
            return _jpeg(data)
        if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
            return _webp(data)
        if data.startswith(b"GIF8"):
            return Header("gif", *struct.unpack_from("<HH", data, 6))
        if data.startswith(b"BM"):
            return Header("bmp", *map(abs, struct.unpack_from("<ii", data, 18)))
    except struct.error:
        pass
    return None


def without_notes(jpeg: bytes, orientation: int) -> bytes:
    """A camera notes where and when it was used. Only which way up it was held is passed on."""
    exif = _EXIF + b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, _ORIENTATION_TAG, 3, 1, orientation, 0, 0)
    kept, end = [jpeg[:2]], 2
    if orientation != 1:
        kept.append(struct.pack(">BBH", 0xFF, _JPEG_EXIF, len(exif) + 2) + exif)
    for marker, start, end in _segments(jpeg):
        if marker not in _JPEG_NOTES:
            kept.append(jpeg[start:end])
    # Some phones add a film, or more pictures, after the end.
    picture, ending, _ = jpeg[end:].partition(b"\xff\xd9")
    return b"".join([*kept, picture, ending])


def _segments(jpeg: bytes) -> Iterator[tuple[int, int, int]]:
    """The marker, start and end of each that comes before the pixels."""
    start = 2
    while True:
        marker, length = struct.unpack_from(">xBH", jpeg, start)
        if marker == _JPEG_SCAN or jpeg[start] != 0xFF:
            return
        end = start + (1 if marker == 0xFF else 2 + length)
        yield marker, start, end
        start = end


def _jpeg(data: bytes) -> Header | None:
    size, orientation = None, 1
    for marker, start, end in _segments(data):
        if marker == _JPEG_EXIF and data.startswith(_EXIF, start + 4):
            orientation = _orientation(data[start + 4 : end])
        elif marker in _JPEG_FRAMES:
            size = size or struct.unpack_from(">HH", data, start + 5)
    return Header("jpeg", size[1], size[0], orientation) if size else None


def _webp(data: bytes) -> Header:
    if data[12:16] == b"VP8 ":
        return Header("webp", *(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26)))
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return Header("webp", (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1)
    width, height = (int.from_bytes(data[at : at + 3], "little") + 1 for at in (24, 27))
    exif = data.rfind(b"EXIF") if data[20:21] and data[20] & 8 else -1
    return Header("webp", width, height, _orientation(data[exif + 8 :]) if exif > 0 else 1)


def _orientation(exif: bytes) -> int:
    tiff = exif.removeprefix(_EXIF)
    order = "<" if tiff.startswith(b"II") else ">"
    try:
        (first,) = struct.unpack_from(f"{order}I", tiff, 4)
        for entry in range(*struct.unpack_from(f"{order}H", tiff, first)):
            tag, value = struct.unpack_from(f"{order}H6xH", tiff, first + 2 + 12 * entry)
            if tag == _ORIENTATION_TAG and 1 <= value <= 8:
                return int(value)
    except struct.error:  # spoilt notes do not spoil the picture
        pass
    return 1
