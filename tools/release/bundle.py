"""Contents of the program's folder: what build.spec puts in, and what it leaves out."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import pygame
from PIL import Image

from tools.release.project import ROOT, SYSTEM, VERSION, assets_in

Entry = tuple[str, str, str]
"""PyInstaller's name in the bundle, source and kind."""

# pygame carries on without any of these.
_UNUSED_PYGAME = "sndarray surfarray midi pypm camera _camera _debug docs examples tests"
# hashlib falls back on Python's own SHA-256, so OpenSSL can go.
_UNUSED_PYTHON = (
    "ssl _ssl _hashlib _uuid bz2 _bz2 lzma _lzma readline curses sqlite3 tkinter unittest pydoc doctest pdb"
)
_OPTIONAL_IMPORTS = "numpy OpenGL PIL matplotlib yaml tomli_w attr attrs setuptools pkg_resources typing_extensions"
EXCLUDED = [*(f"pygame.{name}" for name in _UNUSED_PYGAME.split()), *_UNUSED_PYTHON.split(), *_OPTIONAL_IMPORTS.split()]

FOR_AUTHORS = [
    *("abc", "bisect", "collections", "collections.abc", "contextlib", "copy", "dataclasses", "decimal", "enum"),
    *("fractions", "functools", "heapq", "itertools", "math", "operator", "re", "statistics", "string", "textwrap"),
    *("types", "typing", "__future__"),
]
"""What a game's rules.py may well import, whether or not Taletop itself does."""

_UNWANTED = re.compile(
    r"libstdc\+\+|libgcc_s"  # an older copy than the system's breaks its graphics drivers
    r"|api-ms-win-|ucrtbase"  # part of Windows since 10
    r"|(lib)?portmidi"  # on Windows, pygame's hook takes every DLL it has
    r"|(lib)?(ogg|opus|wavpack|xmp).*\.dll"  # and there the mixer loads a codec only for a file that needs it
    r"|freesansbold",  # pygame's default font, which nothing here draws with
    re.IGNORECASE,
)


def wanted(files: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in files if not _UNWANTED.match(Path(entry[0]).name)]


def stripped(binaries: Iterable[Entry], work: Path) -> list[Entry]:
    """Drop the debugging symbols of Python itself. Stripping a wheel's patched libraries can break them."""
    result = []
    for name, source, kind in binaries:
        pythons_own = Path(source).is_relative_to(sys.base_prefix) and "-packages" not in source
        if SYSTEM == "linux" and kind != "SYMLINK" and pythons_own and shutil.which("strip"):
            lean = work / "stripped" / name
            lean.parent.mkdir(parents=True, exist_ok=True)
            subprocess.run(["strip", "--strip-unneeded", "-o", lean, source], check=True)
            source = str(lean)
        result.append((name, source, kind))
    return result


def assets() -> list[tuple[str, str]]:
    return [(str(ROOT / "assets" / path), str("assets" / path.parent)) for path in sorted(assets_in(ROOT / "assets"))]


def own_metadata(work: Path) -> tuple[str, str]:
    """For `--version`. An installed copy's metadata may be stale, and names the folder it came from."""
    file = work / "METADATA"
    file.write_text(f"Metadata-Version: 2.1\nName: taletop\nVersion: {VERSION}\n", encoding="utf-8")
    return str(file), f"taletop-{VERSION}.dist-info"


def icon(file: Path) -> str:
    """Write our icon as .ico or .icns, drawn afresh at each size."""
    sizes = (256, 128, 64, 48, 32, 24, 16) if file.suffix == ".ico" else (1024, 512, 256, 128, 64, 32)
    drawn = (pygame.image.load_sized_svg(ROOT / "assets/art/icon.svg", (size, size)) for size in sizes)
    largest, *rest = (Image.frombytes("RGBA", each.get_size(), pygame.image.tobytes(each, "RGBA")) for each in drawn)
    largest.save(file, append_images=rest, sizes=[(size, size) for size in sizes])
    return str(file)
