"""Project metadata from pyproject.toml, and the names that follow from it."""

import platform
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).resolve().parent
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

NAME = "Taletop"
VERSION: str = _PROJECT["version"]
DESCRIPTION: str = _PROJECT["description"]
REQUIREMENTS: list[str] = _PROJECT["dependencies"]
COPYRIGHT = next(
    line for line in (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines() if line.startswith("Copyright")
)

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
PROGRAM = {"windows": f"{NAME}.exe", "macos": f"{NAME}.app/Contents/MacOS/{NAME}", "linux": NAME}[SYSTEM]
"""Where the program is, in the archive's one folder."""


class Failed(Exception):
    """A build or a check went wrong, and the message says how."""


def archive_in(folder: Path) -> Path:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return folder / f"{NAME}-{VERSION}-{SYSTEM}-{machine}.{'tar.gz' if SYSTEM == 'linux' else 'zip'}"


def assets_in(folder: Path) -> set[Path]:
    """Every file under an assets folder whatever its kind. A game's rules.py is one, as it is read and not imported."""
    files = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("."))
    return {path.relative_to(folder) for path in files if path.suffix != ".pyc" and path != folder / "__init__.py"}
