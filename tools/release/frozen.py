"""Checks of an archive, run in the least helpful surroundings that a player could give it."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from websockets import Origin, WebSocketException
from websockets.sync.client import connect

from game.remote.albums import PREFIX
from game.remote.page import page_files
from game.remote.server import SOCKET
from tools.release import notices
from tools.release.archive import LARGEST_MIB, READ_ME, mebibytes, unpack
from tools.release.bundle import FOR_AUTHORS
from tools.release.project import NAME, PROGRAM, ROOT, SYSTEM, Failed, assets_in

_NOBODY = 65534
_PATIENCE = 420
_JOINING = re.compile(rb"http://(127\.0\.0\.1:\d+)/#(\w+)")
_DECK = "name,text\nДракон,Сжигает деревню и улетает в горы\nРыцарь,Защищает слабых и держит слово\n"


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
        write: list[str | Path] = ["/bin/sh", "-c", ': >"$0"', folder / "probe"]
        if sys.platform != "win32" and _run(write, elsewhere, home).returncode == 0:
            raise Failed("The folder could not be made read-only.")

        # With nothing printed, the exit status is the only witness, so first see that it can tell of a failure.
        if _run([folder / PROGRAM, "check", "no such file.taletop"], elsewhere, home).returncode != 1:
            raise Failed(f"The frozen program does not refuse a missing file with status 1.\n{_logs(home)}")
        _check_deck(folder / PROGRAM, elsewhere, home)
        _check_pages(folder / PROGRAM, elsewhere, home)
        _check_own_game(folder / PROGRAM, elsewhere, home)
        _check_phones(folder / PROGRAM, elsewhere, home)
        if (status := _run([folder / PROGRAM, "selftest"], elsewhere, home).returncode) or _logs(home):
            why = _run([folder / PROGRAM, "selftest"], elsewhere, home, heard=True).stdout.decode(errors="replace")
            raise Failed(f"The frozen selftest ended with status {status}.\n{why}{_logs(home)}")
        if _fingerprint(folder, elsewhere) != before:
            raise Failed("The frozen program wrote to its own folder, or to the working directory.")
    return f"{archive.name}: reads a deck, makes pages and a game, serves phones, passes selftest, and leaves no trace."


def _check_contents(folder: Path) -> None:
    inside = folder / (f"{NAME}.app/Contents/Resources" if SYSTEM == "macos" else "_internal")
    needed = [folder / name for name in (PROGRAM, READ_ME, notices.FILE, "Credits.txt")]
    needed += [inside / "assets" / path for path in assets_in(ROOT / "assets")]
    if missing := [str(path.relative_to(folder)) for path in needed if not path.is_file()]:
        raise Failed(f"The archive lacks {', '.join(missing)}.")
    if any(folder.rglob("libstdc++*")):
        raise Failed("The archive holds libstdc++, which breaks newer graphics drivers.")


def _check_deck(program: Path, cwd: Path, home: Path) -> None:
    """Only a person's own file loads chardet or calamine, whose models and compiled parts a build can lose."""
    deck = home / "deck.csv"
    deck.write_text(_DECK, encoding="cp1251")
    deck.chmod(0o644)
    said = _run([program, "check", deck], cwd, home, heard=True).stdout
    if not any("Дракон".encode(encoding, "backslashreplace") in said for encoding in ("utf-8", "ascii")):
        raise Failed(f"The frozen program misreads a deck in cp1251.\n{said.decode(errors='replace')}{_logs(home)}")
    workbook = Path(shutil.copy(ROOT / "tests/samples/decks/workbook.xlsx", home))
    if b"3 x Oar" not in (said := _run([program, "check", workbook], cwd, home, heard=True).stdout):
        raise Failed(f"The frozen program misreads a workbook.\n{said.decode(errors='replace')}{_logs(home)}")


def _check_pages(program: Path, cwd: Path, home: Path) -> None:
    """Jinja, and the migration of an old save, are imported late."""
    save = Path(shutil.copy(ROOT / "tests/samples/epic-v1.taletop", home))
    commands: dict[str, list[str | Path]] = {
        "story": ["story", save],
        "report": ["playtest", "epic", "--games", "2", "--report"],
    }
    for name, command in commands.items():
        page = home / f"{name}.html"
        said = _run([program, *command, page], cwd, home, heard=True).stdout.decode(errors="replace")
        if not page.is_file():
            raise Failed(f"The frozen program writes no {name}.\n{said}{_logs(home)}")


