"""Run an archive's selftest in the least helpful surroundings that a player could give it."""

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.release import notices
from tools.release.archive import LARGEST_MIB, READ_ME, mebibytes, unpack
from tools.release.project import NAME, PROGRAM, ROOT, SYSTEM, Failed, assets_in

_NOBODY = 65534
_PATIENCE = 420


def check(archive: Path) -> str:
    with tempfile.TemporaryDirectory() as temporary:
        base = Path(temporary)
        base.chmod(0o755)
        folder = unpack(archive, base / "Jeux de société à Zoë")
        if mebibytes(archive) > LARGEST_MIB:
            raise Failed(f"{archive.name} is {mebibytes(archive):.1f} MiB, and the limit is {LARGEST_MIB}.")
        _check_contents(folder)

        home, elsewhere = base / "home of Zoë", base / "elsewhere"
        home.mkdir()
        home.chmod(0o777)
        elsewhere.mkdir()
        _lock(folder, elsewhere)
        before = _fingerprint(folder, elsewhere)
        if sys.platform != "win32" and not _run(["/bin/sh", "-c", ': >"$0"', folder / "probe"], elsewhere, home):
            raise Failed("The folder could not be made read-only.")

        # With nothing printed, the exit status is the only witness, so first see that it can tell of a failure.
        if _run([folder / PROGRAM, "check", "no such file.taletop"], elsewhere, home) != 1:
            raise Failed(f"The frozen program does not refuse a missing file with status 1.\n{_logs(home)}")
        if (status := _run([folder / PROGRAM, "selftest"], elsewhere, home)) or _logs(home):
            _run([folder / PROGRAM, "selftest"], elsewhere, home, silent=False)  # so that it can say why
            raise Failed(f"The frozen selftest ended with status {status}.\n{_logs(home)}")
        if _fingerprint(folder, elsewhere) != before:
            raise Failed("The frozen program wrote to its own folder, or to the working directory.")
    return f"{archive.name}: selftest passes with no Python, audio or stdout, and writes nothing beside itself."


def _check_contents(folder: Path) -> None:
    inside = folder / (f"{NAME}.app/Contents/Resources" if SYSTEM == "macos" else "_internal")
    needed = [folder / name for name in (PROGRAM, READ_ME, notices.FILE, "Credits.txt")]
    needed += [inside / "assets" / path for path in assets_in(ROOT / "assets")]
    if missing := [str(path.relative_to(folder)) for path in needed if not path.is_file()]:
        raise Failed(f"The archive lacks {', '.join(missing)}.")
    if any(folder.rglob("libstdc++*")):
        raise Failed("The archive holds libstdc++, which breaks newer graphics drivers.")


def _lock(*folders: Path) -> None:
    """Windows ignores this for folders, which leaves the fingerprint to catch a new file there."""
    for folder in folders:
        for path in (folder, *folder.rglob("*")):
            if not path.is_symlink():
                path.chmod(path.stat().st_mode & 0o555)


def _fingerprint(*folders: Path) -> dict[Path, bytes]:
    paths = (path for folder in folders for path in folder.rglob("*"))
    return {path: hashlib.sha256(path.read_bytes()).digest() if path.is_file() else b"" for path in paths}


def _logs(home: Path) -> str:
    return "".join(file.read_text(encoding="utf-8") for file in home.rglob("*.log"))


def _run(command: list[str | Path], cwd: Path, home: Path, silent: bool = True) -> int:
    """With no standard streams, an empty folder for PATH, and an audio driver that does not exist."""
    env = {name: str(home) for name in ("HOME", "TALETOP_HOME", "TMPDIR", "TEMP", "TMP")}
    env |= {"PATH": str(cwd), "SDL_AUDIODRIVER": "absent"}
    if sys.platform == "win32":
        env["SYSTEMROOT"] = os.environ["SYSTEMROOT"]
        flags = subprocess.DETACHED_PROCESS if silent else 0
        return subprocess.call(command, cwd=cwd, env=env, timeout=_PATIENCE, creationflags=flags)
    user = _NOBODY if os.geteuid() == 0 else None  # nothing is read-only to root
    return subprocess.call(
        ["/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *command] if silent else command,
        cwd=cwd,
        env=env,
        timeout=_PATIENCE,
        user=user,
        group=user,
        extra_groups=[] if user else None,
    )
