"""Reading text files as people really save them."""

import re
from importlib import resources
from pathlib import Path

from game.core.errors import BadFile
from game.core.files import read_bytes

LARGEST_TEXT = 2**20
_SHIPPED = Path(str(resources.files("assets")))
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_WINDOWS = ("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874", "cp932", "cp949")
_ENCODINGS = (*_UNICODE, *_WINDOWS, "gb18030", "big5", "mac-roman")
"""What spreadsheets and text editors save. Each one more is another way to misread a short file."""
_HEAD_START: dict[str | None, float] = {"Windows-1252": 0.005}
"""One accent in a few words fits several encodings about equally, and then the commonest should win."""


def read_text(path: Path, *, ours: bool = False) -> str:
    """With any line ends. What ships with Taletop is UTF-8, and so is a file that is known to be `ours`."""
    data = read_bytes(path, LARGEST_TEXT)
    encoding = "utf-8-sig" if ours or path.is_relative_to(_SHIPPED) else _encoding_of(data.removesuffix(b"\x1a"))
    try:
        if encoding and "\0" not in (text := data.decode(encoding)):
            return re.sub(r"\r\n?", "\n", text).removesuffix("\x1a")
    except UnicodeError:
        pass
    raise BadFile(f"{path.name} is not a text file that Taletop can read. Save it as UTF-8.")


def _encoding_of(data: bytes) -> str | None:
    import chardet  # costs 0.2 s and 38 MiB, which a launch should not pay

    guesses = chardet.detect_all(
        data, ignore_threshold=True, max_bytes=LARGEST_TEXT, prefer_superset=True, include_encodings=_ENCODINGS
    )
    return max(guesses, key=lambda guess: guess["confidence"] + _HEAD_START.get(guess["encoding"], 0))["encoding"]