def _check_own_game(program: Path, cwd: Path, home: Path) -> None:
    """An author's file is run by the program's own Python, and again in each of the lab's workers."""
    game = home / "Foire aux oies"
    said = _run([program, "new", game], cwd, home, heard=True).stdout.decode(errors="replace")
    if not (game / "rules.py").is_file():
        raise Failed(f"The frozen program writes no new game.\n{said}{_logs(home)}")
    with (game / "rules.py").open("a", encoding="utf-8") as rules:
        rules.writelines(f"import {module}\n" for module in FOR_AUTHORS)
    for named in (game, "night-market"):
        run = _run(
            [program, "playtest", named, "--games", "4", "--bots", "random", "--jobs", "2"], cwd, home, heard=True
        )
        if run.returncode:
            raise Failed(
                f"The frozen program cannot playtest {named}.\n{run.stdout.decode(errors='replace')}{_logs(home)}"
            )


def _check_phones(program: Path, cwd: Path, home: Path) -> None:
    """The server, its handshake and the QR code are imported late, and must do without OpenSSL."""
    unseen = {"SDL_VIDEODRIVER": "dummy", "TALETOP_LISTEN": "127.0.0.1"}
    with _start([program, "play", "epic", "--phones"], cwd, home, heard=True, **unseen) as table:
        (impatience := threading.Timer(_PATIENCE, table.kill)).start()
        try:
            joining = next(filter(None, map(_JOINING.search, table.stdout or ())), None)
            if not joining:
                raise Failed(f"The frozen program prints no address for phones.\n{_logs(home)}")
            _join(joining[1].decode(), joining[2].decode())
        except (OSError, WebSocketException) as trouble:
            raise Failed(f"The frozen program does not answer a phone: {trouble}\n{_logs(home)}") from None
        finally:
            impatience.cancel()
            table.kill()


def _join(address: str, code: str) -> None:
    """Fetch every file of the page, give the code, and fetch a picture of a seat that is offered."""

    def fetched(path: str) -> bytes:
        with build_opener(ProxyHandler({})).open(f"http://{address}{path}", timeout=_PATIENCE) as answer:
            return bytes(answer.read())

    if empty := [path for path in page_files() if not fetched(path)]:
        raise Failed(f"The frozen program serves nothing for {', '.join(empty)}.")
    with connect(f"ws://{address}{SOCKET}", origin=Origin(f"http://{address}"), proxy=None) as phone:
        phone.send(json.dumps({"type": "hello", "code": code}))
        if not (picture := re.search(f'"({PREFIX}[^"]+)"', str(phone.recv(_PATIENCE)))) or not fetched(picture[1]):
            raise Failed("The frozen program offers a phone no seats.")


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


def _run(command: list[str | Path], cwd: Path, home: Path, heard: bool = False) -> subprocess.CompletedProcess[bytes]:
    with _start(command, cwd, home, heard) as process:
        try:
            said, _ = process.communicate(timeout=_PATIENCE)
        finally:
            process.kill()
    return subprocess.CompletedProcess(command, process.returncode, said)


def _start(command: list[str | Path], cwd: Path, home: Path, heard: bool, **more: str) -> subprocess.Popen[bytes]:
    """With an empty folder for PATH, an audio driver that does not exist and, unless heard, no standard streams."""
    env = {name: str(home) for name in ("HOME", "TALETOP_HOME", "TMPDIR", "TEMP", "TMP")}
    env |= {"PATH": str(cwd), "SDL_AUDIODRIVER": "absent", **more}
    out, errors = (subprocess.PIPE, subprocess.STDOUT) if heard else (None, None)
    flags, user = 0, None
    if sys.platform == "win32":
        env["SYSTEMROOT"] = os.environ["SYSTEMROOT"]
        flags = 0 if heard else subprocess.DETACHED_PROCESS
    else:
        user = _NOBODY if os.geteuid() == 0 else None  # nothing is read-only to root
        command = command if heard else ["/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *command]
    return subprocess.Popen(
        command,
        cwd=cwd,
        env=env,
        stdout=out,
        stderr=errors,
        creationflags=flags,
        user=user,
        group=user,
        extra_groups=[] if user else None,
    )
