"""Set Taletop up in a private environment beside this file, then play it or test it.

python3 run.py [arguments for taletop]
python3 run.py test [arguments for pytest]
"""

from __future__ import annotations  # so that an old Python gets as far as being told that it is old

import errno
import hashlib
import os
import re
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

NO_ROOM = "There is no room left on the disk. Free some space, and try again."
ANOTHER_PYTHON = (
    f"Delete {ENVIRONMENT} and try again with a 64-bit Python from 3.11 to 3.15, or use a Taletop download."
)


def attempt(*command: object) -> subprocess.CompletedProcess[str]:
    env = {**os.environ, "PIP_USER": "0", "PYTHONIOENCODING": "utf-8"}
    words = list(map(str, command))
    return subprocess.run(words, cwd=ROOT, env=env, capture_output=True, encoding="utf-8", errors="replace")


def succeeds(*command: object) -> bool:
    try:
        return attempt(*command).returncode == 0
    except OSError:
        return False


def cause(output: str) -> str:
    """Why pip failed, as far as its output shows. The order matters, since each trouble can pass for a later one."""
    if re.search(r"No space left|quota exceeded|not enough space", output, re.IGNORECASE):
        return NO_ROOM
    if "(from versions: none)" not in output:
        output = re.sub(r".*Retrying.*", "", output)  # pip got through in the end
    if re.search(r"CERTIFICATE_VERIFY_FAILED|ssl-verification-failed", output):
        return "The package server's certificate was not trusted. Check this computer's clock, and any proxy."
    if re.search(r"Retry\(total=0|Max retries|Read timed out|connection-(failed|timeout)|incomplete-download", output):
        return "The package server could not be reached. Check the internet connection, and try again."
    sources = re.findall(r"([\w.-]+)-\d[\w.]*\.tar\.gz", output)
    if sources and "subprocess-exited-with-error" in output:
        names = ", ".join(dict.fromkeys(sources))
        return f"There is no wheel of {names} for this Python and system, and compiling failed. {ANOTHER_PYTHON}"
    if missing := re.search(r"No matching distribution found for (\S+)", output):
        return f"The package server offers no {missing[1]} for this Python and system."
    return "The lines above give the reason."


def give_up(failed: subprocess.CompletedProcess[str]) -> NoReturn:
    print(failed.stderr.strip() or failed.stdout.strip(), file=sys.stderr)
    sys.exit(f"\nTaletop's libraries could not be installed. {cause(failed.stdout + failed.stderr)}")


def pip() -> list[str]:
    """A pip that installs into the environment. Debian's Python has no ensurepip, but its own pip can do the job."""
    if succeeds(PYTHON, "-m", "pip", "--version") or (ensured := attempt(PYTHON, "-m", "ensurepip")).returncode == 0:
        return [str(PYTHON), "-m", "pip"]
    if succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "--version"):
        return [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    if not re.search("No module named|ensurepip is disabled", ensured.stdout + ensured.stderr):
        give_up(ensured)
    sys.exit("This Python has neither pip nor ensurepip. On Debian or Ubuntu, run: sudo apt install python3-venv")


def set_up(extra: str) -> None:
    """Install on the first run, and again whenever the project's needs or its folder change."""
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    project = f".[{extra}]" if extra else "."
    stamp = ENVIRONMENT / f"installed-{extra or 'play'}"
    if not succeeds(PYTHON, "-c", ""):
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
    if stamp.exists() and stamp.read_text() == needs:
        return
    print("Setting Taletop up. This takes a minute, and happens only once.", flush=True)
    # A library's newest release may have no wheel yet where an earlier one has.
    done = attempt(*pip(), "install", "--prefer-binary", "--disable-pip-version-check", "-e", project)
    if done.returncode:
        give_up(done)
    stamp.write_text(needs)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Taletop needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        set_up("test")
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]], cwd=ROOT
        )
    set_up("")
    return subprocess.call([str(PYTHON), "-m", "scenes", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        advice = NO_ROOM if full else f"{error.strerror}. Copy the folder to somewhere of your own."
        sys.exit(f"Taletop cannot be set up in {ROOT}. {advice}")
