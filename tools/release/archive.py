"""The archive: the frozen program, packed with what a player should read."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from tools.release import notices
from tools.release.project import NAME, ROOT, SYSTEM, VERSION, Failed, archive_in

READ_ME = "Read me first.txt"
LARGEST_MIB = 35

_READ_ME = """\
{name} {version}
A card table for storytelling games, for friends round one screen.

{start}
The rules of each game are inside {name}.

Your saved games are kept apart from the program, in
  {home}
so you can move, replace or delete this folder without losing them.

Credits.txt names the games' authors. Licences.txt has the licences of all that is in here.
"""
_START = {
    "windows": """\
TO PLAY
1. Right-click the zip file and choose "Extract All". Taletop cannot start from inside the zip.
2. In the new folder, double-click Taletop. Keep the _internal folder beside it.

IF WINDOWS SAYS "Windows protected your PC"
Taletop is not signed with a paid certificate, so Windows does not know who made it.
If you trust where you got it, click "More info", then "Run anyway".
""",
    "macos": """\
TO PLAY
Drag Taletop to your Applications folder, and double-click it.

IF YOUR MAC SAYS THAT IT CANNOT VERIFY OR OPEN TALETOP
Taletop is not signed with a paid certificate, so your Mac does not know who made it.
If you trust where you got it, close the message, open System Settings, choose
"Privacy & Security", scroll down and click "Open Anyway". You need to do this only once.
""",
    "linux": """\
TO PLAY
1. Extract the whole archive.
2. In the new folder, double-click Taletop. Keep the _internal folder beside it.

IF NOTHING HAPPENS, OR YOU ARE ASKED WHETHER TO TRUST IT
Taletop is not signed. If you trust where you got it, right-click it, choose "Properties",
allow it to run as a program, and double-click it again.
""",
}
_HOME = {
    "windows": r"%LOCALAPPDATA%\Taletop",
    "macos": "~/Library/Application Support/Taletop",
    "linux": "~/.local/share/Taletop",
}


def build(work: Path, out: Path) -> Path:
    frozen, folder = work / "frozen", work / "packed" / NAME
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={work}", f"--distpath={frozen}"]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, str(ROOT / "build.spec")]):
        raise Failed("PyInstaller failed. If it is missing, run: python -m pip install -e '.[release]'")

    shutil.rmtree(folder, ignore_errors=True)
    if SYSTEM == "macos":
        subprocess.run(["ditto", frozen / f"{NAME}.app", folder / f"{NAME}.app"], check=True)
    else:
        shutil.copytree(frozen / NAME, folder, symlinks=True)
    shutil.copy(frozen / NAME / "_internal" / notices.FILE, folder)
    shutil.copy(ROOT / "CREDITS.md", folder / "Credits.txt")
    words = _READ_ME.format(name=NAME, version=VERSION, start=_START[SYSTEM], home=_HOME[SYSTEM])
    (folder / READ_ME).write_text(words, encoding="utf-8")

    out.mkdir(parents=True, exist_ok=True)
    archive = archive_in(out)
    _pack(folder, archive)
    return archive


def mebibytes(archive: Path) -> float:
    return archive.stat().st_size / 2**20


def _pack(folder: Path, archive: Path) -> None:
    archive.unlink(missing_ok=True)
    if SYSTEM == "macos":  # zipfile would lose the bundle's links, and its signature with them
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    elif SYSTEM == "windows":
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
    else:
        with tarfile.open(archive, "w:gz") as tar:
            tar.add(folder, folder.name, filter=_anonymous)


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.isdir() or member.mode & 0o100 else 0o644
    return member


def unpack(archive: Path, into: Path) -> Path:
    """With the system's own tool where there is one, as a player would. Returns the archive's one folder."""
    if not archive.is_file():
        raise Failed(f"There is no {archive}. Build it with: python -m tools.release")
    into.mkdir(parents=True)
    if SYSTEM == "windows":
        shutil.unpack_archive(archive, into)
    elif SYSTEM == "macos":
        subprocess.run(["ditto", "-x", "-k", archive, into], check=True)
    else:
        subprocess.run(["tar", "-xzf", archive, "-C", into], check=True)
    return into / NAME
