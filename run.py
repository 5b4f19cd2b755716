"""Set Taletop up in a private environment beside this file, then play it or test it.

python3 run.py [arguments for taletop]
python3 run.py test [arguments for pytest]
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command: object) -> bool:
    try:
        return subprocess.run(list(map(str, command)), capture_output=True).returncode == 0
    except OSError:
        return False


def pip() -> list[str]:
    """A pip that installs into the environment. Debian's Python has no ensurepip, but its own pip can do the job."""
    if succeeds(PYTHON, "-m", "pip", "--version") or succeeds(PYTHON, "-m", "ensurepip"):
        return [str(PYTHON), "-m", "pip"]
    if succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "--version"):
        return [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    sys.exit("This Python has neither pip nor ensurepip. On Debian or Ubuntu, run: sudo apt install python3-venv")


def set_up(extra: str) -> None:
    """Install on the first run, and again whenever the project's needs or its folder change."""
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra or 'play'}"
    if not succeeds(PYTHON, "-c", ""):
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
    if stamp.exists() and stamp.read_text() == needs:
        return
    print("Setting Taletop up. This takes a minute, and happens only once.", flush=True)
    install = [*pip(), "install", "--quiet", "--disable-pip-version-check", "-e", f".[{extra}]" if extra else "."]
    if subprocess.call(install, cwd=ROOT, env={**os.environ, "PIP_USER": "0"}):
        sys.exit("Taletop's libraries could not be installed. Check the internet connection, and try again.")
    stamp.write_text(needs)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Taletop needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        set_up("test")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    set_up("")
    return subprocess.call([str(PYTHON), "-m", "scenes", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Taletop cannot be set up in {ROOT}: {error.strerror}. Copy the folder to somewhere of your own.")
