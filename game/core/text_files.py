"""Reading text files as people really save them."""

import codecs
import re
from pathlib import Path

from game.core.errors import BadFile
from game.core.files import read_bytes

LARGEST_TEXT = 2**20


def read_text(path: Path) -> str:
    """UTF-8, UTF-16 or the old Windows encoding, with any line ends."""
    data = read_bytes(path, LARGEST_TEXT)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if wide else ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r\n?", "\n", text).removesuffix("\x1a")
    raise BadFile(f"{path.name} is not a text file that Taletop can read. Save it as UTF-8.")
